#include "layout/shaper.h"

#include "layout/fonts.h"
#include "layout/glyph_runs.h"

#include <algorithm>

namespace cursus {
namespace {

/// Of the same length, with one character for all line breaks and a space for other controls.
QString printable(QString text)
{
    for (QChar &character : text) {
        if (character == u'\n' || character == QChar::ParagraphSeparator)
            character = QChar::LineSeparator;
        else if (character.category() == QChar::Other_Control
                 || character == QChar::ObjectReplacementCharacter)
            character = u' ';
    }
    return text;
}

/// Keeps "state-of-the-art", "2019–2021" and short addresses whole. A hyphen that ends a line also
/// vanishes when the text is copied from a PDF.
bool endsInsideShortWord(const QString &text, const QTextLine &line)
{
    constexpr qsizetype longestWholeWord = 40;
    const qsizetype end = line.textStart() + line.textLength();
    if (end >= text.size() || !QStringView(u"-‐–/+%&|!?").contains(text[end - 1]))
        return false;
    const qsizetype wordStart = text.lastIndexOf(u' ', end - 1) + 1;
    const qsizetype space = text.indexOf(u' ', end);
    return wordStart > line.textStart()
           && (space < 0 ? text.size() : space) - wordStart <= longestWholeWord;
}

void breakLines(QTextLayout &layout, double width)
{
    const QString text = layout.text();
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        for (int length = std::numeric_limits<int>::max();
             line.textLength() < length && endsInsideShortWord(text, line);) {
            length = line.textLength();
            line.setLineWidth(line.naturalTextWidth() - 1);
        }
    }
    layout.endLayout();
}

void shift(GlyphRun &run, QPointF by)
{
    run.left += by.x();
    run.right += by.x();
    for (Glyph &glyph : run.glyphs) {
        glyph.x += float(by.x());
        glyph.y += float(by.y());
    }
}

} // namespace

Shaper::Shaper(const Theme &theme)
    : m_theme(theme)
{
    loadBundledFonts();
}

QFont Shaper::fontFor(const Span &span, const TextStyle &style) const
{
    const double scale = span.superscript || span.subscript ? 0.7 : span.code ? 0.85 : 1;
    QFont font = designFont(span.code ? m_theme.codeFont : m_theme.font,
                            qRound(em(style.size * scale) * unitsPerPoint));
    font.setBold(span.bold);
    font.setItalic(span.italic);
    if (style.smallCaps)
        font.setFeature("smcp", 1);
    return font;
}

QList<Line> Shaper::shape(const RichText &text, const TextStyle &style, const Column &column) const
{
    if (text.isBlank())
        return {};
    QTextLayout layout(printable(text.toString()), fontFor(text.spans().first(), style));
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setUseDesignMetrics(true);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    if (text.spans().size() > 1) {
        QList<QTextLayout::FormatRange> formats;
        int start = 0;
        for (const Span &span : text.spans()) {
            QTextCharFormat format;
            format.setFont(fontFor(span, style));
            // A format of its own keeps a ligature from reaching into a link.
            format.setAnchorHref(span.link);
            formats.append({start, int(span.text.size()), format});
            start += int(span.text.size());
        }
        layout.setFormats(formats);
    }
    breakLines(layout, column.width * unitsPerPoint);

    QList<Line> lines;
    for (int i = 0; i < layout.lineCount(); ++i) {
        const QTextLine source = layout.lineAt(i);
        Line line = takeLine(layout, source, text, style);
        const double slack = column.width - (source.naturalTextWidth() / unitsPerPoint);
        const double share = style.alignment == Qt::AlignRight     ? 1
                             : style.alignment == Qt::AlignHCenter ? 0.5
                                                                   : 0;
        line.origin.setX(column.left + (slack * share));
        lines.append(line);
    }
    return lines;
}

Line Shaper::takeLine(const QTextLayout &layout, const QTextLine &source, const RichText &text,
                      const TextStyle &style) const
{
    // The height follows from the size alone, so that a fallback font does not spread the lines.
    const double size = em(style.size);
    Line line{.height = size * m_theme.lineSpacing};
    const double baseline = (line.height / 2) + (size * 0.27);

    int lineEnd = source.textStart() + source.textLength();
    while (lineEnd > source.textStart() && layout.text().at(lineEnd - 1).isSpace())
        --lineEnd;
    int spanEnd = 0;
    for (const Span &span : text.spans()) {
        const int from = std::max(spanEnd, source.textStart());
        spanEnd += int(span.text.size());
        const int to = std::min(spanEnd, lineEnd);
        if (from >= to)
            continue;
        const QColor &color = !span.link.isEmpty()    ? m_theme.linkColor
                              : style.color.isValid() ? style.color
                                                      : m_theme.textColor;
        const double rise = size * (span.superscript ? 0.33 : span.subscript ? -0.15 : 0);
        const GlyphRun model{.color = color.rgb(), .role = style.role, .link = span.link};
        for (GlyphRun &run : takeGlyphRuns(layout, source, from, to, model)) {
            shift(run, {0, baseline - rise});
            line.runs.append(std::move(run));
        }
    }
    return line;
}

double Shaper::widthOf(const RichText &text, const TextStyle &style) const
{
    constexpr double unlimited = 100'000;
    TextStyle flush = style;
    flush.alignment = Qt::AlignLeft;
    double width = 0;
    for (const Line &line : shape(text, flush, {0, unlimited})) {
        for (const GlyphRun &run : line.runs)
            width = std::max(width, run.right);
    }
    // A little more, so that the text fits a column of this width despite rounding and overhang.
    return width > 0 ? width + em(0.15) : 0;
}

void overlay(Line &line, const Line &other)
{
    for (GlyphRun run : other.runs) {
        shift(run, other.origin - line.origin);
        line.runs.append(run);
    }
    line.height = std::max(line.height, other.height);
}

} // namespace cursus
