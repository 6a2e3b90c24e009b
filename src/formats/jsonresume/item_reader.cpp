#include "formats/jsonresume/item_reader.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "formats/bibliography/status_words.h"
#include "formats/jsonresume/markdown.h"
#include "native/entry_json.h"
#include "record/values/typed_dates.h"

#include <QJsonArray>

namespace cursus::jsonresume {
namespace {

Value valueOf(const QJsonValue &json, const Field &field)
{
    const QString text = flatten(json);
    if (field.type == ValueType::LongText)
        return paragraphsOf(json);
    if (field.type != ValueType::Words || !json.isArray())
        return field.fromTypedText(text);
    QStringList words;
    for (const auto &item : json.toArray())
        words.append(flatten(item));
    words.removeAll(QString());
    return words;
}

Dates readDates(LooseObject &item, const List &list, const JsonPlace &place)
{
    const QString start = flatten(item.take("startDate"));
    const QString end = flatten(item.take("endDate"));
    const QString single = flatten(item.takeFirst({list.dateKey, "date", "releaseDate", "year"}));

    Dates dates = parseDates(single);
    DateRange range{parseDate(start), parseDate(end), meansPresent(end)};
    if ((!range.start && !start.isEmpty()) || (!range.end && !range.ongoing && !end.isEmpty())) {
        dates += parseDates(joinFilled({start, end}, " – "));
    } else if (range != DateRange()) {
        // JSON Resume leaves the end out of what goes on, and repeats the start for one date.
        range.ongoing =
            range.ongoing || (end.isEmpty() && (list.hasPeriod() || list.dateKey.isEmpty()));
        if (range.end == range.start)
            range.end.reset();
        if (!dates.contains(range))
            dates += range;
    }
    for (const DateRange &each : std::as_const(dates)) {
        if (!each.literal.isEmpty())
            place.warn(Tr::tr("“%1” is not a date, or is ambiguous, so it prints as typed")
                           .arg(each.literal));
    }
    return dates;
}

LongText readText(LooseObject &item, const List &list)
{
    LongText text;
    for (const QString &key : QStringList{list.summaryKey, "summary", "description"})
        text += paragraphsOf(item.take(key));
    for (const auto &highlight : itemsOf(item.take("highlights"))) {
        const LongText lines = paragraphsOf(highlight);
        if (!lines.isEmpty())
            text.append({lines.first().text, Block::Level::Bullet});
        for (const Block &line : lines.mid(1)) {
            if (line.isBullet())
                text.append({line.text, Block::Level::SubBullet});
            else
                text.last().text += RichText(QString(" ")) + line.text;
        }
    }
    return text;
}

/// Empty unless the field holds all that the JSON says.
Value readAsField(const QJsonValue &json, const Field &field, const Kind &kind)
{
    if (field.type == ValueType::Words && json.isString())
        return valueOf(json, field);
    JsonNotes notes;
    const Fields read = readEntry({{field.key, json}}, JsonPlace(notes), &kind).fields;
    return read.unknown().isEmpty() ? read.value(field.key) : Value();
}

} // namespace

QJsonArray itemsOf(const QJsonValue &json)
{
    if (json.isArray())
        return json.toArray();
    return json.isNull() || json.isUndefined() ? QJsonArray() : QJsonArray{json};
}

LongText paragraphsOf(const QJsonValue &json)
{
    LongText text;
    for (const auto &item : itemsOf(json))
        text += longTextFromMarkdown(item.isString() ? item.toString() : flatten(item));
    return text;
}

bool isBookkeeping(const QString &key, const QJsonValue &value)
{
    static const QStringList keys{"icon",   "logo",  "image", "picture", "thumbnail",
                                  "color",  "id",    "uuid",  "slug",    "order",
                                  "layout", "theme", "meta",  "version"};
    return key.startsWith(u'$') || key.startsWith(u'_') || key.startsWith("x-")
           || keys.contains(key, Qt::CaseInsensitive) || flatten(value).isEmpty();
}

QJsonObject readExtraKeys(LooseObject &item, Entry &entry, const QStringList &ownKeys)
{
    Details own;
    QJsonObject kept;
    const auto keepOrPrint = [&](const QString &key, const QJsonValue &json) {
        if (!ownKeys.contains(key))
            kept.insert(key, json);
        else
            own.append({labelForKey(key), flatten(json)});
    };
    for (const Field &field : entry.kind->fields) {
        const QString key = item.contains(field.key) ? field.key : secondKeyFor(field.key);
        if (!item.contains(key) || field.type == ValueType::Picture)
            continue;
        const QJsonValue json = item.take(key);
        const Value value = readAsField(json, field, *entry.kind);
        // The writer repeats these in full where the standard keys hold only a part of them.
        const bool isFuller =
            json.isArray() && (field.type == ValueType::Dates || field.type == ValueType::Contacts);
        if (const auto *links = std::get_if<Links>(&value)) {
            Links all = entry.fields.get<Links>(field.key);
            all.removeIf([&](const Link &link) {
                return std::ranges::contains(*links, liveTarget(link.url), [](const Link &other) {
                    return liveTarget(other.url);
                });
            });
            entry.fields.set(field.key, all + *links);
        } else if (const auto *text = std::get_if<LongText>(&value)) {
            entry.fields.set(field.key, entry.fields.get<LongText>(field.key) + *text);
        } else if (!isEmpty(value) && (!entry.fields.contains(field.key) || isFuller)) {
            entry.fields.set(field.key, value);
        } else {
            keepOrPrint(key, json);
        }
    }
    for (auto rest = item.rest().begin(); rest != item.rest().end(); ++rest)
        keepOrPrint(rest.key(), rest.value());
    entry.fields.set(key::ownFields, entry.fields[key::ownFields] + own);
    return kept;
}

Entry readItem(const QJsonValue &json, const List &list, const QStringList &ownKeys,
               const JsonPlace &place)
{
    const Kind &kind = kindOf(list.kind);
    Entry entry{.kind = &kind};
    const auto set = [&](const QString &key, const QJsonValue &value) {
        entry.fields.set(key, valueOf(value, *kind.field(key)));
    };
    const QString nameField = kind.field(key::title) ? QString(key::title) : kind.identity.first();
    if (!json.isObject())
        set(nameField, json);

    LooseObject item(json.toObject());
    for (const List::Key &key : list.keys) {
        if (const QJsonValue value = item.takeFirst(key.names); !value.isUndefined())
            set(key.field, value);
    }
    if (!entry.fields.contains(nameField) && !item.contains(nameField))
        set(nameField, item.take("name"));
    if (kind.field(key::place) && !entry.fields.contains(key::place) && !item.contains("place"))
        set(key::place, item.take("location"));
    if (kind.field(key::dates))
        entry.fields.set(key::dates, readDates(item, list, place));
    entry.fields.set(key::text, entry.fields[key::text] + readText(item, list));
    if (const QString url = flatten(item.takeFirst({"url", "website"})); !url.isEmpty())
        entry.fields.set(key::links, Links{{.url = url}});

    entry.origin.kept = readExtraKeys(item, entry, ownKeys + list.keysWithoutField);
    if (!list.type.isEmpty() && !entry.fields.isEmpty() && !entry.fields.contains(key::type))
        entry.fields.set(key::type, list.type);
    if (list.kind == KindId::Publication && !entry.fields.contains(key::status))
        bibliography::tidyStatus(entry.fields);
    return entry;
}

} // namespace cursus::jsonresume
