#include "record/kind.h"

#include "base/plain_text.h"
#include "record/values/typed_dates.h"
#include "record/values/typed_names.h"

#include <algorithm>

namespace cursus {
namespace {

Contact::Type contactTypeOf(const QString &value)
{
    if (value.contains(u'@'))
        return Contact::Type::Email;
    // Half of a phone number is digits, if a few signs such as "+" and brackets are not counted.
    constexpr qsizetype uncountedSigns = 4;
    const auto digits = std::ranges::count_if(value, [](QChar c) { return c.isDigit(); });
    const bool isPhone = 2 * digits >= value.size() - uncountedSigns;
    return isPhone ? Contact::Type::Phone : Contact::Type::Address;
}

Contacts parseContacts(const QString &text)
{
    Contacts contacts;
    for (const QString &value : splitWords(text))
        contacts.append({contactTypeOf(value), value});
    return contacts;
}

} // namespace

Value defaultValue(ValueType type)
{
    switch (type) {
    case ValueType::Text:
    case ValueType::Choice:
    case ValueType::Picture:
        return QString();
    case ValueType::Title:
        return RichText();
    case ValueType::LongText:
        return LongText();
    case ValueType::Dates:
        return Dates();
    case ValueType::Name:
        return PersonName();
    case ValueType::Names:
        return Names();
    case ValueType::Flag:
        return false;
    case ValueType::Money:
        return Money();
    case ValueType::Words:
        return QStringList();
    case ValueType::Links:
        return Links();
    case ValueType::Contacts:
        return Contacts();
    case ValueType::Details:
        return Details();
    }
    Q_UNREACHABLE_RETURN({});
}

const Choice *Field::choice(const QString &choiceKey) const
{
    const auto found = std::ranges::find(choices, choiceKey, &Choice::key);
    return found == choices.end() ? nullptr : &*found;
}

QString Field::toTypedText(const Value &value) const
{
    if (const auto *names = std::get_if<Names>(&value))
        return cursus::toTypedText(*names);
    if (const auto *dates = std::get_if<Dates>(&value))
        return cursus::toTypedText(*dates);
    if (const auto *words = std::get_if<QStringList>(&value))
        return joinWords(*words);
    if (const auto *contacts = std::get_if<Contacts>(&value)) {
        QStringList each;
        for (const Contact &contact : *contacts)
            each.append(toPlainText(Contacts{contact}));
        return joinWords(each);
    }
    if (std::holds_alternative<bool>(value))
        return "Yes";
    const QString text = toPlainText(value);
    const Choice *chosen = choice(text);
    return chosen ? chosen->label.english() : text;
}

Value Field::fromTypedText(const QString &text) const
{
    switch (type) {
    case ValueType::Text:
        return text;
    case ValueType::Title:
        return RichText(text);
    case ValueType::Choice: {
        const auto named = std::ranges::find_if(
            choices, [&](const Choice &one) { return one.label.english() == text; });
        return named == choices.end() ? text : named->key;
    }
    case ValueType::Dates:
        return parseDates(text);
    case ValueType::Name:
        return parseNameAsWritten(text);
    case ValueType::Names:
        return parseNames(text);
    case ValueType::Flag:
        return text == "Yes";
    case ValueType::Money:
        return parseMoney(text);
    case ValueType::Words:
        return splitWords(text);
    case ValueType::Contacts:
        return parseContacts(text);
    default:
        return {};
    }
}

bool Kind::isOneOf(std::initializer_list<KindId> ids) const
{
    return std::ranges::contains(ids, id);
}

const Field *Kind::field(const FieldKey &fieldKey) const
{
    const QString &wanted = fieldKey;
    const auto found = std::ranges::find(fields, wanted, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

const Kind &kindOf(KindId id)
{
    if (id == KindId::Person)
        return personKind();
    if (id == KindId::Colleague)
        return colleagueKind();
    return entryKinds().at(qsizetype(id));
}

std::optional<KindId> idOf(const Kind *kind)
{
    return kind ? std::optional(kind->id) : std::nullopt;
}

const Kind *findKind(const QString &key)
{
    const auto found = std::ranges::find(entryKinds(), key, &Kind::key);
    return found == entryKinds().end() ? nullptr : &*found;
}

const Kind &publicationKind()
{
    return kindOf(KindId::Publication);
}

const Kind &customKind()
{
    return kindOf(KindId::Custom);
}

} // namespace cursus
