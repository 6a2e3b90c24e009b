#include "layout/span_runs.h"

#include "layout/formula_layout.h"
#include "layout/glyph_runs.h"
#include "layout/line_joining.h"

#include <QFontMetricsF>
#include <QRawFont>
#include <QRegularExpression>

namespace cursus {
namespace {

/// For a font that has none of its own, Qt makes them of its capitals.
QFont inSmallCapitals(QFont font)
{
    if (hasSmallCapitals(font))
        font.setFeature("smcp", 1);
    else
        font.setCapitalization(QFont::SmallCaps);
    return font;
}

/// `width` is in units.
QFont spacedTo(double width, const QString &text, QFont font)
{
    // Any spacing at all parts the ligatures, so the text is measured with a little.
    font.setLetterSpacing(QFont::AbsoluteSpacing, 1);
    const double lack = width - QFontMetricsF(font).horizontalAdvance(text);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 1 + (lack / double(text.size())));
    return font;
}

QTextCharFormat formatOf(const QFont &font)
{
    QTextCharFormat format;
    format.setFont(font);
    return format;
}

QTextLayout::FormatRange formatRange(const Span &span, QTextCharFormat format, qsizetype start,
                                     qsizetype length)
{
    // A format of its own keeps a ligature from reaching into a link.
    if (!span.link.isEmpty())
        format.setAnchorHref(span.link);
    return {int(start), int(length), format};
}

QRegularExpressionMatchIterator wordsAndSpacesOf(const QString &text)
{
    static const QRegularExpression piece(
        R"([^\s\x{a0}\x{ad}\x{2028}]+|([\s\x{a0}\x{ad}\x{2028}]+))");
    return piece.globalMatch(text);
}

QList<GlyphRun> inPlaceOf(const QList<GlyphRun> &standIn, QList<GlyphRun> runs)
{
    for (GlyphRun &run : runs)
        shift(run, {standIn.value(0).left, 0});
    return runs;
}

QList<GlyphRun> takeSmallCapitals(const QTextLayout &layout, const QTextLine &line, int from,
                                  int to, const QFont &font, const GlyphRun &model)
{
    QList<GlyphRun> runs;
    for (const QRegularExpressionMatch &piece :
         wordsAndSpacesOf(layout.text().sliced(from, to - from))) {
        const QList<GlyphRun> standIn =
            takeGlyphRuns(layout, line, from + int(piece.capturedStart()),
                          from + int(piece.capturedEnd()), model);
        runs +=
            piece.hasCaptured(1)
                ? standIn
                : inPlaceOf(standIn, shapeAlone(piece.captured(), inSmallCapitals(font), model));
    }
    return runs;
}

} // namespace

bool hasSmallCapitals(const QFont &font)
{
    return QRawFont::fromFont(font).fontTable("GSUB").contains("smcp");
}

QString textToShape(const Span &span)
{
    return span.isFormula() ? QStringLiteral("x") : span.text;
}

QList<QTextLayout::FormatRange> formatsFor(const Span &span, const TextFont &textFont, int start)
{
    const QFont &font = textFont.font;
    if (span.isFormula()) {
        const double width = layOutFormula(span.formula, font).width * unitsPerPoint;
        return {formatRange(span, formatOf(spacedTo(width, textToShape(span), font)), start, 1)};
    }
    if (!span.smallCaps)
        return {formatRange(span, textFont.format, start, span.text.size())};
    const QFontMetricsF metrics(inSmallCapitals(font));
    QList<QTextLayout::FormatRange> formats;
    for (const QRegularExpressionMatch &piece : wordsAndSpacesOf(span.text)) {
        const QString text = piece.captured();
        const QFont spaced =
            piece.hasCaptured(1) ? font : spacedTo(metrics.horizontalAdvance(text), text, font);
        formats.append(
            formatRange(span, formatOf(spaced), start + piece.capturedStart(), text.size()));
    }
    return formats;
}

SpanRuns takeSpanRuns(const QTextLayout &layout, const QTextLine &line, std::pair<int, int> range,
                      const Span &span, const QFont &font, GlyphRun model)
{
    const auto [from, to] = range;
    if (span.isFormula()) {
        const FormulaBox box = layOutFormula(span.formula, font, model);
        return {inPlaceOf(takeGlyphRuns(layout, line, from, to, model), box.runs), box.ascent,
                box.descent};
    }
    // Copied from a PDF, "10³" must not become "103".
    if (to - from == span.text.size() && span.plainForm() != span.text)
        model.node = std::make_shared<const Node>(Role::Formula, model.node, 0, span.plainForm());
    QList<GlyphRun> runs = span.smallCaps ? takeSmallCapitals(layout, line, from, to, font, model)
                                          : takeGlyphRuns(layout, line, from, to, model);
    if (span.underline) {
        const double size = double(font.pixelSize()) / unitsPerPoint;
        for (GlyphRun &run : runs)
            run.bars.append({run.left, 0.11 * size, run.right - run.left, 0.045 * size});
    }
    return {runs};
}

} // namespace cursus
