#include "check/venue_spellings.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/checks.h"
#include "workflows/pipeline.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class ChecksTest : public QObject
{
    Q_OBJECT

private slots:
    void eachFaultLeadsToItsFieldAndCanBeDismissed_data();
    void eachFaultLeadsToItsFieldAndCanBeDismissed();
    void aSoundCvRaisesNothing_data();
    void aSoundCvRaisesNothing();
    void venuesAreOneOnlyWhenSpelledTwoWays_data();
    void venuesAreOneOnlyWhenSpelledTwoWays();
    void aCvOverItsLimitIsFound();
};

namespace {

QList<Finding> findingsOf(const Profile &profile, std::optional<int> maxPages = {})
{
    CvRequest request = requestFor(profile);
    request.variant.maxPages = maxPages;
    return checkCv(request, Pipeline().pages(request).value());
}

QByteArray paperTitled(const QByteArray &title, const QByteArray &more)
{
    return R"({"kind": "publication", "authors": "Ila Voss and Teo Marn", "title": ")" + title
           + "\", " + more + "}";
}

} // namespace

void ChecksTest::eachFaultLeadsToItsFieldAndCanBeDismissed_data()
{
    QTest::addColumn<QByteArray>("entries");
    QTest::addColumn<QString>("field");
    QTest::addColumn<QString>("words");
    const auto row = [](const char *name, const QByteArray &entries, const QString &field,
                        const QString &words) { QTest::newRow(name) << entries << field << words; };
    row("guess", R"({"kind": "award", "title": "Medal", "needsReview": true})", "needsReview",
        "a guess");
    row("no authors", R"({"kind": "publication", "title": "Firn"})", "authors", "no authors");
    row("end", R"({"kind": "position", "dates": [{"start": "2021", "end": "2019-05"}]})", "dates",
        "ends before");
    row("expected",
        R"({"kind": "education", "dates": [{"start": "2021", "end": "2026-02", "expected": true}]})",
        "dates", "Feb 2026");
    row("review", paperTitled("Firn", R"("status": "under-review", "dates": "2024")"), "status",
        "under review");
    row("undated review",
        paperTitled("Firn", R"("status": "submitted", "edited": "2024-01-01T00:00:00Z")"), "status",
        "under review");
    row("owner", R"({"kind": "publication", "title": "Firn", "authors": "Karl Voss"})", "authors",
        "not among");
    row("paper twice",
        paperTitled("Firn!", R"("dates": "2020")") + ','
            + paperTitled("firn", R"("dates": "2020-05")"),
        "title", "duplicate");
    row("award twice",
        R"({"kind": "award", "title": "Medal"}, {"kind": "award", "title": "medal"})", "title",
        "duplicate");
    row("DOI", paperTitled("Firn", R"("doi": "10.55/ab c")"), "doi", "no DOI");
    row("ORCID", R"({"kind": "custom", "links": "https://orcid.org/0000-0002-1825-0098"})", "links",
        "ORCID");
    row("e-mail", R"({"kind": "reference", "contacts": [{"email": "teo@example..org"}]})",
        "contacts", "e-mail");
    row("venue",
        paperTitled("Firn", R"("venue": "Journal of Cold Regions")") + ','
            + paperTitled("Snow", R"("venue": "J. Cold Reg.")"),
        "venue", "J. Cold Reg.");
    row("font", R"({"kind": "award", "title": "Medal", "awarder": "Union \udbff\udffd"})",
        "awarder", "font");
}

void ChecksTest::eachFaultLeadsToItsFieldAndCanBeDismissed()
{
    QFETCH(QByteArray, entries);
    QFETCH(QString, field);
    QFETCH(QString, words);
    Profile profile = profileWith(entries);
    const QList<Finding> findings = findingsOf(profile);
    QCOMPARE(findings.size(), 1);
    QCOMPARE(findings.first().entry, profile.entries.last()->id);
    QCOMPARE(findings.first().field, field);
    QVERIFY2(findings.first().text.contains(words), qPrintable(findings.first().text));

    profile.dismissedChecks.append(findings.first().key);
    QVERIFY(findingsOf(profile).isEmpty());
}

void ChecksTest::aSoundCvRaisesNothing_data()
{
    QTest::addColumn<QByteArray>("entries");
    QTest::newRow("empty") << QByteArray();
    QTest::newRow("one year, two precisions")
        << QByteArray(R"({"kind": "position", "dates": [{"start": "2021-05", "end": "2021"}]})");
    QTest::newRow("expected this year")
        << QByteArray(R"({"kind": "education", "dates": [{"end": "2026", "expected": true}]})");
    QTest::newRow("recent review")
        << paperTitled("Firn", R"("status": "under-review", "dates": "2025")");
    QTest::newRow("collaboration")
        << QByteArray(R"({"kind": "publication", "authors": "ICE Collaboration"})");
    QTest::newRow("edited") << QByteArray(
        R"({"kind": "publication", "authors": "Teo Marn", "translators": "I. Voss-Renn"})");
    QTest::newRow("two stints") << QByteArray(
        R"({"kind": "position", "role": "Intern", "dates": "2020"}, {"kind": "position", "role": "Intern", "dates": "2021"})");
    QTest::newRow("conference, then journal")
        << QByteArray(paperTitled("Firn", R"("dates": "2020", "venue": "Ice Meeting")") + ','
                      + paperTitled("Firn", R"("dates": "2021", "venue": "Polar Letters")"));
    QTest::newRow("check digit X")
        << QByteArray(R"({"kind": "custom", "links": "https://orcid.org/0000-0002-1694-233X"})");
}

void ChecksTest::aSoundCvRaisesNothing()
{
    QFETCH(QByteArray, entries);
    QCOMPARE(findingsOf(profileWith(entries)).value(0).text, QString());
}

void ChecksTest::venuesAreOneOnlyWhenSpelledTwoWays_data()
{
    QTest::addColumn<QString>("left");
    QTest::addColumn<QString>("right");
    QTest::addColumn<bool>("isOne");
    const auto row = [](const QString &left, const QString &right, bool isOne) {
        QTest::newRow(qPrintable(right)) << left << right << isOne;
    };
    row("The Ice & Water Review", "Ice and water review", true);
    row("Physical Review Letters", "Phys Rev Lett", true);
    row("Journal of Glaciology", "Journal of Glacoilogy", true);
    row("Animal Behaviour", "Animal Behavior", true);
    row("Physical Review A", "Physical Review B", false);
    row("Physical Review Applied", "Physical Review A", false);
    row("Ice Meeting 2020", "Ice Meeting 2021", false);
    row("Gene", "Genes", false);
    row("Journal of Physics", "Journal of Physiology", false);
    row("Nature", "Nature Physics", false);
}

void ChecksTest::venuesAreOneOnlyWhenSpelledTwoWays()
{
    QFETCH(QString, left);
    QFETCH(QString, right);
    QFETCH(bool, isOne);
    QCOMPARE(findRespellings({left, right}).size(), isOne ? 1 : 0);
}

void ChecksTest::aCvOverItsLimitIsFound()
{
    const QList<Finding> findings = findingsOf(showcase(), 1);
    QCOMPARE(findings.size(), 1);
    QVERIFY(findings.first().text.contains("page limit"));
}

CURSUS_TEST(ChecksTest)
#include "checks_test.moc"
