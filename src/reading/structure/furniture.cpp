#include "reading/structure/furniture.h"

#include "base/plain_text.h"
#include "formats/building/found_dates.h"
#include "reading/structure/paper_stack.h"
#include "reading/text/headings.h"
#include "reading/text/lexicon.h"
#include "reading/text/line_shapes.h"
#include "reading/text/patterns.h"
#include "record/values/link.h"

namespace cursus::reading {

namespace {

/// A site's menu is no further down than this.
constexpr qsizetype topLines = 12;

/// The pages that a site has and a CV does not.
bool isSiteWord(const QString &text)
{
    static const QRegularExpression word = anyCase(
        R"(^(?:home(?:page)?|start(?:seite)?|cv|blog|posts|menu|misc|search|people|r[ée]sum[ée])$)");
    return text.contains(word);
}

bool couldBeMenuItem(const QString &item)
{
    const QString text = item.section("(current)", 0, 0).trimmed();
    return isSiteWord(text) || text.compare("research", Qt::CaseInsensitive) == 0
           || (text.count(u' ') < 2 && isUsualHeading(text));
}

bool isMenu(const Line &line)
{
    static const QRegularExpression between = exactCase(R"([\s|/·•]+)");
    const auto leadsNowhere = [](const Span &span) {
        return span.link.isEmpty() ? matchForm(span.text).isEmpty()
                                   : liveTarget(span.link).isEmpty();
    };
    if (line.isMenu
        || (line.text.spans().size() > 4 && std::ranges::all_of(line.text.spans(), leadsNowhere)))
        return true;
    constexpr qsizetype tooLong = 120;
    const QString text = line.plain();
    if (text.size() >= tooLong)
        return false;
    const QStringList items = text.split(between, Qt::SkipEmptyParts);
    return items.size() > 2 && std::ranges::any_of(items, isSiteWord)
           && std::ranges::all_of(items, couldBeMenuItem);
}

/// Where a menu stands that has a line for each item; empty if there is none.
std::pair<qsizetype, qsizetype> findMenu(const Lines &lines)
{
    for (qsizetype from = 0; from < std::min(lines.size(), topLines); ++from) {
        QStringList items;
        for (qsizetype i = from;
             i < lines.size() && lines[i].heading == 0 && couldBeMenuItem(lines[i].plain()); ++i)
            items.append(lines[i].plain());
        // The first heading may follow the menu at once.
        if (const QString next = lines.value(from + items.size()).plain();
            !items.isEmpty() && !isSiteWord(items.last())
            && (isProse(next) || !findDates(next).isEmpty()))
            items.removeLast();
        if (items.size() > 2 || (items.size() == 2 && items.contains("Home", Qt::CaseInsensitive)))
            return {from, from + items.size()};
    }
    return {};
}

/// Text that is copied from a browser has the labels of links, but not their targets.
bool isDeadLinks(const Line &line)
{
    return line.heading == 0 && areLinkLabels(line.plain())
           && std::ranges::all_of(line.text.spans(), &QString::isEmpty, &Span::link);
}

/// A year over the papers that each name it again.
bool isYearOverPapers(const Lines &lines, qsizetype at)
{
    const QString year = lines[at].plain();
    if (year.size() != 4 || year.toInt() <= 0)
        return false;
    const auto stack = paperStackAt(lines, at + 1, true);
    return stack && lines[at + stack->length()].plain().contains(year);
}

bool isFurniture(const Line &line, bool isNearEnd)
{
    static const QRegularExpression furniture = anyCase(
        // Titles
        R"(^(?:curriculum vit(?:ae|æ)|cv|r[ée]sum[ée]|(?:\w+ )?lebenslauf|)"
        // Page numbers and dates of printing
        R"((?:page|seite) \d+(?: ?(?:of|von|/) ?\d+)?|(?:last )?updated:?|\d+ ?(?:/|of) ?\d|)"
        R"((?:last )?(?:updated|revised|modified|stand|actualizado|mis à jour)\b:?)"
        R"((?: on| in| le)? [\w ,./-]{0,16}\d{4}\.?|)"
        // What a site says of itself
        R"(©.*|skip to (?:main )?content|toggle \w+|profile (?:photo|picture)|)"
        R"(search this site|google sites|report abuse|page (?:details|updated)|)"
        // Awesome-CV's footer
        R"(\w+ \d\d?, \d{4}\s.{3,60}· (?:résumé|curriculum vitae)\s\d\d?|)"
        // Nothing but signs
        R"(\W*)$)");
    static const QRegularExpression closing =
        exactCase(R"(^\p{Lu}[\p{L} -]+, (?:den )?\d\d?\. ?(?:\d\d?\.|\p{L}+ ) ?\d{4}$)");
    static const QRegularExpression credit =
        anyCase(R"(^(?:(?:this )?(?:web)?(?:site|page)(?:['’]s)? )?)"
                R"((?:template|theme|design and source code|powered|built with|hosted)\b)"
                R"(.{0,30}\b(?:from|by|on)\b.{0,80}$)");
    const QString text = line.plain();
    return (isNearEnd && text.contains(credit)) || text.contains(furniture) || isMenu(line)
           || isDeadLinks(line) || (isNearEnd && line.afterGap && text.contains(closing));
}

} // namespace

Lines withoutFurniture(const Lines &lines, QStringList &taken)
{
    const auto [menuStart, menuEnd] = findMenu(lines);
    Lines content;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if ((i < menuStart || i >= menuEnd) && !isFurniture(lines[i], i + 3 >= lines.size())
            && !isYearOverPapers(lines, i))
            content.append(lines[i]);
        else if (!matchForm(lines[i].plain()).isEmpty())
            taken.append(lines[i].plain());
    }
    return content;
}

Lines withoutCaptions(const Lines &lines, QStringList &taken)
{
    static const QRegularExpression caption =
        exactCase(R"(^// .*?(?:(?<=\p{Ll}{3})(?=\p{Lu}|\d)|$))");
    Lines content;
    for (Line line : lines) {
        if (const auto match = caption.match(line.plain()); match.hasMatch()) {
            taken.append(match.captured());
            line.text = sliced(line.text, match.capturedEnd(), line.plain().size());
        }
        if (!line.text.isBlank())
            content.append(line);
    }
    return content;
}

} // namespace cursus::reading
