#include "reading/structure/run_in_lists.h"

#include "base/plain_text.h"
#include "formats/building/found_dates.h"
#include "reading/text/headings.h"
#include "reading/text/lexicon.h"
#include "reading/text/line_shapes.h"
#include "reading/text/patterns.h"

namespace cursus::reading {
namespace {

QString labelBefore(const QString &text)
{
    static const QRegularExpression end = exactCase(R"([:\t])");
    return text.first(text.indexOf(end) + 1);
}

/// Each with the line's label.
QStringList peopleIn(const QString &text)
{
    static const QRegularExpression afterName = exactCase(R"( ?[(,].*|[.*]$|^(?:and|&) )");
    static const QRegularExpression conjunction = exactCase("^(?:and|&) ");
    const QString label = labelBefore(text);
    const QString list = text.sliced(label.size()).trimmed();
    QStringList items = list.contains("; ") ? list.split("; ") : splitWords(list);
    const auto isNamed = [](QString item) {
        item.remove(afterName);
        return isPersonName(item) && !isSubject(item) && !isTown(item);
    };
    // A name and two words with capitals may be a person and a project.
    if (5 * std::ranges::count_if(items, isNamed) < 4 * items.size()
        || (items.size() < 3 && !list.contains("; ")))
        return {};
    for (QString &item : items)
        item = joinFilled({label, item.remove(conjunction)}, " ");
    return items;
}

QStringList languagesIn(const QString &text, KindId kind)
{
    const QString label = kind == KindId::Skill ? labelBefore(text) : QString();
    if (kind == KindId::Skill && idOf(topicOf(label).kind) != KindId::Language)
        return {};
    const QStringList items = splitWords(withCommas(text.sliced(label.size())));
    return std::ranges::all_of(items, isLanguage) ? items : QStringList();
}

} // namespace

Lines withRunInListsParted(const Lines &lines, const Kind *kind)
{
    if (!kind || !kind->isOneOf({KindId::Advising, KindId::Language, KindId::Skill}))
        return lines;
    Lines parted;
    for (qsizetype start = 0, end = 0; start < lines.size(); start = end) {
        end = start + 1;
        while (end < lines.size() && lines[end].continues)
            ++end;
        const Lines rows = lines.sliced(start, end - start);
        const Line line = unwrapped(rows).first();
        const QStringList items = kind->id == KindId::Advising
                                      ? peopleIn(line.plain())
                                      : languagesIn(line.plain(), kind->id);
        if (items.size() < 2) {
            parted += rows;
            continue;
        }
        for (const QString &item : items)
            parted.append({.text = item,
                           .listDepth = line.listDepth,
                           .opensEntry = true,
                           .areas = line.areas});
    }
    return parted;
}

} // namespace cursus::reading
