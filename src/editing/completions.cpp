#include "editing/completions.h"

#include <algorithm>

namespace cursus {
namespace {

QStringList keysLike(const QString &key)
{
    static const QList<QStringList> families{
        {"organization", "institution", "funder", "awarder", "issuer", "body", "context"},
        {"venue", "event", "body"},
    };
    const auto family =
        std::ranges::find_if(families, [&](const QStringList &keys) { return keys.contains(key); });
    return family == families.end() ? QStringList{key} : *family;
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
    const QStringList keys = keysLike(field.key);
    QHash<QString, int> counts;
    for (const EntryPtr &entry : QList{profile.person} + profile.entries + profile.colleagues) {
        if (entry->id == except)
            continue;
        if (field.type == ValueType::Name || field.type == ValueType::Names) {
            countPeople(*entry, counts);
            continue;
        }
        for (const QString &key : keys) {
            const auto &words = entry->fields.get<QStringList>(key);
            for (const QString &text :
                 words.isEmpty() ? QStringList{entry->fields.text(key)} : words)
                ++counts[text.trimmed()];
        }
    }
    counts.remove({});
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
