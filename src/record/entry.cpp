#include "record/entry.h"

#include "base/plain_text.h"
#include "record/identifier.h"

namespace cursus {
namespace {

template <class NewId>
void assignBulletIds(Fields &fields, NewId newId)
{
    const Fields before = fields;
    for (const auto &[key, value] : before.items()) {
        if (!std::holds_alternative<LongText>(value))
            continue;
        LongText blocks = std::get<LongText>(value);
        for (Block &block : blocks) {
            if (block.isBullet() || !block.id.isNull() || !block.onlyIn.isEmpty())
                block.id = newId(block);
        }
        fields.set(key, blocks);
    }
    fields.setUnknown(before.unknown());
}

template <class NewId>
void assignBulletIds(Entry &entry, NewId newId)
{
    assignBulletIds(entry.fields, newId);
    for (Fields &translation : entry.translations)
        assignBulletIds(translation, newId);
}

} // namespace

Fields::Fields() = default;
Fields::Fields(const Fields &other) = default;
Fields::Fields(Fields &&other) noexcept = default;
Fields &Fields::operator=(const Fields &other) = default;
Fields &Fields::operator=(Fields &&other) noexcept = default;
Fields::~Fields() = default;

bool Origin::operator==(const Origin &) const = default;
bool Entry::operator==(const Entry &) const = default;

bool Fields::operator==(const Fields &other) const
{
    const auto areEqual = [](const Item &left, const Item &right) {
        return left.key == right.key && (left.value == right.value || *left.value == *right.value);
    };
    return (m_items.isSharedWith(other.m_items)
            || std::ranges::equal(m_items, other.m_items, areEqual))
           && m_unknown == other.m_unknown;
}

const Value &Fields::value(const FieldKey &key) const
{
    static const Value none;
    const QString &wanted = key;
    const auto found = std::ranges::find(m_items, wanted, &Item::key);
    return found == m_items.cend() ? none : *found->value;
}

QStringList Fields::keys() const
{
    QStringList all;
    all.reserve(m_items.size());
    for (const Item &item : m_items)
        all.append(item.key);
    return all;
}

QString Fields::text(const FieldKey &key) const
{
    return toPlainText(value(key));
}

bool Fields::contains(const FieldKey &key) const
{
    return !std::holds_alternative<std::monostate>(value(key));
}

RichText Fields::richText(const FieldKey &key) const
{
    const auto *rich = std::get_if<RichText>(&value(key));
    return rich ? *rich : text(key);
}

void Fields::remove(const FieldKey &key)
{
    set(key, {});
}

void Fields::set(const FieldKey &key, const Value &value)
{
    const QString &name = key;
    const qsizetype place =
        std::ranges::lower_bound(std::as_const(m_items), name, std::less(), &Item::key)
        - m_items.cbegin();
    const bool isHeld = place < m_items.size() && m_items.at(place).key == name;
    if (cursus::isEmpty(value)) {
        if (isHeld)
            m_items.removeAt(place);
    } else if (isHeld) {
        m_items[place].value = std::make_shared<const Value>(value);
    } else {
        m_items.insert(place, {name, std::make_shared<const Value>(value)});
    }
    if (!m_unknown.isEmpty())
        m_unknown.remove(name);
}

const Dates &Entry::dates() const
{
    const Dates *last = &fields[key::dates];
    if (!last->isEmpty())
        return *last;
    for (const Value &value : fields.values()) {
        // A patent has two: it sorts by the later one.
        const auto *candidate = std::get_if<Dates>(&value);
        if (candidate
            && (last->isEmpty()
                || periodOf(*candidate).value_or(Period()).last
                       > periodOf(*last).value_or(Period()).last)) {
            last = candidate;
        }
    }
    return *last;
}

QString Entry::caption() const
{
    QStringList parts;
    for (const QString &key : kind->identity)
        parts.append(fields.text(key));
    const QString caption = joinFilled(parts, " · ");
    if (!caption.isEmpty())
        return caption.simplified();
    parts = {fields.text(key::text), fields.text(key::keywords)};
    for (const Identifier &identifier : identifiersOf(fields))
        parts.append(identifier.toString());
    return joinFilled(parts, " · ").simplified();
}

QList<Origin> Entry::origins() const
{
    return origin.source.isEmpty() ? laterOrigins : QList{origin} + laterOrigins;
}

EntryPtr share(Entry entry)
{
    return std::make_shared<const Entry>(std::move(entry));
}

QHash<EntryId, EntryPtr> entriesById(const QList<EntryPtr> &entries)
{
    QHash<EntryId, EntryPtr> hash;
    hash.reserve(entries.size());
    for (const EntryPtr &entry : entries)
        hash.insert(entry->id, entry);
    return hash;
}

QList<EntryPtr> entriesWithIds(const QList<EntryPtr> &all, const QList<EntryId> &ids)
{
    const auto byId = entriesById(all);
    QList<EntryPtr> entries;
    for (const EntryId &id : ids) {
        if (const EntryPtr entry = byId.value(id))
            entries.append(entry);
    }
    return entries;
}

QList<EntryId> idsOf(const QList<EntryPtr> &entries)
{
    QList<EntryId> ids;
    ids.reserve(entries.size());
    for (const EntryPtr &entry : entries)
        ids.append(entry->id);
    return ids;
}

void deriveBulletIds(Entry &entry)
{
    QHash<QString, int> repeats;
    assignBulletIds(entry, [&](const Block &block) {
        if (!block.id.isNull())
            return block.id;
        const QString text = block.text.toString();
        return BulletId::derived({entry.id.toString(), text, QString::number(repeats[text]++)});
    });
}

QString digestOf(const Kind &kind, const Fields &fields)
{
    QStringList texts{kind.key};
    for (const auto &[key, value] : fields.items())
        texts += {key, toPlainText(value)};
    return derivedIdText(texts);
}

LongText blocksOf(const Entry &entry)
{
    LongText blocks;
    for (const Value &value : entry.fields.values()) {
        if (const auto *text = std::get_if<LongText>(&value))
            blocks += *text;
    }
    return blocks;
}

Entry duplicateOf(const Entry &entry)
{
    Entry copy = entry;
    copy.id = EntryId::random();
    copy.origin = {};
    copy.laterOrigins.clear();
    // A translated bullet shares its original's id.
    assignBulletIds(copy, [&](const Block &block) {
        return block.id.isNull() ? BulletId::random()
                                 : BulletId::derived({copy.id.toString(), block.id.toString()});
    });
    return copy;
}

} // namespace cursus
