#include "layout/formula_layout.h"

#include "layout/fonts.h"
#include "layout/glyph_runs.h"
#include "layout/line_joining.h"
#include "layout/maths_font.h"
#include "maths/alphabets.h"

#include <QFontMetricsF>

namespace cursus {
namespace {

using maths::Alphabet;
using maths::Spacing;
using MathsPart = maths::Node;
using Constant = MathsFont::Constant;

/// A part of a formula that has been set.
struct MathsBox
{
    double width = 0;
    double ascent = 0;
    double descent = 0;
    /// How far its last letter leans out to the right.
    double overhang = 0;
    /// Set for one character, whose scripts and accents do not depend on its height.
    std::optional<double> accentPoint;
    QList<GlyphRun> runs;
    QList<QRectF> bars;

    /// Puts the other's baseline this far right, and `rise` above this one's.
    void place(const MathsBox &other, double x, double rise)
    {
        for (GlyphRun run : other.runs) {
            shift(run, {x, -rise});
            runs.append(run);
        }
        for (const QRectF &bar : other.bars)
            bars.append(bar.translated(x, -rise));
        width = std::max(width, x + other.width);
        ascent = std::max(ascent, other.ascent + rise);
        descent = std::max(descent, other.descent - rise);
    }

    /// `rise` is that of the bar's lower edge.
    void addBar(double x, double rise, double length, double thickness)
    {
        bars.append({x, -rise - thickness, length, thickness});
        ascent = std::max(ascent, rise + thickness);
        descent = std::max(descent, -rise);
    }

    double fullWidth() const { return width + overhang; }
};

/// TeX's styles: 0 for the line itself, 1 for a script, 2 for a script's script.
struct MathsLevel
{
    int depth = 0;
    /// Under a bar, superscripts stand lower.
    bool isCramped = false;

    MathsLevel smaller() const { return {std::min(depth + 1, 2), isCramped}; }
    MathsLevel cramped() const { return {depth, true}; }
};

/// In eighteenths of the size, as The TeXbook has them in its chapter 18.
int spaceBetween(Spacing left, Spacing right, bool isScript)
{
    using enum Spacing;
    constexpr int thin = 3;
    constexpr int medium = 4;
    constexpr int thick = 5;
    const bool isBesideOperator = (left == Operator && (right == Ordinary || right == Operator))
                                  || (right == Operator && (left == Ordinary || left == Closing));
    if (isBesideOperator)
        return thin;
    if (isScript || left == Opening)
        return 0;
    if (left == Punctuation)
        return thin;
    if (left == Binary || right == Binary)
        return medium;
    const bool isTight = left == right || right == Closing || right == Punctuation;
    return (left == Relation || right == Relation) && !isTight ? thick : 0;
}

/// Sets each part of a formula's tree as a box.
class FormulaSetter
{
public:
    FormulaSetter(const QFont &textFont, const GlyphRun &model);

    MathsBox set(const MathsPart &part, MathsLevel level) const;

private:
    double scaleAt(MathsLevel level) const;
    /// Of the font for maths, in points.
    double sizeAt(MathsLevel level) const { return m_size * scaleAt(level); }
    double length(Constant constant, MathsLevel level) const;

    MathsBox glyph(quint32 index, const QString &text, MathsLevel level) const;
    MathsBox symbol(const MathsPart &part, MathsLevel level) const;
    MathsBox words(const QString &text, Alphabet alphabet, MathsLevel level) const;
    MathsBox row(const QList<MathsPart> &parts, MathsLevel level) const;
    MathsBox scripts(const MathsPart &part, MathsLevel level, bool standsBefore = false) const;
    MathsBox fraction(const MathsPart &part, MathsLevel level) const;
    MathsBox root(const MathsPart &part, MathsLevel level) const;
    MathsBox accent(const MathsPart &part, MathsLevel level) const;
    MathsBox fenced(const MathsPart &open, const MathsBox &content, const MathsPart &close,
                    MathsLevel level) const;

    MathsFont m_maths;
    QFont m_textFont;
    GlyphRun m_model;
    double m_size = 0;
};

FormulaSetter::FormulaSetter(const QFont &textFont, const GlyphRun &model)
    : m_maths(textFont.family())
    , m_textFont(textFont)
    , m_model(model)
{
    m_textFont.setItalic(false);
    m_textFont.clearFeatures();
    // Small letters are as tall as the text's, as far as a slight change of size can make them.
    const double ratio =
        QFontMetricsF(m_textFont).xHeight() / m_textFont.pixelSize() / m_maths.xHeight();
    m_size = std::clamp(ratio, 0.95, 1.12) * m_textFont.pixelSize() / unitsPerPoint;
}

double FormulaSetter::scaleAt(MathsLevel level) const
{
    constexpr std::array scales{1.0, 0.72, 0.56};
    return scales.at(level.depth);
}

double FormulaSetter::length(Constant constant, MathsLevel level) const
{
    return m_maths.constant(constant) * sizeAt(level);
}

MathsBox FormulaSetter::set(const MathsPart &part, MathsLevel level) const
{
    switch (part.type) {
    case MathsPart::Type::Row:
        return row(part.parts, level);
    case MathsPart::Type::Symbol:
        return symbol(part, level);
    case MathsPart::Type::Words:
        return words(part.text, part.alphabet, level);
    case MathsPart::Type::Space:
        return {.width = part.width * sizeAt(level)};
    case MathsPart::Type::Scripts:
        return scripts(part, level);
    case MathsPart::Type::Fraction:
        return fraction(part, level);
    case MathsPart::Type::Binomial:
        return fenced({MathsPart::Type::Symbol, "("}, fraction(part, level),
                      {MathsPart::Type::Symbol, ")"}, level);
    case MathsPart::Type::Root:
        return root(part, level);
    case MathsPart::Type::Accent:
        return accent(part, level);
    case MathsPart::Type::Fenced:
        return fenced(part.parts[0], set(part.parts[1], level), part.parts[2], level);
    }
    return {};
}

MathsBox FormulaSetter::glyph(quint32 index, const QString &text, MathsLevel level) const
{
    const double size = sizeAt(level);
    const MathsFont::Metrics metrics = m_maths.metricsOf(index);
    GlyphRun run = m_model;
    run.font = m_maths.keyAt(size);
    // The tail of a letter such as "f" would reach into what stands before it.
    const double left = text.front().isLetter() ? std::max(-metrics.bounds.left(), 0.0) : 0;
    run.glyphs = {{.index = index, .x = float(left * size), .textLength = int(text.size())}};
    run.text = text;
    run.right = (left + metrics.advance) * size;
    return {.width = run.right,
            .ascent = -metrics.bounds.top() * size,
            .descent = metrics.bounds.bottom() * size,
            .overhang = metrics.italicCorrection * size,
            .accentPoint = (left + metrics.accentPoint) * size,
            .runs = {run}};
}

MathsBox FormulaSetter::symbol(const MathsPart &part, MathsLevel level) const
{
    Alphabet alphabet = part.alphabet;
    if (m_textFont.bold() && alphabet == Alphabet::Italic)
        alphabet = Alphabet::BoldItalic;
    const quint32 index = m_maths.glyphFor(maths::inAlphabet(part.text, alphabet));
    if (index == 0)
        return words(part.text, alphabet, level);
    MathsBox box = glyph(index, part.text, level);
    // The scripts of a sum or an integral go by its height.
    if (part.spacing == Spacing::Operator)
        box.accentPoint.reset();
    return box;
}

MathsBox FormulaSetter::words(const QString &text, Alphabet alphabet, MathsLevel level) const
{
    QFont font = m_textFont;
    font.setPixelSize(std::max(qRound(font.pixelSize() * scaleAt(level)), 1));
    font.setItalic(alphabet == Alphabet::Italic);
    font.setBold(font.bold() || alphabet == Alphabet::Bold);
    const QFontMetricsF metrics(font);
    const QRectF ink = metrics.tightBoundingRect(text);
    const double width = metrics.horizontalAdvance(text) / unitsPerPoint;
    return {.width = width,
            .ascent = -ink.top() / unitsPerPoint,
            .descent = ink.bottom() / unitsPerPoint,
            .accentPoint = width / 2,
            .runs = shapeAlone(text, font, m_model)};
}

MathsBox FormulaSetter::row(const QList<MathsPart> &parts, MathsLevel level) const
{
    const QList<Spacing> spacings = maths::spacingsOf(parts);
    MathsBox box;
    double x = 0;
    std::optional<Spacing> previous;
    for (qsizetype i = 0; i < parts.size(); ++i) {
        const MathsPart &part = parts[i];
        if (part.type != MathsPart::Type::Space) {
            const int space = previous ? spaceBetween(*previous, spacings[i], level.depth > 0) : 0;
            x += space * sizeAt(level) / 18;
            previous = spacings[i];
        }
        const bool standsBefore = part.type == MathsPart::Type::Scripts && part.parts[0].isEmpty()
                                  && i + 1 < parts.size();
        const MathsBox own = standsBefore ? scripts(part, level, true) : set(part, level);
        box.place(own, x, 0);
        box.overhang = own.overhang;
        x += own.fullWidth();
    }
    box.width = std::max(x - box.overhang, 0.0);
    return box;
}

/// The rules are those of OpenType's MATH table. Scripts that stand before something, as an
/// isotope's do, line up at their right.
MathsBox FormulaSetter::scripts(const MathsPart &part, MathsLevel level, bool standsBefore) const
{
    const MathsBox base = set(part.parts[0], level);
    const MathsBox lower = set(part.parts[1], level.smaller().cramped());
    const MathsBox upper = set(part.parts[2], level.smaller());
    const auto of = [&](Constant constant) { return length(constant, level); };
    double drop =
        std::max(of(Constant::SubscriptShiftDown), lower.ascent - of(Constant::SubscriptTopMax));
    double rise = std::max(
        of(level.isCramped ? Constant::SuperscriptShiftUpCramped : Constant::SuperscriptShiftUp),
        upper.descent + of(Constant::SuperscriptBottomMin));
    if (!base.accentPoint) {
        drop = std::max(drop, base.descent + (of(Constant::SubscriptBaselineDropMin) / 2));
        rise = std::max(rise, base.ascent - of(Constant::SuperscriptBaselineDropMax));
    }
    const double lack =
        of(Constant::SubSuperscriptGapMin) - (rise - upper.descent) - (drop - lower.ascent);
    if (!lower.runs.isEmpty() && !upper.runs.isEmpty() && lack > 0) {
        const double room =
            of(Constant::SuperscriptBottomMaxWithSubscript) - (rise - upper.descent);
        const double lift = std::clamp(room, 0.0, lack);
        rise += lift;
        drop += lack - lift;
    }

    // An integral's advance includes its lean, and a letter's does not.
    const bool isOperator = part.spacing == Spacing::Operator;
    const double lowerLeft = isOperator ? base.width - base.overhang : base.width;
    const double upperLeft = isOperator ? base.width : base.fullWidth();
    const double widest = std::max(lower.fullWidth(), upper.fullWidth());
    MathsBox box;
    box.place(base, 0, 0);
    if (!lower.runs.isEmpty())
        box.place(lower, standsBefore ? widest - lower.fullWidth() : lowerLeft, -drop);
    if (!upper.runs.isEmpty())
        box.place(upper, standsBefore ? widest - upper.fullWidth() : upperLeft, rise);
    box.width += std::max(upper.overhang, of(Constant::SpaceAfterScript));
    return box;
}

MathsBox FormulaSetter::fraction(const MathsPart &part, MathsLevel level) const
{
    const MathsBox upper = set(part.parts[0], level.smaller());
    const MathsBox lower = set(part.parts[1], level.smaller().cramped());
    const auto of = [&](Constant constant) { return length(constant, level); };
    const double thickness = of(Constant::FractionRuleThickness);
    const double barBottom = of(Constant::AxisHeight) - (thickness / 2);
    const double rise =
        std::max(of(Constant::FractionNumeratorShiftUp),
                 barBottom + thickness + of(Constant::FractionNumeratorGapMin) + upper.descent);
    const double drop =
        std::max(of(Constant::FractionDenominatorShiftDown),
                 lower.ascent + of(Constant::FractionDenominatorGapMin) - barBottom);
    const bool hasBar = part.type == MathsPart::Type::Fraction;
    const double margin = hasBar ? 0.1 * sizeAt(level) : 0;
    const double width = std::max(upper.fullWidth(), lower.fullWidth());

    MathsBox box{.width = width + (2 * margin)};
    box.place(upper, margin + ((width - upper.fullWidth()) / 2), rise);
    box.place(lower, margin + ((width - lower.fullWidth()) / 2), -drop);
    if (hasBar)
        box.addBar(margin * 0.75, barBottom, width + (margin / 2), thickness);
    return box;
}

MathsBox FormulaSetter::root(const MathsPart &part, MathsLevel level) const
{
    const MathsBox radicand = set(part.parts[0], level.cramped());
    const MathsBox degree = set(part.parts[1], {.depth = 2});
    const double thickness = length(Constant::FractionRuleThickness, level);
    const double least = radicand.ascent + radicand.descent
                         + length(Constant::RadicalVerticalGap, level) + thickness;
    const MathsBox sign = glyph(
        m_maths.stretched(m_maths.glyphFor("√"), Qt::Vertical, least / sizeAt(level)), "√", level);
    const double height = sign.ascent + sign.descent;
    // What the sign has to spare is shared between top and bottom.
    const double top = least - radicand.descent + (std::max(height - least, 0.0) / 2);

    MathsBox box;
    double x = 0;
    if (!degree.runs.isEmpty()) {
        x = length(Constant::RadicalKernBeforeDegree, level);
        box.place(degree, x, top - (0.4 * height));
        x = std::max(x + degree.fullWidth() + length(Constant::RadicalKernAfterDegree, level), 0.0);
    }
    box.place(sign, x, top - sign.ascent);
    box.place(radicand, x + sign.width, 0);
    box.addBar(x + sign.width, top - thickness, radicand.fullWidth(), thickness);
    box.width = x + sign.width + radicand.fullWidth();
    return box;
}

MathsBox FormulaSetter::accent(const MathsPart &part, MathsLevel level) const
{
    const MathsBox base = set(part.parts[0], level.cramped());
    const double size = sizeAt(level);
    const double thickness = length(Constant::FractionRuleThickness, level);
    const double gap = length(Constant::OverbarVerticalGap, level);
    MathsBox box = base;
    if (part.text == maths::overline || part.text == maths::underline) {
        const bool isOver = part.text == maths::overline;
        box.addBar(0, isOver ? base.ascent + gap : -base.descent - gap - thickness,
                   base.fullWidth(), thickness);
        return box;
    }

    const bool isOneLetter = part.parts[0].text.size() == 1;
    const quint32 index = m_maths.stretched(m_maths.glyphFor(part.text), Qt::Horizontal,
                                            isOneLetter ? 0 : 0.85 * base.width / size);
    const MathsBox mark = glyph(index, part.text, level);
    // The font draws each mark where it would stand at a small letter: above, below or through it.
    const bool isAbove = mark.descent < -0.3 * size;
    const double centre = base.fullWidth() / 2;
    const double x =
        (isAbove ? base.accentPoint.value_or(centre) : centre) - mark.accentPoint.value_or(0);
    if (isAbove)
        box.place(mark, x, std::max(base.ascent - length(Constant::AccentBaseHeight, level), 0.0));
    else
        box.place(mark, x, mark.ascent < 0.1 * size ? -std::max(base.descent, 0.0) : 0);
    box.width = base.width;
    return box;
}

MathsBox FormulaSetter::fenced(const MathsPart &open, const MathsBox &content,
                               const MathsPart &close, MathsLevel level) const
{
    // As in TeX, a fence is centred on the axis and covers most of what it encloses.
    constexpr double covered = 0.9;
    const double axis = length(Constant::AxisHeight, level);
    const double least = 2 * covered * std::max(content.ascent - axis, content.descent + axis);
    MathsBox box;
    const auto addFence = [&](const MathsPart &sign) {
        const quint32 index =
            sign.type == MathsPart::Type::Symbol ? m_maths.glyphFor(sign.text) : 0;
        if (index == 0)
            return box.place(set(sign, level), box.width, 0);
        const MathsBox fence =
            glyph(m_maths.stretched(index, Qt::Vertical, least / sizeAt(level)), sign.text, level);
        box.place(fence, box.width, axis - ((fence.ascent - fence.descent) / 2));
    };
    addFence(open);
    box.place(content, box.width, 0);
    box.width += content.overhang;
    addFence(close);
    return box;
}

} // namespace

FormulaBox layOutFormula(const Formula &formula, const QFont &textFont, const GlyphRun &model)
{
    GlyphRun own = model;
    own.node = std::make_shared<const Node>(Role::Formula, model.node, 0, formula.text());
    const MathsBox box = FormulaSetter(textFont, own).set(formula.tree(), {});
    const double width = box.fullWidth();
    const QRawFont font = QRawFont::fromFont(textFont);
    GlyphRun whole = own;
    whole.font = keyOf(font);
    whole.glyphs = {{.index = font.glyphIndexesForString(" ").value(0)}};
    whole.right = width;
    whole.bars = box.bars;
    return {width, box.ascent, box.descent, QList{whole} + box.runs};
}

QList<Formula> breakFormula(const Formula &formula, const QFont &textFont, double width)
{
    const FormulaSetter setter(textFont, {});
    const MathsPart &tree = formula.tree();
    if (tree.type != MathsPart::Type::Row || setter.set(tree, {}).width <= width)
        return {formula};
    QList<Formula> pieces;
    MathsPart piece;
    double filled = 0;
    for (const MathsPart &part : tree.parts) {
        piece.parts.append(part);
        filled += setter.set(part, {}).width;
        const bool isJoint =
            part.spacing == Spacing::Binary || part.spacing == Spacing::Punctuation;
        if (part.spacing == Spacing::Relation || filled > (isJoint ? width : 2 * width)) {
            pieces.append(Formula(std::exchange(piece, {})));
            filled = 0;
        }
    }
    pieces.append(Formula(piece));
    pieces.removeIf([](const Formula &one) { return one.isNull(); });
    return pieces;
}

} // namespace cursus
