#include "builders/item_keys.h"

#include "base/plain_text.h"

namespace cursus {

QString fieldForKey(const Kind &kind, const QString &key)
{
    static const QHash<QString, QStringList> meanings{
        {"company", {key::organization, key::body, key::institution, key::subtitle}},
        {"organization", {key::body, key::institution, key::awarder, key::subtitle}},
        {"school", {key::institution}},
        {"position", {key::role, key::title}},
        {"area", {key::field}},
        {"studytype", {key::degree}},
        {"score", {key::grade}},
        {"location", {key::place}},
        {"journal", {key::venue, key::event}},
        {"publisher", {key::venue}},
        {"authors", {key::speakers, key::inventors}},
        {"fluency", {key::level}},
        {"proficiency", {key::level}},
        {"details", {key::keywords, key::level, key::subtitle}},
        {"date", {key::dates, key::granted}},
        {"period", {key::dates}},
        {"releasedate", {key::dates}},
        {"email", {key::contacts}},
        {"phone", {key::contacts}},
        {"url", {key::links}},
        {"website", {key::links}},
        {"reference", {key::text}},
    };
    static const QStringList naming{"name", "title", "label"};
    const QString form = matchForm(key);
    QStringList candidates = meanings.value(form);
    // What the builders call a publisher is a journal, so it never fills the field of that name.
    if (form != "publisher")
        candidates.prepend(form);
    for (const QString &candidate : std::as_const(candidates)) {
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
    return keys.contains(matchForm(key)) || fieldForKey(kind, key) == key::contacts;
}

} // namespace cursus
