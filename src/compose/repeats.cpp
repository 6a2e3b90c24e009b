#include "compose/repeats.h"

#include "select/recurrence.h"

namespace cursus {

namespace {

template <class Items>
void unite(Fields &merged, const QList<EntryPtr> &repeats, const QString &key)
{
    Items all;
    for (const EntryPtr &entry : repeats) {
        for (const auto &item : entry->fields.get<Items>(key)) {
            const auto isAlike = [&](const auto &other) {
                return hasSameContent(Items{item}, Items{other});
            };
            if (std::ranges::none_of(all, isAlike))
                all.append(item);
        }
    }
    merged.set(key, all);
}

/// "85" if all agree, or else "85 (Fall 2023), 92 (Fall 2024)". A long run has only the figures.
QString figuresOf(const QList<EntryPtr> &repeats, const QString &key, const Vocabulary &words)
{
    constexpr qsizetype mostWithDates = 4;
    const auto hasFigure = [&](const EntryPtr &entry) { return entry->fields.contains(key); };
    const bool isLongRun =
        repeats.size() > mostWithDates && std::ranges::all_of(repeats, hasFigure);
    QStringList each;
    bool agree = true;
    for (const EntryPtr &entry : repeats) {
        const QString figure = entry->fields.text(key).trimmed();
        agree = agree && figure == repeats.first()->fields.text(key).trimmed();
        if (!figure.isEmpty())
            each.append(isLongRun ? figure : figure + " (" + words.format(entry->dates()) + u')');
    }
    return agree ? repeats.first()->fields.text(key) : each.join(", ");
}

EntryPtr merged(QList<EntryPtr> repeats, const Vocabulary &words)
{
    Entry entry = *repeats.first();
    std::ranges::stable_sort(repeats, {}, [](const EntryPtr &repeat) {
        return periodOf(repeat->dates()).value_or(Period()).first;
    });
    unite<Dates>(entry.fields, repeats, key::dates);
    unite<LongText>(entry.fields, repeats, key::text);
    unite<Links>(entry.fields, repeats, key::links);
    unite<Details>(entry.fields, repeats, key::ownFields);
    for (const QString &key : QStringList{key::enrolment, key::evaluation})
        entry.fields.set(key, figuresOf(repeats, key, words));
    return share(entry);
}

} // namespace

QList<EntryPtr> withRepeatsMerged(const QList<EntryPtr> &entries, const Vocabulary &words)
{
    // Joining texts compares every pair, so a very long run starts a new line.
    constexpr qsizetype mostInOneLine = 200;
    QList<QList<EntryPtr>> runs;
    QHash<QString, qsizetype> indexes;
    for (const EntryPtr &entry : entries) {
        const QString key = repeatKey(*entry);
        if (key.isEmpty() || !indexes.contains(key)
            || runs.at(indexes.value(key)).size() == mostInOneLine) {
            indexes.insert(key, runs.size());
            runs.emplace_back();
        }
        runs[indexes.value(key)].append(entry);
    }

    QList<EntryPtr> result;
    for (const QList<EntryPtr> &run : std::as_const(runs))
        result.append(run.size() == 1 ? run.first() : merged(run, words));
    return result;
}

} // namespace cursus
