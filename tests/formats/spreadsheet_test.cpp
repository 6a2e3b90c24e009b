#include "formats/table/reader.h"
#include "support/profiles.h"
#include "support/scratch.h"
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
    void columnsJoinAndUnknownOnesAreKept();
    void theKindIsAskedForWhereTheColumnsDoNotTell();
};

namespace {

QStringList grantsIn(const QString &text)
{
    return summariesOf(table::read(text, findKind("grant")).value().value);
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
    QTest::newRow("Windows-1252") << QString(german).replace(u'€', QChar(0x80)).toLatin1();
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
        table::read("Title;Start;Amount\n\"Two\nlines\";;\nA;03/04/2021;12.500", findKind("grant"))
            .value();
    QCOMPARE(summariesOf(profile).last(), "grant: amount=12.500; dates=03/04/2021; title=A");
    QVERIFY(profile.entries.last()->fields.get<bool>("needsReview"));
    QCOMPARE(warnings.size(), 2);
    QVERIFY(warnings.first().toString().startsWith("4: “03/04/2021” is ambiguous"));
}

void SpreadsheetTest::columnsJoinAndUnknownOnesAreKept()
{
    const auto [profile, warnings] =
        table::read(
            "Course,Term,Year,Students,Room,Notes\nIce,Fall,2023,85,B12,Too early\nTotal,,,85,,",
            findKind("teaching"))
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

QTEST_MAIN(SpreadsheetTest)
#include "spreadsheet_test.moc"
