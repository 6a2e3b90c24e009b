#include "layout/typesetter.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "compose/numbering.h"
#include "layout/line_joining.h"
#include "layout/missing_characters.h"

#include <algorithm>
#include <ranges>

namespace cursus {
namespace {

constexpr int tightestStep = 15;

/// The page number where there are several pages, the name from the second on, and the date.
void addRunningLines(Pages &pages, const Document &document, const PageLayout &layout)
{
    const Shaper &shaper = layout.shaper();
    const Theme &theme = shaper.theme();
    const Column &column = layout.column();
    const bool isHeader = theme.runningLine == Theme::RunningLine::Header;
    const TextStyle left{.size = 0.85, .color = theme.mutedColor, .role = Role::Furniture};
    TextStyle right = left;
    right.alignment = Qt::AlignRight;
    const QList<Line> name =
        shaper.shape(document.header.name, left, column.narrowed(column.width / 3));
    for (qsizetype i = 0; i < pages.pages.size() && theme.runningLine != Theme::RunningLine::None;
         ++i) {
        const bool isNumbered = pages.pages.size() > 1 && (i > 0 || !isHeader);
        const QString text =
            joinFilled({theme.runningDate ? document.dateText : QString(),
                        isNumbered ? document.pageNumberPattern.arg(i + 1).arg(pages.pages.size())
                                   : QString()},
                       " · ");
        if (text.isEmpty())
            continue;
        Line line = shaper.shape(text, right, column).first();
        if (i > 0)
            prependLabel(line, name);
        const double fromEdge = std::max(theme.topMargin * 0.55, 26.0);
        line.origin.setY((isHeader ? fromEdge : pages.size().height() - fromEdge)
                         - (line.height / 2));
        QList<Line> &lines = pages.pages[i].lines;
        lines.insert(isHeader ? 0 : lines.size(), line);
    }
}

/// From the top of the part's first line to the bottom of its last, in heights of a page's text.
double pagesTakenBy(const Length &part, const Pages &pages, double margin)
{
    const double height = pages.size().height() - (2 * margin);
    std::optional<double> start;
    double end = 0;
    for (qsizetype i = 0; i < pages.pages.size(); ++i) {
        for (const Line &line : pages.pages[i].lines) {
            if (!part.sections.contains(line.section))
                continue;
            const double top = double(i) + ((line.origin.y() - margin) / height);
            start = start.value_or(top);
            end = top + (line.height / height);
        }
    }
    return end - start.value_or(0);
}

void measure(Pages &pages, const Document &document, const Theme &theme)
{
    if (const int lines = pages.linesOverLimit; lines > 0) {
        const QString sentence =
            document.isProse
                ? Tr::tr("“%1” is over its page limit by %n lines.", nullptr, lines)
                : Tr::tr("Even at its tightest, “%1” is over its page limit by %n lines.", nullptr,
                         lines);
        pages.overruns.append(sentence.arg(document.name));
    }
    for (Length length : document.lengths) {
        const bool isWhole = length.section.isNull();
        length.pages =
            isWhole ? double(pages.pages.size()) : pagesTakenBy(length, pages, theme.topMargin);
        pages.lengths.append(length);
        if (isWhole && pages.linesOverLimit > 0)
            length.limits.pages.reset();
        pages.overruns += length.overruns();
    }
}

} // namespace

void Typesetter::adopt(const Document &document, const PageSetup &setup)
{
    if (setup != m_setup || document.language != m_language)
        m_layouts.clear();
    m_setup = setup;
    m_language = document.language;
}

int Typesetter::stepFor(const Document &document, int limit)
{
    return *std::ranges::partition_point(std::views::iota(1, tightestStep + 1), [&](int tried) {
        return tried < tightestStep && paginateAt(tried, document).size() > limit;
    });
}

std::optional<Theme> Typesetter::themeThatFits(const Document &document, const PageSetup &setup)
{
    const int limit = setup.maxPages.value_or(0);
    if (limit <= 0)
        return setup.theme;
    adopt(document, setup);
    const auto fitsAt = [&](int step, const Document &tried) {
        return paginateAt(step, tried).size() <= limit;
    };
    // Pages that only just fit have had their spacing squeezed, which no other program does.
    Document padded = document;
    padded.sections.append(
        {.level = 2, .intro = LongText(4 + (2 * qsizetype(limit)), {QString("x")})});
    const int step = document.isProse || fitsAt(0, padded) ? 0 : stepFor(padded, limit);
    if (!fitsAt(step, document))
        return std::nullopt;
    return layoutAt(step).shaper().theme();
}

Pages Typesetter::typeset(const Document &document, const PageSetup &setup)
{
    adopt(document, setup);
    Pages pages{.paper = setup.paper,
                .pages = paginateAt(0, document),
                .title = document.title,
                .author = document.header.name,
                .language = document.language,
                .date = document.date};
    int step = 0;
    if (const int limit = setup.maxPages.value_or(0); limit > 0 && pages.pages.size() > limit) {
        // Calls that limit the pages of prose set the type and the margins too.
        if (!document.isProse) {
            step = stepFor(document, limit);
            pages.pages = paginateAt(step, document);
        }
        for (const Page &page : pages.pages.mid(limit)) {
            for (const Line &line : page.lines)
                pages.linesOverLimit += line.text(Role::Furniture).isEmpty() ? line.rows : 0;
        }
    }
    measure(pages, document, layoutAt(step).shaper().theme());
    pages.numbers = numbersIn(document.sections);
    pages.missing = findMissing(pages.pages);
    addRunningLines(pages, document, layoutAt(step));
    pages.warnings = document.warnings + m_pictures.takeWarnings() + warningsFor(pages.missing);
    return pages;
}

PageLayout &Typesetter::layoutAt(int step)
{
    Theme theme = m_setup.theme.tightened(double(step) / tightestStep);
    theme.lineSpacing = std::max(theme.lineSpacing, m_setup.leastLineSpacing);
    return m_layouts.try_emplace(step, theme, m_language, sizeOf(m_setup.paper)).first->second;
}

QList<Page> Typesetter::paginateAt(int step, const Document &document)
{
    return layoutAt(step).layOut(document, m_pictures);
}

} // namespace cursus
