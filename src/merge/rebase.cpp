#include "merge/rebase.h"

#include "native/entry_json.h"
#include "native/native_json.h"
#include "record/kind_change.h"
#include "record/translation_age.h"

#include <QJsonArray>

#include <algorithm>

namespace cursus {
namespace {

QString idOf(const EntryPtr &entry)
{
    return entry->id.toString();
}

/// An item of a JSON list is an object with an id, or a string, which is its own.
QString idOf(const QJsonValue &item)
{
    return item.isObject() ? item["id"].toString() : item.toString();
}

bool isSame(const QJsonValue &left, const QJsonValue &right)
{
    return left == right;
}

template <class T>
QHash<QString, T> byId(const QList<T> &items)
{
    QHash<QString, T> hash;
    hash.reserve(items.size());
    for (const T &item : items)
        hash.insert(idOf(item), item);
    return hash;
}

template <class T>
QStringList idsAlsoIn(const QList<T> &items, const QHash<QString, T> &others)
{
    QStringList ids;
    for (const T &item : items) {
        if (others.contains(idOf(item)))
            ids.append(idOf(item));
    }
    return ids;
}

class Rebaser
{
public:
    explicit Rebaser(Winner winner)
        : m_winner(winner)
    {
    }

    template <class T, class MergeItem>
    QList<T> mergeList(const QList<T> &before, const QList<T> &after, const QList<T> &current,
                       MergeItem mergeItem) const;
    EntryPtr mergeEntry(const EntryPtr &before, const EntryPtr &after, const EntryPtr &current);
    QJsonValue mergeJson(const QJsonValue &before, const QJsonValue &after,
                         const QJsonValue &current, int depth);

    bool hadConflict = false;

private:
    Winner m_winner;
};

template <class T, class MergeItem>
QList<T> Rebaser::mergeList(const QList<T> &before, const QList<T> &after, const QList<T> &current,
                            MergeItem mergeItem) const
{
    const QHash<QString, T> was = byId(before);
    const QHash<QString, T> wanted = byId(after);
    const QHash<QString, T> now = byId(current);
    const QStringList wantedOrder = idsAlsoIn(after, wanted);
    const QStringList currentOrder = idsAlsoIn(current, now);
    const bool reorders = idsAlsoIn(before, wanted) != idsAlsoIn(after, was);

    const QStringList order =
        reorders ? interleave(wantedOrder, currentOrder) : interleave(currentOrder, wantedOrder);
    QList<T> merged;
    for (const QString &id : order) {
        if (wanted.contains(id) && now.contains(id)) {
            merged.append(mergeItem(was.value(id), wanted[id], now[id]));
            continue;
        }
        const T only = now.contains(id) ? now[id] : wanted[id];
        const bool isEdited = was.contains(id) && !isSame(was[id], only);
        if (!was.contains(id) || (isEdited && (now.contains(id) || m_winner == Winner::Change)))
            merged.append(only);
    }
    return merged;
}

/// Looks `depth` levels into objects, and into lists of things with ids.
QJsonValue Rebaser::mergeJson(const QJsonValue &before, const QJsonValue &after,
                              const QJsonValue &current, int depth)
{
    if (after == before || after == current)
        return current;
    if (current == before)
        return after;

    const auto isObject = [](const QJsonValue &json) {
        return json.isObject() || json.isUndefined();
    };
    if (depth > 0 && isObject(after) && isObject(current)) {
        QJsonObject merged;
        QStringList keys = after.toObject().keys() + current.toObject().keys();
        keys.removeDuplicates();
        for (const QString &inner : std::as_const(keys)) {
            // Translations merge by language, and then by field.
            const int below = std::max(depth - 1, inner == "translations" ? 2 : 0);
            merged.insert(inner, mergeJson(before[inner], after[inner], current[inner], below));
        }
        return merged;
    }

    const auto itemsOf = [](const QJsonValue &json) {
        const QJsonArray array = json.toArray();
        return QList<QJsonValue>(array.begin(), array.end());
    };
    const auto isIdList = [&](const QJsonValue &json) {
        return json.isUndefined() || (json.isArray() && !byId(itemsOf(json)).contains({}));
    };
    if (depth > 0 && isIdList(after) && isIdList(current)) {
        const auto mergeItem = [&](const QJsonValue &was, const QJsonValue &wanted,
                                   const QJsonValue &now) {
            return mergeJson(was, wanted, now, depth - 1);
        };
        QJsonArray merged;
        for (const QJsonValue &item :
             mergeList(itemsOf(before), itemsOf(after), itemsOf(current), mergeItem))
            merged.append(item);
        return merged;
    }

    hadConflict = true;
    return m_winner == Winner::Change ? after : current;
}

EntryPtr Rebaser::mergeEntry(const EntryPtr &before, const EntryPtr &after, const EntryPtr &current)
{
    if (isSame(after, before) || isSame(after, current))
        return current;
    if (isSame(current, before))
        return after;

    // Fields merge only within one kind, so all three take the kind that the result will have.
    const bool keepsKind = before
                           && (after->kind == before->kind
                               || (current->kind != before->kind && m_winner == Winner::Current));
    const Kind &kind = *(keepsKind ? current : after)->kind;
    const auto jsonOf = [&](const EntryPtr &entry) {
        QJsonObject json =
            entry ? writeEntry(withKind(*entry, kind)).toJsonObject() : QJsonObject();
        json.remove("edited");
        return json;
    };
    const QJsonValue json = mergeJson(jsonOf(before), jsonOf(after), jsonOf(current), 1);
    JsonNotes ignored;
    Entry merged =
        readEntry(json.toObject(), JsonPlace(ignored), findKind(kind.key) ? nullptr : &kind);
    merged.edited = std::max(after->edited, current->edited);
    deriveBulletIds(merged);
    dateTranslations(merged);
    return share(merged);
}

/// All but the entries and the assets, which are large, and the person, which merges as an entry.
Profile headOf(Profile profile)
{
    profile.person = Profile().person;
    profile.entries.clear();
    profile.colleagues.clear();
    profile.assets.clear();
    profile.ledgerName.clear();
    return profile;
}

Profile mergeHeads(const Profile &before, const Profile &after, const Profile &current,
                   Rebaser &merger)
{
    if (after == before)
        return current;
    if (current == before)
        return after;
    const auto jsonOf = [](const Profile &head) { return writeNativeJson(head).toJsonObject(); };
    const QJsonValue json = merger.mergeJson(jsonOf(before), jsonOf(after), jsonOf(current),
                                             std::numeric_limits<int>::max());
    const auto read = readNativeJson(json.toObject());
    return read ? read->value : current;
}

/// An asset's name follows from its content, so two writers never disagree on one.
QMap<QString, Asset> mergeAssets(const Profile &before, const Profile &after,
                                 const Profile &current)
{
    QMap<QString, Asset> assets = current.assets;
    for (const QString &name : before.assets.keys() + after.assets.keys()) {
        if (!after.assets.contains(name))
            assets.remove(name);
        else if (after.assets.value(name) != before.assets.value(name))
            assets.insert(name, after.assets.value(name));
    }
    return assets;
}

} // namespace

QStringList interleave(const QStringList &leading, const QStringList &following)
{
    const QSet<QString> placed(leading.begin(), leading.end());
    QHash<QString, QStringList> followers;
    QString previous;
    for (const QString &id : following) {
        if (placed.contains(id))
            previous = id;
        else
            followers[previous].append(id);
    }
    QStringList order = followers.value({});
    for (const QString &id : leading)
        order << id << followers.value(id);
    order.removeDuplicates();
    return order;
}

Rebased rebase(const Profile &before, const Profile &after, const Profile &current, Winner winner)
{
    if (current == before)
        return {after};

    Rebaser merger(winner);
    const auto mergeEntry = [&](const EntryPtr &was, const EntryPtr &wanted, const EntryPtr &now) {
        return merger.mergeEntry(was, wanted, now);
    };
    Profile merged = mergeHeads(headOf(before), headOf(after), headOf(current), merger);
    merged.person = mergeEntry(before.person, after.person, current.person);
    merged.entries = merger.mergeList(before.entries, after.entries, current.entries, mergeEntry);
    merged.colleagues =
        merger.mergeList(before.colleagues, after.colleagues, current.colleagues, mergeEntry);
    merged.assets = mergeAssets(before, after, current);
    // Undoing a bundle's import goes back to the earlier ledger, unless a later bundle built on it.
    merged.ledgerName =
        current.ledgerName == before.ledgerName ? after.ledgerName : current.ledgerName;
    if (!merged.deletions.isEmpty()) {
        for (const EntryPtr &entry : std::as_const(merged.entries))
            merged.deletions.remove(entry->id);
    }
    return {merged, merger.hadConflict};
}

} // namespace cursus
