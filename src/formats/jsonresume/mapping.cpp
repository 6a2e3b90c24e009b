#include "formats/jsonresume/mapping.h"

#include "base/plain_text.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace cursus::jsonresume {

const QList<List> &lists()
{
    static const QList<List> all{
        {.name = "work",
         .kind = KindId::Position,
         .keys = {{{"name", "company"}, key::organization},
                  {{"position"}, key::role},
                  {{"location"}, key::place},
                  {{"description"}, key::about}},
         .summaryKey = "summary",
         .dateKey = "startDate",
         .hasHighlights = true,
         .hasUrl = true},
        {.name = "volunteer",
         .kind = KindId::Service,
         .keys = {{{"organization"}, key::body},
                  {{"position"}, key::role},
                  {{"location"}, key::place}},
         .summaryKey = "summary",
         .dateKey = "startDate",
         .hasHighlights = true,
         .hasUrl = true,
         .type = "volunteer"},
        {.name = "education",
         .kind = KindId::Education,
         .keys = {{{"institution"}, key::institution},
                  {{"area"}, key::field},
                  {{"studyType"}, key::degree},
                  {{"score", "gpa"}, key::grade},
                  {{"courses"}, key::courses},
                  {{"location"}, key::place}},
         .dateKey = "startDate",
         .hasHighlights = true,
         .hasUrl = true},
        {.name = "awards",
         .kind = KindId::Award,
         .keys = {{{"title"}, key::title}, {{"awarder"}, key::awarder}},
         .summaryKey = "summary",
         .dateKey = "date",
         .hasUrl = true},
        {.name = "certificates",
         .kind = KindId::Certificate,
         .keys = {{{"name"}, key::title}, {{"issuer"}, key::issuer}},
         .dateKey = "date",
         .hasUrl = true},
        {.name = "publications",
         .kind = KindId::Publication,
         .keys = {{{"name"}, key::title}, {{"publisher"}, key::venue}},
         .summaryKey = "summary",
         .dateKey = "releaseDate",
         .hasUrl = true},
        {.name = "skills",
         .kind = KindId::Skill,
         .keys = {{{"name"}, key::group}, {{"level"}, key::level}, {{"keywords"}, key::keywords}}},
        {.name = "languages",
         .kind = KindId::Language,
         .keys = {{{"language"}, key::language}, {{"fluency"}, key::level}}},
        {.name = "interests",
         .kind = KindId::Interest,
         .keys = {{{"name"}, key::name}, {{"keywords"}, key::keywords}}},
        {.name = "references",
         .kind = KindId::Reference,
         .keys = {{{"name"}, key::person}},
         .summaryKey = "reference"},
        {.name = "projects",
         .kind = KindId::Project,
         .keys = {{{"name"}, key::name},
                  {{"entity"}, key::context},
                  {{"roles"}, key::role},
                  {{"keywords"}, key::keywords}},
         .summaryKey = "description",
         .dateKey = "startDate",
         .hasHighlights = true,
         .hasUrl = true,
         .keysWithoutField = {"type"}},
        {.name = "news", .kind = KindId::News},
        {.name = "grants", .kind = KindId::Grant},
        {.name = "talks", .kind = KindId::Talk},
        {.name = "teaching", .kind = KindId::Teaching},
        {.name = "advising", .kind = KindId::Advising},
        {.name = "patents", .kind = KindId::Patent},
        {.name = "service", .kind = KindId::Service},
        {.name = "memberships", .kind = KindId::Membership},
        {.name = "training", .kind = KindId::Training},
        {.name = "media", .kind = KindId::Media},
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
