#include "lookup/lookup.h"
#include "lookup/orcid_lookup.h"
#include "support/record_server.h"
#include "support/test_list.h"
#include "workflows/importing.h"

#include <QSignalSpy>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class LookupTest : public QObject
{
    Q_OBJECT

private slots:
    void eachSchemeIsFetched();
    void busyServiceIsAskedAgain();
    void failureKeepsTheIdentifier_data();
    void failureKeepsTheIdentifier();
    void agencyWithoutDetailsIsNoTypingError_data();
    void agencyWithoutDetailsIsNoTypingError();
    void publisherIsNotContacted();
    void serviceThatKeepsFailingIsLeftAlone();
    void orcidIsAskedAgainAndItsErrorsAreTold();
    void silentServiceTimesOut();
    void identifierKeptOfflineIsCompletedLater();
};

namespace {

using namespace std::chrono_literals;

LookupOutcome lookUp(const QString &list, const LookupServices &services,
                     std::chrono::milliseconds timeout = 20s)
{
    const Lookup lookup(parseIdentifiers(list).identifiers, services, {1ms, 1ms, timeout});
    QSignalSpy finished(&lookup, &Lookup::finished);
    if (!finished.wait(60s))
        qFatal("the look-up did not end");
    return finished.first().first().value<LookupOutcome>();
}

QStringList captionsOf(const QList<EntryPtr> &entries)
{
    QStringList captions;
    for (const EntryPtr &entry : entries)
        captions.append(entry->caption());
    return captions;
}

} // namespace

void LookupTest::eachSchemeIsFetched()
{
    RecordServer server;
    const LookupOutcome outcome = lookUp(
        "10.5555/known\narXiv:2401.01234\nPMID 11\n10.5555/a#b?c\nPMID 12", server.services());
    QCOMPARE(captionsOf(outcome.publications),
             (QStringList{"Tides under ice · Ice Letters", "Tides under ice", "Cold hands"}));
    QCOMPARE(outcome.publications[1]->fields.text(key::type)
                 + outcome.publications[1]->fields.text(key::arxiv),
             "preprint2401.01234");
    QVERIFY(outcome.postponed.isEmpty());
    QCOMPARE(outcome.unknown.size(), 2);
    QVERIFY(outcome.unknown.first().cause.startsWith("doi:10.5555/a#b?c was not found"));
    QVERIFY(server.requests.join().contains("GET /10.5555/a%23b%3Fc "));
}

void LookupTest::busyServiceIsAskedAgain()
{
    RecordServer server;
    server.faults = {httpResponse("429 Too Many Requests\r\nRetry-After: 0"),
                     httpResponse("503 Unavailable")};
    QCOMPARE(captionsOf(lookUp("PMID 11", server.services()).publications),
             QStringList{"Cold hands"});
    QCOMPARE(server.requests.size(), 3);
}

void LookupTest::failureKeepsTheIdentifier_data()
{
    QTest::addColumn<QList<QByteArray>>("faults");
    QTest::addColumn<int>("postponed");
    QTest::newRow("one broken record") << QList<QByteArray>(4, httpResponse("500 Error")) << 1;
    QTest::newRow("come back tomorrow")
        << QList{httpResponse("429 Busy\r\nRetry-After: 86400")} << 2;
    QTest::newRow("no record") << QList{httpResponse("200 OK", "<html>Sign in</html>")} << 1;
    QTest::newRow("redirect loop") << QList{httpResponse("302 Found\r\nLocation: /again")} << 1;
    QTest::newRow("too large")
        << QList<QByteArray>{"HTTP/1.1 200 OK\r\nContent-Length: 999999999\r\n\r\n{"} << 1;
}

void LookupTest::failureKeepsTheIdentifier()
{
    QFETCH(QList<QByteArray>, faults);
    QFETCH(int, postponed);
    RecordServer server;
    server.faults = faults;
    const LookupOutcome outcome = lookUp("10.5555/known 10.5556/known", server.services());
    QCOMPARE(outcome.postponed.size(), postponed);
    QCOMPARE(outcome.publications.size(), 2);
    QCOMPARE(outcome.publications.first()->caption(), "doi:10.5555/known");
}

void LookupTest::agencyWithoutDetailsIsNoTypingError_data()
{
    QTest::addColumn<QByteArray>("answer");
    QTest::newRow("204") << httpResponse("204 No Content");
    QTest::newRow("404") << httpResponse("404 Not Found");
    QTest::newRow("406") << httpResponse("406 Not Acceptable");
    QTest::newRow("a page") << httpResponse("200 OK", "<html>A paper</html>");
}

void LookupTest::agencyWithoutDetailsIsNoTypingError()
{
    QFETCH(QByteArray, answer);
    RecordServer server;
    server.faults = {answer};
    const LookupOutcome outcome = lookUp("10.5555/known", server.services());
    QCOMPARE(captionsOf(outcome.publications), QStringList{"doi:10.5555/known"});
    QVERIFY(outcome.postponed.value(0).cause.contains("no details are available"));
    QVERIFY(outcome.unknown.isEmpty());
}

void LookupTest::publisherIsNotContacted()
{
    RecordServer server;
    const RecordServer publisher;
    server.faults = {
        httpResponse("302 Found\r\nLocation: " + publisher.services().doi.toEncoded())};
    const LookupOutcome outcome = lookUp("10.5555/known", server.services());
    QCOMPARE(captionsOf(outcome.publications), QStringList{"doi:10.5555/known"});
    QCOMPARE(publisher.requests, QList<QByteArray>());
    QVERIFY(LookupServices().givesRecords(QUrl("https://api.crossref.org/v1/works/10.5555")));
    QVERIFY(!LookupServices().givesRecords(QUrl("http://api.crossref.org/v1/works/10.5555")));
}

void LookupTest::serviceThatKeepsFailingIsLeftAlone()
{
    RecordServer server;
    server.faults = QList<QByteArray>(100, httpResponse("500 Error"));
    const LookupOutcome outcome =
        lookUp("PMID:1 PMID:2 PMID:3 PMID:4 PMID:5 PMID:6 PMID:7", server.services());
    QCOMPARE(outcome.postponed.size(), 7);
    QCOMPARE(server.requests.size(), 5 * 4);
}

void LookupTest::orcidIsAskedAgainAndItsErrorsAreTold()
{
    RecordServer server;
    server.faults = {
        httpResponse("429 Busy\r\nRetry-After: 0"),
        httpResponse("200 OK", R"({"activities-summary": {"works": {"group": [{"work-summary":
            [{"put-code": 7, "title": {"title": {"value": "Firn"}}}]}]}}})"),
        httpResponse("503 Unavailable\r\nRetry-After: 0"),
        httpResponse("200 OK", R"({"bulk": [{"error": {"user-message": "It is private."}}]})")};
    const OrcidLookup lookup("0000-0000-0000-0001", server.services().orcid);
    QSignalSpy finished(&lookup, &OrcidLookup::finished);
    QVERIFY(finished.wait(60s));
    QCOMPARE(finished.first().last().value<Warnings>().value(0).cause,
             "the authors of some works could not be fetched: It is private.");
}

void LookupTest::silentServiceTimesOut()
{
    RecordServer server;
    server.faults = {QByteArray()};
    QCOMPARE(lookUp("PMID 11", server.services(), 100ms).postponed.size(), 1);
}

void LookupTest::identifierKeptOfflineIsCompletedLater()
{
    RecordServer gone;
    const LookupServices unreachable = gone.services();
    gone.close();
    const QString list = "10.5555/known arXiv:2401.01234 PMID:11";
    const Profile waiting =
        mergeReadings(readingsOf(lookUp(list, unreachable)), "en").profile.value();
    QCOMPARE(captionsOf(waiting.entries),
             (QStringList{"doi:10.5555/known", "arXiv:2401.01234", "PMID:11"}));

    RecordServer server;
    const Profile found =
        mergeReadings(readingsOf(lookUp(list, server.services())), "en").profile.value();
    const Profile completed = applyImport(planImport(waiting, found));
    QCOMPARE(captionsOf(completed.entries), captionsOf(found.entries));
}

CURSUS_TEST(LookupTest)
#include "lookup_test.moc"
