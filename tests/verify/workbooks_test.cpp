#include "merge/import_plan.h"
#include "support/coa_workbook.h"
#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"
#include "workflows/reports.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class WorkbooksTest : public QObject
{
    Q_OBJECT

private slots:
    void libreOfficeKeepsEveryCellAsText_data();
    void libreOfficeKeepsEveryCellAsText();
    void libreOfficeReadsTheFilledTemplate();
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
    scratch.convertInLibreOffice({written}, format, "saved");

    const Profile saved = read(scratch.read("saved/cv." + format));
    QCOMPARE(summariesOf(saved), summariesOf(read(scratch.read("cv.xlsx"))));
    QVERIFY(
        summariesOf(saved).contains("award: awarder=@SUM(A1) _x0041_ <b>; dates=2021; title==1+1"));
    const ImportPlan plan = planImport(profile, saved, today());
    QCOMPARE(plan.count(ImportItem::Status::Unchanged), plan.entries.size());
}

void WorkbooksTest::libreOfficeReadsTheFilledTemplate()
{
    const Scratch scratch;
    const Profile profile = profileWith(R"(
        {"kind": "position", "organization": "=1+1", "dates": "2025 – present"},
        {"kind": "publication", "authors": "Ann Ash, Bo Birch, Cy Cedar, Di Dale, Ed Elm", "dates": "2025"})");
    const QByteArray filled =
        fillCoaTemplate(scratch.write("copy.xlsx", zipOf(coaWorkbookParts())), profile,
                        findCollaborators(profile, today()), CoaWindows(today()))
            .value()
            .bytes;
    scratch.convertInLibreOffice({scratch.write("coa.xlsx", filled)}, "xlsx", "saved");

    const QByteArray saved = scratch.read("saved/coa.xlsx");
    QCOMPARE(coaRowsIn(saved, 1), QStringList{"|Voss, Ila|=1+1"});
    QCOMPARE(coaRowsIn(saved, 4), coaRowsIn(filled, 4));
    const QByteArray parts = partsOfZip(saved).values().join();
    for (const QByteArray &text :
         QByteArrayList{R"(ref="A20:E25")", R"(ref="A28:E31")", R"(sqref="A21:A25")",
                        R"(<mergeCell ref="A27:E27"/>)", "$A$1:$E$31"})
        QVERIFY2(parts.contains(text), text.constData());
}

CURSUS_TEST(WorkbooksTest)
#include "workbooks_test.moc"
