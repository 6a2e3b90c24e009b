#include "merge/import_plan.h"
#include "reading/entries/entry_reader.h"
#include "reading/reader.h"
#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <QTest>
#include <QUrl>

using namespace cursus;
using namespace cursus::test;

/// Short CVs in plain text, Markdown and HTML, each of which shows one rule of the reader.
class CvTextTest : public QObject
{
    Q_OBJECT

private slots:
    /// A pattern with a mistake never matches, and Qt only warns of it.
    void init() { QTest::failOnWarning(); }
    void referencesAreSplit_data();
    void referencesAreSplit();
    void rolesShareTheEmployerAboveThem_data();
    void rolesShareTheEmployerAboveThem();
    void aLayoutIsRead_data();
    void aLayoutIsRead();
    void theHeaderTellsATownFromAName();
    void aHeaderInCapitalsNamesTheAuthor();
    void aCopiedWebPageIsUnglued();
    void proseWithoutHeadingsStaysReadable();
    void aSecondSummaryBecomesANote();
    void aPageLoadsNothing();
    void anAtSignAndPaderbornAreJustWords();
    void namesOfAnyFormPrecedeABooksTitle();
    void labelsWithoutBracketsAreNoNames();
    void headingsAreNumberedInThreeLevels();
    void linesUnderAnItemBelongToIt();
};

void CvTextTest::referencesAreSplit_data()
{
    QTest::addColumn<QString>("reference");
    QTest::addColumn<QString>("title");
    const auto row = [](const char *style, const QString &reference,
                        const QString &title = "Ice vs. water: A test") {
        QTest::newRow(style) << reference << title;
    };
    row("APA", "Voss, I., & Marn, T. (2020). Ice vs. water: A test. Ice Letters, 12(3), 101–118. "
               "https://doi.org/10.5555/a");
    row("Harvard",
        "Voss, I. and Marn, T. (2020) ‘Ice vs. water: A test’, Ice Letters, 12(3), pp. 101–118.");
    row("Vancouver", "Voss I, Marn T. Does ice flow? Ice Letters. 2020 Nov;12(3):101-118.",
        "Does ice flow?");
    row("Chicago",
        "Voss, Ila, and Teo Marn. “Ice vs. water: A test.” Ice Letters 12, no. 3 (2020): 101–118.");
    row("author-date",
        "Voss, Ila, and Teo Marn. 2020. “Ice vs. water: A test.” Ice Letters 12 (3): 101–118.");
    row("MLA", "Voss, Ila, and Teo Marn. “Ice vs. water: A test.” Ice Letters, vol. 12, no. 3, "
               "2020, pp. 101–118.");
    row("IEEE", "[4] I. Voss and T. Marn, \"Ice vs. water: A test,\" Ice Letters, vol. 12, no. 3, "
                "pp. 101–118, Sep. 2020.");
    row("Nature", "Voss, I. & Marn, T. Ice vs. water: A test. Ice Letters 12, 101–118 (2020).");
    row("biblatex", "Ila Voss and Teo Marn. “Ice vs. water: A test”. In: Ice Letters 12 (2020), "
                    "pages 101–118");
    row("ACM", "Ila Voss and Teo Marn. 2020. Ice vs. water: A test. Ice Letters 12(3), 101–118.");
    row("plain", "Ila Voss and Teo Marn. Ice in 2019. Ice Letters 12(3), pp. 101–118, 2020.",
        "Ice in 2019");
}

void CvTextTest::referencesAreSplit()
{
    QFETCH(QString, reference);
    QFETCH(QString, title);
    const Entry entry = reading::readEntry({{reference}}, {&publicationKind()}).entry;
    const Fields &fields = entry.fields;
    const auto &authors = fields[key::authors];
    QCOMPARE((QStringList{authors.value(0).family, authors.value(1).family, fields.text(key::title),
                          fields.text(key::venue), fields.text(key::volume),
                          fields.text(key::pages), fields.text(key::note)}),
             (QStringList{"Voss", "Marn", title, "Ice Letters", "12", "101–118", {}}));
    QCOMPARE(entry.dates().size(), 1);
    const DateRange date = entry.dates().first();
    QVERIFY(date.start.has_value());
    QCOMPARE(date.start->year(), 2020);
}

void CvTextTest::rolesShareTheEmployerAboveThem_data()
{
    QTest::addColumn<QByteArray>("cv");
    QTest::newRow("indented") << QByteArray(
        "Ila Voss\n\nEXPERIENCE\nNorthfield Lab\n  Director | 2021 – present\n    - Led\n\n  "
        "Engineer | 2018 – 2021");
    QTest::newRow("headings") << QByteArray(
        "# Ila Voss\n## Experience\n### Northfield Lab\n#### Director · 2021 – present\n- "
        "Led\n\n#### Engineer · 2018 – 2021");
    QTest::newRow("tables") << QByteArray(
        "<h1>Ila Voss</h1><h2>Experience</h2><p>Northfield Lab</p><table><tr><td>Director<td>2021 "
        "– present</table><ul><li>Led</ul><table><tr><td>Engineer<td>2018 – 2021</table>");
}

void CvTextTest::rolesShareTheEmployerAboveThem()
{
    QFETCH(QByteArray, cv);
    QCOMPARE(
        summariesOf(read(cv)),
        (QStringList{
            "position: dates=2021 – present; organization=Northfield Lab; role=Director; text=Led",
            "position: dates=2018 – 2021; organization=Northfield Lab; role=Engineer"}));
}

void CvTextTest::aLayoutIsRead_data()
{
    QTest::addColumn<QByteArray>("cv");
    QTest::addColumn<QString>("entry");
    const auto row = [](const char *name, const QByteArray &cv, const QString &entry) {
        QTest::newRow(name) << cv << entry;
    };
    const QString paper = "publication: authors=Zoë Marn; dates=2020; title=Firn; type=Journal "
                          "article; venue=Ice Letters";
    row("accents apart, and a legend",
        "Ila Voss\n\nPUBLICATIONS\nMarn, Zoe\u0308 (2020). Firn. Ice Letters.\n\n*Equal "
        "contribution",
        paper);
    row("a menu, and a number on its own",
        "<div><ul><li><a href='#p'>Awards</a></ul></div><h1>Ila "
        "Voss</h1><h2>Publications</h2><ol><li>[1]<p>Zoë Marn. Firn. Ice Letters, 2020.</p></ol>",
        paper);
    row("tags and links in Markdown",
        "# Ila Voss\n## Publications\n1. <b>Zoë Marn</b>. Firn. Ice Letters, "
        "2020.\n\n[Slides](https://example.org)\n",
        "publication: authors=Zoë Marn; dates=2020; links=Slides https://example.org; title=Firn; "
        "type=Journal article; venue=Ice Letters");
    row("a patent's two dates", "Ila Voss\n\nPATENTS\nA sensor\nFiled Mar 2020 · Granted Nov 2022",
        "patent: filed=Mar 2020; granted=Nov 2022; title=A sensor");
    row("a German term", "Ila Voss\n\nTEACHING\nWS 2021/22\tOptik",
        "teaching: dates=Fall 2021; title=Optik");
    row("a town before its state", "Ila Voss\n\nEXPERIENCE\n2020\tRanger\tFirnworks\tCold Bay, AK",
        "position: dates=2020; organization=Firnworks; place=Cold Bay, AK; role=Ranger");
    row("a town is no course", "Ila Voss\n\nTEACHING\n2020\tTutor\tArden University\tLondon, UK",
        "teaching: dates=2020; institution=Arden University; role=Tutor; text=London, UK");
    row("a campus", "Ila Voss\n\nEDUCATION\nPhD, University of Nevada, Reno, 2020",
        "education: dates=2020; degree=PhD; institution=University of Nevada, Reno");
    row("a degree as an item",
        "# Ila Voss\n## Education\nArden University\n\n- PhD in Physics, 2020",
        "education: dates=2020; degree=PhD; field=Physics; institution=Arden University");
    row("a day apart from its year",
        "Ila Voss\n\nTALKS\n2020\t“On firn.” Poster presented at the Ice Meeting. Apr 3.",
        "talk: dates=3 Apr 2020; event=Ice Meeting; title=On firn; type=Poster");
    row("the year before the month", "Ila Voss\n\nEXPERIENCE\n2020 Jun - 2022 May\tLecturer",
        "position: dates=Jun 2020 – May 2022; role=Lecturer");
    row("a status in place of a venue",
        "Ila Voss\n\nPUBLICATIONS\nVoss, I., & Marn, T. (in prep). How firn settles in warm years.",
        "publication: authors=I. Voss, T. Marn; status=In preparation; title=How firn settles in "
        "warm years");
    row("a reference in cells",
        "Ila Voss\n\nPUBLICATIONS\n2020\tI. Voss, T. Marn\tIce Letters\tHow firn settles in warm "
        "years",
        "publication: authors=I. Voss, T. Marn; dates=2020; title=How firn settles in warm years; "
        "type=Journal article; venue=Ice Letters");
    row("a grant among awards", "Ila Voss\n\nAWARDS\n2020\t“Firn in motion”, Polar Council, PI",
        "grant: dates=2020; funder=Polar Council; role=PI; title=Firn in motion");
    row("a list of journals", "Ila Voss\n\nSERVICE\nReviewer: Ice, Firn, Snow, Polar Record, Frost",
        "service: body=Ice, Firn, Snow, Polar Record, Frost; role=Reviewer");
    row("a remark on papers", "Ila Voss\n\nPUBLICATIONS\nMy h-index is 14, with 900 citations.",
        "custom: category=Publications; text=My h-index is 14, with 900 citations.");
    row("biblatex's volume and issue",
        "Ila Voss\n\nPUBLICATIONS\nZoë Marn. “Firn”. In: Ice Letters 46.1 (2020), pp. 3–9.",
        "publication: authors=Zoë Marn; dates=2020; issue=1; pages=3–9; title=Firn; type=Journal "
        "article; venue=Ice Letters; volume=46");
    row("a country's code",
        "Ila Voss\n\nEDUCATION\nPhD in Physics\nArden University\n2020\tDelft, NL",
        "education: dates=2020; degree=PhD; field=Physics; institution=Arden University; "
        "place=Delft, NL");
    row("a second term under the first",
        "Ila Voss\n\nTEACHING\nSpring 2019    Optics Lab\nSpring 2018\n\nLast updated on 1 May "
        "2026.",
        "teaching: dates=Spring 2019; Spring 2018; title=Optics Lab");
    row("a label in two rows", "Ila Voss\n\nSKILLS\nOperating    Linux, Plan 9\n  systems",
        "skill: group=Operating systems; keywords=Linux, Plan 9");
    row("a sentence in a cell",
        "Ila Voss\n\nAWARDS\n2020\tFirn Medal\tIt was for my work in Chile, Peru and the Alps.",
        "award: dates=2020; text=It was for my work in Chile, Peru and the Alps.; title=Firn "
        "Medal");
    row("a sentence with a role in it",
        "Ila Voss\n\nEXPERIENCE\nMap Checker at University of Tarn (Dec 2017). Comparing old "
        "charts "
        "for a coastal atlas with Professor Teo Marn",
        "position: dates=Dec 2017; organization=University of Tarn; role=Map Checker; "
        "text=Comparing old charts for a coastal atlas with Professor Teo Marn");
    row("terms parted by a remark",
        "Ila Voss\n\nTEACHING\nField Mapping; Fall 2017, 2018 (Online), 2021, 2022",
        "teaching: dates=Fall 2017; 2018; 2021; 2022; text=Online; title=Field Mapping");
    row("a year in Pandoc's attributes",
        "# Ila Voss\n## Awards\n::: {.entry when=\"2022\"}\nPebble Prize: *Keld Institute*\n:::\n",
        "award: awarder=Keld Institute; dates=2022; title=Pebble Prize");
    row("the event first",
        "Ila Voss\n\nTALKS\nIce Meeting 2022, University of Keld. How moraines move in warm years.",
        "talk: dates=2022; event=Ice Meeting 2022, University of Keld; title=How moraines move in "
        "warm years");
    row("a species in a title",
        "# Ila Voss\n## Publications\nZoë Marn. The pigment of *Sanguina nivaloides* in summer "
        "snow. *Ice Letters*, 2020.",
        "publication: authors=Zoë Marn; dates=2020; title=The pigment of Sanguina nivaloides in "
        "summer snow; type=Journal article; venue=Ice Letters");
    row("no referee", "Ila Voss\n\nREFERENCES\nAvailable upon request",
        "custom: category=References; text=Available upon request");
}

void CvTextTest::aLayoutIsRead()
{
    QFETCH(QByteArray, cv);
    QFETCH(QString, entry);
    const Profile profile = read(cv);
    QCOMPARE(summariesOf(profile), QStringList{entry});
    QCOMPARE(profile.person->fields.text(key::name), "Ila Voss");
    QCOMPARE(profile.person->fields.text(key::affiliations), QString());
}

void CvTextTest::theHeaderTellsATownFromAName()
{
    const Fields person =
        read("Cold Bay, AK\nIla Voss\nOpen to 2027 internships\n\nAWARDS\nMedal, 2020")
            .person->fields;
    QCOMPARE((QStringList{person.text(key::name), person.text(key::contacts),
                          person.text(key::availability)}),
             (QStringList{"Ila Voss", "Cold Bay, AK", "Open to 2027 internships"}));
}

void CvTextTest::aHeaderInCapitalsNamesTheAuthor()
{
    const Fields person =
        read("YAO LI\nCold Bay, AK 99571-0001\nyaoli.com.np\n\nAWARDS\nMedal, 2020").person->fields;
    QCOMPARE(person.get<PersonName>(key::name).family, "Li");
    QCOMPARE(person.text(key::contacts), "Cold Bay, AK 99571-0001");
    QVERIFY(person.text(key::links).endsWith("yaoli.com.np"));
}

void CvTextTest::aCopiedWebPageIsUnglued()
{
    const Profile profile =
        read("GLACIOLOGIST · NORTHFIELD\nIla Voss\n§ 01\nNews\n// latestSep 2026\nWe reached the "
             "bed.\n§ 02\nPublications\n// two papers01\nFirn\n02\nSnow\n"
             "§ 03\nProjects\n// open sourceFirnlight\nAn open radar that is now in use on thirty "
             "glaciers.\nPythonRustFPGA\n§ 04\nSkills\nLanguages\n§ 05\nAwards\nCareer MedalUnion "
             "of Ice Sciences\n2023\nPoster PrizeArden University\n2021\nTravel AwardKeld "
             "Institute\n2020");
    QCOMPARE(profile.person->fields.text(key::name), "Ila Voss");
    QCOMPARE(
        summariesOf(profile),
        (QStringList{"news: dates=Sep 2026; text=We reached the bed.", "publication: title=Firn",
                     "publication: title=Snow",
                     QString("project: keywords=Python, Rust, FPGA; name=Firnlight; text=An open "
                             "radar that is now in use on thirty glaciers."),
                     "skill: group=Languages",
                     "award: awarder=Union of Ice Sciences; dates=2023; title=Career Medal",
                     "award: awarder=Arden University; dates=2021; title=Poster Prize",
                     "award: awarder=Keld Institute; dates=2020; title=Travel Award"}));
    QVERIFY(profile.entries[1]->fields[key::needsReview]);
    QVERIFY(!profile.entries.last()->fields[key::needsReview]);
}

void CvTextTest::proseWithoutHeadingsStaysReadable()
{
    const Profile profile =
        read("Bergen, Norway\nI am a student at the university, and my research is on ice.\nI "
             "built a radar with two of my friends. https://example.org/radar\n• First we drew it "
             "on a napkin at lunch. • Then we built it in the shed.");
    QCOMPARE(
        summariesOf(profile),
        (QStringList{
            "custom: links=https://example.org/radar; text=I built a radar with two of my friends.",
            "custom: text=First we drew it on a napkin at lunch. Then we built it in the shed."}));
    QVERIFY(!profile.person->fields.contains(key::name));
    QVERIFY(profile.person->fields.text(key::summary).startsWith("I am a student"));
}

void CvTextTest::aSecondSummaryBecomesANote()
{
    const Profile own = read("Ila Voss\n\nSUMMARY\nI study ice.\n\nAWARDS\nMedal, 2020");
    const Profile pasted = read("Ila Voss\n\nSUMMARY\nI build radars.\n\nAWARDS\nMedal, 2020");
    const Profile both = applyImport(planImport(own, pasted));
    QCOMPARE(both.person->fields.text(key::summary), "I study ice.");
    QVERIFY(both.person->fields.text(key::notes).endsWith("Summary: I build radars."));
    QCOMPARE(applyImport(planImport(both, pasted)), both);
}

void CvTextTest::aPageLoadsNothing()
{
    const Scratch scratch;
    const QByteArray sheet =
        QUrl::fromLocalFile(scratch.write("local.css", "p { font-style: italic }")).toEncoded();
    const auto lines = reading::linesOf(
        QString::fromUtf8(R"(<html><head><link rel="stylesheet" type="text/css" href=")" + sheet
                          + R"("></head><script>a < b</script><p>Upright</p>)"));
    QCOMPARE(lines.value().size(), 1);
    QCOMPARE(lines.value().first().text, RichText(QString("Upright")));
}

void CvTextTest::anAtSignAndPaderbornAreJustWords()
{
    const Profile profile =
        read("Ila Voss\nPaderborn University\nila@example.org\n\nExperience\n2019-2021  Engineer @ "
             "Arden (Zurich, Switzerland)\n\nEducation\n2015-2019  PhD, Northfield University\n");
    QCOMPARE(profile.entries.size(), 2);
    QVERIFY(textOf(profile).contains("Paderborn University"));
}

void CvTextTest::namesOfAnyFormPrecedeABooksTitle()
{
    const Profile profile =
        read("# Uma von Pell\n\n## Education\n\n2015 PhD, Arden University. Dissertation: “On "
             "Grain”\n\n## Publications\n\n"
             "Pell, Uma von. *Grain and Rule: Famine in Prussia, 1740–1806*. Arden: Arden Press, "
             "2019.\n\n"
             "Pell, Uma von, and Teo Marn, eds. *Hunger und Herrschaft*. Bergen: Fjord, 2022.\n");
    QCOMPARE(summariesOf(profile).first(),
             "education: dates=2015; degree=PhD; institution=Arden University; thesis=On Grain");
    const Fields book = profile.entries.at(1)->fields;
    QCOMPARE(book.text(key::title), "Grain and Rule: Famine in Prussia, 1740–1806");
    QCOMPARE(book.text(key::authors), "Uma von Pell");
    QCOMPARE(book.text(key::publisher), "Arden Press");
    QCOMPARE(profile.entries.at(2)->fields[key::editors].size(), 2);
    QCOMPARE(profile.entries.at(2)->fields.text(key::type), "edited-volume");
}

void CvTextTest::labelsWithoutBracketsAreNoNames()
{
    const Profile profile =
        read("Ila Voss\n\nPublications\n\n"
             "J1 Ila Voss and Bo Dahl. “Drainage beneath glaciers”. In: Annals of Ice 3 (2020)\n"
             "J2 Ila Voss and Kai Eze. “Radar and basal friction”. In: Annals of Ice 4 (2021)\n");
    QCOMPARE(profile.entries.size(), 2);
    for (const EntryPtr &entry : profile.entries)
        QCOMPARE(entry->fields[key::authors].value(0).given, "Ila");
}

void CvTextTest::headingsAreNumberedInThreeLevels()
{
    const Profile profile =
        read("Ila Voss\n\n**1 Education**\n\n2010 PhD, Arden University\n\n**2 Publications**\n\n"
             "**2.1.1 Books**\n\nIla Voss. Firn. Keld Press, 2019.\n\n"
             "**2.1.2 Refereed Journal Papers (in print)**\n\nIla Voss. On moraines. Ice Letters, "
             "2020.\n"
             "\n**3 Awards**\n\n2021 Pebble Prize\n");
    QStringList types;
    for (const EntryPtr &entry : profile.entries) {
        if (entry->kind == &publicationKind())
            types.append(entry->fields.text(key::type));
    }
    QCOMPARE(types, (QStringList{"book", "article"}));
}

void CvTextTest::linesUnderAnItemBelongToIt()
{
    QByteArray cv = "Ila Voss\n\nTEACHING\nRatings are out of five\n";
    for (const char *course : {"Optics\tFall 2021", "Waves\tFall 2022", "Glaciers\tFall 2023"})
        cv += "• " + QByteArray(course) + "\n    Enrollment 25, Rating 4.8\n";
    QStringList titles;
    for (const EntryPtr &entry : read(cv).entries) {
        if (!entry->dates().isEmpty())
            titles.append(entry->fields.text(key::title) + u' ' + entry->fields.text(key::enrolment)
                          + u' ' + entry->fields.text(key::evaluation));
    }
    QCOMPARE(titles, (QStringList{"Optics 25 4.8", "Waves 25 4.8", "Glaciers 25 4.8"}));
}

CURSUS_TEST(CvTextTest)
#include "cv_text_test.moc"
