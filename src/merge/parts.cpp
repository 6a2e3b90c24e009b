#include "merge/parts.h"

#include "native/entry_json.h"
#include "native/native_json.h"
#include "native/variant_codec.h"

#include <QCryptographicHash>
#include <QSet>

#include <algorithm>

namespace cursus {
namespace {

constexpr QChar separator = u'\t';
constexpr QLatin1StringView profileKey("profile");
constexpr QLatin1StringView personKey("person");
constexpr QLatin1StringView assetPrefix("asset/");

QString partKeyOf(const VariantId &variant)
{
    return "variant/" + variant.toString();
}

bool isSet(const QString &key)
{
    static const QStringList keys{
        "hiddenEntries", "hiddenBullets", "shownBullets", "hiddenContacts",  "hiddenFields",
        "hiddenOnWeb",   "picked",        "added",        "dismissedChecks", "declinedImports"};
    return keys.contains(key);
}

/// How many levels of objects under this key are taken apart.
int depthOf(const QString &key)
{
    static const QHash<QString, int> depths{{"translations", 2},   {"translatedFrom", 2},
                                            {"themeOverrides", 1}, {"closing", 1},
                                            {"rule", 1},           {"deletions", 1}};
    return depths.value(key);
}

void addCells(Cells &cells, const QString &name, const QJsonValue &value, int depth)
{
    if (depth == 0 || !value.isObject()) {
        cells.insert(name, value);
        return;
    }
    const QJsonObject object = value.toObject();
    for (auto item = object.begin(); item != object.end(); ++item)
        addCells(cells, name + separator + item.key(), item.value(), depth - 1);
}

Cells cellsOf(const QJsonObject &json)
{
    Cells cells;
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (!isSet(item.key()) || !item.value().isArray()) {
            addCells(cells, item.key(), item.value(), depthOf(item.key()));
            continue;
        }
        // A section that picks nothing yet still picks.
        if (item.key() == "picked")
            cells.insert(item.key(), QJsonArray());
        for (const auto &member : item.value().toArray())
            cells.insert(item.key() + separator + member.toString(), true);
    }
    return cells;
}

/// The JSON of the cells from `cell` on whose names start with `prefix`.
QJsonObject objectFrom(const Cells &cells, Cells::const_iterator &cell, const QString &prefix,
                       int depth)
{
    QJsonObject json;
    while (cell != cells.end() && cell.key().startsWith(prefix)) {
        const QString rest = cell.key().sliced(prefix.size());
        const QString key = rest.section(separator, 0, 0);
        const int inner = prefix.isEmpty() ? depthOf(key) : depth - 1;
        const QString innerPrefix = prefix + key + separator;
        if (prefix.isEmpty() && key.isEmpty()) {
            ++cell;
        } else if (key != rest && prefix.isEmpty() && isSet(key)) {
            QJsonArray members;
            for (; cell != cells.end() && cell.key().startsWith(innerPrefix); ++cell)
                members.append(cell.key().sliced(innerPrefix.size()));
            json.insert(key, members);
        } else if (key != rest && inner > 0) {
            json.insert(key, objectFrom(cells, cell, innerPrefix, inner));
        } else {
            json.insert(rest, cell.value());
            ++cell;
        }
    }
    return json;
}

QJsonObject jsonOf(const Cells &cells)
{
    auto cell = cells.begin();
    return objectFrom(cells, cell, {}, 0);
}

void addSections(Parts &parts, const QJsonArray &sections, const QString &variantKey,
                 const QString &parentKey, QStringList &order)
{
    for (const auto &value : sections) {
        QJsonObject json = value.toObject();
        const QString key = "section/" + json.value("id").toString() + u'/' + variantKey;
        const QJsonArray subsections = json.take("subsections").toArray();
        Cells cells = cellsOf(json);
        cells.insert(Part::variantCell, variantKey);
        if (!parentKey.isEmpty())
            cells.insert(Part::parentCell, parentKey);
        parts.insert(key, {.settings = cells});
        order.append(key);
        addSections(parts, subsections, variantKey, key, order);
    }
}

void addVariant(Parts &parts, const Variant &variant)
{
    QJsonObject json = toJson(variant).toJsonValue().toObject();
    json.remove("exportPath");
    json.remove("exportFormat");
    QStringList order;
    addSections(parts, json.take("sections").toArray(), partKeyOf(variant.id), {}, order);
    Cells cells = cellsOf(json);
    cells.insert(Part::orderCell, QJsonArray::fromStringList(order));
    parts.insert(partKeyOf(variant.id), {.settings = cells});
}

/// The keys in the order that a part gives them, and then those that it does not name.
QStringList inOrder(const QStringList &keys, const Part &holder)
{
    QSet<QString> open(keys.begin(), keys.end());
    QStringList ordered;
    for (const auto &key : holder.settings.value(Part::orderCell).toArray()) {
        if (open.remove(key.toString()))
            ordered.append(key.toString());
    }
    std::ranges::copy_if(keys, std::back_inserter(ordered),
                         [&](const QString &key) { return open.contains(key); });
    return ordered;
}

/// Takes from `open` the sections under `parentKey`, with theirs.
QJsonArray takeSections(const Parts &parts, QStringList &open, const QString &parentKey)
{
    QJsonArray sections;
    for (const QString &key : QStringList(open)) {
        const Cells cells = parts.value(key).settings;
        if (cells.value(Part::parentCell).toString() != parentKey || !open.removeOne(key))
            continue;
        QJsonObject json = jsonOf(cells);
        json.insert("subsections", takeSections(parts, open, key));
        sections.append(json);
    }
    return sections;
}

Variant variantOf(const Parts &all, const QString &key, const QStringList &sectionKeys)
{
    Parts parts{{key, all.value(key)}};
    for (const QString &sectionKey : sectionKeys)
        parts.insert(sectionKey, all.value(sectionKey));
    QStringList open = inOrder(sectionKeys, parts.value(key));
    QJsonArray sections = takeSections(parts, open, {});
    // Each of two computers may have put one of two sections under the other.
    while (!open.isEmpty()) {
        parts[open.first()].settings.remove(Part::parentCell);
        sections.append(takeSections(parts, open, {}).first());
    }
    QJsonObject json = jsonOf(parts.value(key).settings);
    json.insert("sections", sections);
    Variant variant;
    JsonNotes ignored;
    fromJson(json, variant, JsonPlace(ignored));
    return variant;
}

} // namespace

Cells Part::cells() const
{
    if (asset) {
        const QByteArray digest = QCryptographicHash::hash(asset->data, QCryptographicHash::Sha1);
        return {{"data", QString::fromLatin1(digest.toHex())}};
    }
    if (!entry)
        return settings;
    QJsonObject json = writeEntry(*entry).toJsonObject();
    json.remove("edited");
    return cellsOf(json);
}

Part Part::withCells(const Cells &cells) const
{
    if (!entry)
        return {.settings = cells};
    JsonNotes ignored;
    const Kind *ownKind = findKind(entry->kind->key) ? nullptr : entry->kind;
    Entry changed = readEntry(jsonOf(cells), JsonPlace(ignored), ownKind);
    changed.edited = entry->edited;
    return {.entry = share(changed)};
}

Parts partsOf(const Profile &profile)
{
    Parts parts{{personKey, {.entry = profile.person}}};
    QStringList order;
    for (const EntryPtr &entry : profile.entries + profile.colleagues) {
        order.append("entry/" + entry->id.toString());
        parts.insert(order.last(), {.entry = entry});
    }
    for (const Variant &variant : profile.variants) {
        order.append(partKeyOf(variant.id));
        addVariant(parts, variant);
    }
    for (const auto &[name, asset] : profile.assets.asKeyValueRange())
        parts.insert(assetPrefix + name, {.asset = asset});

    QJsonObject json = writeNativeJson({.id = profile.id,
                                        .dismissedChecks = profile.dismissedChecks,
                                        .declinedImports = profile.declinedImports,
                                        .deletions = profile.deletions,
                                        .unknown = profile.unknown})
                           .toJsonObject();
    for (const QString &key : QStringList{"format", "version", "person", "entries"})
        json.remove(key);
    Cells cells = cellsOf(json);
    cells.insert(Part::orderCell, QJsonArray::fromStringList(order));
    parts.insert(profileKey, {.settings = cells});
    return parts;
}

Profile profileOf(const Parts &parts, const Profile &local)
{
    const auto head = readNativeJson(jsonOf(parts.value(profileKey).settings));
    Profile profile = head ? head->value : Profile();
    profile.name = local.name;
    profile.ledgerName = local.ledgerName;
    profile.person = parts.value(personKey).entry;

    QStringList keys;
    QHash<QString, QStringList> sectionKeys;
    for (const auto &[key, part] : parts.asKeyValueRange()) {
        if (part.asset)
            profile.assets.insert(key.sliced(assetPrefix.size()), *part.asset);
        else if (part.settings.contains(Part::variantCell))
            sectionKeys[part.settings.value(Part::variantCell).toString()].append(key);
        else if (key != profileKey && key != personKey)
            keys.append(key);
    }
    for (const QString &key : inOrder(keys, parts.value(profileKey))) {
        if (const EntryPtr entry = parts.value(key).entry) {
            if (entry->kind == &colleagueKind())
                profile.colleagues.append(entry);
            else
                profile.entries.append(entry);
            continue;
        }
        Variant variant = variantOf(parts, key, sectionKeys.value(key));
        if (const Variant *own = local.variant(variant.id)) {
            variant.exportPath = own->exportPath;
            variant.exportFormat = own->exportFormat;
        }
        profile.variants.append(variant);
    }
    return profile;
}

bool isMembership(const QString &cell)
{
    return cell == "hidden" || (cell.contains(separator) && isSet(cell.section(separator, 0, 0)));
}

bool isBookkeepingCell(const QString &cell)
{
    static const QStringList keys{"origin", "laterOrigins", "translatedFrom", "deletions", "id"};
    return keys.contains(cell.section(separator, 0, 0));
}

} // namespace cursus
