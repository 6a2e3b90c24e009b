#include "layout/fonts.h"
#include "layout/formula_layout.h"
#include "layout/shaper.h"
#include "support/profiles.h"
#include "support/test_list.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class FormulaLayoutTest : public QObject
{
    Q_OBJECT

private slots:
    void scriptsAreStackedAndShrink();
    void barsPartAFractionAndCoverARoot();
    void textGoesRoundAFormula();
    void longFormulaBreaksWithinItsColumn();
    void smallCapitalsAreTheFontsOwn();
};

namespace {

FormulaBox boxOf(const QString &source)
{
    loadBundledFamily("Linux Libertine O");
    return layOutFormula(Formula(source), designFont("Linux Libertine O", 10 * unitsPerPoint));
}

GlyphRun runWith(const QList<GlyphRun> &runs, const QString &text)
{
    const auto found = std::ranges::find(runs, text, &GlyphRun::text);
    return found == runs.end() ? GlyphRun{.glyphs = {{}}} : *found;
}

Shaper usualShaper(bool justifies = false)
{
    Theme theme = requestFor(profileWith({})).theme().value();
    theme.justify = justifies;
    return {theme, "en"};
}

} // namespace

void FormulaLayoutTest::scriptsAreStackedAndShrink()
{
    const QList<GlyphRun> runs = boxOf("B_s^{a^c}").runs;
    const GlyphRun base = runWith(runs, "B");
    const GlyphRun lower = runWith(runs, "s");
    const GlyphRun upper = runWith(runs, "a");
    QVERIFY(base.font.family.contains("Math") && base.glyphs.first().index != 0);
    QVERIFY(upper.glyphs.first().y < 0 && lower.glyphs.first().y > 0);
    QVERIFY(std::abs(upper.left - lower.left) < 1);
    QVERIFY(runWith(runs, "c").font.size < upper.font.size && upper.font.size < base.font.size);
}

void FormulaLayoutTest::barsPartAFractionAndCoverARoot()
{
    const FormulaBox fraction = boxOf(R"(\frac{a}{b})");
    const QRectF bar = fraction.runs.first().bars.value(0);
    QVERIFY(runWith(fraction.runs, "a").glyphs.first().y < bar.top());
    QVERIFY(runWith(fraction.runs, "b").glyphs.first().y > bar.bottom());

    const FormulaBox root = boxOf(R"(\sqrt{n+k})");
    QVERIFY(root.runs.first().bars.value(0).right() >= runWith(root.runs, "k").right);
    QVERIFY(runWith(boxOf(R"(\sqrt{\frac{a^2}{b}})").runs, "√").glyphs.first().index
            != runWith(root.runs, "√").glyphs.first().index);
}

void FormulaLayoutTest::textGoesRoundAFormula()
{
    const RichText sentence = RichText(QString("Considerable bounds "))
                              + Span().showing(Formula(R"(\sqrt{a+b}\leq c)"))
                              + QString(", throughout. ");
    RichText text;
    for (int i = 0; i < 12; ++i)
        text += sentence;
    for (const bool justifies : {false, true}) {
        int formulas = 0;
        for (const Line &line :
             usualShaper(justifies).shape(text, {.alignment = Qt::AlignJustify}, {0, 300})) {
            double right = 0;
            for (const GlyphRun &run : line.runs) {
                const bool isWholeFormula = !run.bars.isEmpty();
                if (run.node->role == Role::Formula && !isWholeFormula)
                    continue;
                QVERIFY(std::abs(run.left - right) < 0.3);
                right = run.right;
                formulas += isWholeFormula ? 1 : 0;
            }
            QCOMPARE_LT(right, 300.5);
        }
        QCOMPARE(formulas, 12);
    }
}

void FormulaLayoutTest::longFormulaBreaksWithinItsColumn()
{
    const Shaper shaper = usualShaper();
    const QList<Line> lines =
        shaper.shape(Span().showing(Formula(QString("a_i+").repeated(80) + u'b')), {}, {0, 200});
    QCOMPARE_GT(lines.size(), 3);
    QCOMPARE_LT(shaper.widthOf(lines), 203);
}

void FormulaLayoutTest::smallCapitalsAreTheFontsOwn()
{
    const Shaper shaper = usualShaper();
    const auto runsOf = [&](const Span &name) {
        return shaper.shape(RichText(QString("By ")) + name + QString(", in"), {}, {0, 300})
            .first()
            .runs;
    };
    const QList<GlyphRun> runs = runsOf({.text = "voss", .smallCaps = true, .underline = true});
    const GlyphRun name = runWith(runs, "voss");
    QCOMPARE(name.font, runs.first().font);
    QVERIFY(name.glyphs.first().index
            != runWith(runsOf({.text = "voss", .underline = true}), "voss").glyphs.first().index);
    QVERIFY(std::abs(runs.last().left - name.right) < 0.2);
    QCOMPARE(name.bars.size(), 1);
}

CURSUS_TEST(FormulaLayoutTest)
#include "formula_layout_test.moc"
