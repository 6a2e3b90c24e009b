#include "formats/csljson/writer.h"

#include "formats/bibliography/citation_keys.h"
#include "formats/bibliography/inline_html.h"
#include "formats/csljson/reader.h"
#include "native/entry_json.h"
#include "native/json_printer.h"
#include "record/identifier.h"
#include "record/publication/csl_item.h"

#include <QCborArray>
#include <QCborMap>

namespace cursus::csljson {

namespace {

QCborArray namesJson(const Names &names)
{
    QCborArray list;
    for (const PersonName &name : names) {
        const std::pair<QString, QString> parts[] = {{"family", name.family},
                                                     {"given", name.given},
                                                     {"non-dropping-particle", name.particle},
                                                     {"suffix", name.suffix},
                                                     {"literal", name.literal}};
        QCborMap map;
        for (const auto &[key, text] : parts) {
            if (!text.isEmpty())
                map.insert(key, text);
        }
        list.append(map);
    }
    return list;
}

QCborMap dateJson(const CslDate &date)
{
    if (!date.literal.isEmpty())
        return {{QString("literal"), date.literal}};
    const auto partsJson = [](const CslDate::Parts &parts) {
        QCborArray list{parts[0]};
        if (parts[1] > 0 && parts[1] < CslDate::spring)
            list.append(parts[1]);
        if (parts[2] > 0)
            list.append(parts[2]);
        return list;
    };
    QCborArray ends;
    ends.append(partsJson(date.from));
    if (date.to)
        ends.append(partsJson(*date.to));
    QCborMap map{{QString("date-parts"), ends}};
    if (date.from[1] >= CslDate::spring)
        map.insert(QString("season"), date.from[1] - CslDate::spring + 1);
    if (date.circa)
        map.insert(QString("circa"), true);
    return map;
}

/// Of the fields that make a reference.
QJsonObject exactFieldsJson(const Fields &fields, const Fields &readBack)
{
    static const QList<ValueType> besideReference{ValueType::LongText, ValueType::Words,
                                                  ValueType::Flag};
    QJsonObject json;
    for (const Field &field : publicationKind().fields) {
        const Value value = contentOf(fields.value(field.key));
        if (besideReference.contains(field.type) || field.key == key::category
            || field.key == key::ownFields || hasSameContent(value, readBack.value(field.key)))
            continue;
        Entry one{.kind = &publicationKind()};
        one.fields.set(field.key, value);
        json.insert(field.key,
                    QJsonObject{{"value", writeEntry(one).value(field.key).toJsonValue()},
                                {"as", readBack.text(field.key)}});
    }
    return json;
}

QJsonObject ownFieldsJson(const Fields &fields, const Fields &readBack)
{
    QJsonObject json;
    for (const QString &key : ownFields()) {
        if (fields.value(key) != readBack.value(key))
            json.insert(key, bibliography::writeInlineHtml(fields.richText(key)));
    }
    return json;
}

QCborMap itemJson(const Entry &entry, const QString &key)
{
    const Fields &fields = entry.fields;
    CslItem item = toCslItem(fields);
    const auto supply = [&](const QString &variable, const RichText &text) {
        if (!text.isBlank() && !item.texts.contains(variable))
            item.texts.insert(variable, text);
    };
    if (const auto arxiv = Identifier::find(Identifier::Scheme::Arxiv, fields.text(key::arxiv));
        arxiv && !item.text("number").contains(arxiv->value))
        supply("URL", arxiv->url());
    supply("URL", fields[key::links].value(0).url);

    QCborMap map{{QString("id"), key}, {QString("type"), item.type}};
    for (const auto &[name, names] : item.names.asKeyValueRange())
        map.insert(name, namesJson(names));
    for (const auto &[name, text] : item.texts.asKeyValueRange())
        map.insert(name, name == "page" ? text.toString().replace(u'–', u'-')
                                        : bibliography::writeInlineHtml(text));
    for (const auto &[name, date] : item.dates.asKeyValueRange())
        map.insert(name, dateJson(date));

    QJsonObject kept = entry.origin.source == formatName ? entry.origin.kept : QJsonObject();
    if (kept.value("categories").isArray())
        map.insert(QString("categories"), QCborValue::fromJsonValue(kept.take("categories")));
    const QJsonObject custom = kept.take("custom").toObject();
    for (const QString &name : custom.keys())
        kept.insert(name, custom.value(name));
    QJsonObject own = ownFieldsJson(fields, fromCslItem(item));
    QJsonObject written = map.toJsonObject();
    written.insert("custom", QJsonObject{{ownFieldsKey, own}});
    if (const QJsonObject exact = exactFieldsJson(fields, fieldsOf(written)); !exact.isEmpty())
        own.insert(exactFieldsKey, exact);
    if (!own.isEmpty())
        kept.insert(ownFieldsKey, own);
    if (!kept.isEmpty())
        map.insert(QString("custom"), QCborMap::fromJsonObject(kept));
    return map;
}

} // namespace

QByteArray write(const QList<EntryPtr> &publications)
{
    const QStringList keys = bibliography::citationKeysFor(publications);
    QCborArray items;
    for (qsizetype i = 0; i < publications.size(); ++i)
        items.append(itemJson(*publications[i], keys[i]));
    return printJson(items);
}

} // namespace cursus::csljson
