#include "formats/building/entry_builder.h"

#include "base/plain_text.h"
#include "formats/bibliography/record.h"
#include "formats/building/found_dates.h"
#include "record/publication/standing.h"
#include "record/values/typed_dates.h"
#include "record/values/typed_names.h"

#include <QRegularExpression>

namespace cursus {

namespace {

Value valueFor(const Field &field, const RichText &text)
{
    static const QStringList yes{"yes", "y", "true", "x", "1", "ja", "wahr", "oui", "si"};
    const QString plain = text.toString().simplified();
    switch (field.type) {
    case ValueType::Title:
        return text.simplified();
    case ValueType::Choice:
        return choiceFor(field, plain);
    case ValueType::Flag:
        return yes.contains(matchForm(plain));
    case ValueType::Dates:
        return readDates(plain);
    case ValueType::Name:
        return parseName(plain);
    case ValueType::Names:
        return namesIn(text.toString());
    default:
        return field.fromTypedText(plain);
    }
}

template <class Items>
void append(Fields &fields, const QString &key, const Items &items)
{
    fields.set(key, fields.get<Items>(key) + items);
}

} // namespace

QString choiceFor(const Field &field, const QString &text)
{
    static const QHash<QString, QString> synonyms{
        {"journal", "article"},          {"journalpaper", "article"},
        {"inproceedings", "conference"}, {"proceedings", "conference"},
        {"bookchapter", "chapter"},      {"plenary", "keynote"},
        {"oral", "contributed"},         {"license", "licence"},
        {"current", "active"},           {"ongoing", "active"},
        {"laufend", "active"},           {"finished", "completed"},
        {"closed", "completed"},         {"abgeschlossen", "completed"},
        {"submitted", "pending"},        {"underreview", "pending"},
        {"beantragt", "pending"},        {"declined", "notfunded"},
        {"rejected", "notfunded"},       {"abgelehnt", "notfunded"}};
    const QString form = matchForm(text);
    for (const QString &wanted : {form, synonyms.value(form), matchForm(splitStatus(text).first)}) {
        for (const Choice &choice : field.choices) {
            if (wanted == matchForm(choice.key) || wanted == matchForm(choice.label.english()))
                return choice.key;
        }
    }
    for (const Choice &choice : field.choices) {
        if (std::ranges::contains(choice.label.inAllLanguages(), form, matchForm))
            return choice.key;
    }
    return text;
}

Names namesIn(const QString &text)
{
    static const QRegularExpression conjunction(R"(,?\s+(?:and|und|&|/)\s+)");
    static const QRegularExpression firstInverted(
        R"(^((?:\p{Ll}+ )*\p{Lu}[^\s,]+, \p{Lu}\p{Ll}[^\s,]*(?: \p{Lu}\.?)*), (?=[^\s,]+ ))");
    static const QRegularExpression initials(R"(^(?:\p{Lu}{3}|(?:\p{Lu}\.-?){1,4})$)");
    QString line = text.trimmed().replace(conjunction, " and ");
    Names names =
        parseNames(line.contains(u';') ? line : line.replace(firstInverted, R"(\1 and )"));
    for (PersonName &name : names) {
        // "Voss IKM" and "Voss I.K." have initials, as indexes write them.
        if (name.family.contains(initials) && !name.given.isUpper())
            std::swap(name.given, name.family);
        if (name.isOthers())
            name = PersonName::others();
    }
    return names;
}

EntryBuilder::EntryBuilder(const Kind &kind, const Fields &fields)
    : m_entry{.kind = &kind, .fields = fields}
{
}

void EntryBuilder::add(const FieldKey &key, const RichText &text, const QString &label)
{
    const Field *field = kind().field(key);
    const QString plain = text.toString().trimmed();
    if (plain.isEmpty())
        return;
    // A field that the kind lacks takes no text, as a picture takes none.
    const ValueType type = field ? field->type : ValueType::Picture;
    if (type == ValueType::LongText) {
        addText(text.isPlain() ? longTextFromLines(plain) : LongText{{text.trimmed()}}, key);
    } else if (type == ValueType::Links) {
        addLink({.url = plain});
    } else if (type == ValueType::Words) {
        append(m_entry.fields, key, splitWords(plain));
    } else if (type == ValueType::Names) {
        append(m_entry.fields, key, namesIn(plain));
    } else if (type == ValueType::Contacts) {
        append(m_entry.fields, key, std::get<Contacts>(field->fromTypedText(plain)));
    } else if (isFree(key) && type != ValueType::Picture && type != ValueType::Details) {
        set(key, valueFor(*field, text));
        // A field of plain text cannot hold the link that its words had.
        if (type != ValueType::Title) {
            for (const Span &span : text.spans())
                addLink({.url = span.link});
        }
    } else if (label.isEmpty() && kind().field(key::text)) {
        addText({{text.trimmed()}});
    } else {
        addOwn(label, plain);
    }
}

void EntryBuilder::setPeriod(const QString &start, const QString &end, bool isOpenEnded)
{
    if (isBlank(start) && isBlank(end))
        return;
    const QString key = kind().field(key::dates) ? key::dates : key::filed;
    const auto first = parseDate(start);
    const Dates last = readDates(end);
    Dates dates = readDates(joinFilled({start, end}, " – "));
    if (first && isBlank(end)) {
        dates = {{.start = first, .ongoing = isOpenEnded}};
    } else if (first && last.size() == 1 && last.first().literal.isEmpty() && !last.first().end) {
        const DateRange &to = last.first();
        dates = {{first, to.start == first ? std::nullopt : to.start, to.ongoing, to.expected}};
    }
    if (kind().field(key))
        append(m_entry.fields, key, dates);
    else
        addOwn({}, toTypedText(dates));
}

void EntryBuilder::addText(const LongText &text, const FieldKey &key)
{
    append(m_entry.fields, key, text);
}

void EntryBuilder::addLink(const Link &link)
{
    const bool isKnown =
        !link.url.isEmpty() && std::ranges::contains(fields()[key::links], link.url, &Link::url);
    if (!isKnown && (!isBlank(link.url) || !isBlank(link.handle)))
        append(m_entry.fields, key::links, Links{link});
}

void EntryBuilder::addContact(const Contact &contact)
{
    if (!isBlank(contact.value)
        && !std::ranges::contains(fields()[key::contacts], contact.value, &Contact::value))
        append(m_entry.fields, key::contacts, Contacts{contact});
}

void EntryBuilder::addOwn(const QString &label, const QString &value, const FieldKey &key)
{
    if (!isBlank(value))
        append(m_entry.fields, key, Details{{label.trimmed(), value.trimmed()}});
}

void EntryBuilder::setName(const QString &text)
{
    const TitledName name = parseTitledName(text);
    set(key::prefix, name.prefix);
    set(key::name, name.name);
    set(key::postNominals, name.postNominals);
}

void EntryBuilder::keep(const QString &key, const QString &value)
{
    QJsonObject &kept = m_entry.origin.kept;
    if (!isBlank(value))
        kept.insert(key, joinFilled({kept.value(key).toString(), value}, "; "));
}

Entry EntryBuilder::finish(const QString &source, const QString &sourceId) const
{
    Entry entry = m_entry;
    if (entry.kind == &publicationKind())
        bibliography::tidy(entry.fields);
    entry.origin = {source, sourceId, entry.fields, entry.origin.kept};
    return entry;
}

} // namespace cursus
