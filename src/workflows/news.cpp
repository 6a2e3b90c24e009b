#include "workflows/news.h"

#include "compose/letter.h"
#include "record/documents.h"

namespace cursus {
namespace {

const Variant &cvBehind(const VariantId &sent, const Profile &profile)
{
    const Variant *document = profile.variant(sent);
    if (!document)
        return profile.fullVariant();
    if (document->isCv())
        return *document;
    for (const PacketPart &part : document->parts) {
        if (const Variant *cv = profile.variant(part.document); cv && cv->isCv())
            return *cv;
    }
    return profile.fullVariant();
}

/// A copy of the CV whose sections list entries and say nothing else. It has no numbers, which
/// would not be those that the reader has.
Variant plainListOf(const Variant &cv, const Profile &profile, QDate today)
{
    Variant copy = cv;
    copy.sections = sectionsOf(fillSections(profile, cv, today));
    copy.summary.clear();
    copy.hiddenFields << key::summary << key::availability << key::photo;
    copy.showDetails = false;
    copy.closing = {};
    copy.maxPages = copy.maxWords = copy.maxCharacters = std::nullopt;
    forEachSection(copy.sections, [](Section &section) {
        section.intro.clear();
        section.figures.clear();
        section.emptyText.clear();
        section.limits = {};
        section.rule.first.reset();
        section.numbering = Section::Numbering::None;
        section.showCounts = section.showTotals = section.pageBreak = false;
    });
    return copy;
}

} // namespace

News newsSince(const Profile &then, QDate date, const VariantId &sent, const Profile &now,
               const Environment &environment)
{
    const Variant &cv = cvBehind(sent, now);
    News news{.request = {now, plainListOf(cv, now, environment.today), environment}};
    Variant &variant = news.request.variant;
    const Vocabulary words(cv.language);
    variant.title = words.word("newSince").arg(letterDateOf(date, words));
    variant.name = variant.title;

    // The earlier entries as today's settings would show them, so that no change of those is news.
    const auto shown = entriesById(entriesIn(select(then, variant, environment.today).sections));
    const auto earlier = entriesById(then.entries);
    const auto present = entriesById(now.entries);
    for (const EntryPtr &entry : entriesIn(news.request.selection().sections)) {
        const EntryPtr before = shown.value(entry->id);
        const bool isUnedited =
            earlier.contains(entry->id)
            && earlier.value(entry->id)->fields == present.value(entry->id)->fields;
        if (isUnedited || (before && fieldChanges(*before, *entry).isEmpty()))
            variant.hiddenEntries.append(entry->id);
        else
            news.changes.append({before, entry});
    }
    return news;
}

} // namespace cursus
