#include "workflows/page_fitting.h"

#include "workflows/pipeline.h"

#include <algorithm>

namespace cursus {
namespace {

/// How many entries a limited section shows. Zero for a section without a limit.
qsizetype shownCountOf(const FilledSection &filled)
{
    return std::min<qsizetype>(filled.entries.size(), filled.section.rule.first.value_or(0));
}

/// Takes one entry off the longest of the limited sections. False if each is down to a few.
bool shorten(CvRequest &request, std::initializer_list<KindId> spared)
{
    constexpr qsizetype fewest = 2;
    // Publications are what a short CV is read for, so several count as one entry.
    constexpr qsizetype publicationsPerEntry = 3;
    const QList<FilledSection> filled = request.selection().sections;
    const auto length = [&](const FilledSection &one) -> qsizetype {
        const Kind *kind = findKind(one.section.rule.kinds.value(0));
        if (kind && kind->isOneOf(spared))
            return 0;
        if (one.section.rule.kinds.contains(publicationKind().key))
            return shownCountOf(one) / publicationsPerEntry;
        return shownCountOf(one);
    };
    // Of equal ones, the last is the least important.
    const auto longest = std::ranges::max_element(filled.rbegin(), filled.rend(), {}, length);
    if (longest == filled.rend() || length(*longest) <= fewest)
        return false;
    const auto section =
        std::ranges::find(request.variant.sections, longest->section.id, &Section::id);
    section->rule.first = int(shownCountOf(*longest)) - 1;
    return true;
}

/// Unticks what each job has beyond its first bullets.
void keepBullets(CvRequest &request, qsizetype most)
{
    for (const EntryPtr &entry : request.selection().entriesOf(kindOf(KindId::Position))) {
        qsizetype count = 0;
        for (const Block &block : entry->fields[key::text]) {
            if (block.level == Block::Level::Bullet && ++count > most)
                request.variant.hiddenBullets.append(block.id);
        }
    }
}

/// Gives each limited section one more entry in turn, for as long as `fits` says that there is
/// room. Publications stay a selection.
void fillUp(CvRequest &request, const std::function<bool()> &fits)
{
    QList<qsizetype> growing;
    for (qsizetype i = 0; i < request.variant.sections.size(); ++i) {
        const Rule &rule = request.variant.sections.at(i).rule;
        if (rule.first && !rule.kinds.contains(publicationKind().key))
            growing.append(i);
    }
    while (!growing.isEmpty()) {
        const qsizetype index = growing.takeFirst();
        const Variant before = request.variant;
        const qsizetype shown = entriesIn(request.selection().sections).size();
        ++*request.variant.sections[index].rule.first;
        if (entriesIn(request.selection().sections).size() > shown && fits())
            growing.append(index);
        else
            request.variant = before;
    }
}

} // namespace

Variant fittedToPageLimit(CvRequest request)
{
    const std::optional<int> limit = request.variant.maxPages;
    Pipeline pipeline;
    const auto isTooLong = [&] {
        return limit && pipeline.pages(request).value_or(Pages()).pages.size() > *limit;
    };
    // First without the limit, so that the CV fits at the theme's own size and has room to grow.
    request.variant.maxPages.reset();
    while (isTooLong()) {
        if (!shorten(request, {KindId::Position, KindId::Education}))
            break;
    }
    if (limit)
        fillUp(request, [&] { return !isTooLong(); });
    // If it does not fit even when tightened, bullets go before jobs and degrees do.
    request.variant.maxPages = limit;
    for (const qsizetype mostBullets : {4, 3, 2}) {
        if (isTooLong())
            keepBullets(request, mostBullets);
    }
    while (isTooLong()) {
        if (!shorten(request, {}))
            break;
    }
    return request.variant;
}

} // namespace cursus
