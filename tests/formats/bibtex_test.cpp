#include "record/publication/csl_item.h"
#include "record/values/typed_dates.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/importing.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class BibtexTest : public QObject
{
    Q_OBJECT

private slots:
    void latexBecomesText_data();
    void latexBecomesText();
    void formattingAndProtectedCaseSurvive();
    void namesAreReadInEveryForm_data();
    void namesAreReadInEveryForm();
    void datesKeepTheirPrecision_data();
    void datesKeepTheirPrecision();
    void habitsOfExportersAreUndone();
    void stringsAndCrossReferencesResolve();
    void brokenEntryCostsOnlyItself_data();
    void brokenEntryCostsOnlyItself();
    void lossesAreWarnedOf();
    void limitsAreNamed_data();
    void limitsAreNamed();
    void exportReadsBackAsTyped();
    void anAddendumIsNoPartOfAVenue();
    void linksInANoteAreKept();
    void aPendingPatentIsNoManuscript();
};

namespace {

Fields fieldsOf(const QString &body, const QString &type = "article")
{
    return read((u'@' + type + "{key, " + body + "}").toUtf8()).entries.first()->fields;
}

/// "given|particle|family|suffix" or "{literal}", with marks, between semicolons.
QString partsOf(const Names &names)
{
    QStringList each;
    for (const PersonName &name : names) {
        each.append(
            (name.literal.isEmpty()
                 ? QStringList{name.given, name.particle, name.family, name.suffix}.join(u'|')
                 : u'{' + name.literal + u'}')
            + name.markSigns());
    }
    return each.join("; ");
}

QStringList titlesOf(const Profile &profile)
{
    QStringList titles;
    for (const EntryPtr &entry : profile.entries)
        titles.append(entry->fields.text(key::title));
    return titles;
}

} // namespace

void BibtexTest::latexBecomesText_data()
{
    QTest::addColumn<QString>("latex");
    QTest::addColumn<QString>("text");
    const auto row = [](const QString &latex, const QString &text) {
        QTest::newRow(qPrintable(latex)) << latex << text;
    };
    row(R"x({\'e}\'{e}{\'{e}} \"o \c{c} \v s \'\i{} Gro\ss e {\AA}{\o})x", "ééé ö ç š í Große Åø");
    row(R"x(Jos{\a'e} \a`a)x", "José à");
    row("The {DNA} of {B}ayes --- 1--2", "The DNA of Bayes — 1–2");
    row(R"x(``Quoted'' \enquote{twice} A\&M 5\% R\_lab \#1 & co)x",
        "“Quoted” “twice” A&M 5% R_lab #1 & co");
    row(R"x($\sqrt{s} = 13$~TeV $t\bar{t}$ $\alpha$-helix $\mathbb{R}^n$ 30$^\circ$)x",
        "√s=13 TeV tt̄ α-helix ℝⁿ 30°");
    row(R"x({\$}{\$}{\backslash}alpha {\$}{\$}-stable {\unicode{8467}} $\frac{a+b}{2}$ \SI{5}{K})x",
        "α-stable ℓ (a+b)/2 5 K");
    row(R"x(<inline-formula><tex-math notation="LaTeX">$\mu$</tex-math></inline-formula>W {\textless}i{\textgreater}{Firn}{\textless}/i{\textgreater})x",
        "μW Firn");
    row("From $5 to $10, or $40k", "From $5 to $10, or $40k");
    row(R"x(\unknown{kept} and \gadget stay)x", R"x(\unknown{kept} and \gadget stay)x");
    row(R"x(Salt {\&}amp; <i>Ice</i>, p < 0.05)x", "Salt & Ice, p < 0.05");
    row(R"x(\href{https://example.org}{Site} \url{a.org/~b\_c})x", "Site a.org/~b_c");
}

void BibtexTest::latexBecomesText()
{
    QFETCH(QString, latex);
    QFETCH(QString, text);
    QCOMPARE(fieldsOf("title = {" + latex + "}").text(key::title), text);
}

void BibtexTest::formattingAndProtectedCaseSurvive()
{
    const Fields fields = fieldsOf(R"x(title = {{\em E. coli} and CO$_2$ {in vitro} with {DNA}})x");
    QCOMPARE(fields[key::title].spans(), (QList<Span>{{.text = "E. coli", .italic = true},
                                                      {" and CO"},
                                                      {.text = "2", .subscript = true},
                                                      {" "},
                                                      {.text = "in vitro", .keepCase = true},
                                                      {" with DNA"}}));
    QVERIFY(fieldsOf(R"x(title = "{All in braces}")x")[key::title].isPlain());
}

void BibtexTest::namesAreReadInEveryForm_data()
{
    QTest::addColumn<QString>("field");
    QTest::addColumn<QString>("parts");
    const auto row = [](const QString &field, const QString &parts) {
        QTest::newRow(qPrintable(field)) << field << parts;
    };
    row(R"x(K\H ov\'ari, Em and van der Pell, Jr., Teo and {Moss and Fern Group} and others)x",
        "Em||Kővári|; Teo|van der|Pell|Jr.; {Moss and Fern Group}; {et al.}");
    row("Pell III, Teo F", "Teo F||Pell III|");
    row("Ila K. Voss AND Uma de la Marn and\n  A.~B. Rao",
        "Ila K.||Voss|; Uma|de la|Marn|; A. B.||Rao|");
    row(R"x({Voss}, Ila and {\"O}zge {Marn Pell} and \'Eva Gro\ss and Teo Pell, Jr.)x",
        "Ila||Voss|; Özge||Marn Pell|; Éva||Groß|; Teo||Pell|Jr.");
    row(R"x(Voss*†, I. and Teo Marn$^{*}$ and Pell\textsuperscript{\dag}, Uma)x",
        "I.||Voss|*†; Teo||Marn|*; Uma||Pell|†");
    row("family=Pell, given=Uma, prefix=van, useprefix=true and Sukarno",
        "Uma|van|Pell|; {Sukarno}");
    row("Ila Voss, Teo Marn, Uma Pell, Ravi Rao", "Ila||Voss|; Teo||Marn|; Uma||Pell|; Ravi||Rao|");
    row(R"x(\textbf{Voss, I.} and {\bf Teo M{\"a}rn}$^{1,*}$ and Uma Van Pell 0001 and Rao, J. -W., 3rd)x",
        "I.||Voss|; Teo||Märn|*; Uma||Van Pell|; J.-W.||Rao|3rd");
    row("Voss I, Marn TK", "I||Voss|; TK||Marn|");
    row("Voss IK and The Firn Collaboration", "IK||Voss|; {The Firn Collaboration}");
}

void BibtexTest::namesAreReadInEveryForm()
{
    QFETCH(QString, field);
    QFETCH(QString, parts);
    QCOMPARE(partsOf(fieldsOf("title = {T}, author = {" + field + "}")[key::authors]), parts);
}

void BibtexTest::datesKeepTheirPrecision_data()
{
    QTest::addColumn<QString>("body");
    QTest::addColumn<QString>("dates");
    const auto row = [](const QString &body, const QString &dates) {
        QTest::newRow(qPrintable(body)) << body << dates;
    };
    row("year = 2020", "2020");
    row("year = 2020, month = Aug", "Aug 2020");
    row(R"x(year = "2020", month = "12")x", "Dec 2020");
    row("year = {2020}, month = {MAR 1}", "2020-03-01");
    row(R"x(year = 2020, month = "10~" # jan)x", "2020-01-10");
    row("year = 2020, month = oct # {-} # nov", "Oct 2020 – Nov 2020");
    row("date = {1988/1992}", "1988 – 1992");
    row("date = {2004-22}", "Summer 2004");
    row("date = {2016-07-18T20:26:06+10:00}", "2016-07-18");
    row("date = {1999-uu}", "1999");
    row("date = {199u}", "1990s");
    row("date = {-0876}", "876 BC");
}

void BibtexTest::datesKeepTheirPrecision()
{
    QFETCH(QString, body);
    QFETCH(QString, dates);
    QCOMPARE(fieldsOf("title = {T}, " + body)[key::dates], parseDates(dates));
}

void BibtexTest::habitsOfExportersAreUndone()
{
    const Fields scholar = fieldsOf("title = {T}, journal = {arXiv preprint arXiv:2401.01234v2}");
    QCOMPARE(scholar.text(key::type) + scholar.text(key::arxiv) + scholar.text(key::venue),
             "preprint2401.01234");
    const Fields dblp = fieldsOf("title = {T}, journal = {CoRR}, volume = {abs/2401.01234}");
    QCOMPARE(dblp.text(key::type) + dblp.text(key::arxiv) + dblp.text(key::volume),
             "preprint2401.01234");
    const Fields ads = fieldsOf(
        R"x(title = {T}, journal = {\prl}, eprint = {2401.01234}, url = {https://doi.org/10.5555/a\_b}, note = {cited By 3})x");
    QCOMPARE(ads.text(key::type) + ads.text(key::venue) + ads.text(key::doi) + ads.text(key::note),
             "articlePhysical Review Letters10.5555/a_b");
    QCOMPARE(fieldsOf("title = {T}, collaboration = {FIRN}", "misc").text(key::authors),
             "FIRN Collaboration");

    const Fields inPress = fieldsOf("title = {T}, journal = {Ice}, year = {in press}");
    QCOMPARE(inPress.text(key::status) + inPress.text(key::dates), "in-press");
    const Fields submitted = fieldsOf("title = {T}, journal = {Submitted to Ice Letters}");
    QCOMPARE(submitted.text(key::status) + submitted.text(key::venue), "submittedIce Letters");
    const Fields remarked = fieldsOf("title = {T}, journal = {Ice (under review)}, volume = {n/a}");
    QCOMPARE(remarked.text(key::status) + remarked.text(key::venue) + remarked.text(key::volume),
             "under-reviewIce");
    QCOMPARE(fieldsOf("title = {T}, journal = {Ice}, note = {Major revision}").text(key::status),
             "under-review");
    QVERIFY(!fieldsOf("title = {T}, note = {Submitted to the Faculty of Science}", "phdthesis")
                 .contains(key::status));
    QVERIFY(
        !fieldsOf("title = {T}, journal = {Submitted Papers}, volume = 3").contains(key::status));
}

void BibtexTest::stringsAndCrossReferencesResolve()
{
    const auto result = readProfile(R"x([1] Text before, from ila@example.org.
        @String(ice = "Ice") @preamble{"\newcommand{\swap}[2]{#2#1}"}
        % @article{off, title = {Commented}}
        @comment{ @article{off2, title = {Commented too}} }
        @InProceedings(child, Title = ice # " and " # {\swap{ow}{Sn}}, % a remark
                       crossref = "PARENT",)
        @proceedings{parent, title = {The } # ice # { Meeting}, year = 2019, doi = {10.5555/whole}})x");
    QVERIFY(result && result->warnings.isEmpty());
    QCOMPARE(titlesOf(result->value), (QStringList{"Ice and Snow", "The Ice Meeting"}));
    const Fields &child = result->value.entries.first()->fields;
    QCOMPARE(child.text(key::venue) + child.text(key::dates) + child.text(key::doi),
             "The Ice Meeting2019");
}

void BibtexTest::brokenEntryCostsOnlyItself_data()
{
    QTest::addColumn<QByteArray>("broken");
    QTest::newRow("value") << QByteArray("@article{b, title = {Two,\n year = {2020}\n}");
    QTest::newRow("entry") << QByteArray("@article{b, title = {Two},\n year = {2020}\n");
    QTest::newRow("quote") << QByteArray("@article{b, title = \"Two,\n year = {2020}}");
    QTest::newRow("opening") << QByteArray("@article b, title = {Two}}");
    QTest::newRow("equals") << QByteArray("@article{b, title {Two}}");
}

void BibtexTest::brokenEntryCostsOnlyItself()
{
    QFETCH(QByteArray, broken);
    const auto result =
        readProfile("@article{a, title = {One}}\n\n" + broken + "\n@article{c, title = {Three}}");
    QCOMPARE(titlesOf(result->value), (QStringList{"One", "Three"}));
    QCOMPARE(result->warnings.size(), 1);
    QCOMPARE(result->warnings.first().place, "3");
}

void BibtexTest::lossesAreWarnedOf()
{
    const auto causeOf = [](const QByteArray &text) {
        return readProfile(text)->warnings.value(0).cause;
    };
    QVERIFY(
        causeOf("@article{a, title = {One}},\n year = {2020}}").contains("extra closing brace"));
    QVERIFY(causeOf("@article{a, title = {One}, journal = jpm}").contains("jpm"));
    QVERIFY(causeOf("@book{a, title = {A}, crossref = {b}}\n@book{b, title = {B}, crossref = {a}}")
                .contains("cycle"));
}

void BibtexTest::limitsAreNamed_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("limit");
    QByteArray doubling = "@string{s0 = {ice}}\n";
    QByteArray chain;
    for (int i = 1; i < 200; ++i) {
        doubling += QString("@string{s%1 = s%2 # s%2}\n").arg(i).arg(i - 1).toUtf8();
        chain += QString("@book{k%1, title = {T}, crossref = {k%2}}\n").arg(i).arg(i + 1).toUtf8();
    }
    QTest::newRow("@string") << doubling << "1 MiB";
    QTest::newRow("crossref") << chain << "128";
    QTest::newRow("braces") << QByteArray("@book{a, title = " + QByteArray(200, '{')) << "128";
    QTest::newRow("macro") << QByteArray(R"x(@preamble{"\def\a{\a\a}"} @book{a, title = {\a}})x")
                           << "128";
    QTest::newRow("authors") << QByteArray("@book{a, author = {"
                                           + QByteArray("A B and ").repeated(20'001) + "}}")
                             << "20,000";
}

void BibtexTest::limitsAreNamed()
{
    QFETCH(QByteArray, text);
    QFETCH(QString, limit);
    const QString cause = readProfile(text).error_or(Problem()).cause;
    QVERIFY2(cause.contains("limit is " + limit), qPrintable(cause));
}

void BibtexTest::exportReadsBackAsTyped()
{
    QRandomGenerator random(5);
    for (int round = 0; round < 100; ++round) {
        Profile profile = profileWith(
            R"x({"kind": "publication", "type": "workshop", "status": "in-press", "pages": "1–9",
            "authors": ["Voss, Ila", {"literal": "Moss and Fern, Ltd"}, "Teo van der Pell Jr.", "et al."],
            "dates": [{"start": "2021-03-14"}], "doi": "10.5555/a_b", "arxiv": "2401.01234"})x");
        Entry entry = *profile.entries.first();
        entry.fields.set(
            key::title,
            RichText(
                ("Ice " + randomText(random) + R"x( -- {a} \b ~^'' 5% <i>c</i>)x").simplified()));
        entry.fields.set(key::venue, QString("On " + randomText(random)).simplified());
        profile.replace(entry);
        const QByteArray bibtex = exported(requestFor(profile), "bibtex");
        QVERIFY2(read(bibtex).entries.first()->fields == entry.fields, bibtex.constData());
    }
}

void BibtexTest::anAddendumIsNoPartOfAVenue()
{
    const Fields fields = read("@unpublished{a, title = {Firn}, note = {Submitted to Nature}, "
                               "addendum = {Equal contribution}}")
                              .entries.first()
                              ->fields;
    QCOMPARE(fields.text(key::venue), "Nature");
    QCOMPARE(fields.text(key::note), "Equal contribution");
}

void BibtexTest::linksInANoteAreKept()
{
    const Profile profile =
        read(R"(@misc{a, title = {Firn}, note = {\href{https://example.org/a.pdf}{PDF}}}
                @misc{b, title = {Snow}, note = {See \href{https://example.org/b}{the code}}})");
    const Fields &alone = profile.entries.first()->fields;
    QCOMPARE(alone[key::links], (Links{{"PDF", "https://example.org/a.pdf"}}));
    QCOMPARE(alone.text(key::note), QString());
    const Fields &worded = profile.entries.last()->fields;
    QCOMPARE(worded[key::links], (Links{{"the code", "https://example.org/b"}}));
    QCOMPARE(worded.text(key::note), "See the code");
}

void BibtexTest::aPendingPatentIsNoManuscript()
{
    const Profile profile = read(
        "@patent{a, title = {Probe}, type = {patrequs}, number = 18409, pubstate = {Pending}}");
    QVERIFY(!profile.entries.first()->fields.contains(key::status));
    const QString text = textOf(profile);
    QVERIFY2(text.contains("US patent application") && text.contains("Pending"), qPrintable(text));
}

CURSUS_TEST(BibtexTest)
#include "bibtex_test.moc"
