#include "lookup/lookup.h"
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
    QTest::newRow("down") << QList<QByteArray>(4, httpResponse("500 Error")) << 2;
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
