#include "core/record/kind.h"

#include <algorithm>

namespace cursus {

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

const Kind &customKind()
{
    return *findKind("custom");
}

} // namespace cursus
