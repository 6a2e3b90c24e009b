#include "editing/window_language.h"

#include "base/tr.h"
#include "record/values/typed_names.h"
#include "select/shown_text.h"

namespace cursus {

QString windowLanguage()
{
    return Tr::tr("en", "the code of the window’s language");
}

Vocabulary windowWords(DateFormat dateFormat)
{
    return Vocabulary(windowLanguage(), dateFormat);
}

QString shownDates(const Dates &dates)
{
    return shownDates(dates, windowLanguage());
}

QString shownText(const Field &field, const Value &value)
{
    return shownText(field, value, windowLanguage());
}

Value fromShownText(const Field &field, const QString &text)
{
    for (const Choice &choice : field.choices) {
        if (choice.label.translated() == text)
            return choice.key;
    }
    return field.fromTypedText(text);
}

bool isOneLine(const Field &field)
{
    using enum ValueType;
    return !QList{LongText, Links, Contacts, Details, Picture}.contains(field.type);
}

Value retyped(const Field &field, const Value &old, const QString &text)
{
    const QString line = text.simplified();
    if (line.isEmpty())
        return {};
    if (!isEmpty(old) && line == shownText(field, old).simplified())
        return old;
    if (field.type == ValueType::Names)
        return parseEditedNames(line, isEmpty(old) ? Names() : std::get<Names>(old));
    if (field.type == ValueType::Flag) {
        const QStringList yes{shownText(field, true), "yes", "y", "true", "x", "1", "✓"};
        return yes.contains(line, Qt::CaseInsensitive);
    }
    if (field.type == ValueType::Money) {
        Money money = typedMoney(line);
        if (money.currency.isEmpty() && !isEmpty(old))
            money.currency = std::get<Money>(old).currency;
        return money;
    }
    for (const Choice &choice : field.choices) {
        if (QStringList{choice.key, choice.label.translated()}.contains(line, Qt::CaseInsensitive))
            return choice.key;
    }
    return fromShownText(field, line);
}

QString placeholderOf(const Field &field)
{
    // An example must not be taken for something that was typed.
    return field.example.isEmpty() ? field.hint.translated()
                                   : Tr::tr("e.g. %1").arg(field.example.translated());
}

Money typedMoney(const QString &text)
{
    const Money typed = parseMoney(text);
    // With a decimal comma after it, the point can only separate thousands.
    const Money whole = parseMoney(text.trimmed() + ",0");
    if (typed.isNumber() || !whole.isNumber() || QLocale(windowLanguage()).decimalPoint() != ",")
        return typed;
    return {whole.value.chopped(2), whole.currency};
}

QString midSentence(const QString &label)
{
    const bool capitalisesNouns = windowLanguage() == "de";
    return capitalisesNouns ? label : label.toLower();
}

} // namespace cursus
