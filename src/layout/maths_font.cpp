#include "layout/maths_font.h"

#include "layout/fonts.h"

#include <QDir>
#include <QFontDatabase>
#include <QtEndian>

#include <algorithm>
#include <mutex>
#include <ranges>

namespace cursus {
namespace {

/// The font's own units to the em. At this size, Qt's whole pixels lose nothing.
constexpr int measuringSize = 1000;

// The header's offsets to the three parts of the table.
constexpr qsizetype constantsPointer = 4;
constexpr qsizetype glyphInfoPointer = 6;
constexpr qsizetype variantsPointer = 8;
/// A value record, and a record of a glyph's variant, are two numbers of two bytes each.
constexpr qsizetype recordSize = 4;

struct MathsFace
{
    QString family;
    QByteArray table;
};

MathsFace mathsFaceFor(const QString &textFamily)
{
    static const QStringList matched = QDir(":/maths").entryList();
    static std::mutex mutex;
    static QHash<QString, MathsFace> loaded;
    const QString file =
        matched.contains(textFamily + ".otf") ? QString(textFamily + ".otf") : QString("other.otf");
    const std::scoped_lock lock(mutex);
    if (!loaded.contains(file)) {
        const int id = addBundledFont(":/maths/" + file);
        const QString family = QFontDatabase::applicationFontFamilies(id).value(0);
        loaded.insert(
            file,
            {family, QRawFont::fromFont(designFont(family, measuringSize)).fontTable("MATH")});
    }
    return loaded.value(file);
}

} // namespace

MathsFont::MathsFont(const QString &textFamily)
{
    const MathsFace face = mathsFaceFor(textFamily);
    m_font = QRawFont::fromFont(designFont(face.family, measuringSize));
    m_table = face.table;
}

FontKey MathsFont::keyAt(double size) const
{
    FontKey key = keyOf(m_font);
    key.size = qRound(size * unitsPerPoint);
    return key;
}

double MathsFont::xHeight() const
{
    return m_font.xHeight() / measuringSize;
}

int MathsFont::numberAt(qsizetype offset) const
{
    return offset + 2 <= m_table.size() ? qFromBigEndian<quint16>(m_table.constData() + offset) : 0;
}

double MathsFont::lengthAt(qsizetype offset) const
{
    return qint16(numberAt(offset)) / m_font.unitsPerEm();
}

double MathsFont::constant(Constant which) const
{
    // Four plain numbers stand before the records.
    constexpr qsizetype firstRecord = 8;
    return lengthAt(numberAt(constantsPointer) + firstRecord + (recordSize * qsizetype(which)));
}

quint32 MathsFont::glyphFor(const QString &character) const
{
    const QList<quint32> glyphs = m_font.glyphIndexesForString(character);
    return glyphs.size() == 1 ? glyphs.first() : 0;
}

/// A coverage table is a sorted list of glyphs, or of ranges with the index of their first glyph.
std::optional<int> MathsFont::coverageIndex(qsizetype coverage, quint32 glyph) const
{
    const bool hasRanges = numberAt(coverage) == 2;
    const auto recordAt = [&](qsizetype i) { return coverage + 4 + (i * (hasRanges ? 6 : 2)); };
    const auto lastGlyphOf = [&](int i) { return numberAt(recordAt(i) + (hasRanges ? 2 : 0)); };
    const auto records = std::views::iota(0, numberAt(coverage + 2));
    const auto found = std::ranges::lower_bound(records, int(glyph), {}, lastGlyphOf);
    if (found == records.end())
        return std::nullopt;
    const int beyondFirst = int(glyph) - numberAt(recordAt(*found));
    if (beyondFirst < 0)
        return std::nullopt;
    return hasRanges ? numberAt(recordAt(*found) + 4) + beyondFirst : *found;
}

std::optional<double> MathsFont::lengthFor(qsizetype subtable, quint32 glyph) const
{
    return coverageIndex(subtable + numberAt(subtable), glyph).transform([&](qsizetype index) {
        // The offset of the coverage and the count stand before the records.
        return lengthAt(subtable + 4 + (recordSize * index));
    });
}

MathsFont::Metrics MathsFont::metricsOf(quint32 glyph) const
{
    const qsizetype info = numberAt(glyphInfoPointer);
    const QRectF ink = m_font.boundingRect(glyph);
    const QRectF bounds(ink.topLeft() / measuringSize, ink.size() / measuringSize);
    const QPointF advance =
        m_font.advancesForGlyphIndexes({glyph}, QRawFont::UseDesignMetrics).first();
    const qsizetype italicCorrections = info + numberAt(info);
    const qsizetype accentPoints = info + numberAt(info + 2);
    return {advance.x() / measuringSize, bounds, lengthFor(italicCorrections, glyph).value_or(0),
            lengthFor(accentPoints, glyph).value_or(bounds.center().x())};
}

quint32 MathsFont::stretched(quint32 glyph, Qt::Orientation orientation, double length) const
{
    // The fields of the table MathVariants.
    constexpr qsizetype verticalCoverage = 2;
    constexpr qsizetype horizontalCoverage = 4;
    constexpr qsizetype verticalCount = 6;
    constexpr qsizetype constructions = 10;
    const qsizetype variants = numberAt(variantsPointer);
    const bool isVertical = orientation == Qt::Vertical;
    const qsizetype coverage = isVertical ? verticalCoverage : horizontalCoverage;
    const auto index = coverageIndex(variants + numberAt(variants + coverage), glyph);
    if (!index)
        return glyph;
    // The offsets for the horizontal glyphs follow those for the vertical ones.
    const qsizetype place = *index + (isVertical ? 0 : numberAt(variants + verticalCount));
    const qsizetype construction = variants + numberAt(variants + constructions + (2 * place));
    // A construction has an offset, a count, and for each form its glyph and its length.
    const int count = numberAt(construction + 2);
    quint32 form = glyph;
    for (qsizetype i = 0; i < count; ++i) {
        const qsizetype record = construction + 4 + (recordSize * i);
        form = numberAt(record);
        if (lengthAt(record + 2) >= length)
            break;
    }
    return form;
}

} // namespace cursus
