#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/reports.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class SupportSheetTest : public QObject
{
    Q_OBJECT

private slots:
    void aGrantFollowsTheFormsOrder();
    void onlyWhatHasEndedOrWasNotFundedIsLeftOut();
    void whatIsMissingOrDoubtfulIsFlagged_data();
    void whatIsMissingOrDoubtfulIsFlagged();
    void personMonthsAreSummedByYear();
    void theWorksheetHasThePrivateFieldsAndNoCvDoes();
};

namespace {

/// A complete grant. Today is 1 March 2026.
Profile withCompleteGrant()
{
    return profileWith(R"(
        {"kind": "position", "role": "Professor", "place": "Boulder, CO", "dates": "2020 – present"},
        {"kind": "grant", "title": "Ice", "funder": "NSF", "number": "24-1", "amount": "USD 500000",
         "dates": "2025-09 – 2028-08", "objectives": "Map the bed.", "overlap": "Shares a radar.",
         "notes": "SECRET", "personMonths": [{"label": "2027", "value": "1,5"}, {"label": "2026", "value": "2"}]})");
}

QStringList textsOfLines(const QList<SupportLine> &lines)
{
    QStringList texts;
    for (const SupportLine &line : lines)
        texts.append(line.label + ": " + line.value
                     + (line.flag.isEmpty() ? QString() : " ! " + line.flag));
    return texts;
}

} // namespace

void SupportSheetTest::aGrantFollowsTheFormsOrder()
{
    QCOMPARE(
        textsOfLines(supportSheetOf(withCompleteGrant(), today()).grants.first().lines),
        (QStringList{"Proposal/Active Project Title: Ice", "Status of Support: Current",
                     "Proposal/Award Number: 24-1", "Source of Support: NSF",
                     "Primary Place of Performance: Boulder, CO", "Start Date (MM/YYYY): 09/2025",
                     "End Date (MM/YYYY): 08/2028",
                     "Total Anticipated Proposal/Project Amount: $500,000", "Person-Months 2026: 2",
                     "Person-Months 2027: 1.5", "Overall Objectives: Map the bed.",
                     "Statement of Potential Overlap: Shares a radar."}));
}

void SupportSheetTest::onlyWhatHasEndedOrWasNotFundedIsLeftOut()
{
    Profile profile = profileWith(R"(
        {"kind": "grant", "title": "Pending", "status": "pending", "dates": "2027 – 2029"},
        {"id": "hidden", "kind": "grant", "title": "Hidden", "dates": "2025 – 2027"},
        {"kind": "grant", "title": "Extended", "status": "no-cost extension", "dates": "2021 – 2025"},
        {"kind": "grant", "title": "Undated"},
        {"kind": "grant", "title": "Ended", "dates": "2020 – 2026-02"},
        {"kind": "grant", "title": "Unfunded", "status": "not-funded", "dates": "2025 – 2028"},
        {"kind": "grant", "title": "Declined", "status": "Declined", "dates": "2025 – 2028"})");
    profile.variants.first().hiddenEntries.append(EntryId("hidden"));
    const SupportSheet sheet = supportSheetOf(profile, today());
    QStringList titles;
    for (const SupportSheet::Part &grant : sheet.grants)
        titles.append(grant.title);
    QCOMPARE(titles, (QStringList{"Hidden", "Extended", "Undated", "Pending"}));
    QVERIFY(sheet.grants.first().note.contains("Full hides it"));
    QVERIFY(sheet.grantsHeading.note.contains("3 grants are left out"));
}

void SupportSheetTest::whatIsMissingOrDoubtfulIsFlagged_data()
{
    QTest::addColumn<QByteArray>("fields");
    QTest::addColumn<QString>("line");
    const auto row = [](const char *name, const QByteArray &fields, const QString &line) {
        QTest::newRow(name) << fields << line;
    };
    row("no overlap", R"("title": "Ice")", "Overlap:  ! This is missing.");
    row("no effort", R"("title": "Ice")", "Person-Months:  ! This is missing.");
    row("no end", R"("dates": "2025-01 – present")", "End Date (MM/YYYY):  ! This is missing.");
    row("no month", R"("dates": "2025 – 2027")", "2027 ! The month is missing.");
    row("overdue", R"("status": "active", "dates": "2020-01 – 2025-12")", "its dates have passed");
    row("own status", R"("status": "awarded")", "awarded ! The form knows only");
    row("euros", R"("amount": "EUR 5000")", "! The form takes a number in USD.");
    row("too long", R"("objectives": ")" + QByteArray(1501, 'x') + '"',
        "1500 characters, and this has 1501");
    row("percent", R"("personMonths": [{"label": "2026", "value": "10%"}])",
        "“2026: 10%” is not a year and");
    row("a gap",
        R"("dates": "2024-01 – 2028-12", "personMonths": [{"label": "2027", "value": "1"}])",
        "There is no figure for 2026, 2028.");
    row("a slip",
        R"("dates": "2026-01 – 2026-12", "personMonths": [{"label": "2062", "value": "1"}])",
        "2062 is outside");
}

void SupportSheetTest::whatIsMissingOrDoubtfulIsFlagged()
{
    QFETCH(QByteArray, fields);
    QFETCH(QString, line);
    const SupportSheet sheet =
        supportSheetOf(profileWith(R"({"kind": "grant", )" + fields + '}'), today());
    const QString text = textsOfLines(sheet.grants.value(0).lines).join(u'\n');
    QVERIFY2(text.contains(line), qPrintable(text));
}

void SupportSheetTest::personMonthsAreSummedByYear()
{
    const Profile profile = profileWith(R"(
        {"kind": "grant", "status": "active", "personMonths": [{"label": "2026", "value": "11.9"},
            {"label": "2027", "value": "9"}, {"label": "2028", "value": "7"}]},
        {"kind": "grant", "status": "active", "personMonths": [{"label": "2026", "value": ".1"},
            {"label": "2028", "value": "6"}]},
        {"kind": "grant", "status": "pending", "personMonths": [{"label": "2027", "value": "3.25"}]},
        {"kind": "grant", "status": "pending"},
        {"kind": "grant", "status": "not-funded", "personMonths": [{"label": "2026", "value": "5"}]})");
    const SupportSheet::Part totals = supportSheetOf(profile, today()).totals;
    const QStringList lines = textsOfLines(totals.lines);
    QCOMPARE(lines.size(), 3);
    QCOMPARE(lines[0], "2026: 12 (12 current, 0 pending)");
    QVERIFY(lines[1].startsWith("2027: 12.25 (9 current, 3.25 pending) ! This is more than 12"));
    QVERIFY(lines[2].startsWith("2028: 13 (13 current, 0 pending) ! Current support alone"));
    QVERIFY(totals.note.contains("of 1 grant"));
}

void SupportSheetTest::theWorksheetHasThePrivateFieldsAndNoCvDoes()
{
    const Profile profile = withCompleteGrant();
    const SupportSheet sheet = supportSheetOf(profile, today());
    const auto printedAs = [&](const QString &format) {
        return QString::fromUtf8(
            writeSupportSheet(sheet, *outputFormatNamed(format), {today()}).value().bytes);
    };
    QVERIFY(printedAs("txt").simplified().contains(
        QRegularExpression("accept only the PDF that SciENcv.*Identifying.*Active Projects.*Map "
                           "the bed.*Total Person-Months")));
    for (const QString &format : QStringList{"txt", "md", "html", "jsonresume"}) {
        const QString text = printedAs(format);
        QVERIFY2(text.contains("Shares a radar") && !text.contains("SECRET")
                     && !text.contains("compliant"),
                 qPrintable(format));
        QVERIFY2(!QString::fromUtf8(exported(requestFor(profile), format))
                      .contains(QRegularExpression("Map the bed|Shares a radar|1,5")),
                 qPrintable(format));
    }
}

CURSUS_TEST(SupportSheetTest)
#include "support_sheet_test.moc"
