#include "formats/builders/item_keys.h"

#include "core/values/plain_text.h"

namespace cursus {

QString fieldForKey(const Kind &kind, const QString &key)
{
    static const QHash<QString, QStringList> meanings{
        {"company", {"organization", "body", "institution", "subtitle"}},
        {"organization", {"body", "institution", "awarder", "subtitle"}},
        {"school", {"institution"}},
        {"position", {"role", "title"}},
        {"area", {"field"}},
        {"studytype", {"degree"}},
        {"score", {"grade"}},
        {"location", {"place"}},
        {"journal", {"venue", "event"}},
        {"publisher", {"venue"}},
        {"authors", {"speakers", "inventors"}},
        {"fluency", {"level"}},
        {"proficiency", {"level"}},
        {"details", {"keywords", "level", "subtitle"}},
        {"date", {"dates", "granted"}},
        {"period", {"dates"}},
        {"releasedate", {"dates"}},
        {"email", {"contacts"}},
        {"phone", {"contacts"}},
        {"url", {"links"}},
        {"website", {"links"}},
        {"reference", {"text"}},
    };
    static const QStringList naming{"name", "title", "label"};
    const QString form = matchForm(key);
    // Where there is no other, the publisher is what the builders call a journal.
    const QStringList candidates =
        form == "publisher" ? meanings.value(form) : QStringList{form} + meanings.value(form);
    for (const QString &candidate : candidates) {
        if (kind.field(candidate))
            return candidate;
    }
    return naming.contains(form) ? kind.identity.first() : QString();
}

bool isShownKey(const Kind &kind, const QString &key)
{
    // Those of RenderCV and of Reactive Resume, and those of JSON Resume that al-folio's pages show
    // from a RenderCV file.
    static const QStringList keys{
        "area",      "authors",   "awarder",      "company", "courses",  "date",
        "degree",    "details",   "doi",          "fluency", "grade",    "institution",
        "issuer",    "journal",   "keywords",     "label",   "language", "level",
        "location",  "name",      "organization", "period",  "position", "proficiency",
        "publisher", "reference", "releasedate",  "school",  "score",    "studytype",
        "title",     "url",       "website"};
    return keys.contains(matchForm(key)) || fieldForKey(kind, key) == "contacts";
}

} // namespace cursus
