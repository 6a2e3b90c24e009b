#include "formats/workbook/row_shift.h"
#include "support/coa_workbook.h"
#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"
#include "workflows/reports.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class CoaTemplateTest : public QObject
{
    Q_OBJECT

private slots:
    void allFiveTablesAreFilledAndTheExamplesGo();
    void whatNamesARowMovesWithIt();
    void allElseKeepsItsBytes();
    void aFormulaFollowsItsCells_data();
    void aFormulaFollowsItsCells();
    void commentsAndMergedRowsMoveAndTheCalculationChainGoes();
    void tablesAreFoundWithoutTableParts();
    void lastYearsCopyKeepsWhatOnlyTheUserKnows();
    void rowsTypedBelowATableAreKept();
    void aLinkGoesWithItsPerson();
    void fillingAgainChangesNothing();
    void aCopyOfSomebodyElseIsPointedOut();
    void textNeverBecomesAFormula();
    void anotherFileIsRefused_data();
    void anotherFileIsRefused();
    void affiliationsAreMatchedByPerson();
};

namespace {

constexpr QLatin1StringView formSheet("xl/worksheets/form.xml");

/// Today is 1 March 2026. Table 4 needs two more rows than it has.
Profile glaciologist()
{
    return profileWith(R"(
        {"kind": "position", "organization": "Northfield", "dates": "2025-09 – present"},
        {"kind": "position", "organization": "Tarnby", "dates": "2020 – 2025-08"},
        {"kind": "education", "degree": "PhD", "institution": "Aldermoor", "advisors": "Teo Marn", "dates": "2019"},
        {"kind": "publication", "authors": "Ila Voss, Ann Ash, Bo Birch, Cy Cedar, Di Dale, Ed Elm", "dates": "2025"},
        {"kind": "service", "type": "editorial", "body": "Ice", "editors": "Fay Fir", "dates": "2025"})");
}

Result<Exported> filledCopy(const QByteArray &copy, const Profile &profile = glaciologist())
{
    const Scratch scratch;
    return fillCoaTemplate(scratch.write("copy.xlsx", copy), profile,
                           findCollaborators(profile, today()), CoaWindows(today()));
}

QString notesOfFilling(const Exported &file)
{
    QStringList notes;
    for (const Problem &warning : file.warnings)
        notes.append(warning.cause);
    return notes.join(u'\n');
}

} // namespace

void CoaTemplateTest::allFiveTablesAreFilledAndTheExamplesGo()
{
    const Exported file =
        filledCopy(zipOf(coaWorkbookParts(
                       {{1, {"|Alphaman, Al|Test University 1", "||Test University 2|2017-01-01"}},
                        {2, {"R:|Alphaman, Bo|Family"}},
                        {3, {"G:|Alphaman7, Cy|Test University 3|Unit", "T:"}}})))
            .value();
    QCOMPARE(coaRowsIn(file.bytes, 1),
             (QStringList{"|Voss, Ila|Northfield", "||Tarnby|2025-08-31"}));
    QCOMPARE(coaRowsIn(file.bytes, 2), QStringList());
    QCOMPARE(coaRowsIn(file.bytes, 3), QStringList{"G:|Marn, Teo|Aldermoor"});
    QCOMPARE(coaRowsIn(file.bytes, 4),
             (QStringList{"A:|Ash, Ann|||2025-12-31", "A:|Birch, Bo|||2025-12-31",
                          "A:|Cedar, Cy|||2025-12-31", "A:|Dale, Di|||2025-12-31",
                          "A:|Elm, Ed|||2025-12-31"}));
    QCOMPARE(coaRowsIn(file.bytes, 5), QStringList{"E:|Fir, Fay||Ice|2025-12-31"});
    QVERIFY(notesOfFilling(file).contains("6 people in tables 3 to 5 lack an affiliation"));
    QVERIFY(notesOfFilling(file).contains("table 2 is empty"));
}

void CoaTemplateTest::whatNamesARowMovesWithIt()
{
    const auto parts = partsOfZip(filledCopy(zipOf(coaWorkbookParts())).value().bytes);
    for (const QByteArray &text : QByteArrayList{
             R"(<dimension ref="A1:E31"/>)",
             R"(<mergeCell ref="A19:E19"/><mergeCell ref="A27:E27"/>)",
             R"(sqref="C21:C25 C29:C31")", "<formula>$B21&lt;&gt;$B$29</formula>",
             R"(sqref="A21:A25"><formula1>"A:,C:")", R"(sqref="A29:A31"><formula1>"B:,E:")",
             R"(<row r="23" ht="14" customHeight="1"><c r="A23" s="1")",
             R"(<c r="E23" s="2"><v>46022</v></c>)"})
        QVERIFY2(parts[formSheet].contains(text), text.constData());
    QCOMPARE(parts["xl/tables/table2.xml"].count(R"(ref="A20:E25")"), 2);
    QCOMPARE(parts["xl/tables/table1.xml"].count(R"(ref="A28:E31")"), 2);
    QVERIFY(parts["xl/workbook.xml"].contains("'The Form'!$A$1:$E$31"));
}

void CoaTemplateTest::allElseKeepsItsBytes()
{
    auto before = coaWorkbookParts({{2, {"R:|Voss, Max|Family"}}});
    before["xl/printerSettings/printer.bin"] = QByteArray("\0\xff\1", 3);
    before[formSheet].prepend("\xef\xbb\xbf");
    const auto after = partsOfZip(filledCopy(zipOf(before)).value().bytes);
    QCOMPARE(after.keys(), before.keys());
    QStringList changed = before.keys();
    changed.removeIf([&](const QString &path) { return after[path] == before[path]; });
    QCOMPARE(changed, (QStringList{"xl/tables/table1.xml", "xl/tables/table2.xml",
                                   "xl/workbook.xml", formSheet}));

    // The sheet's start, and all from the end of table 1 to the head of table 3.
    const QByteArray sheet = before[formSheet];
    const qsizetype from = sheet.indexOf(R"(<row r="5")");
    QVERIFY(after[formSheet].startsWith(sheet.first(sheet.indexOf("<dimension"))));
    QVERIFY(after[formSheet].contains(sheet.first(sheet.indexOf(R"(<row r="15")")).sliced(from)));
}

void CoaTemplateTest::aFormulaFollowsItsCells_data()
{
    QTest::addColumn<QString>("before");
    QTest::addColumn<QString>("after");
    QTest::newRow("above and below") << "A10+$B$11" << "A10+$B$13";
    QTest::newRow("a range grows") << "SUM(A5:A10,A11:B12)" << "SUM(A5:A12,A13:B14)";
    QTest::newRow("whole rows and columns") << "SUM($11:$12,A:A)" << "SUM($13:$14,A:A)";
    QTest::newRow("to the sheet's end") << "SUM(A1:A1048576)" << "SUM(A1:A1048576)";
    QTest::newRow("by its sheet") << "'Ila''s'!A11+Other!A11:A12" << "'Ila''s'!A13+Other!A11:A12";
    QTest::newRow("no references")
        << R"(LOG10(T[A11])+"A11"+my_A11)" << R"(LOG10(T[A11])+"A11"+my_A11)";
}

void CoaTemplateTest::aFormulaFollowsItsCells()
{
    QFETCH(QString, before);
    QFETCH(QString, after);
    auto part = workbook::XmlText::read("<x:f>" + before.toUtf8() + "</x:f>").value();
    workbook::RowShift("Ila's", {{.after = 10, .count = 2}}).applyToSheet(part);
    QCOMPARE(QString::fromUtf8(part.toBytes()), "<x:f>" + after + "</x:f>");
}

void CoaTemplateTest::commentsAndMergedRowsMoveAndTheCalculationChainGoes()
{
    auto before = coaWorkbookParts();
    before[formSheet].replace(R"(<mergeCells count="5">)",
                              R"(<mergeCells count="6"><mergeCell ref="F21:G21"/>)");
    before["xl/worksheets/_rels/form.xml.rels"].replace(
        "</Relationships>",
        R"(<Relationship Id="c" Type="x/comments" Target="/xl/notes.xml"/>)"
        R"(<Relationship Id="v" Type="x/vmlDrawing" Target="../box.vml"/></Relationships>)");
    before["xl/notes.xml"] = R"(<comments><comment ref="B22"/><comment ref="B26"/></comments>)";
    before["xl/box.vml"] =
        "<xml><x:Anchor>2, 15, 24, 2, 4, 15, 28, 4</x:Anchor><x:Row>25</x:Row></xml>";
    before["xl/calcChain.xml"] = R"(<calcChain><c r="F29" i="1"/></calcChain>)";
    before["[Content_Types].xml"].replace("</Types>",
                                          R"(<Override PartName="/xl/calcChain.xml"/></Types>)");

    const auto after = partsOfZip(filledCopy(zipOf(before)).value().bytes);
    QCOMPARE(after["xl/notes.xml"],
             R"(<comments><comment ref="B22"/><comment ref="B28"/></comments>)");
    QCOMPARE(after["xl/box.vml"],
             "<xml><x:Anchor>2, 15, 26, 2, 4, 15, 30, 4</x:Anchor><x:Row>27</x:Row></xml>");
    QVERIFY(after[formSheet].contains(R"(<mergeCells count="8">)"));
    QVERIFY(after[formSheet].contains(
        R"(<mergeCell ref="F23:G23"/><mergeCell ref="F24:G24"/></mergeCells>)"));
    QVERIFY(!after.contains("xl/calcChain.xml"));
    QCOMPARE(after["[Content_Types].xml"], coaWorkbookParts()["[Content_Types].xml"]);
}

void CoaTemplateTest::tablesAreFoundWithoutTableParts()
{
    auto parts = coaWorkbookParts();
    parts.remove("xl/worksheets/_rels/form.xml.rels");
    const QByteArray filled = filledCopy(zipOf(parts)).value().bytes;
    QCOMPARE(coaRowsIn(filled, 4).size(), 5);
    QCOMPARE(coaRowsIn(filled, 5), QStringList{"E:|Fir, Fay||Ice|2025-12-31"});
    QVERIFY(partsOfZip(filled)[formSheet].contains(R"(sqref="A21:A25")"));
}

void CoaTemplateTest::lastYearsCopyKeepsWhatOnlyTheUserKnows()
{
    Profile profile = glaciologist();
    profile.colleagues = read(R"({"format": "cursus", "version": 1, "colleagues": [
        {"name": "Fay Fir", "affiliation": "Skarvik"}]})")
                             .colleagues;
    const QByteArray lastYear = zipOf(coaWorkbookParts(
        {{1,
          {"|Voss, Ila K.|Old College|2024-06-30", "||Tarnby (adjunct)",
           "||Polar Inc. (interviewed)"}},
         {2, {"R:|Voss, Max|Family||2001-01-01"}},
         {3, {"G:|Marn, T.|Emeritus Hall|teo@example.org"}},
         {4,
          {"A:|Gone, Guy|Far|guy@example.org|1/31/21", "C:|Private, Pat|Near",
           "C:|Elm, Ed, R.|Elmwood|Physics|2024-12-31"}},
         {5, {"E:|Fir, Fay|Firwood|Ice|2024-12-31", "B:|Ash, Ann|Ashford|Snow|2025-01-01"}}}));
    const Exported file = filledCopy(lastYear, profile).value();
    QCOMPARE(coaRowsIn(file.bytes, 1),
             (QStringList{"|Voss, Ila K.|Northfield", "||Tarnby (adjunct)|2025-08-31",
                          "||Polar Inc. (interviewed)"}));
    QCOMPARE(coaRowsIn(file.bytes, 2), QStringList{"R:|Voss, Max|Family||2001-01-01"});
    QCOMPARE(coaRowsIn(file.bytes, 3), QStringList{"G:|Marn, T.|Emeritus Hall|teo@example.org"});
    QCOMPARE(
        coaRowsIn(file.bytes, 4),
        (QStringList{"A:|Ash, Ann|Ashford||2025-12-31", "C:|Private, Pat|Near",
                     "A:|Birch, Bo|||2025-12-31", "A:|Cedar, Cy|||2025-12-31",
                     "A:|Dale, Di|||2025-12-31", "C:|Elm, Ed, R.|Elmwood|Physics|2025-12-31"}));
    QCOMPARE(coaRowsIn(file.bytes, 5), (QStringList{"E:|Fir, Fay|Skarvik|Ice|2025-12-31",
                                                    "B:|Ash, Ann|Ashford|Snow|2025-01-01"}));
    for (const QString &note :
         QStringList{"before 2022-03-01: Gone, Guy", "before 2025-03-01: Old College",
                     "your profile: Private, Pat", "is now “Skarvik”, and was “Firwood”"})
        QVERIFY2(notesOfFilling(file).contains(note), qPrintable(notesOfFilling(file)));
}

void CoaTemplateTest::rowsTypedBelowATableAreKept()
{
    auto parts = coaWorkbookParts({{4, {"C:|One, O.", "C:|Two, T.", "A:|Elm, Ed|Elmwood"}}});
    parts["xl/tables/table2.xml"].replace("E23", "E22");
    const QStringList rows = coaRowsIn(filledCopy(zipOf(parts)).value().bytes, 4);
    QCOMPARE(rows.size(), 7);
    QCOMPARE(rows.filter("Elm"), QStringList{"A:|Elm, Ed|Elmwood"});
}

void CoaTemplateTest::aLinkGoesWithItsPerson()
{
    auto parts = coaWorkbookParts(
        {{4, {"A:|Gone, Guy||guy@example.org|2020-01-01", "", "A:|Elm, Ed||ed@example.org"}}});
    parts[formSheet].replace("<tableParts",
                             R"(<hyperlinks><hyperlink ref="D21" location="guy"/>)"
                             R"(<hyperlink ref="D23" location="ed"/></hyperlinks><tableParts)");
    const QByteArray sheet = partsOfZip(filledCopy(zipOf(parts)).value().bytes)[formSheet];
    QVERIFY(sheet.contains(R"(<hyperlinks><hyperlink ref="D25" location="ed"/></hyperlinks>)"));
    QVERIFY(sheet.contains(R"(<c r="D25" s="1" t="inlineStr"><is><t>ed@example.org)"));
}

void CoaTemplateTest::fillingAgainChangesNothing()
{
    Profile profile = glaciologist();
    profile.entries += profileWith(R"(
        {"kind": "service", "type": "editorial", "body": "Snow", "dates": "2025"},
        {"kind": "talk", "speakers": "Teo van der Pell Jr., 林小雪, J. Rao, Jo Rao, Ju Rao, Plato", "dates": "2025"})")
                           .entries;
    const Exported once = filledCopy(zipOf(coaWorkbookParts()), profile).value();
    QVERIFY(notesOfFilling(once).contains("lacks the name of the editor of “Snow”"));
    QCOMPARE(partsOfZip(filledCopy(once.bytes, profile).value().bytes), partsOfZip(once.bytes));
}

void CoaTemplateTest::aCopyOfSomebodyElseIsPointedOut()
{
    const auto file = filledCopy(zipOf(coaWorkbookParts({{1, {"|Pell, Uma|Tarnby"}}})));
    QVERIFY(file.value().warnings.first().cause.contains("table 1 names “Pell, Uma”"));
}

void CoaTemplateTest::textNeverBecomesAFormula()
{
    const QByteArray filled = filledCopy(zipOf(coaWorkbookParts()), profileWith(R"(
        {"kind": "position", "organization": "=1+1 <f>&_x0041_", "dates": "2025 – present"})"))
                                  .value()
                                  .bytes;
    QCOMPARE(coaRowsIn(filled, 1), QStringList{"|Voss, Ila|=1+1 <f>&_x0041_"});
    QVERIFY(!partsOfZip(filled)[formSheet].contains("<f>"));
}

void CoaTemplateTest::anotherFileIsRefused_data()
{
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("cause");
    const auto changed = [](const QString &path, const QByteArray &from, const QByteArray &to) {
        auto parts = coaWorkbookParts();
        parts[path].replace(from, to);
        return zipOf(parts);
    };
    QTest::newRow("text") << QByteArray("Name,Affiliation\n") << "it is not an .xlsx workbook";
    QTest::newRow("another archive") << zipOf({{"a.txt", "a"}}) << "it is not an .xlsx workbook";
    QTest::newRow("another workbook")
        << exported(requestFor(glaciologist()), "xlsx") << "it has no table 1";
    QTest::newRow("a table is gone")
        << changed(formSheet, "<t>4</t>", "<t></t>") << "it has no table 4";
    QTest::newRow("truncated") << zipOf(coaWorkbookParts()).first(900) << "damaged";
    QTest::newRow("a broken table")
        << changed("xl/tables/table3.xml", "</table>", "") << "not valid XML";
    QTest::newRow("macros") << changed("[Content_Types].xml", "sheet.main", "macroEnabled")
                            << "Save it as .xlsx";
}

void CoaTemplateTest::anotherFileIsRefused()
{
    QFETCH(QByteArray, bytes);
    QFETCH(QString, cause);
    const Problem problem = filledCopy(bytes).error_or(Problem());
    QVERIFY2(problem.cause.contains(cause), qPrintable(problem.cause));
    QVERIFY(problem.file.endsWith("copy.xlsx"));
}

void CoaTemplateTest::affiliationsAreMatchedByPerson()
{
    Profile profile = profileWith(R"({"kind": "publication", "dates": "2025",
        "authors": "Ila Voss, Max Voss, Jörg Müller, J. Wang, Ann Ash, Al Ash, Bo Birch"})");
    profile.colleagues = read(R"({"format": "cursus", "version": 1, "colleagues": [
        {"name": "Bo Birch", "affiliation": "Typed"}]})")
                             .colleagues;
    const QList<Collaborator> people = findCollaborators(profile, today()).value;
    const Scratch scratch;
    const QString lastYear = scratch.write(
        "old.xlsx",
        zipOf(coaWorkbookParts(
            {{2, {"R:|Voss, Max|Family"}},
             {3, {"T:|Mueller, J.|Tarnby", "T:|Birch, Bo|Older"}},
             {4, {"A:|Wang, Jian|North", "A:|Wang, Jun|South", "A:|Ash, A.|Either"}}})));
    const QMap<qsizetype, QString> taken =
        newAffiliations(readAffiliations(lastYear).value(), people);
    QCOMPARE(taken.values(), QStringList{"Tarnby"});
    QCOMPARE(people[taken.firstKey()].spellings.first().family, "Müller");
    QVERIFY(!readAffiliations(scratch.write("talks.csv", "Title,Event\nIce,Polar Days\n")));
}

CURSUS_TEST(CoaTemplateTest)
#include "coa_template_test.moc"
