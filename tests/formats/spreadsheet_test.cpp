#include "formats/table/reader.h"
#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"
#include "workflows/importing.h"

#include <QStringEncoder>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class SpreadsheetTest : public QObject
{
    Q_OBJECT

private slots:
    void aSheetReadsAlikeHoweverItWasSaved_data();
    void aSheetReadsAlikeHoweverItWasSaved();
    void oneCellSettlesItsNeighbours();
    void whatReadsTwoWaysIsNamedAndKept();
    void theHeaderMayNameAScale();
    void doubtfulRowsAreNamed();
    void initialsMayFollowTheName();
    void columnsJoinAndUnknownOnesAreKept();
    void theKindIsAskedForWhereTheColumnsDoNotTell();
    void aResearchOfficesHeadersAreUnderstood();
    void aStatusMayStandInPlaceOfADate();
};

namespace {

Result<Warned<Profile>> readSheetOf(const QString &text, const Kind *kind)
{
    const table::Sheet sheet = table::readSheet(text).value();
    return table::read({{sheet, table::guessMapping(sheet, kind, "en")}});
}

QStringList grantsIn(const QString &text)
{
    return summariesOf(readSheetOf(text, &kindOf(KindId::Grant)).value().value);
}

} // namespace

void SpreadsheetTest::aSheetReadsAlikeHoweverItWasSaved_data()
{
    QTest::addColumn<QByteArray>("content");
    const QString german = "Meine Drittmittel;;;\r\n;;;\r\nTITEL;Förderer;Betrag;Beginn\r\n\"Zoë; "
                           "\"\"ice\"\"\";Council;12.500,00 €;25.03.2021\r\n;;;\r\n";
    QTest::newRow("plain") << QByteArray(
        "Title,Funder,Amount,Start\n\"Zoë; \"\"ice\"\"\",Council,EUR 12500.00,2021-03-25\n");
    QTest::newRow("tabs") << QByteArray(
        "start date\t title \tSponsor\tAmount (EUR)\n3/25/21\tZoë; \"ice\"\tCouncil\t12,500.00");
    QTest::newRow("named separator")
        << QByteArray("sep=|\nproject_title|agency|amount|currency|from\nZoë; \"ice\"|Council|12 "
                      "500,00|eur|25/03/2021\n");
    QTest::newRow("UTF-16") << QByteArray(
        QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(german));
}

void SpreadsheetTest::aSheetReadsAlikeHoweverItWasSaved()
{
    QFETCH(QByteArray, content);
    const Profile profile = read(content);
    QCOMPARE(
        summariesOf(profile),
        QStringList{
            "grant: amount=EUR 12500.00; dates=25 Mar 2021; funder=Council; title=Zoë; \"ice\""});
}

void SpreadsheetTest::oneCellSettlesItsNeighbours()
{
    QCOMPARE(grantsIn("Title;Start;Amount\nA;03/04/2021;12.500\nB;13/04/2021;99,50").first(),
             "grant: amount=12500; dates=3 Apr 2021; title=A");
    QCOMPARE(grantsIn("Title,Start,End\nA,03/04/2021,04/13/2022").first(),
             "grant: dates=4 Mar 2021 – 13 Apr 2022; title=A");
}

void SpreadsheetTest::whatReadsTwoWaysIsNamedAndKept()
{
    const auto [profile, warnings] =
        readSheetOf("Title;Start;Amount\n\"Two\nlines\";;\nA;03/04/2021;12.500",
                    &kindOf(KindId::Grant))
            .value();
    QCOMPARE(summariesOf(profile).last(), "grant: amount=12.500; dates=03/04/2021; title=A");
    QVERIFY(profile.entries.last()->fields[key::needsReview]);
    QCOMPARE(warnings.size(), 2);
    QVERIFY(warnings.first().toString().startsWith("4: “03/04/2021” is ambiguous"));
}

void SpreadsheetTest::theHeaderMayNameAScale()
{
    QCOMPARE(grantsIn("Title;Amount (k€)\nA;312,5"),
             QStringList{"grant: amount=EUR 312500; title=A"});
    QCOMPARE(grantsIn("Title,Amount (million USD)\nA,1.2"),
             QStringList{"grant: amount=USD 1200000; title=A"});
    QCOMPARE(grantsIn("Title,Amount (SEK)\nA,12"), QStringList{"grant: amount=SEK 12; title=A"});
}

void SpreadsheetTest::doubtfulRowsAreNamed()
{
    const auto [profile, warnings] =
        readProfile("Title,Funder,Amount,Start\nIce, "
                    "snow,Council,100,2021\nFirn,Council,5,31/02/2021\nTotal 2020-2023,,105,")
            .value();
    QCOMPARE(profile.entries.size(), 2);
    QCOMPARE(warnings.size(), 3);
    QVERIFY(warnings[0].toString().startsWith("2: this row has more cells"));
    QVERIFY(warnings[1].toString().startsWith("3: “31/02/2021” is not a date"));
    QVERIFY(warnings[2].toString().startsWith("4: this row is a total"));
}

void SpreadsheetTest::initialsMayFollowTheName()
{
    QCOMPARE(summariesOf(read("Authors,Title,Journal\n\"Voss I., Marn T.J.\",Firn,Ice")),
             QStringList{"publication: authors=I. Voss, T.J. Marn; title=Firn; venue=Ice"});
}

void SpreadsheetTest::columnsJoinAndUnknownOnesAreKept()
{
    const auto [profile, warnings] =
        readSheetOf(
            "Course,Term,Year,Students,Room,Notes\nIce,Fall,2023,85,B12,Too early\nTotal,,,85,,",
            &kindOf(KindId::Teaching))
            .value();
    QCOMPARE(summariesOf(profile), QStringList{"teaching: dates=Fall 2023; enrolment=85; "
                                               "fields=Room B12; notes=Too early; title=Ice"});
    QVERIFY(warnings.value(0).cause.contains("total"));
}

void SpreadsheetTest::theKindIsAskedForWhereTheColumnsDoNotTell()
{
    const Scratch scratch;
    const QString sheet = scratch.write("s.csv", "Title,Year\nMedal,2020\n");
    const Run refused = scratch.cursus({"export", sheet, "-o", "-", "--format", "txt"});
    QCOMPARE(refused.exitCode, 1);
    QVERIFY(refused.err.contains("--kind"));
    const Run told = scratch.cursus(
        {"export", sheet, samplePath(), "--kind", "award", "-o", "-", "--format", "txt"});
    QVERIFY(told.out.contains("Medal | 2020") && told.out.contains("Research Interests"));
    QCOMPARE(told.err, QString());
}

void SpreadsheetTest::aResearchOfficesHeadersAreUnderstood()
{
    const Profile profile =
        read("Award Number,Project Title,Sponsor Name,PI Name,Investigator Role,Project Start "
             "Date,Project End Date,Total Award Amount,Award Status\n"
             "204,Firn,Polar Fund,Teo Marn,Co-PI,2016-09,2021-08,USD 549000,Closed\n");
    QCOMPARE(summariesOf(profile),
             QStringList{"grant: amount=USD 549000; dates=Sep 2016 – Aug 2021; "
                         "funder=Polar Fund; leaders=Teo Marn; number=204; role=Co-PI; "
                         "status=Completed; title=Firn"});
}

void SpreadsheetTest::aStatusMayStandInPlaceOfADate()
{
    QCOMPARE(grantsIn("Title,Other PIs,Start\nIce,Teo Marn,pending\nSnow,,soon\n"),
             (QStringList{"grant: investigators=Teo Marn; status=Pending; title=Ice",
                          "grant: dates=soon; title=Snow"}));
}

CURSUS_TEST(SpreadsheetTest)
#include "spreadsheet_test.moc"
