#include "formats/workbook/xlsx_reader.h"
#include "formats/workbook/xlsx_writer.h"
#include "merge/import_plan.h"
#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"
#include "workflows/importing.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class WorkbookTest : public QObject
{
    Q_OBJECT

private slots:
    void numbersMeanWhatTheirFormatsSay_data();
    void numbersMeanWhatTheirFormatsSay();
    void everySheetIsReadAndHiddenThingsDoNotPrint();
    void openDocumentIsReadAlike();
    void smallFileCannotDescribeEndlessCells();
    void indexExportsKeepTheirBookkeepingOffTheCv();
    void figuresThatProgramsWriteAreNumbers();
    void unchangedWorkbookChangesNothing();
    void onlyEditedCellsAreTaken();
    void copiedRowIsANewEntry();
};

namespace {

QByteArray textRow(const QByteArrayList &cells, const QByteArray &attributes = {})
{
    QByteArray xml = "<row " + attributes + '>';
    for (const QByteArray &cell : cells)
        xml += cell.startsWith('<') ? cell : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
    return xml + "</row>";
}

/// Each sheet is the attributes of its entry in the workbook's list, and its content. Style 1 has
/// the format.
QByteArray xlsxOf(const QList<QByteArrayList> &sheets, const QByteArray &format = "General")
{
    QMap<QString, QByteArray> files;
    QByteArray list;
    QByteArray relationships = "<Relationship Id='s' Type='x/styles' Target='/xl/styles.xml'/>";
    for (qsizetype i = 0; i < sheets.size(); ++i) {
        const QByteArray id = "r" + QByteArray::number(i);
        list += "<sheet " + sheets[i][0] + " r:id='" + id + "'/>";
        relationships += "<Relationship Id='" + id + "' Target='" + id + ".xml'/>";
        files.insert("xl/" + QString::fromLatin1(id) + ".xml",
                     "<worksheet>" + sheets[i][1] + "</worksheet>");
    }
    files.insert("xl/workbook.xml", "<workbook xmlns:r='r'>" + list + "</workbook>");
    files.insert("xl/_rels/workbook.xml.rels",
                 "<Relationships>" + relationships + "</Relationships>");
    files.insert("xl/styles.xml",
                 "<styleSheet><numFmt numFmtId='200' formatCode='" + format
                     + "'/><cellXfs><xf/><xf numFmtId='200'/></cellXfs></styleSheet>");
    return zipOf(files);
}

QByteArray odsOf(const QByteArray &content)
{
    return zipOf({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                  {"content.xml", "<document-content>" + content + "</document-content>"}});
}

QList<table::Sheet> sheetsIn(const QByteArray &xlsx)
{
    return Members::ofZip(xlsx).and_then(workbook::readXlsx).value();
}

/// Replaces some text wherever a cell has it, as a user would in a spreadsheet program.
QByteArray withEdit(const QByteArray &xlsx, const QString &before, const QString &after)
{
    QList<table::Sheet> sheets = sheetsIn(xlsx);
    for (table::Sheet &sheet : sheets) {
        for (table::Row &row : sheet.rows)
            row.cells.replaceInStrings(before, after);
    }
    return workbook::writeXlsx(sheets).value();
}

Profile positionAndPaper()
{
    Profile profile = profileWith(R"(
        {"kind": "position", "role": "=Lecturer", "organization": "Northfield", "dates": "2021",
         "text": [{"bullet": {"spans": ["Taught ", {"text": "ice", "italic": true}]}},
                  {"id": "h", "bullet": "Kept quiet"}, {"bullet": "Built a radar"}]},
        {"kind": "publication", "title": {"spans": ["Bounds of ", {"formula": "\\sqrt{n}"}]},
         "authors": ["Ila Voss"], "venue": "Ice Letters", "dates": "2020"})");
    profile.variants.first().hiddenBullets = {BulletId("h")};
    return profile;
}

} // namespace

void WorkbookTest::numbersMeanWhatTheirFormatsSay_data()
{
    QTest::addColumn<QByteArray>("format");
    QTest::addColumn<QByteArray>("number");
    QTest::addColumn<QString>("text");
    const QList<QByteArrayList> cases{{"dd/mm/yyyy", "44259", "2021-03-04"},
                                      {"m/d/yy h:mm", "44259.75", "2021-03-04"},
                                      {"[$-409]mmm\\-yy;@", "44259", "2021-03"},
                                      {"yyyy", "44259", "2021"},
                                      {"d.m.yy", "2021", "2021"},
                                      {"#,##0.00\\ [$€-407]", "125000.5", "€ 125000.50"},
                                      {R"("CHF"\ #,##0)", "4000", "CHF 4000"},
                                      {"[Red]0.0", "4.6666666666666670", "4.7"},
                                      {"0%", "0.07", "7%"},
                                      {"00000", "815", "00815"},
                                      {"General", "0.30000000000000004", "0.3"},
                                      {"General", "1.2E+6", "1200000"}};
    for (const QByteArrayList &each : cases)
        QTest::addRow("%s %s", each[0].constData(), each[1].constData())
            << each[0] << each[1] << QString::fromUtf8(each[2]);
}

void WorkbookTest::numbersMeanWhatTheirFormatsSay()
{
    QFETCH(QByteArray, format);
    QFETCH(QByteArray, number);
    QFETCH(QString, text);
    const QByteArray row = textRow({"<c s='1'><f>A2</f><v>" + number + "</v></c>"});
    QCOMPARE(sheetsIn(xlsxOf({{"name='A'", row}}, format)).first().rows.first().cells,
             QStringList{text});
}

void WorkbookTest::everySheetIsReadAndHiddenThingsDoNotPrint()
{
    const Scratch scratch;
    const QByteArray grants =
        "<col min='4' max='4' hidden='1'/>" + textRow({"Title", "Funder", "Amount", "Odds"})
        + textRow({"Floods", "Council", "<c><v>1.234</v></c>", "secret"}) + textRow({"Radar"})
        + textRow({"Rejected", "Trust"}, "hidden='1'") + "<mergeCell ref='B2:B3'/>";
    const QByteArray plain = textRow({"Title", "Year"});
    const Incoming incoming = readFiles({scratch.write(
        "all.xlsx", xlsxOf({{"name='Sheet1'", grants},
                            {"name='Awards'", plain + textRow({"Ice Medal", "<c><v>2019</v></c>"})},
                            {"name='Talks' state='hidden'", plain + textRow({"Job talk", "2020"})},
                            {"name='Sums'", textRow({"a", "b"}) + textRow({"1", "2"})}}))});
    const Profile profile = incoming.profile.value();
    QCOMPARE(
        summariesOf(profile),
        (QStringList{"grant: amount=1.234; funder=Council; title=Floods",
                     "grant: funder=Council; title=Radar", "grant: funder=Trust; title=Rejected",
                     "award: dates=2019; title=Ice Medal", "talk: dates=2020; title=Job talk"}));
    QVERIFY(!textOf(profile).contains(QRegularExpression("Rejected|Job talk|secret")));
    QCOMPARE(incoming.warnings.size(), 2);
    QVERIFY(incoming.warnings.first().cause.contains("“Sums” is left out"));
    QVERIFY(!textOf(applyImport(planImport(profileWith({}), profile))).contains("Rejected"));
}

void WorkbookTest::openDocumentIsReadAlike()
{
    const auto cell = [](const QByteArray &text, const QByteArray &attributes = {}) -> QByteArray {
        return "<table-cell " + attributes + "><annotation><p>secret</p></annotation><p>" + text
               + "</p></table-cell>";
    };
    const Profile profile = read(odsOf(
        "<style name='off'><table-properties display='false'/></style><table "
        "name='Grants'><table-row>"
        + cell("Title") + cell("Start") + cell("Amount") + "</table-row><table-row>"
        + cell("Ice<s/><span>floods</span>")
        + cell("04/03/21", "value-type='date' date-value='2021-03-04'")
        + cell("12.500,00 €", "value-type='currency' currency='EUR' value='12500'")
        + "<table-cell number-columns-repeated='16000'/></table-row><table-row "
          "visibility='collapse'>"
        + cell("Rejected") + cell("Mar 20", "value-type='date' date-value='2020-03-01'")
        + "</table-row><table-row number-rows-repeated='1048000'><table-cell/></table-row></table>"
        + "<table name='Awards' style-name='off'><table-row>" + cell("Title") + cell("Year")
        + "</table-row><table-row>" + cell("Medal") + cell("2019") + "</table-row></table>"));
    QCOMPARE(
        summariesOf(profile),
        (QStringList{"grant: amount=EUR 12500; dates=4 Mar 2021; title=Ice floods",
                     "grant: dates=Mar 2020; title=Rejected", "award: dates=2019; title=Medal"}));
    QVERIFY(!textOf(profile).contains(QRegularExpression("Rejected|Medal")));
}

void WorkbookTest::smallFileCannotDescribeEndlessCells()
{
    const Scratch scratch;
    const auto refusalOf = [&](const QByteArray &bytes) {
        return readFiles({scratch.write("big.zip", bytes)}).errors.value(0).cause;
    };
    const auto repeated = [](const QByteArray &rows, const QByteArray &columns) {
        return odsOf("<table><table-row number-rows-repeated='" + rows
                     + "'><table-cell number-columns-repeated='" + columns
                     + "'><p>a</p></table-cell></table-row></table>");
    };
    QVERIFY(refusalOf(repeated("1", "99999999")).contains("too many columns"));
    QVERIFY(refusalOf(repeated("99999999", "1")).contains("the limit is 100,000"));
    QVERIFY(refusalOf(repeated("99999", "999")).contains("hold too much"));
    QVERIFY(refusalOf(xlsxOf({{"name='A'", "<row><c r='XFD1'><v>1</v></c></row>"}}))
                .contains("too many columns"));
    QVERIFY(refusalOf(xlsxOf({{"name='A'", "<row>"}})).contains("not valid XML"));
}

void WorkbookTest::indexExportsKeepTheirBookkeepingOffTheCv()
{
    const Profile scopus = read("Authors,Author full names,Title,Year,Source title,Art. No.,Page "
                                "start,Publisher,Document Type,"
                                "Publication Stage,Abstract,EID\n"
                                "Voss I.; Marn T.,\"Voss, Ila (57100000001); Marn, Teo "
                                "(57100000002)\",Firn,2024,Ice,e12,,Fern,"
                                "Review,Article in press,Long words,2-s2.0-1\n");
    QCOMPARE(summariesOf(scopus),
             QStringList{"publication: authors=Ila Voss, Teo Marn; dates=2024; pages=e12; "
                         "status=In press; title=Firn; type=Journal article; venue=Ice"});
    const Profile science =
        read("PT\tAU\tAF\tTI\tSO\tDT\tPY\tVL\tBP\tEP\tTC\tUT\n"
             "J\tVoss, I\tVoss, Ila\tFirn\tIce\tProceedings Paper\t2021\t4\t11\t19\t7\tWOS:1\n");
    QVERIFY(textOf(science).endsWith("Ila Voss. Firn. In Ice 4, pp. 11–19, 2021.\n"));
}

void WorkbookTest::figuresThatProgramsWriteAreNumbers()
{
    QCOMPARE(summariesOf(read(
                 "```csv\nTitle,Funder,Amount,Year\n,,(EUR),[yyyy]\nIce,Council,1.2E+06,2024.0\n"
                 "Snow,Trust,５００,２０２１\n```\n")),
             (QStringList{"grant: amount=1200000; dates=2024; funder=Council; title=Ice",
                          "grant: amount=500; dates=2021; funder=Trust; title=Snow"}));
}

void WorkbookTest::unchangedWorkbookChangesNothing()
{
    for (const Profile &profile : {showcase(), positionAndPaper()}) {
        const Profile rows = read(exported(requestFor(profile), "xlsx"));
        const ImportPlan plan = planImport(profile, rows, today());
        QCOMPARE(plan.count(ImportItem::Status::Unchanged), plan.entries.size());
        QCOMPARE(nativeJson(applyImport(plan)), nativeJson(profile));
        QCOMPARE_GE(plan.entries.size(), profile.entries.size() * 3 / 4);
    }
}

void WorkbookTest::onlyEditedCellsAreTaken()
{
    Profile profile = positionAndPaper();
    QByteArray xlsx = exported(requestFor(profile), "xlsx");
    xlsx = withEdit(withEdit(xlsx, "Built a radar", "Built two radars\n• Won a prize"),
                    "Ice Letters", "Firn");
    Entry position = *profile.entries.first();
    position.fields.set(key::organization, QString("Skarvik"));
    profile.replace(position);

    const Profile merged = applyImport(planImport(profile, read(xlsx), today()));
    QCOMPARE(merged.entries.size(), 2);
    const Fields &job = merged.entries.first()->fields;
    QCOMPARE(job.text(key::role) + job.text(key::organization), "=LecturerSkarvik");
    QCOMPARE(job.text(key::text), "Taught ice Kept quiet Built two radars Won a prize");
    QCOMPARE(job[key::text].first(), position.fields[key::text].first());
    QVERIFY(!textOf(merged).contains("Kept quiet"));
    QCOMPARE(merged.entries.last()->fields.text(key::venue), "Firn");
    QCOMPARE(merged.entries.last()->fields[key::title].spans().last().formula.source(),
             "\\sqrt{n}");
}

void WorkbookTest::copiedRowIsANewEntry()
{
    const Profile profile = positionAndPaper();
    QList<table::Sheet> sheets = sheetsIn(exported(requestFor(profile), "xlsx"));
    QList<table::Row> &rows = sheets.first().rows;
    rows.insert(1, table::Row(rows[1]));
    rows[1].cells.replaceInStrings("=Lecturer", "Dean");
    const Profile merged =
        applyImport(planImport(profile, read(workbook::writeXlsx(sheets).value()), today()));
    QCOMPARE(merged.entries.size(), 3);
    QCOMPARE(merged.entries.first(), profile.entries.first());
    QCOMPARE(merged.entries.last()->fields.text(key::role), "Dean");
}

CURSUS_TEST(WorkbookTest)
#include "workbook_test.moc"
