#include "core/record/kind.h"

#include "core/tr.h"
#include "core/values/plain_text.h"
#include "core/values/typed_dates.h"
#include "core/values/typed_names.h"

#include "core/language/window_language.h"
#include <algorithm>

namespace cursus {
namespace {

Contacts parseContacts(const QString &text)
{
    Contacts contacts;
    for (const QString &value : splitWords(text)) {
        const bool isPhone = 2 * std::ranges::count_if(value, [](QChar c) { return c.isDigit(); })
                             >= value.size() - 4;
        contacts.append({value.contains(u'@') ? Contact::Type::Email
                         : isPhone            ? Contact::Type::Phone
                                              : Contact::Type::Address,
                         value});
    }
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

QString Field::choiceLabel(const QString &text) const
{
    const auto found = std::ranges::find(choices, text, &Choice::key);
    return found == choices.end() ? text : found->label;
}

QString Field::toTypedText(const Value &value) const
{
    if (const auto *names = std::get_if<Names>(&value))
        return cursus::toTypedText(*names);
    if (const auto *dates = std::get_if<Dates>(&value))
        return shownDates(*dates);
    if (const auto *words = std::get_if<QStringList>(&value))
        return joinWords(*words);
    if (const auto *contacts = std::get_if<Contacts>(&value)) {
        QStringList each;
        for (const Contact &contact : *contacts)
            each.append(toPlainText(Contacts{contact}));
        return joinWords(each);
    }
    if (std::holds_alternative<bool>(value))
        return Tr::tr("Yes");
    return choiceLabel(toPlainText(value));
}

QString Field::toEnglishText(const Value &value) const
{
    if (const auto *dates = std::get_if<Dates>(&value))
        return cursus::toTypedText(*dates);
    if (std::holds_alternative<bool>(value))
        return "Yes";
    const auto choice = std::ranges::find(choices, toPlainText(value), &Choice::key);
    return choice == choices.end() ? toTypedText(value) : choice->englishLabel;
}

Value Field::fromTypedText(const QString &text) const
{
    switch (type) {
    case ValueType::Text:
        return text;
    case ValueType::Title:
        return RichText(text);
    case ValueType::Choice: {
        const auto choice = std::ranges::find_if(choices, [&](const Choice &one) {
            return one.label == text || one.englishLabel == text;
        });
        return choice == choices.end() ? text : choice->key;
    }
    case ValueType::Dates:
        return parseDates(text);
    case ValueType::Name:
        return parseNameAsWritten(text);
    case ValueType::Names:
        return parseNames(text);
    case ValueType::Flag:
        return text == "Yes" || text == Tr::tr("Yes");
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

const Field *Kind::field(const QString &fieldKey) const
{
    const auto found = std::ranges::find(fields, fieldKey, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

const Kind *findKind(const QString &key)
{
    const auto found = std::ranges::find(entryKinds(), key, &Kind::key);
    return found == entryKinds().end() ? nullptr : &*found;
}

const Kind &publicationKind()
{
    static const Kind *kind = findKind("publication");
    return *kind;
}

const Kind &customKind()
{
    return *findKind("custom");
}

} // namespace cursus
