#include "formats/jsonresume/mapping.h"

#include "core/values/plain_text.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace cursus::jsonresume {

const QList<List> &lists()
{
    static const QList<List> all{
        {.name = "work",
         .kind = "position",
         .keys = {{{"name", "company"}, "organization"},
                  {{"position"}, "role"},
                  {{"location"}, "place"},
                  {{"description"}, "about"}},
         .summaryKey = "summary",
         .dateKey = "startDate",
         .hasHighlights = true,
         .hasUrl = true},
        {.name = "volunteer",
         .kind = "service",
         .keys = {{{"organization"}, "body"}, {{"position"}, "role"}, {{"location"}, "place"}},
         .summaryKey = "summary",
         .dateKey = "startDate",
         .hasHighlights = true,
         .hasUrl = true,
         .type = "volunteer"},
        {.name = "education",
         .kind = "education",
         .keys = {{{"institution"}, "institution"},
                  {{"area"}, "field"},
                  {{"studyType"}, "degree"},
                  {{"score", "gpa"}, "grade"},
                  {{"courses"}, "courses"},
                  {{"location"}, "place"}},
         .dateKey = "startDate",
         .hasHighlights = true,
         .hasUrl = true},
        {.name = "awards",
         .kind = "award",
         .keys = {{{"title"}, "title"}, {{"awarder"}, "awarder"}},
         .summaryKey = "summary",
         .dateKey = "date",
         .hasUrl = true},
        {.name = "certificates",
         .kind = "certificate",
         .keys = {{{"name"}, "title"}, {{"issuer"}, "issuer"}},
         .dateKey = "date",
         .hasUrl = true},
        {.name = "publications",
         .kind = "publication",
         .keys = {{{"name"}, "title"}, {{"publisher"}, "venue"}},
         .summaryKey = "summary",
         .dateKey = "releaseDate",
         .hasUrl = true},
        {.name = "skills",
         .kind = "skill",
         .keys = {{{"name"}, "group"}, {{"level"}, "level"}, {{"keywords"}, "keywords"}}},
        {.name = "languages",
         .kind = "language",
         .keys = {{{"language"}, "language"}, {{"fluency"}, "level"}}},
        {.name = "interests",
         .kind = "interest",
         .keys = {{{"name"}, "name"}, {{"keywords"}, "keywords"}}},
        {.name = "references",
         .kind = "reference",
         .keys = {{{"name"}, "person"}},
         .summaryKey = "reference"},
        {.name = "projects",
         .kind = "project",
         .keys = {{{"name"}, "name"},
                  {{"entity"}, "context"},
                  {{"roles"}, "role"},
                  {{"keywords"}, "keywords"}},
         .summaryKey = "description",
         .dateKey = "startDate",
         .hasHighlights = true,
         .hasUrl = true,
         .keysWithoutField = {"type"}},
        {.name = "news", .kind = "news"},
        {.name = "grants", .kind = "grant"},
        {.name = "talks", .kind = "talk"},
        {.name = "teaching", .kind = "teaching"},
        {.name = "advising", .kind = "advising"},
        {.name = "patents", .kind = "patent"},
        {.name = "service", .kind = "service"},
        {.name = "memberships", .kind = "membership"},
    };
    return all;
}

QString flatten(const QJsonValue &json)
{
    QStringList parts;
    if (json.isObject()) {
        QJsonObject object = json.toObject();
        for (const QString &key :
             QStringList{"address", "city", "region", "postalCode", "countryCode"} + object.keys())
            parts.append(flatten(object.take(key)));
    } else if (json.isArray()) {
        for (const auto &item : json.toArray())
            parts.append(flatten(item));
    } else if (json.isString() || json.isDouble()) {
        parts = json.toVariant().toString().split(u'\n');
    }
    return joinFilled(parts, json.isString() ? QString(" ") : QString(", "));
}

QString labelForKey(const QString &key)
{
    static const QRegularExpression gap(R"([_\s]+|(?<=\p{Ll})(?=\p{Lu}\p{Ll}))");
    QStringList words = key.split(gap, Qt::SkipEmptyParts);
    for (qsizetype i = 0; i < words.size(); ++i) {
        QString &word = words[i];
        if (i == 0)
            word[0] = word.at(0).toUpper();
        else if (word != word.toUpper() && !key.contains(u' '))
            word[0] = word.at(0).toLower();
    }
    return words.join(u' ');
}

QString keyForLabel(const QString &label)
{
    QString key;
    for (QString word : label.split(u' ', Qt::SkipEmptyParts)) {
        if (word != word.toUpper())
            word[0] = key.isEmpty() ? word.at(0).toLower() : word.at(0).toUpper();
        key += word;
    }
    return key;
}

} // namespace cursus::jsonresume
