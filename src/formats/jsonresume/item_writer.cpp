#include "formats/jsonresume/item_writer.h"

#include "base/plain_text.h"
#include "native/entry_json.h"

#include <QCborArray>
#include <QRegularExpression>

#include <algorithm>

namespace cursus::jsonresume {
namespace {

using Key = QLatin1StringView;

/// The nearest date that the schema's pattern takes; empty if there is none.
QString isoOf(const std::optional<PartialDate> &date)
{
    if (!date || date->year() < 1000 || date->year() > 2999)
        return {};
    return PartialDate::fromParts(date->year(), date->month(), date->day())->toIso();
}

} // namespace

void put(QCborMap &map, const QString &key, const QCborValue &value)
{
    const bool isEmpty = value == QString() || value == QCborArray() || value == QCborMap();
    if (!isEmpty && !map.contains(key))
        map.insert(key, value);
}

void putKept(QCborMap &map, const QJsonObject &kept)
{
    for (const QString &key : kept.keys()) {
        if (!kept.value(key).isNull())
            put(map, key, QCborValue::fromJsonValue(kept.value(key)));
    }
}

QString ItemWriter::takeText(const QString &field)
{
    losesStyles = losesStyles || !m_entry.fields.get<RichText>(field).isPlain();
    const QString text = m_entry.fields.text(field);
    m_entry.fields.remove(field);
    return text;
}

void ItemWriter::writeText(const QString &field, const QString &summaryKey, bool hasHighlights)
{
    QStringList lines;
    QCborArray highlights;
    for (const Block &block : m_entry.fields.get<LongText>(field)) {
        const QString text = block.text.toString();
        if (block.isBullet() && hasHighlights)
            highlights.append(text);
        else
            lines.append(block.isBullet() ? "• " + text : text);
        losesStyles =
            losesStyles || !block.text.isPlain() || block.level == Block::Level::SubBullet;
    }
    if (summaryKey.isEmpty() && !lines.isEmpty())
        extraFields.append(m_entry.kind->field(field)->label.translated());
    put(m_json, summaryKey.isEmpty() ? QString("summary") : summaryKey, lines.join("\n\n"));
    put(m_json, "highlights", highlights);
    m_entry.fields.remove(field);
}

void ItemWriter::writeDates(const List &list)
{
    const Dates dates = m_entry.fields[key::dates];
    if (dates.isEmpty() || list.dateKey.isEmpty())
        return;
    const DateRange &last = dates.last();
    const QString start = isoOf(dates.first().start);
    const QString end = last.ongoing ? QString() : isoOf(last.end ? last.end : last.start);
    DateRange written{PartialDate::fromIso(list.hasPeriod() ? start : end)};
    if (list.hasPeriod()) {
        put(m_json, "startDate", start);
        put(m_json, "endDate", end);
        written.ongoing = end.isEmpty() && !start.isEmpty();
        written.end = start == end ? std::nullopt : PartialDate::fromIso(end);
    } else {
        put(m_json, list.dateKey, end.isEmpty() ? start : end);
    }
    if (dates == Dates{written})
        m_entry.fields.remove(key::dates);
}

void ItemWriter::writeRest()
{
    for (const Detail &own : m_entry.fields[key::ownFields]) {
        // These take only one form in the schema, so no label may land on them.
        static const QRegularExpression reserved(
            "^(?:url|email|location|profiles|roles|keywords|courses|highlights|\\w*[dD]ate)$");
        QString key = keyForLabel(own.label);
        while (key.isEmpty() || m_json.contains(key) || key.contains(reserved))
            key += u'_';
        put(m_json, key, own.value);
        ownKeys.append(key);
    }
    m_entry.fields.remove(key::ownFields);

    const QCborMap native = writeEntry(m_entry);
    for (const Field &field : m_entry.kind->fields) {
        if (!m_entry.fields.contains(field.key))
            continue;
        extraFields.append(field.label.translated());
        const QCborValue value = native.value(field.key);
        const bool isList = field.type == ValueType::Dates && !value.isArray();
        put(m_json, m_json.contains(field.key) ? secondKeyFor(field.key) : field.key,
            isList ? QCborArray{value} : value);
    }
}

QCborMap ItemWriter::writeItem(const List &list)
{
    for (const List::Key &key : list.keys) {
        const QString &name = key.names.first();
        const bool isWords = m_entry.kind->field(key.field)->type == ValueType::Words;
        const QStringList words = isWords ? m_entry.fields.get<QStringList>(key.field)
                                          : splitWords(m_entry.fields.text(key.field));
        const QString text = takeText(key.field);
        put(m_json, name,
            isWords || name == "roles" ? QCborArray::fromStringList(words) : QCborValue(text));
    }
    const Links links = m_entry.fields[key::links];
    if (list.hasUrl && !links.isEmpty()) {
        put(m_json, "url", liveTarget(links.first().url));
        if (m_json.contains(Key("url")) && links == Links{{.url = links.first().url}})
            m_entry.fields.remove(key::links);
    }
    writeDates(list);
    writeText(key::text, list.summaryKey, list.hasHighlights);
    if (m_entry.fields.text(key::type) == list.type)
        m_entry.fields.remove(key::type);
    if (keyForLabel(m_entry.fields.text(key::category)) == list.name)
        m_entry.fields.remove(key::category);
    writeRest();
    ownKeys.removeIf([&](const QString &key) { return list.keysWithoutField.contains(key); });
    if (m_entry.origin.source == formatName)
        putKept(m_json, m_entry.origin.kept);
    return m_json;
}

void ItemWriter::writeContacts(const QJsonValue &keptLocation)
{
    static const QRegularExpression email(R"(^[^@\s]+@[^@\s]+\.[^@\s]+$)");
    const Contacts contacts = m_entry.fields[key::contacts];
    const qsizetype keysBefore = m_json.size();
    for (const Contact &contact : contacts) {
        if (contact.type == Contact::Type::Phone)
            put(m_json, "phone", contact.value);
        else if (contact.type == Contact::Type::Email && contact.value.contains(email))
            put(m_json, "email", contact.value);
        else if (contact.type == Contact::Type::Address && contact.value == flatten(keptLocation))
            put(m_json, "location", QCborValue::fromJsonValue(keptLocation));
        else if (contact.type == Contact::Type::Address)
            put(m_json, "location", QCborMap{{Key("address"), contact.value}});
    }
    if (m_json.size() - keysBefore == contacts.size()
        && std::ranges::all_of(contacts, isBlank, &Contact::label))
        m_entry.fields.remove(key::contacts);
}

void ItemWriter::writeProfiles(const QJsonValue &keptByNetwork)
{
    QCborArray profiles;
    Links unwritten;
    for (const Link &link : m_entry.fields[key::links]) {
        const QString url = liveTarget(link.url);
        if (url.isEmpty() && !link.url.isEmpty()) {
            unwritten.append(link);
        } else if (link == Link{.url = link.url} && !m_json.contains(Key("url"))) {
            put(m_json, "url", url);
        } else {
            QCborMap profile;
            put(profile, "network", link.label);
            put(profile, "username", link.handle);
            put(profile, "url", url);
            putKept(profile, keptByNetwork[link.label].toObject());
            profiles.append(profile);
        }
    }
    put(m_json, "profiles", profiles);
    m_entry.fields.set(key::links, unwritten);
}

QCborMap ItemWriter::writeBasics(const std::optional<Asset> &photo)
{
    QJsonObject kept = m_entry.origin.kept.value("basics").toObject();
    const QString name = joinFilled({takeText(key::prefix), takeText(key::name)}, " ");
    put(m_json, "name", joinFilled({name, takeText(key::postNominals)}, ", "));
    put(m_json, "label", takeText(key::headline));
    if (photo)
        put(m_json, "image", photo->toDataUrl());
    m_entry.fields.remove(key::photo);
    // They serve to find the owner among authors. No CV prints them, and one may be a former name.
    m_entry.fields.remove(key::otherNames);
    writeContacts(kept.take("location"));
    writeText(key::summary, "summary", false);
    writeProfiles(kept.take("profiles"));
    writeRest();
    putKept(m_json, kept);
    return m_json;
}

} // namespace cursus::jsonresume
