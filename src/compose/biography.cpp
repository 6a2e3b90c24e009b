#include "compose/biography.h"

#include "record/publication/standing.h"
#include "select/entry_order.h"
#include "select/vocabulary.h"

namespace cursus {
namespace {

/// The most frequent of the values of a field, and among equals the first.
QList<RichText> commonest(const QList<EntryPtr> &entries, const QString &key, qsizetype most)
{
    QStringList values;
    QHash<QString, int> counts;
    for (const EntryPtr &entry : entries) {
        const QString value = entry->fields.text(key).simplified();
        if (value.isEmpty())
            continue;
        if (!counts.contains(value))
            values.append(value);
        ++counts[value];
    }
    std::ranges::stable_sort(values, std::greater(),
                             [&](const QString &value) { return counts.value(value); });
    values = values.mid(0, most);
    return {values.begin(), values.end()};
}

/// The first entry that has both fields.
EntryPtr firstWith(const QList<EntryPtr> &entries, const QString &one, const QString &other)
{
    const auto found = std::ranges::find_if(entries, [&](const EntryPtr &entry) {
        return entry->fields.contains(one) && entry->fields.contains(other);
    });
    return found == entries.end() ? nullptr : *found;
}

bool isUnfinished(const Entry &entry, QDate today)
{
    const std::optional<Period> period = periodOf(entry.dates());
    return period && period->last >= today;
}

QList<EntryPtr> newestFirst(const Selection &selection, KindId kind)
{
    QList<EntryPtr> entries = selection.entriesOf(kindOf(kind));
    sortEntries(entries, Section());
    return entries;
}

QList<RichText> interestsIn(const Selection &selection)
{
    constexpr qsizetype most = 4;
    const QList<EntryPtr> interests = selection.entriesOf(kindOf(KindId::Interest));
    const QStringList keywords =
        interests.isEmpty() ? QStringList() : interests.first()->fields[key::keywords].mid(0, most);
    return keywords.isEmpty() ? commonest(interests, key::name, most)
                              : QList<RichText>(keywords.begin(), keywords.end());
}

} // namespace

LongText draftBiography(const Selection &selection)
{
    constexpr qsizetype few = 3;
    const Vocabulary words(selection.variant.language);
    const PersonName person = selection.person->fields[key::name];
    QStringList sentences;
    const auto name = [&] {
        return sentences.isEmpty() || person.family.isEmpty() ? person.toString() : person.family;
    };
    const auto addList = [&](const QString &word, const QList<RichText> &items) {
        if (!items.isEmpty())
            sentences.append(words.word(word).arg(name(), words.listed(items).toString()));
    };

    QList<EntryPtr> posts = newestFirst(selection, KindId::Position);
    posts.removeIf([&](const EntryPtr &post) { return !isUnfinished(*post, selection.today); });
    if (const EntryPtr post = firstWith(posts, key::role, key::organization))
        sentences.append(words.word("bioPost").arg(name(), post->fields.text(key::role),
                                                   post->fields.text(key::organization)));

    QList<EntryPtr> degrees = newestFirst(selection, KindId::Education);
    degrees.removeIf(
        [&](const EntryPtr &degree) { return isUnfinished(*degree, selection.today); });
    if (const EntryPtr degree = firstWith(degrees, key::degree, key::institution))
        sentences.append(words.word("bioDegree")
                             .arg(name(), degree->fields.text(key::degree),
                                  degree->fields.text(key::institution)));

    addList("bioInterests", interestsIn(selection));

    QList<EntryPtr> papers = newestFirst(selection, KindId::Publication);
    papers.removeIf(
        [](const EntryPtr &paper) { return standingOf(paper->fields) == Standing::Unaccepted; });
    addList("bioVenues", commonest(papers, key::venue, few));

    QList<EntryPtr> grants = newestFirst(selection, KindId::Grant);
    grants.removeIf([](const EntryPtr &grant) {
        const QString status = grant->fields.text(key::status);
        return !status.isEmpty() && status != "active" && status != "completed";
    });
    addList("bioFunders", commonest(grants, key::funder, few));
    addList("bioAwards", commonest(newestFirst(selection, KindId::Award), key::title, few - 1));

    if (sentences.isEmpty())
        return {};
    return {{sentences.join(sentences.first().endsWith(u'。') ? QString() : QString(" "))}};
}

} // namespace cursus
