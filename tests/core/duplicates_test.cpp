#include "core/merge/import_plan.h"
#include "core/merge/preprint_pairs.h"
#include "core/merge/refusals.h"
#include "support/profiles.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class DuplicatesTest : public QObject
{
    Q_OBJECT

private slots:
    void recordsOfOneWorkBecomeOne_data();
    void recordsOfOneWorkBecomeOne();
    void newerFileUpdatesButKeepsCorrectionsAndDeletions();
    void publishedVersionIsNeverTurnedBackIntoAPreprint();
    void correctionInNativeJsonOutlastsTheSource();
    void olderFileDoesNotTakeAPublicationBack();
    void preprintIsOfferedForMerging();
    void manyAlikeEntriesStayApart();
    void aDatabasesNameIsNoKey();
};

namespace {

Profile merged(const Profile &into, const QByteArray &file)
{
    return applyImport(planImport(into, read(file)));
}

QByteArray paper(const QByteArray &key, const QByteArray &fields,
                 const QByteArray &type = "article")
{
    return '@' + type + '{' + key + ", " + fields + ", author = {Voss, Ila}, year = 2020}\n";
}

void change(Profile &profile, qsizetype index, const QString &key, const Value &value)
{
    Entry entry = *profile.entries[index];
    entry.fields.set(key, value);
    entry.edited = QDateTime::currentDateTimeUtc();
    profile.replace(entry);
}

} // namespace

void DuplicatesTest::recordsOfOneWorkBecomeOne_data()
{
    QTest::addColumn<QByteArray>("first");
    QTest::addColumn<QByteArray>("second");
    QTest::addColumn<int>("count");
    const QByteArray tides =
        paper("a", "title = {Tides under ice}, journal = {Ice}, doi = {10.5555/Tides}, pmid = 7");
    QTest::newRow("DOI")
        << tides
        << paper("b", "title = {Tides under ice: a view}, url = {https://doi.org/10.5555/tides}")
        << 1;
    QTest::newRow("PMID") << tides << paper("b", "title = {Tides below ice}, pmid = 7") << 1;
    QTest::newRow("title") << tides << paper("b", "title = {TIDES Under {I}ce.}") << 1;
    QTest::newRow("arXiv") << paper("a", "title = {Firn}, eprint = {2401.01234v1}", "misc")
                           << paper("b",
                                    "title = {Firn}, journal = {arXiv preprint arXiv:2401.01234}")
                           << 1;
    QTest::newRow("other DOI") << tides
                               << paper("b", "title = {Tides under ice}, doi = {10.5555/other}")
                               << 2;
    QTest::newRow("other year") << tides << paper("b", "year = 2021, title = {Tides under ice}")
                                << 2;
    QTest::newRow("other author") << tides
                                  << paper("b", "author = {Marn, Teo}, title = {Tides under ice}")
                                  << 2;
    QTest::newRow("parts") << paper("a", "title = {A theory of tides. Part I}")
                           << paper("a", "title = {A theory of tides. Part II}") << 2;
    QTest::newRow("one key") << tides << paper("a", "title = {Radar on snow}") << 2;
    QTest::newRow("poster") << tides
                            << paper("b", "title = {Tides under ice}, entrysubtype = {poster}",
                                     "misc")
                            << 2;
    QTest::newRow("preprint") << tides
                              << paper("b", "title = {Tides under ice}, eprint = {2401.01234}",
                                       "misc")
                              << 2;
    QTest::newRow("one key, like titles")
        << paper("a", "title = {Deep learning for cats}, journal = {Ice}")
        << paper("a", "title = {Deep learning for dogs}, journal = {Snow}") << 2;
    QTest::newRow("other book") << paper(
        "a", "title = {Introduction}, booktitle = {Firn}",
        "incollection") << paper("b", "title = {Introduction}, booktitle = {Tides}", "incollection")
                                << 2;
    QTest::newRow("abbreviated venue")
        << paper("a", "title = {Firn}, journal = {J. Polar Meth.}, volume = {05}")
        << paper("b", "title = {Firn}, journal = {Journal of Polar Methods}, volume = 5") << 1;
    QTest::newRow("namesake") << paper("a", "title = {Reply}")
                              << paper("b", "author = {Voss, Karl}, title = {Reply}") << 2;
    QTest::newRow("patents") << paper("a", "title = {Drill}, number = {US 1}", "patent")
                             << paper("b", "title = {Drill}, number = {EP 2}", "patent") << 2;
    QTest::newRow("one book's DOI")
        << paper("a", "title = {Chapter on firn}, pages = 1, doi = {10.5555/b}")
        << paper("b",
                 "author = {Marn, Teo}, title = {Chapter on snow}, pages = 50, doi = {10.5555/b}")
        << 2;
    QTest::newRow("editorials") << paper("a", "title = {Editorial}, journal = {Ice}, number = 1")
                                << paper("b", "title = {Editorial}, journal = {Ice}, number = 2")
                                << 2;
}

void DuplicatesTest::recordsOfOneWorkBecomeOne()
{
    QFETCH(QByteArray, first);
    QFETCH(QByteArray, second);
    QFETCH(int, count);
    const Profile together = read(first + second);
    QCOMPARE(entriesById(together.entries).size(), count);
    QCOMPARE(merged(together, first + second), together);

    const Profile inTurn = merged(read(first), second);
    QCOMPARE(inTurn.entries.size(), count);
    QCOMPARE(entriesById(inTurn.entries).size(), count);
    QCOMPARE(merged(merged(inTurn, first), second), inTurn);
    QCOMPARE(merged(inTurn, first), inTurn);
}

void DuplicatesTest::newerFileUpdatesButKeepsCorrectionsAndDeletions()
{
    Profile profile =
        read(paper("a", "title = {Tides under ice}, journal = {Ice}, note = {in press}")
             + paper("b", "title = {Firn}")
             + paper("c", "title = {Radar on wet snow}, journal = {Snow}"));
    change(profile, 0, "title", RichText(QString("Tides beneath the shelf")));
    deleteEntries(profile, {profile.entries[1]->id}, QDateTime::currentDateTimeUtc());

    profile = merged(
        profile,
        paper("c", "title = {Radar on very wet snow}, journal = {Snow}")
            + paper("b", "title = {Firn}, doi = {10.5555/firn}")
            + paper("a", "title = {Tides under ice}, journal = {Ice Letters}, pages = {1--9}"));
    QCOMPARE(profile.entries.size(), 2);
    const Fields &first = profile.entries[0]->fields;
    QCOMPARE(first.text("title") + first.text("venue") + first.text("pages") + first.text("status"),
             "Tides beneath the shelfIce Letters1–9");
    QCOMPARE(profile.entries[1]->fields.text("title"), "Radar on very wet snow");
}

void DuplicatesTest::publishedVersionIsNeverTurnedBackIntoAPreprint()
{
    const QByteArray preprint = paper("a", "title = {Firn}, eprint = {2401.01234}", "misc");
    const QByteArray published =
        paper("b", "title = {On firn}, journal = {Ice}, volume = 3, eprint = {2401.01234}");
    const Profile profile = merged(merged(read(preprint), published), preprint);
    QCOMPARE(profile.entries.size(), 1);
    QCOMPARE(profile.entries.first()->fields.text("type") + profile.entries.first()->caption(),
             "articleOn firn · Ice");
}

void DuplicatesTest::correctionInNativeJsonOutlastsTheSource()
{
    const QByteArray source = paper("a", "title = {Frin}, journal = {Ice}");
    QByteArray json = nativeJson(read(source));
    json.replace(json.indexOf("Frin"), 4, "Firn");
    const Profile profile = merged(merged(read(source), json), source);
    QCOMPARE(profile.entries.size(), 1);
    QCOMPARE(profile.entries.first()->fields.text("title"), "Firn");
}

void DuplicatesTest::olderFileDoesNotTakeAPublicationBack()
{
    const QByteArray older = paper("a", "title = {Firn}, journal = {Ice}, note = {under review}");
    const Profile profile =
        merged(read(older), paper("a", "title = {Firn}, journal = {Snow}, volume = 3"));
    QCOMPARE(profile.entries.first()->fields.text("status") + profile.entries.first()->caption(),
             "Firn · Snow");
    QCOMPARE(merged(profile, older), profile);
}

void DuplicatesTest::preprintIsOfferedForMerging()
{
    Profile profile = read(
        paper("a",
              "title = {Learning basal friction from data}, eprint = {2401.01234}, author = "
              "{Voss*, Ila}",
              "misc")
        + paper("b", "title = {Learning basal friction from sparse data}, journal = {Ice}")
        + paper("c",
                "title = {Learning basal melt: a review of methods and models}, journal = {Ice}"));
    const QList<PreprintPair> pairs = findPreprintPairs(profile);
    QCOMPARE(pairs.size(), 1);
    const Fields fields = pairs.first().merged().fields;
    QCOMPARE(fields.text("title") + fields.text("arxiv"),
             "Learning basal friction from sparse data2401.01234");
    QVERIFY(fields.get<Names>("authors").first().equalContribution);

    profile.dismissedChecks.append(pairs.first().checkKey());
    QVERIFY(findPreprintPairs(profile).isEmpty());
}

void DuplicatesTest::manyAlikeEntriesStayApart()
{
    QByteArray file;
    for (int i = 0; i < 200; ++i)
        file += paper("k",
                      "title = {Editorial}, journal = {Ice}, pages = " + QByteArray::number(i + 1));
    const Profile profile = read(file);
    QCOMPARE(entriesById(profile.entries).size(), 200);
    QCOMPARE(merged(profile, file), profile);
}

void DuplicatesTest::aDatabasesNameIsNoKey()
{
    const Profile meeting = read("TY  - CONF\nAU  - Voss, Ila\nTI  - Firn\nT2  - Polar Days\nPY  - "
                                 "2019\nDB  - Scopus\nER  - \n");
    const Profile journal = read(
        "TY  - JOUR\nAU  - Voss, Ila\nTI  - Firn\nT2  - Ice\nPY  - 2021\nDB  - Scopus\nER  - \n");
    QCOMPARE(applyImport(planImport(meeting, journal)).entries.size(), 2);
}

QTEST_MAIN(DuplicatesTest)
#include "duplicates_test.moc"
