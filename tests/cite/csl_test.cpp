#include "cite/citation_style.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/importing.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class CslTest : public QObject
{
    Q_OBJECT

private slots:
    void elementsFollowTheSpecification_data();
    void elementsFollowTheSpecification();
    void builtInStylesWriteAnArticle_data();
    void builtInStylesWriteAnArticle();
    void bibliographyIsSortedAndTellsYearsApart();
    void cvTakesItsOwnLanguageAndLinks();
    void dependentStyleUsesItsParent();
    void faultyStyleNamesCauseAndLine_data();
    void faultyStyleNamesCauseAndLine();
};

namespace {

QByteArray styleWith(const QByteArray &layout, const QByteArray &options = {},
                     const QByteArray &before = {})
{
    return R"(<style xmlns="http://purl.org/net/xbiblio/csl" version="1.0" )" + options + ">\n"
           + before + "<bibliography><layout>" + layout + "</layout></bibliography></style>";
}

QStringList referencesIn(const CitationStyle &style, const QList<Fields> &publications)
{
    QStringList lines;
    for (const RichText &line : style.bibliography(publications))
        lines.append(line.toString());
    return lines;
}

QList<Fields> references()
{
    return readPublications({fixture("references.json")})->value;
}

} // namespace

void CslTest::elementsFollowTheSpecification_data()
{
    QTest::addColumn<QByteArray>("layout");
    QTest::addColumn<QByteArray>("options");
    QTest::addColumn<QString>("item");
    QTest::addColumn<QString>("text");
    const auto row = [](const char *name, const QByteArray &layout, const QByteArray &options,
                        const QString &item, const QString &text) {
        QTest::newRow(name) << layout << options << item << text;
    };
    const QString people =
        R"("author": [{"given": "Jean-Luc", "family": "van Pell", "suffix": "Jr."}, {"given": "Ila K", "dropping-particle": "von", "family": "Voss"}])";
    row("initials", R"(<names variable="author"><name initialize-with=". " and="symbol"/></names>)",
        {}, people, "J.-L. van Pell Jr. & I. K. von Voss");
    row("inverted",
        R"(<names variable="author"><name name-as-sort-order="all" delimiter="; "/></names>)", {},
        people, "Pell, Jean-Luc van, Jr.; Voss, Ila K von");
    row("et al.", R"(<names variable="author"><name form="short"/></names>)",
        R"(et-al-min="2" et-al-use-first="1")", people, "van Pell et al.");
    row("family first", R"(<names variable="author"/>)", {},
        R"("author": [{"given": "小雪", "family": "林"}])", "林小雪");
    row("substitute",
        R"(<names variable="author"><substitute><text variable="title"/></substitute></names><text variable="title" prefix="!"/>)",
        {}, R"("title": "Firn")", "Firn");
    row("empty group",
        R"(<text value="a"/><group><text term="in"/><text variable="publisher"/></group>)", {},
        R"("title": "Firn")", "a");
    row("date range", R"(<date variable="issued" form="text"/>)", R"(default-locale="en-GB")",
        R"("issued": {"date-parts": [[2008, 5, 1], [2008, 5, 4]]})", "1–4 May 2008");
    row("season", R"(<date variable="issued" form="text"/>)", {},
        R"("issued": {"date-parts": [[2009]], "season": 4})", "Winter 2009");
    row("ordinals",
        R"(<number variable="edition" form="ordinal"/><number variable="volume" form="roman" prefix=" "/>)",
        {}, R"("edition": "2, 13", "volume": 14)", "2nd, 13th xiv");
    row("gender", R"(<number variable="edition" form="ordinal"/>)", R"(default-locale="fr-FR")",
        R"("edition": 1)", "1ʳᵉ");
    const QByteArray pages =
        R"(<label variable="page" form="short" suffix=" "/><text variable="page"/>)";
    row("Chicago pages", pages, R"(page-range-format="chicago")",
        R"("page": "71-72, 107-108, 321-328, 1496-1504")", "pp. 71–72, 107–8, 321–28, 1496–1504");
    row("expanded pages", pages, R"(page-range-format="expanded")", R"("page": "321-8")",
        "pp. 321–328");
    const QByteArray title =
        R"(<text variable="title" text-case="title" quotes="true" suffix="."/>)";
    row("title case", title, {},
        R"("title": "on the 'deep' iPhone: a two-part <span class=\"nocase\">in situ</span> study")",
        "“On the ‘Deep’ iPhone: A Two-Part in situ Study.”");
    row("German title", title, {}, R"("title": "Ist das kalt?", "language": "de")",
        "“Ist das kalt?”");
}

void CslTest::elementsFollowTheSpecification()
{
    QFETCH(QByteArray, layout);
    QFETCH(QByteArray, options);
    QFETCH(QString, item);
    QFETCH(QString, text);
    const Profile profile =
        read((R"([{"type": "book", "DOI": "10.5555/1", )" + item + "}]").toUtf8());
    QCOMPARE(referencesIn(CitationStyle::fromCsl(styleWith(layout, options)).value(),
                          {profile.entries.first()->fields}),
             QStringList{text});
}

void CslTest::builtInStylesWriteAnArticle_data()
{
    QTest::addColumn<QString>("text");
    QTest::newRow("apa")
        << "Voss, I. K., & Marn, T. (2021). Tides under the ice shelf: a view from below. Journal "
           "of Polar Methods, 12(3), 101–118. https://doi.org/10.5555/ice.2021.12";
    QTest::newRow("ieee")
        << "[1] I. K. Voss and T. Marn, “Tides under the ice shelf: a view from below,” J. Polar "
           "Meth., vol. 12, no. 3, pp. 101–118, Mar. 2021, doi: 10.5555/ice.2021.12.";
    QTest::newRow("chicago")
        << "Voss, Ila K., and Teo Marn. 2021. “Tides Under the Ice Shelf: A View from Below.” "
           "Journal of Polar Methods 12 (3): 101–18. https://doi.org/10.5555/ice.2021.12.";
}

void CslTest::builtInStylesWriteAnArticle()
{
    QFETCH(QString, text);
    QCOMPARE(
        referencesIn(CitationStyle::named(QString::fromLatin1(QTest::currentDataTag())).value(),
                     references().mid(0, 1)),
        QStringList{text});
}

void CslTest::bibliographyIsSortedAndTellsYearsApart()
{
    const QStringList apa = referencesIn(CitationStyle::named("APA").value(), references());
    QVERIFY(apa.first().startsWith("Demir, E. (2016)"));
    QVERIFY(apa[apa.size() - 2].contains("(2021a). Can radar"));
    QVERIFY(apa.last().contains("(2021b). Tides"));
    QVERIFY(referencesIn(CitationStyle::named("chicago").value(), references())
                .last()
                .startsWith("———. 2021b."));
}

void CslTest::cvTakesItsOwnLanguageAndLinks()
{
    const Reference reference =
        CitationStyle::named("apa", "de")->format(references()[5], Vocabulary("de"));
    QVERIFY(std::ranges::any_of(reference, [](const ReferencePart &part) {
        return part.text.toString().contains("Hrsg.");
    }));
    const Span doi = CitationStyle::named("apa")
                         ->format(references().first(), Vocabulary())
                         .last()
                         .text.spans()
                         .last();
    QCOMPARE(doi.text, "https://doi.org/10.5555/ice.2021.12");
    QCOMPARE(doi.link, doi.text);
}

void CslTest::dependentStyleUsesItsParent()
{
    const auto dependent = [](const QByteArray &parent) {
        return CitationStyle::fromCsl(
            R"(<style><info><title>Ice</title><link rel="independent-parent" href="http://example.org/)"
            + parent + R"("/></info></style>)");
    };
    QCOMPARE(referencesIn(dependent("ieee").value(), references()),
             referencesIn(CitationStyle::named("ieee").value(), references()));
    QVERIFY(dependent("polar-press").error().cause.contains("polar-press.csl"));
}

void CslTest::faultyStyleNamesCauseAndLine_data()
{
    QTest::addColumn<QByteArray>("style");
    QTest::addColumn<QString>("cause");
    const auto macros = [](int count, int calls) {
        QByteArray text = R"(<macro name="0"><text value="x"/></macro>)";
        for (int i = 1; i <= count; ++i)
            text +=
                "<macro name='" + QByteArray::number(i) + "'>"
                + QByteArray("<text macro='" + QByteArray::number(i - 1) + "'/>").repeated(calls)
                + "</macro>";
        return styleWith("<text macro='" + QByteArray::number(count) + "'/>", {}, text);
    };
    QTest::newRow("XML") << styleWith("<group>") << "not valid XML";
    QTest::newRow("missing") << styleWith("<text macro='a'/>") << "no macro “a”";
    QTest::newRow("cycle") << styleWith("<text macro='a'/>", {},
                                        "<macro name='a'><text macro='a'/></macro>")
                           << "cycle";
    QTest::newRow("deep") << macros(200, 1) << "limit is 128";
    QTest::newRow("wide") << macros(40, 2) << "expand too far";
    QByteArray laughs = "\n<!DOCTYPE style [<!ENTITY e0 'ha'>";
    for (int i = 1; i < 10; ++i) {
        const QByteArray earlier = "&e" + QByteArray::number(i - 1) + ';';
        laughs += "<!ENTITY e" + QByteArray::number(i) + " '" + earlier.repeated(10) + "'>";
    }
    QTest::newRow("entities") << laughs + "]><style>&e9;</style>" << "entity";
}

void CslTest::faultyStyleNamesCauseAndLine()
{
    QFETCH(QByteArray, style);
    QFETCH(QString, cause);
    const Problem problem = CitationStyle::fromCsl(style).error_or(Problem());
    QVERIFY2(problem.cause.contains(cause), qPrintable(problem.cause));
    QCOMPARE(problem.place, "2");
}

CURSUS_TEST(CslTest)
#include "csl_test.moc"
