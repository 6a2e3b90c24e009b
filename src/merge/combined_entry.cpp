#include "merge/combined_entry.h"

#include "merge/fuller_value.h"

namespace cursus {
namespace {

template <class List>
std::optional<Value> withItemsOfBoth(const Value &own, const Value &other)
{
    List items = std::get<List>(own);
    for (const auto &item : std::get<List>(other)) {
        const auto isSameItem = [&](const auto &known) {
            return hasSameContent(List{known}, List{item});
        };
        if (std::ranges::none_of(items, isSameItem))
            items.append(item);
    }
    return items;
}

void addTranslations(Entry &result, const Entry &source)
{
    for (const auto &[language, translation] : source.translations.asKeyValueRange()) {
        for (const auto &[key, value] : translation.items()) {
            if (!result.translations.value(language).contains(key)
                && hasSameContent(result.fields.value(key), source.fields.value(key)))
                result.translations[language].set(key, value);
        }
    }
}

} // namespace

Names withMarksOf(Names names, const Names &marked)
{
    QHash<QString, PersonName> byFamily;
    for (const PersonName &name : marked) {
        if (!name.markSigns().isEmpty() || name.owner)
            byFamily.insert(name.literal + name.family + name.given.left(1), name);
    }
    for (PersonName &name : names) {
        const PersonName known = byFamily.value(name.literal + name.family + name.given.left(1));
        name.equalContribution = name.equalContribution || known.equalContribution;
        name.corresponding = name.corresponding || known.corresponding;
        name.student = name.student || known.student;
        name.presenter = name.presenter || known.presenter;
        if (!name.owner.has_value())
            name.owner = known.owner;
    }
    return names;
}

std::optional<Value> combinedValue(const Field &field, const Value &own, const Value &other)
{
    if (isEmpty(own) || isEmpty(other) || own == other)
        return isEmpty(own) ? other : own;
    switch (field.type) {
    case ValueType::LongText:
        return withItemsOfBoth<LongText>(own, other);
    case ValueType::Words:
        return withItemsOfBoth<QStringList>(own, other);
    case ValueType::Links:
        return withItemsOfBoth<Links>(own, other);
    case ValueType::Contacts:
        return withItemsOfBoth<Contacts>(own, other);
    case ValueType::Details:
        return withItemsOfBoth<Details>(own, other);
    default:
        return fullerOf(field, own, other);
    }
}

Entry combinedEntry(const Entry &own, const Entry &other, const QStringList &taken)
{
    Entry result = own;
    LongText notes;
    for (const Field &field : own.kind->fields) {
        const bool isTaken = taken.contains(field.key);
        const Value &chosen = (isTaken ? other : own).fields.value(field.key);
        const Value &rest = (isTaken ? own : other).fields.value(field.key);
        const std::optional<Value> both = combinedValue(field, chosen, rest);
        Value value = both.value_or(chosen);
        if (const auto *names = std::get_if<Names>(&value); names && !isEmpty(rest))
            value = withMarksOf(*names, std::get<Names>(rest));
        if (value != own.fields.value(field.key))
            result.fields.set(field.key, value);
        if (!both)
            notes.append({QString(field.label.english()
                                  + " in a merged duplicate: " + field.toTypedText(rest))});
    }
    result.fields.set(key::notes, result.fields[key::notes] + notes);
    result.fields.remove(key::needsReview);

    QJsonObject unknown = result.fields.unknown();
    for (const QString &key : other.fields.unknown().keys()) {
        if (!unknown.contains(key) && !result.fields.contains(key))
            unknown.insert(key, other.fields.unknown().value(key));
    }
    result.fields.setUnknown(unknown);
    addTranslations(result, other);
    for (const Origin &origin : other.origins()) {
        if (result.origin.source.isEmpty())
            result.origin = origin;
        else if (!result.origins().contains(origin))
            result.laterOrigins.append(origin);
    }
    if (other.onlyIn.isEmpty())
        result.onlyIn.clear();
    for (const VariantId &variant : other.onlyIn) {
        if (!result.existsIn(variant))
            result.onlyIn.append(variant);
    }
    return result;
}

} // namespace cursus
