#include "support/coa_workbook.h"
#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <QDir>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class ReportCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void checkExitsThreeOnlyWhenItFindsSomething();
    void wrongUsageIsRefused_data();
    void wrongUsageIsRefused();
    void reportsAreWritten();
    void theTemplateIsFilledButNeverReplaced();
    void affiliationsComeFromAnEarlierCsv();
    void anIncompleteSupportSheetWarns();
    void allVariantsGoIntoAFolder();
};

void ReportCommandsTest::checkExitsThreeOnlyWhenItFindsSomething()
{
    const Scratch scratch;
    const Run sound = scratch.cursus({"check", samplePath(), "--variant", "résumé"});
    QCOMPARE(sound.out + sound.err, QString());
    QCOMPARE(sound.exitCode, 0);

    const QString faulty = scratch.write(
        "cv.json",
        nativeJson(profileWith(
            R"({"kind": "award", "title": "Medal", "dates": [{"start": "2021", "end": "2019"}]})")));
    const Run found = scratch.cursus({"check", faulty});
    QCOMPARE(found.out, "Medal: Date: “2021 – 2019” ends before it starts.\n");
    QCOMPARE(found.exitCode, 3);
}

void ReportCommandsTest::wrongUsageIsRefused_data()
{
    QTest::addColumn<QStringList>("arguments");
    QTest::newRow("no source") << QStringList{"check"};
    QTest::newRow("no report") << QStringList{"report", samplePath(), "-o", "x.pdf"};
    QTest::newRow("no output") << QStringList{"report", "coa", samplePath()};
    QTest::newRow("coa as PDF") << QStringList{"report", "coa", samplePath(), "-o", "x.pdf"};
    QTest::newRow("template as CSV") << QStringList{
        "report", "collaborators", samplePath(), "--template", "t.xlsx", "-o", "x.csv"};
    QTest::newRow("template for support")
        << QStringList{"report", "support", samplePath(), "--template", "t.xlsx", "-o", "x.xlsx"};
    QTest::newRow("no date") << QStringList{"report", "activity", samplePath(), "-o",
                                            "x.pdf",  "--from",   "soon"};
    QTest::newRow("backwards") << QStringList{"report", "activity", samplePath(), "-o",  "x.pdf",
                                              "--from", "2025",     "--to",       "2024"};
    QTest::newRow("all backups") << QStringList{
        "export", samplePath(), "--all-variants", "-o", "x", "--format", "json"};
}

void ReportCommandsTest::wrongUsageIsRefused()
{
    QFETCH(QStringList, arguments);
    QCOMPARE(Scratch().cursus(arguments).exitCode, 2);
}

void ReportCommandsTest::reportsAreWritten()
{
    const Scratch scratch;
    QCOMPARE(
        scratch.cursus({"report", "coa", samplePath(), "-o", scratch.path("coa.csv")}).exitCode, 0);
    QVERIFY(scratch.read("coa.csv").contains("G:,\"Marn, Teo\",Aldermoor University"));
    QCOMPARE(
        scratch.cursus({"report", "biosketch", samplePath(), "-o", scratch.path("b.pdf")}).exitCode,
        0);
    QVERIFY(scratch.read("b.pdf").startsWith("%PDF"));
    QVERIFY(scratch
                .cursus({"report", "activity", samplePath(), "--from", "2024", "--to", "2025", "-o",
                         "-", "--format", "md"})
                .out.contains("Talks (2)"));
}

void ReportCommandsTest::theTemplateIsFilledButNeverReplaced()
{
    const Scratch scratch;
    const QByteArray blank = zipOf(coaWorkbookParts());
    const QString copy = scratch.write("copy.xlsx", blank);
    const auto fill = [&](const QString &from, const QString &to) {
        return scratch.cursus(
            {"report", "collaborators", samplePath(), "--template", from, "-o", scratch.path(to)});
    };
    QCOMPARE(fill(copy, "out.xlsx").exitCode, 0);
    QVERIFY(coaRowsIn(scratch.read("out.xlsx"), 3).contains("G:|Marn, Teo|Aldermoor University"));

    QCOMPARE(fill(copy, "copy.xlsx").exitCode, 1);
    QCOMPARE(scratch.read("copy.xlsx"), blank);

    const Run refused = fill(samplePath(), "none.xlsx");
    QCOMPARE(refused.exitCode, 1);
    QVERIFY(refused.err.contains("not NSF’s template"));
    QVERIFY(!QFile::exists(scratch.path("none.xlsx")));
}

void ReportCommandsTest::affiliationsComeFromAnEarlierCsv()
{
    const Scratch scratch;
    const QString cv = scratch.write(
        "cv.json",
        nativeJson(profileWith(
            R"({"kind": "publication", "authors": "Ila Voss, Teo Marn, Uma Pell", "status": "submitted"})")));
    QString table = scratch.cursus({"report", "collaborators", cv, "-o", "-"}).out;
    const QString earlier =
        scratch.write("old.csv", table.replace(R"(Uma",)", R"(Uma",Tarnby)").toUtf8());
    const Run run =
        scratch.cursus({"report", "collaborators", cv, "--affiliations", earlier, "-o", "-"});
    QVERIFY2(run.out.contains(R"("Pell, Uma",Tarnby,)") && run.out.contains(R"("Marn, Teo",,)"),
             qPrintable(run.out + run.err));
}

void ReportCommandsTest::anIncompleteSupportSheetWarns()
{
    const Scratch scratch;
    const QStringList command{"report", "support", samplePath(), "-o", scratch.path("support.pdf")};
    QCOMPARE(scratch.cursus(command + QStringList{"--strict"}).exitCode, 1);
    const Run run = scratch.cursus(command);
    QCOMPARE(run.exitCode, 0);
    QVERIFY(run.err.contains("missing or in doubt"));
    QVERIFY(scratch.read("support.pdf").startsWith("%PDF"));
}

void ReportCommandsTest::allVariantsGoIntoAFolder()
{
    const Scratch scratch;
    QCOMPARE(scratch
                 .cursus({"export", samplePath(), "--all-variants", "--format", "txt", "--since",
                          "2025", "-o", scratch.path("new")})
                 .exitCode,
             0);
    QCOMPARE(QDir(scratch.path("new")).entryList(QDir::Files).size(), 6);
    const QByteArray german = scratch.read("new/Ila Voss Lebenslauf.txt");
    QVERIFY(german.contains("2023–heute") && !german.contains("Postdoktorandin"));
}

CURSUS_TEST(ReportCommandsTest)
#include "report_commands_test.moc"
