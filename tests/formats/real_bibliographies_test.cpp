#include "check/record_checks.h"
#include "formats/bibtex/reader.h"
#include "record/values/typed_names.h"
#include "select/owner_names.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/importing.h"

#include <QDir>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

/// Faults that people have reported of other tools' readers, and others of their kinds.
class RealBibliographiesTest : public QObject
{
    Q_OBJECT

private slots:
    void printsWhatTheFileMeans_data();
    void printsWhatTheFileMeans();
    void warnsOfWhatItCannotBeSureOf();
    void authorsAreReadAsPeopleWriteThem_data();
    void authorsAreReadAsPeopleWriteThem();
    void statusCountsInAnyField_data();
    void statusCountsInAnyField();
    void ownerIsFoundDespiteWhatFollowsTheName_data();
    void ownerIsFoundDespiteWhatFollowsTheName();
    void ownerWithPronounsIsBoldInAReference();
    void eastAsianNamesThatWereStoredKeepTheirOrder();
    void retractionIsAFinding();
    void dollarsOfMoneyStayText();
    void roundTripPrintsTheSameReferences_data();
    void roundTripPrintsTheSameReferences();
    void formulaWithAnUnknownCommandIsExportedAsText();
    void formulasInACvKeepTheirMeaning();
};

namespace {

Incoming readBibliography(const QString &name)
{
    return readFiles({fixture("bibliographies/" + name)});
}

Fields fieldsOfArticle(const QString &fields)
{
    return bibtex::read("@article{a, " + fields + u'}').value().value.entries.first()->fields;
}

QStringList printedReferences(const Profile &profile, const QString &style)
{
    CvRequest request = requestFor(profile);
    request.variant.citationStyle = style;
    QStringList lines = QString::fromUtf8(exported(request, "txt")).split(u'\n');
    lines.replaceInStrings(QRegularExpression(R"(^ *\[\d+\] *)"), {});
    lines.sort();
    return lines;
}

} // namespace

void RealBibliographiesTest::printsWhatTheFileMeans_data()
{
    QTest::addColumn<QString>("file");
    QTest::addColumn<QStringList>("phrases");
    const QList<QStringList> cases{
        {"formulas.bib", "An 𝒪(n log n) algorithm for k-means in ℝᵈ", "Bₛ⁰ → μ⁺μ⁻ and tt̄H at √s=13",
         "Spin-1/2 chains with d_(x²−y²) pairing", "or SO₄²⁻ and ¹⁴₆C.", "≤ ‖f‖_∞", "√(n+1)"},
        {"structures.bib", "Spin 1/2, C(n, k) and ∛(n+1)", "p ∤ n, P ⊊ Q, A ⋊ B, X ↪ Y and ⌊n⌋",
         "SO₄²⁻ by Ti₃C₂Tₓ at 250 K"},
        {"crossref-maths.json", "Decay of H₂O at √s=10³ GeV and spin 1/2."},
        {"mathml.json", "Spin 1/2 states of ³⁸Ca at √s=7 TeV", "Bounds in Lᵖ spaces"},
        {"tags-in-bibtex.bib", "in RuO₂ films", "A new Firnus from", "Uptake of CO₂."},
        {"crossref-handling-editor.json", "PLOS ONE 3(2), p. e123"},
        {"orcid-same-names.json", "Y. Wang, J. Li, I. Voss and Y. Wang."},
        {"../safety/orcid-private-name.json", "Cold Comfort: A History of Ice Cores",
         "Advising\n========\n\n2021\n  Thesis of my student Teo"},
        {"mixed.ris", "A report. Report. Polar Board, 2020.", "In Proc. Ice, 2019."},
        {"dates.ris", "Ann. Ice, 2012. doi:10.5555/a.1"},
        {"medline.nbib", "Voss. Firn density in the Alps. The", "pp. 283–298, 301"},
        {"cjk-names.bib", "林小雪 and 高山", "김하늘 and 山田雪子"},
        {"author-separators.bib", "Ila Voss, Teo Marn and Uma Pell. Paper 1",
         "Ila Voss, Teo Marn and Uma Pell. Paper 2", "Ila Voss and Teo Marn. Paper 3",
         "Ila Voss, Teo Marn et al. Paper 4"},
        {"accents.bib", "Thắng Nguyễn, Mai Lương and Ana Ștefan",
         "A. Melʹkov, C. Waęsa and D. Đokić"},
        {"cyrillic.bib", "Voss. Вода. Journal"},
        {"name-macro.bib", "Ila Voss and Teo Marn. One", "\\me and Teo Marn. Two"},
        {"annotations.bib", "Noor Haddad‡, Ila Voss† and Teo Marn", "† Corresponding author"},
        {"bold-names.bib", "] Ila Voss and Teo Marn. One", "] Teo Karl Marn. Two",
         "] Ila Voss and Teo Marn. Three"},
        {"status.bib", "One. 2026. Submitted to Journal", "Two. 2026. Under review at Journal",
         "Three. 2026. Submitted to Journal", "Four. 2026. Submitted to Journal"},
        {"fields.bib", "Invited talk. Northern Meeting, Skarvik",
         "Radar methods. In A Handbook of Ice", "Master’s thesis",
         "Research in Astronomy and Astrophysics", "pp. 43–58"},
        {"escaped-brace.bib", "Ila Voss. Water. 2012."},
        {"scopus.csv", "Water under the ice. In Journal of Cold Regions 4, pp. 11–19, 2021.\n"},
        {"serial-dates.csv", "Aug 2021 – Jul 2024"},
        {"colon.yaml", "- Winner: Ice Prize 2020"},
        {"markdown.json", "I study ice.\n", "See my site (https://example.org)."},
        {"fenced.json", "Lecturer | Aug 2021 – present"},
        {"comment-first.json", "Postdoc | Sep 2016 – Jul 2021"}};
    for (const QStringList &each : cases)
        QTest::newRow(qPrintable(each.first())) << each.first() << each.mid(1);
}

void RealBibliographiesTest::printsWhatTheFileMeans()
{
    QFETCH(QString, file);
    QFETCH(QStringList, phrases);
    const QString text = textOf(readBibliography(file).profile.value());
    for (const QString &phrase : std::as_const(phrases))
        QVERIFY2(text.contains(phrase), qPrintable(phrase + " is not in:\n" + text));
    QVERIFY(!text.contains("Cited by") && !text.contains("edited by")
            && !text.contains("translated"));
}

void RealBibliographiesTest::warnsOfWhatItCannotBeSureOf()
{
    const Problem macro = readBibliography("name-macro.bib").warnings.value(0);
    QCOMPARE(macro.place + u' ' + macro.cause,
             "8 Cursus does not know \\me, and prints it as typed");
    QVERIFY(readBibliography("escaped-brace.bib").warnings.value(0).cause.contains("partner"));
    QCOMPARE(readBibliography("formulas.bib").warnings, Warnings());
}

void RealBibliographiesTest::authorsAreReadAsPeopleWriteThem_data()
{
    QTest::addColumn<QString>("field");
    QTest::addColumn<QString>("families");
    const QList<QStringList> cases{
        {"I. Voss, T. Marn", "Voss|Marn"},
        {"García López, María José", "García López"},
        {"Voss, Ila and García López, María José", "Voss|García López"},
        {"Teo Marn and García López, María José", "Marn|García López"},
        {"van der Pell, Teo Karl and Ila Voss", "Pell|Voss"},
        {"Voss, I. \\& Marn, T.", "Voss|Marn"},
        {"Ila Voss; Teo Marn; Uma Pell", "Voss|Marn|Pell"},
        {R"({\color{red} Ila Voss} and \textbf{\textcolor[rgb]{0,0,1}{Marn, Teo}})", "Voss|Marn"},
        {"Voss$^{a,*}$, Ila and Marn$^{1}$, Teo", "Voss|Marn"},
        {"林 小雪 and 小雪 林 and 山田 花", "林|林|山田"}};
    for (const QStringList &each : cases)
        QTest::newRow(qPrintable(each[0])) << each[0] << each[1];
}

void RealBibliographiesTest::authorsAreReadAsPeopleWriteThem()
{
    QFETCH(QString, field);
    QFETCH(QString, families);
    const Fields fields = fieldsOfArticle("author = {" + field + u'}');
    QStringList read;
    for (const PersonName &name : fields[key::authors])
        read.append(name.family);
    QCOMPARE(read.join(u'|'), families);
}

void RealBibliographiesTest::statusCountsInAnyField_data()
{
    QTest::addColumn<QString>("fields");
    QTest::addColumn<QString>("status");
    const QList<QStringList> cases{
        {"journal = {Ice}, pubstate = {inpreparation}", "in-preparation"},
        {"journal = {Ice}, status = {Under Review}", "under-review"},
        {"journal = {Ice}, status = {draft}", "in-preparation"},
        {"journal = {Ice}, status = {revised}", "under-review"},
        {"journal = {Ice}, status = {published}", ""},
        {"journal = {Ice}, number = {submitted}", "submitted"},
        {"journal = {Ice}, month = {in press}", "in-press"},
        {"journal = {Ice}, publisher = {Submitted}", "submitted"},
        {"journal = {Ice}, howpublished = {under review}", "under-review"},
        {"journal = {Ice}, note = {Best paper}, addendum = {under review}", "under-review"},
        {"journal = {Ice}, note = {12 pages; submitted to Ice}", "submitted"},
        {"journal = {Ice [submitted]}", "submitted"},
        {"journal = {Soumis à Glace}", "submitted"},
        {"journal = {Hielo}, note = {en prensa}", "in-press"},
        {"journal = {Ice}, keywords = {snow, in preparation}", "in-preparation"},
        {"journal = {Ice}, volume = 3, keywords = {submitted}", ""},
        {"journal = {Ice}, doi = {10.5555/1}, keywords = {submitted}", ""},
        {"journal = {Ice}, keywords = {accepted norms}", ""},
        {"journal = {Ice}, note = {Received 2 May, accepted 3 June 2020}", ""}};
    for (const QStringList &each : cases)
        QTest::newRow(qPrintable(each[0])) << each[0] << each[1];
}

void RealBibliographiesTest::statusCountsInAnyField()
{
    QFETCH(QString, fields);
    QFETCH(QString, status);
    QCOMPARE(fieldsOfArticle("title = {T}, " + fields).text(key::status), status);
}

void RealBibliographiesTest::ownerIsFoundDespiteWhatFollowsTheName_data()
{
    QTest::addColumn<QString>("name");
    QTest::addColumn<QString>("author");
    for (const char *name :
         {"Ila Voss (she/her)", "Ila Voss she/her", "Ila Voss (林小雪)", "林小雪 (Ila Voss)",
          "Ila Voss PhD FRS", "VOSS Ila", "Ing. Ila Voss, CSc."})
        QTest::newRow(name) << QString::fromUtf8(name) << "Voss, I.";
    QTest::newRow("the second script") << "Ila Voss (林小雪)" << "林, 小雪";
}

void RealBibliographiesTest::ownerIsFoundDespiteWhatFollowsTheName()
{
    QFETCH(QString, name);
    QFETCH(QString, author);
    const Profile profile = read(R"({"basics": {"name": ")" + name.toUtf8() + R"("}})");
    const OwnerNames owner(*profile.person);
    QVERIFY(owner.matches(parseName(author)));
    QVERIFY(!owner.matches(parseName("Teo Voss")));
}

void RealBibliographiesTest::ownerWithPronounsIsBoldInAReference()
{
    QVERIFY(exported(requestFor(readBibliography("pronouns.yaml").profile.value()), "md")
                .contains("**Ila Voss** and Teo Marn"));
}

/// Cursus 1.0 stored a name from a bibliography given name first, and a typed one as it was typed.
void RealBibliographiesTest::eastAsianNamesThatWereStoredKeepTheirOrder()
{
    const Profile profile = profileWith(
        R"({"kind": "publication", "title": "T", "authors": ["小雪 林", "高 山", "雪子 山田", "김 하늘"]})");
    QVERIFY(textOf(profile).contains("林小雪, 高山, 山田雪子 and 김하늘"));
}

void RealBibliographiesTest::retractionIsAFinding()
{
    const Profile profile = readBibliography("medline.nbib").profile.value();
    const QList<Finding> findings = checkRecord(profile, profile.fullVariant(), today(), "en");
    QVERIFY(std::ranges::any_of(findings,
                                [](const Finding &one) { return one.text.contains("retracted"); }));
}

void RealBibliographiesTest::dollarsOfMoneyStayText()
{
    const QString money = "From $5 to $10: US$40k for R_lab, or $2$3";
    const Profile typed = profileWith(
        R"({"kind": "publication", "title": "The $x^2$ of it"}, {"kind": "publication", "title": ")"
        + money.toUtf8() + R"("})");
    for (const QString &format : QStringList{"json", "csl-json", "bibtex"}) {
        const QString text = textOf(read(exported(requestFor(typed), format)));
        QVERIFY2(text.contains("The $x^2$ of it") && text.contains(money), qPrintable(text));
    }
    QVERIFY(textOf(read(R"([{"type": "book", "title": "From $5 to $10 with $k$-means"}])"))
                .contains("From $5 to $10 with k-means"));
}

void RealBibliographiesTest::roundTripPrintsTheSameReferences_data()
{
    QTest::addColumn<QString>("file");
    QTest::addColumn<QString>("format");
    const QStringList files =
        QDir(fixture("bibliographies"))
            .entryList({"*.bib", "*.ris", "*.nbib", "crossref-*", "mathml.json"});
    for (const QString &file : files + QStringList{"../references.json"}) {
        for (const QString &format : QStringList{"bibtex", "csl-json"})
            QTest::newRow(qPrintable(file + u' ' + format)) << file << format;
    }
}

void RealBibliographiesTest::roundTripPrintsTheSameReferences()
{
    QFETCH(QString, file);
    QFETCH(QString, format);
    const Profile profile = readBibliography(file).profile.value();
    const Profile again = read(exported(requestFor(profile), format));
    for (const QString &style : QStringList{"plain", "apa", "ieee"})
        QCOMPARE(printedReferences(again, style), printedReferences(profile, style));
    if (file == "formulas.bib") {
        const auto formulasOf = [](const Profile &some) {
            return nativeJson(some).split('\n').join().count("\"formula\"");
        };
        QCOMPARE(formulasOf(again), formulasOf(profile));
        QCOMPARE_GT(formulasOf(again), 20);
    }
}

void RealBibliographiesTest::formulaWithAnUnknownCommandIsExportedAsText()
{
    const QByteArray bib = exported(
        requestFor(read(R"([{"type": "book", "title": "A $\\input{secret}$"}])")), "bibtex");
    QVERIFY2(bib.contains("input") && !bib.contains("\\input"), bib.constData());
}

void RealBibliographiesTest::formulasInACvKeepTheirMeaning()
{
    const Profile latex = read(R"(\documentclass{article}\begin{document}{\Huge Ila Voss}
        \section{Publications}\begin{enumerate}\item Ila Voss. Spin $\frac12$ of \ce{SO4^2-} at
        $\sqrt{s+1}$ with $\binom{n}{k}$ and $\hat{B}_s^0$ decays. \emph{Ice Letters} 3, 1--9, 2021.
        \end{enumerate}\end{document})");
    const Profile word = read(exported(requestFor(latex), "docx"));
    for (const Profile &profile : {latex, word}) {
        const RichText title = profile.entries.first()->fields[key::title];
        QCOMPARE(title.toString(), "Spin 1/2 of SO₄²⁻ at √(s+1) with C(n, k) and B̂ₛ⁰ decays");
        QCOMPARE(std::ranges::count_if(title.spans(), &Span::isFormula), 5);
    }
}

CURSUS_TEST(RealBibliographiesTest)
#include "real_bibliographies_test.moc"
