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
};

void DossierReadingTest::rowsOfCountsAreNeitherHeadingsNorEntries()
{
    const Profile profile = read(
        "Ila Voss\n\nSUMMARY OF PUBLICATIONS\nJournal Articles\t1\nInvited Presentations\t33\n"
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

CURSUS_TEST(DossierReadingTest)
#include "dossier_reading_test.moc"
