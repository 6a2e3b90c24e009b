#include "layout/shaper.h"

#include "layout/break_penalties.h"
#include "layout/fonts.h"
#include "layout/formula_layout.h"
#include "layout/hyphenation.h"
#include "layout/line_breaks.h"
#include "layout/line_joining.h"
#include "layout/span_runs.h"

#include <QFontMetricsF>
#include <QRegularExpression>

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

/// Has each such phrase set in one font, spaces too. A PDF reader that meets another font between
/// the words reverses their order. For other text this would change the font of whole sentences.
QList<QTextLayout::FormatRange> rightToLeftPhrases(const QString &text)
{
    static const QRegularExpression phrase(R"([\x{590}-\x{8ff}]+(?: +[\x{590}-\x{8ff}]+)+)");
    QList<QTextLayout::FormatRange> ranges;
    if (std::ranges::none_of(text, [](QChar c) { return c >= u'\u0590' && c <= u'\u08ff'; }))
        return ranges;
    for (const QRegularExpressionMatch &match : phrase.globalMatch(text)) {
        QTextCharFormat format;
        format.setFontStyleStrategy(
            QFont::StyleStrategy(QFont::NoSubpixelAntialias | QFont::ContextFontMerging));
        ranges.append({int(match.capturedStart()), int(match.capturedLength()), format});
    }
    return ranges;
}

/// Some fonts space the plus for sums, and would print "C + +".
QList<QTextLayout::FormatRange> tightPluses(const QString &text, const QFont &font)
{
    static const QRegularExpression name(R"(\p{L}\+(?=\+))");
    QList<QTextLayout::FormatRange> ranges;
    if (!text.contains(u"++"))
        return ranges;
    const QFontMetricsF metrics(font);
    const double air = (metrics.leftBearing(u'+') + metrics.rightBearing(u'+')) / font.pixelSize();
    const double excess = std::min(air - 0.15, 0.18) * font.pixelSize();
    if (excess <= 0)
        return ranges;
    for (const QRegularExpressionMatch &match : name.globalMatch(text)) {
        for (const int i : {0, 1}) {
            QTextCharFormat format;
            format.setFontLetterSpacingType(QFont::AbsoluteSpacing);
            format.setFontLetterSpacing(i == 0 ? -excess / 2 : -excess);
            ranges.append({int(match.capturedStart()) + i, 1, format});
        }
    }
    return ranges;
}

/// A CV reads from left to right, whatever the window does. Only a paragraph that is wholly Arabic
/// or Hebrew reads the other way, so that its full stop stands at its end.
Qt::LayoutDirection directionOf(const QString &text)
{
    const auto isLeftToRight = [](QChar character) { return character.direction() == QChar::DirL; };
    return std::ranges::none_of(text, isLeftToRight) && text.isRightToLeft() ? Qt::RightToLeft
                                                                             : Qt::LeftToRight;
}

/// Above the baseline, as a share of the size.
double riseOf(const Span &span)
{
    if (span.superscript)
        return 0.33;
    return span.subscript ? -0.15 : 0;
}

/// Changes the spaces so that the line gains `slack`, unless they would gape.
void justify(Line &line, double slack, double widestGain)
{
    QList<float> spaces;
    for (const GlyphRun &run : std::as_const(line.runs)) {
        qsizetype at = 0;
        for (const Glyph &glyph : run.glyphs) {
            if (glyph.textLength == 1 && run.text[at] == u' ' && run.node->role != Role::Formula)
                spaces.append(glyph.x);
            at += glyph.textLength;
        }
    }
    const double gain = slack / double(std::max<qsizetype>(spaces.size(), 1));
    if (gain > widestGain)
        return;
    std::ranges::sort(spaces);
    const auto gainAt = [&](double x) {
        return gain * double(std::ranges::lower_bound(spaces, x - 0.01) - spaces.begin());
    };
    for (GlyphRun &run : line.runs) {
        run.left += gainAt(run.left);
        run.right += gainAt(run.right);
        for (Glyph &glyph : run.glyphs)
            glyph.x += float(gainAt(glyph.x));
        for (QRectF &bar : run.bars)
            bar.adjust(gainAt(bar.left()), 0, gainAt(bar.right()), 0);
    }
}

} // namespace

double Column::leftOf(double lineWidth, Qt::Alignment alignment) const
{
    if (alignment == Qt::AlignRight)
        return right() - lineWidth;
    return alignment == Qt::AlignHCenter ? left + ((width - lineWidth) / 2) : left;
}

Shaper::Shaper(const Theme &theme, const QString &language)
    : m_theme(theme)
    , m_language(language)
{
    for (const QString &family : {theme.font, theme.headingFont, theme.codeFont})
        loadBundledFamily(family);
}

TextFont Shaper::fontFor(const Span &span, const TextStyle &style) const
{
    const bool isScript = span.superscript || span.subscript;
    const bool isHeading =
        style.role == Role::Name || style.role == Role::Heading || style.role == Role::Subheading;
    const QString &textFamily = isHeading ? m_theme.headingFont : m_theme.font;
    const double scale = span.code ? 0.85 : 1;
    return textFontFor({
        .family = span.code ? m_theme.codeFont : textFamily,
        .size = qRound(em(style.size * (isScript ? 0.7 : scale)) * unitsPerPoint),
        .bold = span.bold,
        .italic = span.italic,
        // Figures of one width line up in dates and in the numbers of a list.
        .tabularFigures = style.role == Role::Label || style.alignment == Qt::AlignRight,
        .oldStyleFigures = m_theme.oldStyleFigures && !span.code && !isScript,
        .smallCaps = style.smallCaps,
    });
}

void Shaper::layOut(QTextLayout &layout, const RichText &text, const TextStyle &style,
                    double width) const
{
    QString whole;
    for (const Span &span : text.spans())
        whole += textToShape(span);
    layout.setText(withTiesLoosened(printable(whole)));
    const Span &first = text.spans().first();
    layout.setFont(fontFor(first, style).font);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setTextDirection(directionOf(layout.text()));
    option.setUseDesignMetrics(true);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    QList<QTextLayout::FormatRange> formats;
    int start = 0;
    bool followsFormat = true;
    for (const Span &span : text.spans()) {
        // A format costs time. It is needed for another font, and to part a span from the last.
        const TextFont font = fontFor(span, style);
        const bool needsFormat = !followsFormat || span.isFormula() || span.smallCaps
                                 || !font.font.isCopyOf(layout.font());
        if (needsFormat)
            formats += formatsFor(span, font, start);
        followsFormat = needsFormat;
        start += int(textToShape(span).size());
    }
    formats += rightToLeftPhrases(layout.text()) + tightPluses(layout.text(), layout.font());
    layout.setFormats(formats);
    breakLines(layout, text.spans(),
               {width * unitsPerPoint, style.hang * unitsPerPoint,
                m_theme.justify && style.alignment == Qt::AlignJustify});
}

/// A line can then end inside a formula that takes much of it.
RichText Shaper::withFormulasBroken(const RichText &text, const TextStyle &style,
                                    double width) const
{
    if (std::ranges::none_of(text.spans(), &Span::isFormula))
        return text;
    RichText result;
    for (const Span &span : text.spans()) {
        if (!span.isFormula()) {
            result += span;
            continue;
        }
        QList<RichText> pieces;
        for (const Formula &piece :
             breakFormula(span.formula, fontFor(span, style).font, width / 3))
            pieces.append(span.showing(piece));
        result += RichText::join(pieces, " ");
    }
    return result;
}

/// Tries the text with every soft hyphen, then writes out only the breaks that were taken.
RichText Shaper::hyphenated(const RichText &text, const TextStyle &style, double width) const
{
    const RichText soft = withSoftHyphens(text, m_language);
    QTextLayout layout;
    layOut(layout, soft, style, width);
    QSet<qsizetype> lineEnds;
    for (int i = 1; i < layout.lineCount(); ++i)
        lineEnds.insert(layout.lineAt(i).textStart());

    RichText result;
    qsizetype position = 0;
    for (Span span : soft.spans()) {
        if (span.isFormula()) {
            result += span;
            ++position;
            continue;
        }
        const QString softText = std::exchange(span.text, {});
        for (const QChar character : softText) {
            ++position;
            const bool endsLine = lineEnds.contains(position);
            if (character != QChar::SoftHyphen)
                span.text += character;
            else if (endsLine)
                span.text += "-\n";
        }
        result += span;
    }
    return result;
}

QList<Line> Shaper::shape(const RichText &text, const TextStyle &style, const Column &column) const
{
    const bool justifies = m_theme.justify && style.alignment == Qt::AlignJustify;
    RichText broken = withFormulasBroken(text, style, column.width);
    // Spans get small capitals even from a font that has none.
    if (style.smallCaps && !broken.isBlank()
        && !hasSmallCapitals(fontFor(broken.spans().first(), style).font))
        broken = broken.restyled([](Span &span) { span.smallCaps = true; });
    if (justifies && !broken.isBlank())
        broken = hyphenated(broken, style, column.width);
    if (broken.isBlank())
        return {};
    QTextLayout layout;
    layOut(layout, broken, style, column.width);

    const NodePtr node = makeNode(style.role, style.parent);
    QList<Line> lines;
    for (int i = 0; i < layout.lineCount(); ++i) {
        const QTextLine source = layout.lineAt(i);
        double excess = 0;
        Line line = takeLine(layout, source, broken, style, node, excess);
        // The room goes to the line above, so that the baseline stays level with a label's.
        if (!lines.isEmpty())
            lines.last().height += excess;
        const Column own = column.indented(i == 0 ? 0 : style.hang);
        const double width = source.naturalTextWidth() / unitsPerPoint;
        line.origin.setX(own.leftOf(width, style.alignment));
        if (justifies && (i + 1 < layout.lineCount() || width > own.width))
            justify(line, own.width - width, em(0.8));
        lines.append(line);
    }
    return lines;
}

Line Shaper::takeLine(const QTextLayout &layout, const QTextLine &source, const RichText &text,
                      const TextStyle &style, const NodePtr &node, double &excess) const
{
    // The height follows from the size alone, so that a fallback font does not spread the lines.
    const double size = em(style.size);
    Line line{.height = size * m_theme.lineSpacing};
    const double baseline = (line.height / 2) + (size * 0.27);

    int lineEnd = source.textStart() + source.textLength();
    while (lineEnd > source.textStart() && layout.text().at(lineEnd - 1).isSpace())
        --lineEnd;
    const QColor &textColor = style.color.isValid() ? style.color : m_theme.textColor;
    int spanEnd = 0;
    for (const Span &span : text.spans()) {
        const int from = std::max(spanEnd, source.textStart());
        spanEnd += int(textToShape(span).size());
        const int to = std::min(spanEnd, lineEnd);
        if (from >= to)
            continue;
        const QColor &color = span.link.isEmpty() ? textColor : m_theme.linkColor;
        const double rise = size * riseOf(span);
        const GlyphRun model{.color = color.rgb(), .node = node, .link = span.link};
        SpanRuns taken =
            takeSpanRuns(layout, source, {from, to}, span, fontFor(span, style).font, model);
        // A formula may reach a little into the space between the lines.
        const double leeway = 0.08 * size;
        excess = std::max(excess, taken.ascent - baseline - leeway);
        line.height = std::max(line.height, baseline + taken.descent - leeway);
        for (GlyphRun &run : taken.runs) {
            shift(run, {0, baseline - rise});
            line.runs.append(std::move(run));
        }
    }
    return line;
}

double Shaper::widthOf(const RichText &text, const TextStyle &style) const
{
    constexpr double unlimited = 100'000;
    return widthOf(shape(text, style, {0, unlimited}));
}

double Shaper::widthOf(const QList<Line> &lines) const
{
    double width = 0;
    for (const Line &line : lines) {
        for (const GlyphRun &run : line.runs)
            width = std::max(width, run.right);
    }
    // A little more, so that the text fits a column of this width despite rounding and overhang.
    return width > 0 ? width + em(0.15) : 0;
}

} // namespace cursus
