#include "merge/import_plan.h"
#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <QTest>
#include <QUrl>

using namespace cursus;
using namespace cursus::test;

class WorkbooksTest : public QObject
{
    Q_OBJECT

private slots:
    void libreOfficeKeepsEveryCellAsText_data();
    void libreOfficeKeepsEveryCellAsText();
};

void WorkbooksTest::libreOfficeKeepsEveryCellAsText_data()
{
    QTest::addColumn<QString>("format");
    QTest::newRow("saved as Excel") << "xlsx";
    QTest::newRow("saved as OpenDocument") << "ods";
}

void WorkbooksTest::libreOfficeKeepsEveryCellAsText()
{
    QFETCH(QString, format);
    const Scratch scratch;
    Profile profile = showcase();
    profile.entries += profileWith(R"json(
        {"kind": "award", "title": "=1+1", "awarder": "@SUM(A1) _x0041_ <b>", "dates": "2021"},
        {"kind": "grant", "title": "-2+3", "number": "00815", "dates": "2020-03"})json")
                           .entries;
    const QString written = scratch.write("cv.xlsx", exported(requestFor(profile), "xlsx"));
    runProgram("soffice",
               {"-env:UserInstallation="
                    + QUrl::fromLocalFile(scratch.path("office")).toString(QUrl::FullyEncoded),
                "--headless", "--convert-to", format, "--outdir", scratch.path("saved"), written});

    const Profile saved = read(scratch.read("saved/cv." + format));
    QCOMPARE(summariesOf(saved), summariesOf(read(scratch.read("cv.xlsx"))));
    QVERIFY(
        summariesOf(saved).contains("award: awarder=@SUM(A1) _x0041_ <b>; dates=2021; title==1+1"));
    const ImportPlan plan = planImport(profile, saved, today());
    QCOMPARE(plan.count(ImportItem::Status::Unchanged), plan.entries.size());
}

CURSUS_TEST(WorkbooksTest)
#include "workbooks_test.moc"
