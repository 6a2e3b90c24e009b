#include "merge/list_update.h"

#include "base/plain_text.h"
#include "record/values/agreement.h"

#include <QSet>

#include <algorithm>

namespace cursus {
namespace {

/// Beyond this many items that have all changed, no two are compared for likeness.
constexpr qsizetype mostCompared = 100;

// Items with one key say the same. Items that are alike take the same place in their list.

QString keyOf(const Block &block)
{
    return matchForm(block.text.toString());
}

bool areAlike(const Block &left, const Block &right)
{
    return areSimilar(left.text.toString(), right.text.toString());
}

QString keyOf(const QString &word)
{
    return matchForm(word);
}

bool areAlike(const QString &, const QString &)
{
    return false;
}

QString keyOf(const Link &link)
{
    return link.url.isEmpty() ? link.label + link.handle : shortUrl(link.url).toLower();
}

bool areAlike(const Link &left, const Link &right)
{
    return areSame(matchForm(left.label), matchForm(right.label))
           || areSame(left.id.toString(), right.id.toString());
}

QString keyOf(const Contact &contact)
{
    return matchForm(contact.value);
}

bool areAlike(const Contact &left, const Contact &right)
{
    return left.type == right.type;
}

QString keyOf(const Detail &detail)
{
    return matchForm(detail.label) + u'=' + detail.value.simplified();
}

bool areAlike(const Detail &left, const Detail &right)
{
    return matchForm(left.label) == matchForm(right.label);
}

template <class Item>
constexpr bool hasId = requires(Item item) { item.id; };

/// `item` in the place of `old`.
template <class Item>
Item succeeding(const Item &old, Item item)
{
    if constexpr (hasId<Item>) {
        if (!old.id.isNull())
            item.id = old.id;
    }
    if constexpr (std::is_same_v<Item, Block>) {
        if (!old.onlyIn.isEmpty())
            item.onlyIn = old.onlyIn;
    }
    return item;
}

/// For each item of one list, its place in the other, or -1.
template <class Item>
class Pairing
{
public:
    Pairing(const QList<Item> &from, const QList<Item> &to)
        : places(from.size(), -1)
        , isPaired(to.size(), false)
        , m_from(from)
        , m_to(to)
    {
        QHash<QString, QList<qsizetype>> byKey;
        for (qsizetype i = 0; i < to.size(); ++i)
            byKey[keyOf(to[i])].append(i);
        for (qsizetype i = 0; i < from.size(); ++i) {
            if (QList<qsizetype> &equal = byKey[keyOf(from[i])]; !equal.isEmpty())
                pair(i, equal.takeFirst());
        }
    }

    /// Pairs those that are left, in order, where `fits` says so.
    template <class Fits>
    void pairRest(Fits fits)
    {
        QList<qsizetype> open;
        for (qsizetype i = 0; i < m_to.size(); ++i) {
            if (!isPaired[i])
                open.append(i);
        }
        for (qsizetype i = 0; i < m_from.size(); ++i) {
            for (qsizetype k = 0; places[i] < 0 && k < std::min(open.size(), mostCompared); ++k) {
                if (fits(i, m_to[open[k]]))
                    pair(i, open.takeAt(k));
            }
        }
    }

    QList<qsizetype> places;
    QList<bool> isPaired;

private:
    void pair(qsizetype from, qsizetype to)
    {
        places[from] = to;
        isPaired[to] = true;
    }

    const QList<Item> &m_from;
    const QList<Item> &m_to;
};

template <class Item>
class ListUpdate
{
public:
    explicit ListUpdate(const ListChange &change);

    UpdatedList result();

private:
    using Items = QList<Item>;

    static Items itemsOf(const Value &value)
    {
        return std::holds_alternative<Items>(value) ? std::get<Items>(value) : Items();
    }
    Pairing<Item> pairSaidWithSays() const;
    void add(Item item);

    Items m_own;
    Items m_said;
    Items m_says;
    Items m_others;
    bool m_takesAllParagraphs;
    /// For each item that the source said, its place among the entry's.
    Pairing<Item> m_held;
    /// The entry's items that this source did not supply, and what its other sources said.
    Items m_known;
    QSet<QString> m_knownKeys;
    Items m_added;
    bool m_leavesSome = false;
};

template <class Item>
ListUpdate<Item>::ListUpdate(const ListChange &change)
    : m_own(itemsOf(change.own))
    , m_said(itemsOf(change.said))
    , m_says(itemsOf(change.says))
    , m_takesAllParagraphs(change.takesAllParagraphs)
    , m_held(m_said, m_own)
{
    for (const Value &other : change.saidByOthers)
        m_others += itemsOf(other);
    m_known = m_others;
    for (qsizetype i = 0; i < m_own.size(); ++i) {
        if (!m_held.isPaired[i])
            m_known.append(m_own[i]);
    }
    for (const Item &item : std::as_const(m_known))
        m_knownKeys.insert(keyOf(item));
}

template <class Item>
Pairing<Item> ListUpdate<Item>::pairSaidWithSays() const
{
    Pairing<Item> successors(m_said, m_says);
    successors.pairRest([&](qsizetype i, const Item &item) { return areAlike(m_said[i], item); });
    // A hidden bullet that is written anew must not print, so what takes its place counts as it.
    // The entry may hold the old one in the user's own words.
    if constexpr (std::is_same_v<Item, Block> || std::is_same_v<Item, Link>) {
        const bool hasOwnWords = m_known.size() > m_others.size();
        successors.pairRest([&](qsizetype i, const Item &) {
            return m_held.places[i] >= 0 || (hasOwnWords && m_others.isEmpty());
        });
    }
    return successors;
}

template <class Item>
void ListUpdate<Item>::add(Item item)
{
    if (m_knownKeys.contains(keyOf(item)))
        return;
    bool hasPlace = std::ranges::none_of(m_known.mid(0, mostCompared),
                                         [&](const Item &known) { return areAlike(known, item); });
    if constexpr (std::is_same_v<Item, Block>) {
        hasPlace =
            m_takesAllParagraphs
            || (hasPlace && (item.isBullet() || std::ranges::all_of(m_known, &Block::isBullet)));
    }
    if constexpr (hasId<Item>) {
        if (std::ranges::contains(m_own, item.id, &Item::id))
            item.id = {};
    }
    if (hasPlace)
        m_added.append(item);
    m_leavesSome = m_leavesSome || !hasPlace;
}

template <class Item>
UpdatedList ListUpdate<Item>::result()
{
    const Pairing<Item> successors = pairSaidWithSays();
    const Pairing<Item> shared(m_said, m_others);
    // Each of the entry's items as it will be, and each of the source's as the entry will hold it.
    QList<std::optional<Item>> kept(m_own.begin(), m_own.end());
    QList<std::optional<Item>> taken(m_says.size());
    for (qsizetype i = 0; i < m_said.size(); ++i) {
        const qsizetype own = m_held.places[i];
        const qsizetype next = successors.places[i];
        if (own < 0 || shared.places[i] >= 0) {
            m_leavesSome = m_leavesSome || (next >= 0 && keyOf(m_says[next]) != keyOf(m_said[i]));
        } else if (next < 0) {
            kept[own].reset();
        } else {
            if (!hasSameContent(Items{m_said[i]}, Items{m_says[next]}))
                kept[own] = succeeding(m_own[own], m_says[next]);
            taken[next] = kept[own];
        }
    }

    // Where nobody else has touched the list, it takes the source's order too.
    const bool isUntouched = m_others.isEmpty() && hasSameContent(m_own, m_said);
    for (qsizetype i = 0; i < m_says.size(); ++i) {
        if (!successors.isPaired[i])
            add(m_says[i]);
        if (isUntouched && taken[i])
            m_added.append(*taken[i]);
    }
    if (isUntouched)
        return {m_added, m_leavesSome};
    Items items;
    for (const std::optional<Item> &item : std::as_const(kept)) {
        if (item)
            items.append(*item);
    }
    return {items + m_added, m_leavesSome};
}

template <class T>
constexpr bool isListType =
    std::is_same_v<T, LongText> || std::is_same_v<T, QStringList> || std::is_same_v<T, Links>
    || std::is_same_v<T, Contacts> || std::is_same_v<T, Details>;

} // namespace

bool isList(const Value &value)
{
    return std::visit([]<class T>(const T &) { return isListType<T>; }, value);
}

UpdatedList updatedList(const ListChange &change)
{
    const auto update = [&]<class T>(const T &) -> UpdatedList {
        if constexpr (isListType<T>)
            return ListUpdate<typename T::value_type>(change).result();
        else
            return {change.own};
    };
    return std::visit(update, change.says);
}

const Block *counterpartOf(const Block &block, const LongText &text)
{
    const QString key = keyOf(block);
    auto found = std::ranges::find(text, key, [](const Block &other) { return keyOf(other); });
    if (found == text.end())
        found = std::ranges::find_if(text, [&](const Block &other) {
            return areSame(block.id.toString(), other.id.toString()) || areAlike(block, other);
        });
    return found == text.end() ? nullptr : &*found;
}

} // namespace cursus
