#include "compose/reports/activity.h"
#include "formats/table/writer.h"
#include "merge/import_plan.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/reports.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class ReportsTest : public QObject
{
    Q_OBJECT

private slots:
    void eachTieHasItsWindow();
    void spellingsMergeButNamesakesDoNot();
    void likeNamesStayTwoPeople();
    void noAdviseeIsLeftOutSilently();
    void noPostIsLeftOutSilently();
    void aNameFromBibtexReplacesInitials();
    void anAdvisorIsAtTheDegreesInstitutionUnlessNoted();
    void aPostdocsSponsorIsOnlyACollaborator();
    void anUnfundedProposalIsNoGrant();
    void noCellStartsAFormula();
    void activityHoldsWhatTouchesTheDates();
    void theBiosketchFollowsTheFormAndSaysWhatItIs();
};

namespace {

QStringList rowsOf(const Profile &profile)
{
    QStringList rows;
    for (const Collaborator &person : findCollaborators(profile, today()).value)
        rows.append(person.cells().join(u'|'));
    return rows;
}

QString printed(const Profile &excerpt, const QString &format = "txt")
{
    return QString::fromUtf8(
        writeExcerpt(excerpt, *outputFormatNamed(format), {today()}).value().bytes);
}

} // namespace

void ReportsTest::eachTieHasItsWindow()
{
    // Today is 1 March 2026, so the windows open in March 2022 and March 2024.
    const Profile profile = profileWith(R"(
        {"kind": "education", "degree": "PhD", "advisors": "Teo van der Pell Jr.", "dates": "1999"},
        {"kind": "advising", "person": "Noor Haddad", "level": "Ph.D.", "dates": "2005-06"},
        {"kind": "advising", "person": "Max Master", "level": "MSc", "dates": "2025"},
        {"kind": "advising", "person": "Pia Post", "level": "Postdoctoral", "dates": "2025"},
        {"kind": "advising", "person": "Eva Exam", "level": "PhD", "role": "Committee member"},
        {"kind": "publication", "authors": "I. Voss, Yara Year", "dates": "2022"},
        {"kind": "publication", "authors": "Ila Voss, Otto Old", "dates": "2022-02"},
        {"kind": "publication", "authors": "Ila Voss-Renn, Dara Draft", "status": "in-preparation"},
        {"kind": "grant", "investigators": "Gus Grant", "dates": [{"start": "2018", "end": "2029"}]},
        {"kind": "service", "type": "editorial", "body": "Ice", "editors": "Ed Itor", "dates": "2024"},
        {"kind": "service", "type": "editorial", "body": "Snow", "editors": "Ex Editor", "dates": "2023"})");
    QCOMPARE(rowsOf(profile),
             (QStringList{"T:|Haddad, Noor|||06/30/2005", "G:|van der Pell, Teo, Jr.|||12/31/1999",
                          "A:|Draft, Dara|||03/01/2026", "C:|Grant, Gus|||03/01/2026",
                          "A:|Year, Yara|||12/31/2022", "E:|Itor, Ed||Ice|12/31/2024"}));
}

void ReportsTest::spellingsMergeButNamesakesDoNot()
{
    Profile profile = profileWith(R"(
        {"kind": "publication", "authors": "J. Mueller, Jane Rao, M. Sato, J. Rao, Ann Lee", "dates": "2025-01"},
        {"kind": "publication", "authors": "Jörg Müller, John Rao, Mei K. Sato, Ann Lee-Park", "dates": "2023"})");
    profile.colleagues = read(R"({"format": "cursus", "version": 1, "colleagues": [
        {"name": "Ann Lee-Park", "spellings": "Ann Lee", "affiliation": "Tarnby"},
        {"name": "M. Sato", "affiliation": "Skarvik"}]})")
                             .colleagues;
    QCOMPARE(rowsOf(profile),
             (QStringList{"A:|Lee-Park, Ann|Tarnby||01/31/2025", "A:|Müller, Jörg|||01/31/2025",
                          "A:|Rao, J.|||01/31/2025", "A:|Rao, Jane|||01/31/2025",
                          "A:|Rao, John|||12/31/2023", "A:|Sato, Mei K.|Skarvik||01/31/2025"}));
}

void ReportsTest::likeNamesStayTwoPeople()
{
    const Profile profile = profileWith(R"(
        {"kind": "publication", "title": "A", "authors": "Ila Voss, Wei Li, Jian Wang, Jian Hua Wang"},
        {"kind": "publication", "title": "B", "authors": "Ila Voss, Wei-Ming Li"})");
    QCOMPARE(findCollaborators(profile, today(), {}).value.size(), 4);
}

void ReportsTest::noAdviseeIsLeftOutSilently()
{
    Profile profile = read(safetyBytes("funder.json"));
    profile.entries +=
        profileWith(R"({"kind": "advising", "person": "Dee Doubt", "level": "Graduate"},
        {"kind": "advising", "person": "Eva Exam", "level": "PhD", "role": "External examiner"})")
            .entries;
    const auto [people, warnings] = findCollaborators(profile, today());
    QStringList rows;
    for (const Collaborator &person : people)
        rows.append(person.spellings.first().family + u':' + person.remarks.join(u' '));
    QCOMPARE(rows, (QStringList{"Doubt:The record does not say that this was a doctorate",
                                "Fern:", "Marn:", "Mittee:"}));
    QCOMPARE(warnings.size(), 2);
    QVERIFY(warnings.first().cause.contains("Pre Doc")
            && warnings.last().cause.contains("Eva Exam"));
}

void ReportsTest::noPostIsLeftOutSilently()
{
    Profile profile = read(safetyBytes("funder.json"));
    profile.entries +=
        profileWith(R"({"id": "old", "kind": "position", "role": "Barista", "dates": "2009"})")
            .entries;
    profile.variants.first().hiddenEntries.append(EntryId("old"));
    const QString text = printed(biosketchOf(profile, today()).excerpt).simplified();
    for (const QString &part :
         QStringList{"Position Title: Professor", "Listed although Full hides it",
                     "[1] Honorary Professor", "1 earlier or undated post"})
        QVERIFY2(text.contains(part), qPrintable(part + u'\n' + text));
    QVERIFY(!text.contains("Barista"));
}

void ReportsTest::aNameFromBibtexReplacesInitials()
{
    const Profile fromText =
        read("Ila Voss\nila@example.org\n\nPublications\n\nVoss, I., & Chen, J. "
             "(2025). Drainage under ice. Ice Letters, 12, 1–9.\n");
    const Profile bibliography =
        read("@article{a, author = {Voss, Ila and Chen, Jamin}, title = {Drainage under ice}, year "
             "= 2025}"
             "@article{b, author = {Voss, Ila and Chen, Junkun}, title = {Radar}, year = 2025}");
    QCOMPARE(rowsOf(applyImport(planImport(fromText, bibliography))),
             (QStringList{"A:|Chen, Jamin|||12/31/2025", "A:|Chen, Junkun|||12/31/2025"}));
}

void ReportsTest::anAdvisorIsAtTheDegreesInstitutionUnlessNoted()
{
    Profile profile = profileWith(R"({"kind": "education", "degree": "PhD",
        "institution": "Aldermoor", "advisors": "Teo Marn, Uma Pell", "dates": "2015"})");
    profile.colleagues = read(R"({"format": "cursus", "version": 1, "colleagues": [
        {"name": "Uma Pell", "affiliation": "Tarnby"}]})")
                             .colleagues;
    QCOMPARE(rowsOf(profile), (QStringList{"G:|Marn, Teo|Aldermoor||12/31/2015",
                                           "G:|Pell, Uma|Tarnby||12/31/2015"}));
}

void ReportsTest::aPostdocsSponsorIsOnlyACollaborator()
{
    const Profile profile = profileWith(R"(
        {"kind": "position", "role": "Postdoc", "advisors": "Otto Old", "dates": "2018 – 2020"},
        {"kind": "position", "role": "Postdoctoral Fellow", "organization": "Skarvik",
         "advisors": "Sven Lind", "dates": "2021 – 2023"})");
    QCOMPARE(rowsOf(profile), QStringList{"C:|Lind, Sven|Skarvik||12/31/2023"});
}

void ReportsTest::anUnfundedProposalIsNoGrant()
{
    const Profile profile = profileWith(R"(
        {"kind": "grant", "title": "Won", "investigators": "Gus Grant", "dates": "2021 – 2025"},
        {"kind": "grant", "title": "Lost", "status": "not-funded",
         "investigators": "Ila Voss, Gus Grant, Nan Never", "dates": "2025 – 2029"})");
    QCOMPARE(rowsOf(profile), QStringList{"C:|Grant, Gus|||12/31/2025"});
    const Problem note = findCollaborators(profile, today()).warnings.value(0);
    QVERIFY(note.isNotice() && note.cause.contains("Nan Never"));

    const PartialDate year = PartialDate::fromIso("2025").value();
    const QString text = printed(activityBetween(profile, year, year, today()));
    QVERIFY2(text.contains("(1)") && text.contains("Won") && !text.contains("Lost"),
             qPrintable(text));
}

void ReportsTest::noCellStartsAFormula()
{
    QCOMPARE(table::writeCsv({{"=1+1", " @x", "-2", "a;=b", "Zoë \"Z\", Jr.", "a\n+b"}}),
             QByteArray("\xef\xbb\xbf'=1+1,'@x,'-2,a; =b,\"Zoë \"\"Z\"\", Jr.\",a +b\r\n"));
    QCOMPARE(table::writeForPasting({{"+1", "a\t=b"}}), "'+1\ta =b\n");
}

void ReportsTest::activityHoldsWhatTouchesTheDates()
{
    const Profile profile = profileWith(R"(
        {"kind": "position", "role": "Ongoing", "dates": [{"start": "2001", "end": "present"}], "notes": "SECRET"},
        {"kind": "talk", "title": "Inside", "dates": "2024-09"}, {"kind": "talk", "title": "ByYear", "dates": "2024"},
        {"kind": "talk", "title": "Before", "dates": "2024-06"}, {"kind": "talk", "title": "Later", "dates": "2025-07"},
        {"kind": "skill", "group": "Undated"},
        {"kind": "teaching", "title": "Ice", "dates": ["2022-fall", "2024-fall"]})");
    const Profile excerpt = activityBetween(profile, PartialDate::fromIso("2024-07").value(),
                                            PartialDate::fromIso("2025-06").value(), today());
    const QString text = printed(excerpt);
    for (const QString &part :
         QStringList{"Jul 2024 – Jun 2025", "Experience (1)", "Talks (2)", "Ice | Fall 2024"})
        QVERIFY2(text.contains(part), qPrintable(part + text));
    for (const QString &format : QStringList{"txt", "json", "jsonresume", "html"})
        QVERIFY(!printed(excerpt, format)
                     .contains(QRegularExpression("Before|Later|Undated|SECRET|2022")));
}

void ReportsTest::theBiosketchFollowsTheFormAndSaysWhatItIs()
{
    QByteArray entries =
        R"({"kind": "position", "role": "Postdoc", "dates": "2016"}, {"kind": "education", "degree": "PhD", "dates": "2015"},
        {"kind": "publication", "title": "Manuscript", "status": "submitted"})";
    for (int i = 10; i < 24; ++i)
        entries +=
            R"(, {"kind": "publication", "authors": "Ila Voss", "title": "Paper", "dates": "20)"
            + QByteArray::number(i) + "\"}";
    const Biosketch sketch = biosketchOf(profileWith(entries), today());
    QList<qsizetype> sizes;
    for (const Biosketch::Part &part : sketch.parts)
        sizes.append(part.entries.size());
    QCOMPARE(sizes, (QList<qsizetype>{0, 0, 2, 1, 5, 5, 0}));

    const QString text = printed(sketch.excerpt).simplified();
    QVERIFY(text.contains(QRegularExpression("accept only the PDF that "
                                             "SciENcv.*Identifying.*Preparation.*Appointments.*"
                                             "Related.*2023.*Other Significant.*2018")));
    QCOMPARE(text.count("Paper"), 10);
    QVERIFY(!text.contains("Manuscript") && !text.contains("compliant"));

    const Biosketch chosen = biosketchOf(
        profileWith(entries
                    + R"(, {"kind": "patent", "title": "Mine", "tags": ["biosketch-related"]})"),
        today());
    QCOMPARE(linesToCopy(chosen, {today()}).value("related"), QStringList{"Mine"});
}

CURSUS_TEST(ReportsTest)
#include "reports_test.moc"
