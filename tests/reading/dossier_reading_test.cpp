#include "support/profiles.h"
#include "support/test_list.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

/// The habits of the long CVs that universities prescribe.
class DossierReadingTest : public QObject
{
    Q_OBJECT

private slots:
    void rowsOfCountsAreNeitherHeadingsNorEntries();
    void theOwnersRoleFollowsFromAGrantsTeam();
    void aCoursesLastCellsAreItsFigures();
    void aMonthMayFollowALongDash();
    void anOrcidIdNeedsNoLabel();
    void aLegendSaysWhatTheSignsMean();
    void aTableOfSignsIsNoEntry();
    void eachRowOfATableOfJournalsIsAnEntry();
    void aSubheadingGivesTheLevelOrTheSchool();
    void aTalkKeepsItsSubtitle();
    void theDateOfWritingIsNoAddress();
    void proceedingsAreNamedOnce();
    void loneStarsMarkCorrespondingAuthors();
    void initialsNeedNoStopsBeforeAYear();
    void aGrantMayNameItsFunderInASentence();
    void theOwnersSentencesStayWhole();
    void aNamedLectureIsTheEvent();
    void allEditorsOfABookAreRead();
    void aWorkingPaperHasANumberAndAnIssuer();
    void anAmpersandDoesNotEndAVenue();
    void ordinaryLinesAreNotMistakenForThese_data();
    void ordinaryLinesAreNotMistakenForThese();
    void aCvMayEndInATable();
    void aLongListKeepsEveryItem();
};

void DossierReadingTest::rowsOfCountsAreNeitherHeadingsNorEntries()
{
    const Profile profile = read(
        "Ila Voss\n\nSUMMARY OF PUBLICATIONS\nJournal Articles\t1\nInvited Presentations\t33\n"
        "Citation statistics (as of June 2025)\nh-index\t20\n"
        "Graduate Courses Taught\t4\nProfessional Service\t9\n\nJOURNAL ARTICLES\n"
        "Ila Voss and Teo Marn. On firn. Ice Letters 3, 2020.\n\nAWARDS\n2021\tPebble Prize\n");
    QCOMPARE(profile.entries.size(), 2);
    QCOMPARE(profile.entries.first()->fields.text(key::type), "article");
    QVERIFY(profile.person->fields.text(key::notes).contains("Invited Presentations 33"));
}

void DossierReadingTest::theOwnersRoleFollowsFromAGrantsTeam()
{
    const Profile profile = read("Ila Voss\n\nGRANTS\n"
                                 "2019–2021\tPI: Ila Voss; Co-PI: Teo Marn, Uma Pell. “Floods”. "
                                 "Polar Research Council. Share: 34%.\t$316,000\n"
                                 "2017–2018\tPI: Teo Marn; Co-PI: Ila Voss. “Tides”. Keld "
                                 "Foundation. Share: 50%.\t$50,000\n");
    QCOMPARE(profile.entries.size(), 2);
    const Fields &led = profile.entries.first()->fields;
    QCOMPARE(led.text(key::role), "PI");
    QCOMPARE(led.text(key::share), "34%");
    QCOMPARE(led.text(key::funder), "Polar Research Council");
    QCOMPARE(led[key::investigators].size(), 2);
    QCOMPARE(profile.entries.last()->fields.text(key::role), "Co-PI");
}

void DossierReadingTest::aCoursesLastCellsAreItsFigures()
{
    QCOMPARE(summariesOf(
                 read("Ila Voss\n\nTEACHING\nGEO-598\tSoil Engineering\t2025 Spring\t2\t4.6/5\n")),
             QStringList{"teaching: code=GEO-598; dates=Spring 2025; enrolment=2; "
                         "evaluation=4.6/5; title=Soil Engineering"});
    QCOMPARE(
        summariesOf(read("Ila Voss\n\nTEACHING\n15-213 Statics\t2017 Fall\t60\t4/5\n")),
        QStringList{
            "teaching: code=15-213; dates=Fall 2017; enrolment=60; evaluation=4/5; title=Statics"});
}

void DossierReadingTest::aMonthMayFollowALongDash()
{
    QStringList dates;
    for (const EntryPtr &entry : read("Ila Voss\n\nAWARDS\n2023–12\tPebble Prize\n2019–04\tFirn "
                                      "Medal\n2009–10\tKeld Fellowship\n")
                                     .entries)
        dates.append(entry->fields.text(key::dates));
    QCOMPARE(dates, (QStringList{"Dec 2023", "Apr 2019", "2009/10"}));
}

void DossierReadingTest::anOrcidIdNeedsNoLabel()
{
    const Fields header =
        read("Ila Voss\n0000-0002-1825-0097\n\nAWARDS\n2021\tPebble Prize\n").person->fields;
    QCOMPARE(header[key::links].value(0).url, "https://orcid.org/0000-0002-1825-0097");
    QVERIFY(!header.contains(key::contacts));
}

void DossierReadingTest::aLegendSaysWhatTheSignsMean()
{
    const Names authors =
        read("Ila Voss\n\nPUBLICATIONS\n† equal contribution; * corresponding author\n"
             "Pell, U.†, Marn, T.†, & Voss, I.* (2022). Sleep on ice. Cold Minds, 3(2), 1-9.\n")
            .entries.value(0)
            ->fields[key::authors];
    QCOMPARE(authors.size(), 3);
    QVERIFY(authors.first().equalContribution && !authors.first().corresponding);
    QVERIFY(authors.last().corresponding && !authors.last().equalContribution);
}

void DossierReadingTest::aTableOfSignsIsNoEntry()
{
    const Profile profile =
        read("Ila Voss\n\nPUBLICATIONS\nBold Font\tPh.D. Student whom I advise\n"
             "#\tUndergraduate Student\n×\tPostdoctoral Researcher\n∼\tPresenting Author\n"
             "Ila Voss and Teo Marn. On firn. Ice Letters 3, 2020.\n");
    QCOMPARE(profile.entries.size(), 1);
    QCOMPARE(profile.entries.first()->fields.text(key::title), "On firn");
    QVERIFY(profile.person->fields.text(key::notes).contains("Presenting Author"));
}

void DossierReadingTest::eachRowOfATableOfJournalsIsAnEntry()
{
    QStringList bodies;
    for (const EntryPtr &entry :
         read("Ila Voss\n\nREVIEWING\nPanelist\tPolar Research Council\nFirn Letters\tSpringer\n"
              "Journal of Snow and Permafrost\tElsevier\nAnnals of Glacial Hydrology\tWiley\n")
             .entries)
        bodies.append(entry->fields.text(key::body));
    QCOMPARE(bodies,
             (QStringList{"Polar Research Council", "Firn Letters",
                          "Journal of Snow and Permafrost", "Annals of Glacial Hydrology"}));
}

void DossierReadingTest::aSubheadingGivesTheLevelOrTheSchool()
{
    const Profile profile =
        read("Ila Voss\n\nADVISING\nPh.D. Students\n2021\tUma Pell\n2019\tTeo Marn\n\nPostdocs\n"
             "2020\tEda Lund\n\nTEACHING\nAt Tarnby\nGEO-598\tSoil Engineering\t2025 Spring\n");
    QCOMPARE(profile.entries.size(), 4);
    QCOMPARE(profile.entries[1]->fields.text(key::level), "Ph.D.");
    QCOMPARE(profile.entries[2]->fields.text(key::level), "Postdoc");
    QCOMPARE(profile.entries[3]->fields.text(key::title), "Soil Engineering");
    QCOMPARE(profile.entries[3]->fields.text(key::institution), "Tarnby");
}

void DossierReadingTest::aTalkKeepsItsSubtitle()
{
    QCOMPARE(
        summariesOf(read("Ila Voss\n\nTALKS\n2014\tFirn Cores: Drilling, Dating and Modelling. "
                         "Arden University. Oslo, Norway\n")),
        QStringList{"talk: dates=2014; event=Arden University; place=Oslo, Norway; "
                    "title=Firn Cores: Drilling, Dating and Modelling"});
}

void DossierReadingTest::theDateOfWritingIsNoAddress()
{
    const Fields header =
        read("Ila Voss\nJune 2025\tArden University\n\nAWARDS\n2021\tPebble Prize\n")
            .person->fields;
    QVERIFY(!header.contains(key::contacts));
    QCOMPARE(header.text(key::affiliations), "Arden University");
}

void DossierReadingTest::proceedingsAreNamedOnce()
{
    const Profile profile = read(
        "Ila Voss\n\nCONFERENCE PAPERS\n1. I Voss and T Marn. Sleep on Thin Ice. In: Firn Congress "
        "2020. Firn Congress 2020. Oslo, Norway: Fjord Press, 2020, pp. 282–292.\n");
    QCOMPARE(profile.entries.size(), 1);
    QCOMPARE(profile.entries.first()->fields.text(key::venue), "Firn Congress 2020");
}

void DossierReadingTest::loneStarsMarkCorrespondingAuthors()
{
    const auto firstAuthorsOf = [](const QByteArray &names) {
        QByteArray cv = "Ila Voss\n\nPUBLICATIONS\n";
        for (const QByteArray &title : QByteArrayList{"Sleep on ice", "Old firn", "Deep snow"})
            cv += names + " (2022). " + title + ". Cold Minds, 3(2), 1-9.\n";
        return summariesOf(read(cv)).first().section(u';', 0, 0).section(u'=', 1);
    };
    QCOMPARE(firstAuthorsOf("Pell, U., & Voss, I.*"), "U. Pell, I. Voss†");
    QCOMPARE(firstAuthorsOf("Pell, U.*, & Voss, I.*"), "U. Pell*, I. Voss*");
}

void DossierReadingTest::initialsNeedNoStopsBeforeAYear()
{
    const Profile software = read("Ila Voss\n\nSOFTWARE\n1. Voss, IM, T Marn, and U Pell (2018). "
                                  "firn: Tools for Old Snow. Version 1.2.\n");
    QCOMPARE(software.entries.size(), 1);
    QCOMPARE(software.entries.first()->fields.text(key::projectName), "firn: Tools for Old Snow");
    const Profile other =
        read("# Ila Voss\n\n## Awards\n\n2021 Pebble Prize\n\n## Obituaries\n\n1. Voss, IM (2010). "
             "Changing of the guard. Ice Letters 26(1), 1.\n");
    QCOMPARE(other.entries.size(), 2);
    QCOMPARE(other.entries.last()->kind, &publicationKind());
    QCOMPARE(other.entries.last()->fields.text(key::title), "Changing of the guard");
}

void DossierReadingTest::aGrantMayNameItsFunderInASentence()
{
    QCOMPARE(summariesOf(read("Ila Voss\n\nGRANTS\n2019–2021\tVoss, Marn. “Floods”. Funding from "
                              "the Keld Foundation\t$5,000\n")),
             QStringList{"grant: amount=$ 5000; dates=2019 – 2021; funder=Keld Foundation; "
                         "text=Voss, Marn; title=Floods"});
}

void DossierReadingTest::theOwnersSentencesStayWhole()
{
    const QByteArray sentence = "In 1998 and 2020, I received the “Good Teaching” award from the "
                                "students of Arden University.";
    const Profile profile = read("Ila Voss\n\nTEACHING\n• " + sentence + '\n');
    QCOMPARE(profile.entries.size(), 1);
    QCOMPARE(profile.entries.first()->fields.text(key::text), QString::fromUtf8(sentence));
}

void DossierReadingTest::aNamedLectureIsTheEvent()
{
    QCOMPARE(summariesOf(read("Ila Voss\n\nTALKS\nKeld lecture, Feasts and fables: modern tools "
                              "for time series, Nov 2021.\n")),
             QStringList{"talk: dates=Nov 2021; event=Keld lecture; title=Feasts and fables: "
                         "modern tools for time series"});
}

void DossierReadingTest::allEditorsOfABookAreRead()
{
    const Profile profile =
        read("Ila Voss\n\nBOOK CHAPTERS\n1. Voss, IM (1995). “Computers on ice”. In: Polar "
             "methods. Ed. by E Lund, T Marn, and U Pell. Fjord Press. Chap. 29, pp. 349–361.\n");
    QCOMPARE(profile.entries.size(), 1);
    QCOMPARE(profile.entries.first()->fields[key::editors].size(), 3);
    QVERIFY(!profile.entries.first()->fields.contains(key::volume));
}

void DossierReadingTest::aWorkingPaperHasANumberAndAnIssuer()
{
    const Profile profile =
        read("Ila Voss\n\nWORKING PAPERS\n1. Voss, IM and T Marn (2006). Local regression on thin "
             "ice. Working paper 08/06. Department of Economics, Arden University.\n");
    QCOMPARE(profile.entries.size(), 1);
    const Fields &paper = profile.entries.first()->fields;
    QCOMPARE(paper.text(key::publisher), "Department of Economics, Arden University");
    QCOMPARE(paper[key::variables], (Details{{"genre", "Working paper"}, {"number", "08/06"}}));
}

void DossierReadingTest::anAmpersandDoesNotEndAVenue()
{
    const Profile profile =
        read("# Ila Voss\n\n## Publications\n\n1. Voss, IM and T Marn (2002). Mixed models of "
             "hazards. *J Computational & Graphical Glaciology* **11**(4), 784–798.\n");
    QCOMPARE(profile.entries.size(), 1);
    QCOMPARE(profile.entries.first()->fields.text(key::venue),
             "J Computational & Graphical Glaciology");
}

void DossierReadingTest::ordinaryLinesAreNotMistakenForThese_data()
{
    QTest::addColumn<QString>("section");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char *name, const char *section, const char *expected) {
        QTest::newRow(name) << QString::fromUtf8(section) << QString::fromUtf8(expected);
    };
    row("first person in a title",
        "## Talks\n\n- How I learned to stop worrying and love the flood. Geology Days, Oslo, "
        "2020.",
        "talk: dates=2020");
    row("dates after a funder",
        "## Grants\n\n- “Ice in the south”. Funded by St. Olaf College (2015-2017)",
        "dates=2015 – 2017; funder=St. Olaf College;");
    row("sum in a summary", "## Grants at a Glance\n\n| Keld Career Award | $500,000 |\n|---|---|",
        "amount=$ 500000");
    row("course that begins with At",
        "## Teaching\n\nAt Risk Youth and Schools\n\nGEO 101 Rocks, 2020",
        "title=At Risk Youth and Schools");
    row("codes of grants",
        "## Grants\n\n- K23 Mechanisms of the flow of ice under the northern glaciers, 2019\n- K24 "
        "Mentoring in the study of ice under the northern glaciers, 2021",
        "K23");
}

void DossierReadingTest::ordinaryLinesAreNotMistakenForThese()
{
    QFETCH(QString, section);
    QFETCH(QString, expected);
    const QString summary = summariesOf(read("# Ila Voss\n\n## Awards\n\n2021 Pebble Prize\n\n"
                                             + section.toUtf8() + '\n'))
                                .join(u'\n');
    QVERIFY2(summary.contains(expected), qPrintable(summary));
}

void DossierReadingTest::aCvMayEndInATable()
{
    const Profile profile =
        read("# Ila Voss\n\n## Awards\n\n- Keld Prize, 2019\n\n## Teaching\n\n| Course | Students "
             "|\n|---|---|\n| Introduction to Geology | 120 |\n| Hydrology | 35 |\n");
    QCOMPARE(profile.person->fields.text(key::name), "Ila Voss");
    QCOMPARE(profile.entries.size(), 3);
    QCOMPARE(profile.entries.first()->fields.text(key::title), "Keld Prize");
}

void DossierReadingTest::aLongListKeepsEveryItem()
{
    QByteArray page = "<h1>Ila Voss</h1><h2>Awards</h2><ol>";
    QByteArray markdown = "# Ila Voss\n\n## Awards\n\n";
    QStringList expected;
    for (int i = 0; i < 250; ++i) {
        const QByteArray title = "Pebble Prize P" + QByteArray::number(i);
        page += "<li>" + title + ", 2020<ul><li>Shared with two others.</li></ul></li>";
        markdown += "- " + title + ", 2020\n  - Shared with two others.\n";
        expected.append("award: dates=2020; text=Shared with two others.; title="
                        + QString::fromUtf8(title));
    }
    QCOMPARE(summariesOf(read(page + "</ol>")), expected);
    QCOMPARE(summariesOf(read(markdown)), expected);
}

CURSUS_TEST(DossierReadingTest)
#include "dossier_reading_test.moc"
