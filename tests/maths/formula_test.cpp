#include "base/xml_tree.h"
#include "maths/formula.h"
#include "maths/mathml_reader.h"
#include "support/test_list.h"

#include <QRandomGenerator>
#include <QTest>

using namespace cursus;

class FormulaTest : public QObject
{
    Q_OBJECT

private slots:
    void plainFormReadsOneWay_data();
    void plainFormReadsOneWay();
    void unknownCommandStaysAsTyped();
    void whatTexWouldStopAtIsNoticed_data();
    void whatTexWouldStopAtIsNoticed();
    void mathmlKeepsItsMeaning_data();
    void mathmlKeepsItsMeaning();
    void noLetterVanishes();
    void deepNestingShowsAsTyped();
};

void FormulaTest::plainFormReadsOneWay_data()
{
    QTest::addColumn<QString>("source");
    QTest::addColumn<QString>("text");
    const QList<QStringList> cases{
        {R"(\sqrt{n+1})", "√(n+1)"},
        {R"(\sqrt{n}+1)", "√n+1"},
        {R"(\sqrt{2}x)", "√(2)x"},
        {R"(\sqrt[3]{n+1})", "∛(n+1)"},
        {R"(\sqrt[n]{x})", "ⁿ√x"},
        {R"(\frac12)", "1/2"},
        {R"(\frac{1}{2}x)", "(1/2)x"},
        {R"(3\tfrac12)", "3(1/2)"},
        {R"(\frac{a+b}{2c})", "(a+b)/(2c)"},
        {R"({a \over b})", "a/b"},
        {R"(\frac{1}{2}^n)", "(1/2)ⁿ"},
        {R"(\binom{n}{k})", "C(n, k)"},
        {R"(^{14}_{6}\mathrm{C})", "¹⁴₆C"},
        {"x^23", "x²3"},
        {"n^{3/2}", "n^(3/2)"},
        {"e^{-x^2}", "e^(−x²)"},
        {"x_b y", "x_(b)y"},
        {"x_b^2", "x_(b)²"},
        {R"(W^\pm)", "W^±"},
        {R"(30^\circ)", "30°"},
        {R"(f^{\prime\prime}(x))", "f′′(x)"},
        {R"(t\bar{t}H)", "tt̄H"},
        {R"(\|f\|_\infty)", "‖f‖_∞"},
        {R"(\mathcal{O}(n \log n))", "𝒪(n log n)"},
        {R"(\mathfrak{sl}_2(\mathbb C))", "𝔰𝔩₂(ℂ)"},
        {R"({\cal N}=4)", "𝒩=4"},
        {R"(p \nmid n \not= q)", "p ∤ n ≠ q"},
        {R"(\sim 5)", "∼5"},
        {R"(\left\langle a \right\rangle)", "⟨a⟩"},
        {R"(\operatorname{tr} A)", "tr A"},
        {R"(\text{if } x<1)", "if x<1"},
        {R"(\upmu\mathrm{m})", "μm"},
        {R"(\ce{SO4^2-})", "SO₄²⁻"},
        {R"(\ce{Na+})", "Na⁺"},
        {R"(\ce{[Fe(CN)6]^{3-}})", "[Fe(CN)₆]³⁻"},
        {R"(\ce{^{14}C})", "¹⁴C"},
        {R"(\ce{Li_{1-x}Fe0.5O2})", "Li₁₋ₓFe₀.₅O₂"},
        {R"(\ce{2H2 + O2 -> 2H2O})", "2 H₂+O₂ ⟶ 2 H₂O"},
        {R"(\ce{$\alpha$-Al2O3})", "α-Al₂O₃"},
        {R"(\SI{250}{\kelvin})", "250 K"},
        {R"(\qty{1.5e3}{\kilo\metre\per\second\squared})", "1.5×10³ km s⁻²"},
        {R"(\SI{5}{\um})", "5 μm"},
        {R"(\SIrange{5}{10}{GeV})", "5–10 GeV"},
        {R"(\ang{45})", "45°"}};
    for (const QStringList &each : cases)
        QTest::newRow(qPrintable(each[0])) << each[0] << each[1];
}

void FormulaTest::plainFormReadsOneWay()
{
    QFETCH(QString, source);
    QFETCH(QString, text);
    const Formula formula(source);
    QCOMPARE(formula.text(), text);
    QCOMPARE(formula.source(), source);
    QVERIFY(formula.isWellFormed() && formula.unknownCommands().isEmpty());
}

void FormulaTest::unknownCommandStaysAsTyped()
{
    const Formula formula(R"(\Rd x + \mine{a}{b})");
    QCOMPARE(formula.text(), R"(\Rd x+\mine{a}{b})");
    QCOMPARE(formula.unknownCommands(), (QStringList{"\\Rd", "\\mine"}));
}

void FormulaTest::whatTexWouldStopAtIsNoticed_data()
{
    QTest::addColumn<QString>("source");
    for (const char *source : {"x^a^b", "{x", "x}", "x^", "a&b", "5%", R"(\left(x)", R"(x\right))",
                               R"(\frac{1})", "a$b"})
        QTest::newRow(source) << QString::fromUtf8(source);
}

void FormulaTest::whatTexWouldStopAtIsNoticed()
{
    QFETCH(QString, source);
    QVERIFY(!Formula(source).isWellFormed());
}

void FormulaTest::mathmlKeepsItsMeaning_data()
{
    QTest::addColumn<QString>("mathml");
    QTest::addColumn<QString>("text");
    const QList<QStringList> cases{
        {"<mroot><mi>x</mi><mn>3</mn></mroot>", "∛x"},
        {"<msubsup><mi>B</mi><mi>s</mi><mn>0</mn></msubsup><mo>→</mo><mi>μ</mi>", "Bₛ⁰ → μ"},
        {"<mover accent='true'><mi>θ</mi><mo>^</mo></mover>", "θ̂"},
        {"<msup><mi mathvariant='double-struck'>R</mi><mi>d</mi></msup>", "ℝᵈ"},
        {"<mi>𝒩</mi><mo>=</mo><mn>4</mn>", "𝒩=4"},
        {"<mmultiscripts><mi>C</mi><mprescripts/><mn>6</mn><mn>14</mn></mmultiscripts>", "¹⁴₆C"},
        {"<msub><mrow/><mn>2</mn></msub>", "₂"},
        {"<mfenced open='{' close='}'><mi>a</mi><mi>b</mi></mfenced>", "{a, b}"},
        {"<mi>log</mi><mo>&#x2061;</mo><mi>n</mi>", "log n"},
        {"<semantics><mi>x</mi><annotation>y</annotation></semantics>", "x"},
        {"<mi>p</mi><mtext>-wave</mtext>", "p-wave"},
        {"<mn>50</mn><mo>%</mo>", "50%"}};
    for (const QStringList &each : cases)
        QTest::newRow(qPrintable(each[1])) << each[0] << each[1];
}

void FormulaTest::mathmlKeepsItsMeaning()
{
    QFETCH(QString, mathml);
    QFETCH(QString, text);
    const Formula formula(
        maths::texOfMathml(treeFromMixedXml("<math>" + mathml + "</math>").value()));
    QCOMPARE(formula.text(), text);
    QVERIFY2(formula.isWellFormed() && formula.unknownCommands().isEmpty(),
             qPrintable(formula.source()));
}

void FormulaTest::noLetterVanishes()
{
    const QStringList pieces{"{",       "}",        "^", "_",       "\\frac ", "\\sqrt ",
                             "\\left ", "\\right ", "(", "\\over ", "\\hat ",  "\\text ",
                             "\\mine ", "\\ce ",    "$", "+",       "Q",       "Q"};
    QRandomGenerator random(1);
    for (int round = 0; round < 3000; ++round) {
        QString source;
        for (int i = 0; i < 9; ++i)
            source += pieces[random.bounded(int(pieces.size()))];
        QVERIFY2(Formula(source).text().count(u'Q') == source.count(u'Q'), qPrintable(source));
    }
}

void FormulaTest::deepNestingShowsAsTyped()
{
    for (const QString &opener : QStringList{"{", "\\sqrt ", "\\left(", "a\\over ", "x^{", "\\ce{"})
        QVERIFY2(Formula(opener.repeated(20'000) + u'Q').text().contains(u'Q'), qPrintable(opener));
}

CURSUS_TEST(FormulaTest)
#include "formula_test.moc"
