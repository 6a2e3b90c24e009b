#include "editing/field_groups.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "editing/window_language.h"
#include "merge/fuller_value.h"

#include <QJsonArray>

namespace cursus {
namespace {

enum class Topic { Usual, Appearance, Identifiers, Details, Metrics, Support, Own, Private };

Topic topicOf(const Field &field, const Kind &kind)
{
    static const QStringList appearance{
        key::venueShort,  key::volume,    key::issue, key::pages,  key::editors,
        key::translators, key::publisher, key::place, key::series, key::edition};
    static const QStringList identifiers{key::isbn, key::arxiv, key::pmid};
    static const QStringList own{key::links, key::category, key::ownFields, key::variables};
    static const QStringList support{key::personMonths, key::objectives, key::overlap};
    if (support.contains(field.key))
        return Topic::Support;
    if (field.is(Field::IsMetric))
        return Topic::Metrics;
    if (field.group != Field::Group::More)
        return field.group == Field::Group::Usual ? Topic::Usual : Topic::Private;
    if (kind.id == KindId::Publication && appearance.contains(field.key))
        return Topic::Appearance;
    if (identifiers.contains(field.key))
        return Topic::Identifiers;
    return own.contains(field.key) ? Topic::Own : Topic::Details;
}

QString shortened(const QString &text)
{
    constexpr qsizetype longest = 600;
    return text.simplified().left(longest);
}

QString inWords(const QJsonValue &json)
{
    QStringList parts;
    for (const auto &item : json.toArray())
        parts.append(inWords(item));
    const QJsonObject object = json.toObject();
    for (const QString &key : object.keys())
        parts.append(key + u' ' + inWords(object.value(key)));
    return json.isArray() || json.isObject() ? joinFilled(parts, ", ")
                                             : json.toVariant().toString();
}

} // namespace

QList<FieldGroup> fieldGroupsOf(const Kind &kind)
{
    // In the order of Topic.
    QList<FieldGroup> groups{{},
                             {Tr::tr("Where it appeared")},
                             {Tr::tr("Identifiers")},
                             {Tr::tr("Details")},
                             {Tr::tr("Metrics, each with its source and date")},
                             {Tr::tr("Current and pending support (private)")},
                             {Tr::tr("Links and your own fields")},
                             {Tr::tr("Private")}};
    for (const Field &field : kind.fields)
        groups[int(topicOf(field, kind))].fields.append(&field);
    groups.removeIf([](const FieldGroup &group) { return group.fields.isEmpty(); });
    return groups;
}

QString keptTextOf(const Entry &entry)
{
    QJsonObject kept = entry.fields.unknown();
    QStringList lines;
    for (const Origin &origin : entry.origins()) {
        for (const QString &key : origin.kept.keys())
            kept.insert(key, origin.kept.value(key));
        if (entry.laterOrigins.isEmpty())
            continue;
        for (const Field &field : entry.kind->fields) {
            const Value &own = entry.fields.value(field.key);
            const Value &other = origin.imported.value(field.key);
            if (!isEmpty(other) && !fullerOf(field, own, other))
                lines.append(Tr::tr("%1 in %2: %3")
                                 .arg(field.label.translated(),
                                      origin.file.isEmpty() ? origin.source : origin.file,
                                      shortened(shownText(field, other))));
        }
    }
    if (!kept.isEmpty())
        lines.append(Tr::tr("Kept from the imported file, and not printed:"));
    for (const QString &key : kept.keys())
        lines.append(key + ": " + shortened(inWords(kept.value(key))));
    return lines.join(u'\n');
}

} // namespace cursus
