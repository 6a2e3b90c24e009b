#include "editing/completions.h"

#include <algorithm>

namespace cursus {
namespace {

bool completes(const Field &other, const Field &field)
{
    if (field.is(Field::NamesOrganization))
        return other.is(Field::NamesOrganization);
    if (field.is(Field::NamesVenue))
        return other.is(Field::NamesVenue);
    return other.key == field.key;
}

void countPeople(const Entry &entry, QHash<QString, int> &counts)
{
    for (const Value &value : entry.fields.values()) {
        if (const auto *name = std::get_if<PersonName>(&value))
            ++counts[name->toString()];
        if (const auto *names = std::get_if<Names>(&value)) {
            for (const PersonName &each : *names)
                ++counts[each.toString()];
        }
    }
}

} // namespace

QStringList completionsFor(const Profile &profile, const Field &field, const EntryId &except)
{
    QHash<QString, int> counts;
    for (const EntryPtr &entry : QList{profile.person} + profile.entries + profile.colleagues) {
        if (entry->id == except)
            continue;
        if (field.type == ValueType::Name || field.type == ValueType::Names) {
            countPeople(*entry, counts);
            continue;
        }
        for (const Field &other : entry->kind->fields) {
            if (!completes(other, field))
                continue;
            const auto &words = entry->fields.get<QStringList>(other.key);
            for (const QString &text : words)
                ++counts[text.trimmed()];
            if (words.isEmpty())
                ++counts[entry->fields.text(other.key).trimmed()];
        }
    }
    counts.remove({});
    // With the counts negated, the most used sort first, and equal ones alphabetically.
    QList<std::pair<int, QString>> ranked;
    for (const auto &[text, count] : counts.asKeyValueRange())
        ranked.append({-count, text});
    std::ranges::sort(ranked);
    QStringList texts;
    for (const auto &[rank, text] : std::as_const(ranked))
        texts.append(text);
    return texts;
}

} // namespace cursus
