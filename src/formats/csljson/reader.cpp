#include "formats/csljson/reader.h"

#include "base/limits.h"
#include "base/plain_text.h"
#include "base/tr.h"
#include "formats/bibliography/inline_html.h"
#include "formats/bibliography/record.h"
#include "formats/bibliography/source_dates.h"
#include "formats/bibliography/status_words.h"
#include "formats/csljson/crossref.h"
#include "native/entry_json.h"
#include "native/json_place.h"
#include "record/identifier.h"
#include "record/publication/csl_item.h"
#include "record/publication/standing.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace cursus::csljson {

namespace {

using namespace bibliography;

/// Crossref wraps its records, and Zotero's server its items.
QJsonArray itemsOf(const QJsonValue &json)
{
    const QJsonValue inner = json["message"].isObject() ? json["message"] : json;
    if (inner.isArray())
        return inner.toArray();
    return inner["items"].isArray() ? inner["items"].toArray() : QJsonArray{inner};
}

bool isItem(const QJsonValue &json)
{
    return json["DOI"].isString() || json["issued"].isObject() || json["container-title"].isString()
           || json["author"].isArray() || (json["type"].isString() && json["title"].isString());
}

QString textOf(const QJsonValue &json)
{
    if (!json.isArray())
        return json.isDouble() ? json.toVariant().toString() : json.toString();
    QStringList texts;
    for (const auto &item : json.toArray())
        texts.append(textOf(item));
    return joinFilled(texts, ", ");
}

PersonName nameFrom(const QJsonValue &json)
{
    static const QRegularExpression leadingParticle(
        R"(^((?:\p{Ll}[\p{L}.]*+ )*+(?:\p{Ll}++['’-](?=\p{Lu}))?+)(.+)$)");
    if (json.isString())
        return nameFromText(json.toString());
    const auto part = [&](const QString &key) {
        return readInlineHtml(json[key].toString()).toString();
    };
    PersonName name{.given = joinFilled({part("given"), part("dropping-particle")}, " "),
                    .particle = part("non-dropping-particle"),
                    .family = part("family"),
                    .suffix = part("suffix")};
    if (name.family.isEmpty() || (name.given.isEmpty() && name.particle.isEmpty())) {
        const QString whole = joinFilled({part("literal"), part("name")}, " ");
        return withMarksRead({.literal = whole.isEmpty() ? name.toString() : whole});
    }
    // Quotation marks say that a family name has no particle.
    if (name.family.size() > 2 && name.family.startsWith(u'"') && name.family.endsWith(u'"')) {
        name.family = name.family.sliced(1, name.family.size() - 2);
    } else if (const auto match = leadingParticle.match(name.family);
               name.particle.isEmpty() && match.hasMatch()) {
        name.particle = match.captured(1);
        name.family = match.captured(2);
    }
    return withMarksRead(name);
}

std::optional<CslDate> dateFrom(const QJsonValue &json)
{
    const auto partsOf = [](const QJsonValue &list) {
        const auto within = [&](int index, int most) {
            const int number = textOf(list[index]).toInt();
            return number >= -most && number <= most ? number : 0;
        };
        return CslDate::Parts{within(0, 99'999), std::max(within(1, CslDate::spring + 3), 0),
                              std::max(within(2, 31), 0)};
    };
    const QJsonArray ends = json["date-parts"].toArray();
    CslDate date{.from = partsOf(ends.at(0)), .circa = json["circa"].toVariant().toBool()};
    if (date.from[0] == 0) {
        const QString raw = json.isObject() ? textOf(json["raw"]) : textOf(json);
        const QString literal = json["literal"].toString();
        return literal.isEmpty() ? CslDate::fromDates(datesFromEdtf(raw))
                                 : CslDate{.literal = literal};
    }
    if (ends.size() > 1)
        date.to = partsOf(ends.at(1));
    if (const int season = textOf(json["season"]).toInt();
        date.from[1] == 0 && season >= 1 && season <= 4)
        date.from[1] = CslDate::spring + season - 1;
    return date;
}

/// Zotero has no fields for some variables, so its users write "PMID: 123" into the note.
void readNoteLines(CslItem &item, const QString &note)
{
    QStringList rest;
    for (const QString &line : note.split(u'\n')) {
        const QString label = line.section(u':', 0, 0).trimmed();
        const QString name =
            cslVariableNamed(label) == CslVariable::Unknown ? label.toLower() : label;
        const QString value = line.section(u':', 1).trimmed();
        if (cslVariableNamed(name) == CslVariable::Text && !item.texts.contains(name)
            && !value.isEmpty())
            item.texts.insert(name, value);
        else
            rest.append(line);
    }
    if (const QString text = joinFilled(rest, " "); !text.isEmpty())
        item.texts.insert("note", text);
}

RichText readVariable(const QString &name, const QString &text)
{
    if (name == "URL" || name == "DOI")
        return text.trimmed();
    return name == "title" ? readTitle(text) : readInlineHtml(text);
}

/// Leaves in `json` what is no variable.
CslItem takeItem(QJsonObject &json, const JsonPlace &place)
{
    static const QHash<QString, QString> renamed{{"journalAbbreviation", "container-title-short"},
                                                 {"shortTitle", "title-short"}};
    CslItem item{json.take("type").toString()};
    const QString note = textOf(json.take("note"));
    for (const QString &key : json.keys()) {
        const QString name = renamed.value(key, key);
        const CslVariable kind = cslVariableNamed(name);
        const QJsonValue value = json.value(key);
        if ((kind == CslVariable::Text && value.isObject())
            || (kind == CslVariable::Names && !value.isArray() && !value.isNull())) {
            place.key(key).warnMisfit(value);
            continue;
        }
        if (kind == CslVariable::Names) {
            Names names;
            for (const auto &each : value.toArray())
                names.append(nameFrom(each));
            names.removeAll(PersonName());
            if (!names.isEmpty())
                item.names.insert(name, names);
        } else if (kind == CslVariable::Date) {
            if (const auto date = dateFrom(value))
                item.dates.insert(name, *date);
        } else if (kind == CslVariable::Text) {
            if (const QString text = textOf(value); !isBlank(text))
                item.texts.insert(name, readVariable(name, text));
        }
        if (kind != CslVariable::Unknown)
            json.remove(key);
    }
    readNoteLines(item, note);
    return item;
}

void takeExactFields(const QJsonObject &exact, Fields &fields)
{
    JsonNotes unused;
    for (const Field &field : publicationKind().fields) {
        const QJsonValue said = exact.value(field.key);
        if (!said.isObject() || said["as"].toString() != fields.text(field.key))
            continue;
        const Entry read =
            readEntry({{field.key, said["value"]}}, JsonPlace(unused), &publicationKind());
        fields.set(field.key, read.fields.value(field.key));
    }
}

void takeOwnFields(QJsonObject &json, Fields &fields)
{
    QJsonObject custom = json.take("custom").toObject();
    const QJsonObject own = custom.take(ownFieldsKey).toObject();
    for (const QString &key : ownFields()) {
        if (own.contains(key))
            fields.remove(key);
        offer(fields, key, readInlineHtml(own.value(key).toString()));
    }
    takeExactFields(own.value(exactFieldsKey).toObject(), fields);
    if (!custom.isEmpty())
        json.insert("custom", custom);
}

EntryPtr entryFrom(QJsonObject json, const JsonPlace &place)
{
    if (isCrossrefRecord(json))
        json = itemFromCrossref(json);
    const QString id = textOf(json.take("id"));
    CslItem item = takeItem(json, place);
    Fields fields = fromCslItem(item);
    if (const auto [status, rest] = splitStatus(item.dates.value("issued").literal); rest.isEmpty())
        offer(fields, key::status, status);
    for (const QString &variable : QStringList{"DOI", "number", "URL", "note"}) {
        const QString text = item.text(variable);
        if (!text.contains("arxiv", Qt::CaseInsensitive))
            continue;
        if (const auto arxiv = Identifier::find(Identifier::Scheme::Arxiv, text))
            offer(fields, key::arxiv, arxiv->value);
    }
    tidyStatus(fields);
    tidyPreprint(fields);
    takeOwnFields(json, fields);
    QStringList unknown;
    for (const Span &span : fields[key::title].spans())
        unknown += span.formula.unknownCommands();
    if (!unknown.isEmpty())
        place.key("title").warn(unknownCommandsWarning(unknown));
    return makeEntry(fields, formatName, id, json);
}

} // namespace

bool recognises(const QJsonValue &json)
{
    const QJsonArray items = itemsOf(json);
    return !json["$schema"].toString().contains("json-schema.org")
           && std::ranges::any_of(items, isItem);
}

Fields fieldsOf(const QJsonObject &item)
{
    JsonNotes unused;
    return entryFrom(item, JsonPlace(unused))->fields;
}

Result<Warned<Profile>> read(const QJsonValue &json)
{
    const QJsonArray items = itemsOf(json);
    if (const auto allowed = limits::checkEntryCount(items.size()); !allowed)
        return std::unexpected(allowed.error());

    JsonNotes notes;
    const JsonPlace root(notes);
    QList<EntryPtr> entries;
    for (qsizetype i = 0; i < items.size(); ++i) {
        const JsonPlace place = json.isArray() ? root.index(i) : root;
        const EntryPtr entry = entryFrom(items[i].toObject(), place);
        if (entry->fields.size() > (entry->fields.contains(key::type) ? 1 : 0))
            entries.append(entry);
        else
            place.warn(Tr::tr("this is not a bibliographic item, so it is left out"));
    }
    return makeProfile(entries, notes.warnings);
}

} // namespace cursus::csljson
