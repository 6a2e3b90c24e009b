#include "layout/glyph_runs.h"

#include "layout/fonts.h"

#include <QGlyphRun>

#include <algorithm>

namespace cursus {
namespace {

/// Glyphs that stand together for some text.
struct Cluster
{
    QGlyphRun run;
    QString text;
    bool isReversed = false;
};

/// Where no font can shape a script such as Devanagari, Qt draws boxes with an engine that is no
/// font, and that crashes when asked for its name.
bool isBoxes(const QRawFont &font)
{
    return font.pixelSize() < 0;
}

FontKey fontOf(const QGlyphRun &source, const QTextLayout &layout)
{
    return keyOf(isBoxes(source.rawFont()) ? QRawFont::fromFont(layout.font()) : source.rawFont());
}

void append(GlyphRun &run, const QGlyphRun &source, double baseline)
{
    const QList<quint32> indexes = source.glyphIndexes();
    const QList<QPointF> positions = source.positions();
    const double left = positions.first().x() / unitsPerPoint;
    const double right = (positions.last().x()
                          + source.rawFont().advancesForGlyphIndexes({indexes.last()}).first().x())
                         / unitsPerPoint;
    run.left = run.glyphs.isEmpty() ? left : std::min(run.left, left);
    run.right = std::max(run.right, right);
    const bool isMissing = isBoxes(source.rawFont());
    run.glyphs.reserve(run.glyphs.size() + indexes.size());
    for (qsizetype i = 0; i < indexes.size(); ++i) {
        run.glyphs.append({isMissing ? 0 : indexes[i], float(positions[i].x() / unitsPerPoint),
                           float((positions[i].y() - baseline) / unitsPerPoint)});
    }
}

bool isInvisible(QChar character)
{
    return character.unicode() >= 0xad
           && (character.category() == QChar::Other_Format || character.isMark()
               || character.isSurrogate());
}

/// Qt's own map from glyphs to text is wrong in fallback fonts, from right to left, and after a
/// glyph that does not print. Elsewhere it holds, and one call takes the whole range.
std::optional<QList<GlyphRun>> takeSimpleRuns(const QTextLayout &layout, const QTextLine &line,
                                              int from, int to, const GlyphRun &model)
{
    const QString text = layout.text();
    if (std::ranges::any_of(QStringView(text).sliced(from, to - from), isInvisible))
        return std::nullopt;
    const QList<QGlyphRun> sources = line.glyphRuns(
        from, to - from, QTextLayout::DefaultRetrievalFlags | QTextLayout::RetrieveStringIndexes);

    QList<GlyphRun> runs;
    for (qsizetype i = 0; i < sources.size(); ++i) {
        const QGlyphRun &source = sources[i];
        const QList<qsizetype> starts = source.stringIndexes();
        const qsizetype end = i + 1 < sources.size() ? sources[i + 1].stringIndexes().value(0) : to;
        const bool mapsEachGlyph =
            !starts.isEmpty() && starts.last() < end
            && std::ranges::adjacent_find(starts, std::greater_equal()) == starts.end();
        if (!mapsEachGlyph || source.isRightToLeft()
            || source.rawFont() != sources.first().rawFont())
            return std::nullopt;
        GlyphRun run = model;
        run.font = fontOf(source, layout);
        run.text = text.sliced(starts.first(), end - starts.first());
        append(run, source, line.y() + line.ascent());
        for (qsizetype glyph = 0; glyph < starts.size(); ++glyph)
            run.glyphs[glyph].textLength = int(starts.value(glyph + 1, end) - starts[glyph]);
        runs.append(run);
    }
    return runs;
}

/// Asks for one grapheme at a time. Those of a ligature all answer with the same glyph.
QList<Cluster> takeClusters(const QTextLayout &layout, const QTextLine &line, int from, int to)
{
    QList<Cluster> clusters;
    qsizetype head = -1;
    for (int start = from; start < to;) {
        const int end = std::clamp(layout.nextCursorPosition(start), start + 1, to);
        const QString text = layout.text().sliced(start, end - start);
        const QList<QGlyphRun> sources = line.glyphRuns(start, end - start);
        const bool repeats =
            head >= 0 && !sources.isEmpty()
            && sources.first().flags().testFlag(QGlyphRun::SplitLigature)
            && sources.first().glyphIndexes().first() == clusters[head].run.glyphIndexes().first();
        if (!sources.isEmpty() && !repeats) {
            head = clusters.size();
            for (const QGlyphRun &source : sources)
                clusters.append({source});
        }
        if (head >= 0)
            clusters[head].text += text;
        start = end;
    }
    return clusters;
}

/// PDF readers expect glyphs from left to right, and restore the order of the text themselves, from
/// the first letter that they meet. So the signs that end a phrase, at its left, come after it.
void putInVisualOrder(QList<Cluster> &clusters)
{
    const auto isRightToLeft = [](const Cluster &cluster) {
        return cluster.run.isRightToLeft()
               && (cluster.text.isEmpty() || !cluster.text.front().isSurrogate());
    };
    const auto isLetter = [](const Cluster &cluster) {
        return cluster.text.isEmpty() || cluster.text.isRightToLeft();
    };
    for (auto end = clusters.begin(); end != clusters.end();) {
        const auto begin = std::find_if(end, clusters.end(), isRightToLeft);
        end = std::find_if_not(begin, clusters.end(), isRightToLeft);
        const auto signs =
            std::find_if(std::reverse_iterator(end), std::reverse_iterator(begin), isLetter).base();
        std::reverse(begin, signs);
        for (Cluster &cluster : std::ranges::subrange(begin, signs)) {
            std::ranges::reverse(cluster.text);
            cluster.isReversed = true;
        }
    }
}

} // namespace

QList<GlyphRun> takeGlyphRuns(const QTextLayout &layout, const QTextLine &line, int from, int to,
                              const GlyphRun &model)
{
    if (auto runs = takeSimpleRuns(layout, line, from, to, model))
        return *runs;

    QList<Cluster> clusters = takeClusters(layout, line, from, to);
    putInVisualOrder(clusters);
    QList<GlyphRun> runs;
    for (qsizetype i = 0; i < clusters.size(); ++i) {
        const QGlyphRun &source = clusters[i].run;
        if (i == 0 || source.rawFont() != clusters[i - 1].run.rawFont()
            || clusters[i].isReversed != clusters[i - 1].isReversed) {
            runs.append(model);
            runs.last().font = fontOf(source, layout);
            runs.last().isReversed = clusters[i].isReversed;
        }
        GlyphRun &run = runs.last();
        const qsizetype first = run.glyphs.size();
        append(run, source, line.y() + line.ascent());
        run.glyphs[first].textLength = int(clusters[i].text.size());
        run.text += clusters[i].text;
    }
    return runs;
}

QList<GlyphRun> shapeAlone(const QString &text, const QFont &font, const GlyphRun &model)
{
    QTextLayout layout(text, font);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    return takeGlyphRuns(layout, line, 0, line.textLength(), model);
}

} // namespace cursus
