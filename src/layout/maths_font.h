#pragma once

#include "layout/pages.h"

#include <QRawFont>

#include <optional>

namespace cursus {

/// The bundled font for formulas, with what its OpenType MATH table says about setting them. All
/// lengths are multiples of the font's size. Like a QRawFont, it belongs to its thread.
class MathsFont
{
public:
    /// Each by its place among the value records of the table MathConstants.
    enum class Constant {
        AxisHeight = 1,
        AccentBaseHeight = 2,
        SubscriptShiftDown = 4,
        SubscriptTopMax = 5,
        SubscriptBaselineDropMin = 6,
        SuperscriptShiftUp = 7,
        SuperscriptShiftUpCramped = 8,
        SuperscriptBottomMin = 9,
        SuperscriptBaselineDropMax = 10,
        SubSuperscriptGapMin = 11,
        SuperscriptBottomMaxWithSubscript = 12,
        SpaceAfterScript = 13,
        FractionNumeratorShiftUp = 28,
        FractionDenominatorShiftDown = 30,
        FractionNumeratorGapMin = 32,
        FractionRuleThickness = 34,
        FractionDenominatorGapMin = 35,
        OverbarVerticalGap = 39,
        RadicalVerticalGap = 45,
        RadicalKernBeforeDegree = 49,
        RadicalKernAfterDegree = 50,
    };

    struct Metrics
    {
        double advance = 0;
        /// Of the ink, with y growing downwards from the baseline.
        QRectF bounds;
        double italicCorrection = 0;
        /// Where an accent's own such point goes.
        double accentPoint = 0;
    };

    /// The one that matches this text font best.
    explicit MathsFont(const QString &textFamily);

    /// `size` is in points.
    FontKey keyAt(double size) const;
    double xHeight() const;
    double constant(Constant which) const;

    /// 0 if the font lacks the character.
    quint32 glyphFor(const QString &character) const;
    Metrics metricsOf(quint32 glyph) const;
    /// The smallest form of the glyph that is at least this long, or else its largest.
    quint32 stretched(quint32 glyph, Qt::Orientation orientation, double length) const;

private:
    /// 0 beyond the table's end.
    int numberAt(qsizetype offset) const;
    double lengthAt(qsizetype offset) const;
    std::optional<int> coverageIndex(qsizetype coverage, quint32 glyph) const;
    /// From a subtable that has one length for each glyph that it covers.
    std::optional<double> lengthFor(qsizetype subtable, quint32 glyph) const;

    QRawFont m_font;
    QByteArray m_table;
};

} // namespace cursus
