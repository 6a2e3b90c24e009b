#include "output/latex/latex_body.h"

#include "layout/header_layout.h"
#include "layout/table_widths.h"
#include "layout/themed_rows.h"
#include "output/latex/latex_text.h"

#include <cmath>
#include <ranges>

namespace cursus {
namespace {

QString macro(const QString &name, const QList<RichText> &arguments)
{
    if (std::ranges::all_of(arguments, &RichText::isBlank))
        return {};
    QString latex = u'\\' + name;
    for (const RichText &argument : arguments)
        latex += u'{' + latexOf(argument) + u'}';
    return latex + u'\n';
}

QString environment(const QString &name, const QString &argument, const QString &content)
{
    return "\\begin{" + name + "}{" + argument + "}\n" + content + "\\end{" + name + "}\n";
}

QString latexOfHeader(const DocumentHeader &header)
{
    QString latex = macro("CvHeader", {header.title}) + macro("CvName", {header.name})
                    + macro("CvHeadline", {header.headline});
    for (const RichText &line : header.affiliations + contactLinesOf(header))
        latex += macro("CvHeader", {line});
    return latex
           + (header.summary.isEmpty() ? QString()
                                       : QString("\\bigskip\n" + latexOf(header.summary)));
}

QString latexOfBlocks(const QList<TextBlock> &blocks)
{
    // In the order of TextBlock::Place.
    const QStringList names{"CvBlock", "CvBlockInRightHalf", "CvBlockFlushRight", "CvTitle"};
    QString latex;
    for (const TextBlock &block : blocks) {
        QStringList lines;
        for (const RichText &line : block.lines)
            lines.append(latexOf(line));
        latex += (block.isSigned ? QString("\\CvRoomToSign\n") : QString()) + u'\\'
                 + names[int(block.place)] + u'{' + lines.join("\\\\\n  ") + "}\n";
    }
    return latex;
}

/// What stands before the item in a list: its year or label, and its number.
RichText labelOf(const NumberedItem &numbered)
{
    constexpr qsizetype longest = 28;
    const RichText margin = numbered.item->rows.value(0).margin;
    return RichText::join(
        {margin.toString().size() > longest ? RichText() : margin, numbered.number}, " ");
}

/// `opener` is the macro for its first row.
QString latexOfRows(const NumberedItem &numbered, QString opener, const Theme &theme)
{
    const bool hasLabel = labelOf(numbered) != RichText(numbered.number);
    RichText footer = numbered.item->footer();
    QString latex;
    for (ItemRow row : withThemesSubtitles(numbered.item->rows, theme)) {
        if (latex.isEmpty() && hasLabel)
            row.margin = {};
        moveFooterIntoReference(row, footer);
        if (row.style == ItemRow::Style::Text)
            latex += (opener == "CvRow" ? QString() : QString(u'\\' + opener + "{}{}\n"))
                     + latexOf(row.text);
        else if (row.style == ItemRow::Style::Reference)
            latex += macro(opener == "CvRow" ? QString("CvText") : QString("CvReference"),
                           {row.runningLine()});
        else
            latex += macro(opener, {row.runningLine(), row.right});
        opener = "CvRow";
    }
    const Item &item = *numbered.item;
    if (footer.isBlank() || item.keywords.isEmpty())
        return latex + macro("CvText", {footer});
    return latex
           + macro("CvKeywords", {item.keywords.join(", "), RichText::join(item.links, " · ")});
}

QString latexOfList(const DocumentSection &section, const Theme &theme)
{
    RichText widest;
    for (const NumberedItem &numbered : section.items) {
        if (const RichText label = labelOf(numbered);
            label.toString().size() > widest.toString().size())
            widest = label;
    }
    const bool areLines = spacingFor(section, theme) < theme.entrySpacing;
    QString latex;
    for (const NumberedItem &numbered : section.items) {
        if (!widest.isBlank())
            latex += "\\CvItem{" + latexOf(labelOf(numbered)) + "}\n"
                     + latexOfRows(numbered, "CvRow", theme);
        else if (numbered.nesting == NumberedItem::Nesting::Head)
            latex += latexOfRows(numbered, "CvHead", theme);
        else if (numbered.nesting == NumberedItem::Nesting::Member)
            latex +=
                "\\begin{CvMember}\n" + latexOfRows(numbered, "CvRow", theme) + "\\end{CvMember}\n";
        else
            latex +=
                latexOfRows(numbered, areLines ? QString("CvLine") : QString("CvEntry"), theme);
    }
    return widest.isBlank() ? latex : environment("CvList", latexOf(widest), latex);
}

QString latexOfColumns(const DocumentSection &section, const Theme &theme)
{
    const int across = section.itemsAcross();
    QString latex;
    for (qsizetype i = 0; i < section.items.size(); ++i) {
        const NumberedItem &numbered = section.items[i];
        if (i % across == 0)
            latex += "\\CvNextRow\n";
        latex += environment("CvColumn", QString::number(across),
                             macro("CvText", {labelOf(numbered)})
                                 + latexOfRows(numbered, "CvRow", theme));
    }
    return latex + "\\par\n";
}

QString latexOfTable(const DocumentSection &section)
{
    // In characters.
    constexpr double width = 92;
    constexpr double padding = 3;
    const double numbers = double(section.items.value(0).number.size());
    QList<double> widths = tableWidths(section.columns, width - numbers, [](const RichText &text) {
        return double(text.toString().size()) + padding;
    });
    widths.first() += numbers;
    QString columns;
    QStringList heads;
    for (const auto &[column, own] : std::views::zip(section.columns, widths)) {
        columns += QString("%1{%2}")
                       .arg(column.isFlushRight ? QChar(u'R') : QChar(u'L'))
                       .arg(std::floor(own / width * 1000) / 1000);
        heads.append(latexOf(RichText(column.head).bold()));
    }
    QString rows = heads.join(" & ") + " \\\\ \\hline \\endhead\n";
    for (const NumberedItem &numbered : section.items) {
        QStringList cells;
        for (const LongText &cell : section.cellsOf(numbered)) {
            QStringList lines;
            for (const Block &block : cell)
                lines.append(latexOf(block.text));
            cells.append(lines.join("\\newline "));
        }
        rows += cells.join(" & ") + " \\\\\n";
    }
    return environment("longtable", columns, rows + "\\hline\n");
}

QString latexOfIntro(const DocumentSection &section, int &figures)
{
    QString latex;
    for (const auto &[text, figure] : section.passages()) {
        latex += latexOf(text);
        if (figure)
            latex += QString("\\CvFigure{figure%1}{%2}{").arg(++figures).arg(figure->width)
                     + latexOf(figure->caption) + "}\n";
    }
    return section.totals ? QString(latex + latexOfTable(*section.totals)) : latex;
}

QString latexOfEntries(const DocumentSection &section, const Theme &theme)
{
    if (section.items.isEmpty())
        return {};
    if (section.isTable())
        return latexOfTable(section);
    return section.itemsAcross() > 1 ? latexOfColumns(section, theme) : latexOfList(section, theme);
}

QString latexOfHeading(const DocumentSection &section)
{
    const QStringList headings{"section", "subsection", "subsubsection"};
    return (section.pageBreak ? QString("\n\\newpage\n") : QString("\n"))
           + macro(headings.value(section.level - 1, headings.last()), {section.title});
}

} // namespace

QString latexBodyOf(const Document &document, const Theme &theme)
{
    QString latex = latexOfHeader(document.header) + latexOfBlocks(document.opening);
    int figures = 0;
    for (const DocumentSection &section : document.sectionsBeforeEnding()) {
        QString intro = latexOfIntro(section, figures);
        if (!intro.isEmpty() && !document.isProse)
            intro = "\\begin{CvIntro}\n" + intro + "\\end{CvIntro}\n";
        latex += latexOfHeading(section) + intro + latexOfEntries(section, theme);
    }
    latex += latexOfBlocks(document.ending);
    for (const DocumentSection &section : document.sectionsAfterEnding())
        latex += latexOfHeading(section) + latexOfEntries(section, theme);
    return latex + macro("CvBlock", {document.closing.placeAndDate});
}

} // namespace cursus
