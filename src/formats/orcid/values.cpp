#include "formats/orcid/values.h"

#include "base/plain_text.h"

#include <QLocale>

namespace cursus::orcid {

bool isPublic(const Tree &item)
{
    return !item.has("visibility") || keywordOf(item["visibility"]) == "public";
}

QString keywordOf(const Tree &node)
{
    return node.value().toLower().replace(u'_', u'-');
}

QString isoDateOf(const Tree &date)
{
    const auto parts = PartialDate::fromParts(
        date["year"].value().toInt(), date["month"].value().toInt(), date["day"].value().toInt());
    return parts ? parts->toIso() : date["year"].value();
}

QString countryNamed(const QString &code)
{
    const QLocale::Territory territory = QLocale::codeToTerritory(code);
    return territory == QLocale::AnyTerritory ? code : QLocale::territoryToString(territory);
}

QString placeOf(const Tree &organization)
{
    // Only in these countries is a city usually named with its region.
    static const QStringList federal{"US", "CA", "AU"};
    const Tree &address = organization["address"];
    const QString country = address["country"].value();
    const bool needsRegion = federal.contains(country) || !address.has("city");
    return joinFilled({address["city"].value(), needsRegion ? address["region"].value() : QString(),
                       countryNamed(country)},
                      ", ");
}

QList<std::pair<QString, QString>> ownIdsOf(const Tree &item)
{
    QList<std::pair<QString, QString>> ids;
    for (const Tree &id : item["external-ids"].all("external-id")) {
        if (!id.has("external-id-relationship")
            || keywordOf(id["external-id-relationship"]) == "self")
            ids.append({keywordOf(id["external-id-type"]), id["external-id-value"].value()});
    }
    return ids;
}

void keepRest(EntryBuilder &entry, const Tree &item, const QStringList &used)
{
    static const QStringList bookkeeping{"created-date", "last-modified-date", "source",
                                         "path",         "put-code",           "display-index",
                                         "visibility",   "schemaLocation"};
    for (const Tree &child : item.children) {
        if (child.name == "external-ids") {
            for (const Tree &id : child.children)
                entry.keep(joinFilled({keywordOf(id["external-id-type"]),
                                       keywordOf(id["external-id-relationship"])},
                                      " "),
                           id["external-id-value"].value());
        } else if (!used.contains(child.name) && !bookkeeping.contains(child.name)) {
            entry.keep(child.name, child.flattened());
        }
    }
}

} // namespace cursus::orcid
