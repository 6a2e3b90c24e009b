#include "gui/checks/fixes.h"

#include "base/tr.h"
#include "editing/merge_edits.h"
#include "editing/name_lists.h"
#include "editing/note_edits.h"
#include "editing/replacements.h"
#include "gui/cleanup/merge_dialog.h"
#include "gui/shell/look.h"

namespace cursus {
namespace {

QString useLabel(const QString &text)
{
    constexpr qsizetype longest = 32;
    return Tr::tr("Use “%1”").arg(shortenedTo(text, longest));
}

QList<OfferedFix> respellings(const Finding &finding, OpenProfile &open)
{
    const QString wrong = finding.fix.wrong;
    QList<OfferedFix> fixes;
    for (const QString &word : finding.fix.suggestions) {
        const TextSearch search{wrong,         word,          true,           true,
                                finding.field, finding.entry, finding.section};
        fixes.append({useLabel(word), [&open, search] {
                          setValues(open, changesOf(findReplacements(open.profile(), search)),
                                    Tr::tr("Correct “%1”").arg(search.text));
                      }});
    }
    if (finding.fix.action == Fix::Action::Respell)
        fixes.append({Tr::tr("Add to My Words"), [&open, wrong] { learnWord(open, wrong); }});
    return fixes;
}

OfferedFix venueRenaming(const QString &from, const QString &to, OpenProfile &open)
{
    return {useLabel(to), [&open, from, to] {
                setValues(open, renamings(open.profile(), NameList::Venues, {from}, to),
                          Tr::tr("Rename to “%1”").arg(to));
            }};
}

} // namespace

QList<OfferedFix> fixesFor(const Finding &finding, OpenProfile &open, QWidget *window)
{
    const Fix &fix = finding.fix;
    const auto merge = [&open, window, finding] {
        const EntryPtr kept = open.profile().entry(finding.fix.other);
        const EntryPtr repeat = open.profile().entry(finding.entry);
        if (!kept || !repeat)
            return;
        if (finding.fix.action == Fix::Action::Merge)
            (new MergeDialog(open, kept, repeat, window))->open();
        else
            mergePreprint(open, {repeat, kept});
    };
    const auto markReviewed = [&open, id = finding.entry] {
        setFlag(open, {id}, key::needsReview, false, Tr::tr("Mark as Reviewed"));
    };
    switch (fix.action) {
    case Fix::Action::Merge:
        return {{Tr::tr("Merge These…"), merge}};
    case Fix::Action::MergePreprint:
        return {{Tr::tr("Merge into the Published Version"), merge}};
    case Fix::Action::RenameVenue:
        return {venueRenaming(fix.wrong, fix.suggestions.first(), open),
                venueRenaming(fix.suggestions.first(), fix.wrong, open)};
    case Fix::Action::Respell:
    case Fix::Action::Replace:
        return respellings(finding, open);
    case Fix::Action::MarkReviewed:
        return {{Tr::tr("Mark as Reviewed"), markReviewed}};
    case Fix::Action::None:
        break;
    }
    return {};
}

} // namespace cursus
