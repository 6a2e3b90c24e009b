#include "merge/entry_matching.h"
#include "merge/import_plan.h"
#include "merge/preprint_pairs.h"
#include "merge/refusals.h"
#include "support/profiles.h"
#include "support/test_list.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class DuplicatesTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyRecordsOfOneWorkBecomeOne_data();
    void onlyRecordsOfOneWorkBecomeOne();
    void newerFileUpdatesButKeepsCorrectionsAndDeletions();
    void publishedVersionIsNeverTurnedBackIntoAPreprint();
    void correctionInNativeJsonOutlastsTheSource();
    void olderFileDoesNotTakeAPublicationBack();
    void preprintIsOfferedForMerging();
    void manyAlikeEntriesStayApart();
    void aDatabasesNameIsNoKey();
    void aWordMoreInOnePlaceIsADoubt();
    void aGrantWithOneNumberMoreIsADoubt();
    void aPreprintMergedWithABareRecordStaysAPreprint();
    void anotherYearOnOnePageIsADoubt();
    void aPageWithoutItsLetterIsTheSame();
    void aWorkingPaperMayBeAPreprintOrAReport();
};

namespace {

Profile merged(const Profile &into, const QByteArray &file)
{
    return applyImport(planImport(into, read(file)));
}

QByteArray bibEntry(const QByteArray &key, const QByteArray &fields,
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

void DuplicatesTest::onlyRecordsOfOneWorkBecomeOne_data()
{
    QTest::addColumn<QByteArray>("first");
    QTest::addColumn<QByteArray>("second");
    QTest::addColumn<int>("count");
    const QByteArray tides = bibEntry(
        "a", "title = {Tides under ice}, journal = {Ice}, doi = {10.5555/Tides}, pmid = 7");
    QTest::newRow("DOI")
        << tides
        << bibEntry("b", "title = {Tides under ice: a view}, url = {https://doi.org/10.5555/tides}")
        << 1;
    QTest::newRow("PMID") << tides << bibEntry("b", "title = {Tides below ice}, pmid = 7") << 1;
    QTest::newRow("title") << tides << bibEntry("b", "title = {TIDES Under {I}ce.}") << 1;
    QTest::newRow("arXiv") << bibEntry(
        "a", "title = {Firn}, eprint = {2401.01234v1}",
        "misc") << bibEntry("b", "title = {Firn}, journal = {arXiv preprint arXiv:2401.01234}")
                           << 1;
    QTest::newRow("other DOI") << tides
                               << bibEntry("b", "title = {Tides under ice}, doi = {10.5555/other}")
                               << 2;
    QTest::newRow("other year") << tides << bibEntry("b", "year = 2021, title = {Tides under ice}")
                                << 2;
    QTest::newRow("other author") << tides
                                  << bibEntry("b",
                                              "author = {Marn, Teo}, title = {Tides under ice}")
                                  << 2;
    QTest::newRow("parts") << bibEntry("a", "title = {A theory of tides. Part I}")
                           << bibEntry("a", "title = {A theory of tides. Part II}") << 2;
    QTest::newRow("one key") << tides << bibEntry("a", "title = {Radar on snow}") << 2;
    QTest::newRow("poster") << tides
                            << bibEntry("b", "title = {Tides under ice}, entrysubtype = {poster}",
                                        "misc")
                            << 2;
    QTest::newRow("preprint") << tides
                              << bibEntry("b", "title = {Tides under ice}, eprint = {2401.01234}",
                                          "misc")
                              << 2;
    QTest::newRow("one key, like titles")
        << bibEntry("a", "title = {Deep learning for cats}, journal = {Ice}")
        << bibEntry("a", "title = {Deep learning for dogs}, journal = {Snow}") << 2;
    QTest::newRow("other book") << bibEntry("a", "title = {Introduction}, booktitle = {Firn}",
                                            "incollection")
                                << bibEntry("b", "title = {Introduction}, booktitle = {Tides}",
                                            "incollection")
                                << 2;
    QTest::newRow("abbreviated venue")
        << bibEntry("a", "title = {Firn}, journal = {J. Polar Meth.}, volume = {05}")
        << bibEntry("b", "title = {Firn}, journal = {Journal of Polar Methods}, volume = 5") << 1;
    QTest::newRow("meeting after its proceedings")
        << bibEntry("a", "title = {Firn}, booktitle = {Ice 9 Papers}", "inproceedings")
        << bibEntry("b", "title = {Firn}, booktitle = {Ice 9 Papers. 9th Ice Meeting}",
                    "inproceedings")
        << 1;
    QTest::newRow("namesake") << bibEntry("a", "title = {Reply}")
                              << bibEntry("b", "author = {Voss, Karl}, title = {Reply}") << 2;
    QTest::newRow("patents") << bibEntry("a", "title = {Drill}, number = {US 1}", "patent")
                             << bibEntry("b", "title = {Drill}, number = {EP 2}", "patent") << 2;
    QTest::newRow("one book's DOI")
        << bibEntry("a", "title = {Chapter on firn}, pages = 1, doi = {10.5555/b}")
        << bibEntry(
               "b",
               "author = {Marn, Teo}, title = {Chapter on snow}, pages = 50, doi = {10.5555/b}")
        << 2;
    QTest::newRow("editorials") << bibEntry("a", "title = {Editorial}, journal = {Ice}, number = 1")
                                << bibEntry("b", "title = {Editorial}, journal = {Ice}, number = 2")
                                << 2;
}

void DuplicatesTest::onlyRecordsOfOneWorkBecomeOne()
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
        read(bibEntry("a", "title = {Tides under ice}, journal = {Ice}, note = {in press}")
             + bibEntry("b", "title = {Firn}")
             + bibEntry("c", "title = {Radar on wet snow}, journal = {Snow}"));
    change(profile, 0, "title", RichText(QString("Tides beneath the shelf")));
    deleteEntries(profile, {profile.entries[1]->id}, QDateTime::currentDateTimeUtc());

    profile = merged(
        profile,
        bibEntry("c", "title = {Radar on very wet snow}, journal = {Snow}")
            + bibEntry("b", "title = {Firn}, doi = {10.5555/firn}")
            + bibEntry("a", "title = {Tides under ice}, journal = {Ice Letters}, pages = {1--9}"));
    QCOMPARE(profile.entries.size(), 2);
    const Fields &first = profile.entries[0]->fields;
    QCOMPARE(first.text(key::title) + first.text(key::venue) + first.text(key::pages)
                 + first.text(key::status),
             "Tides beneath the shelfIce Letters1–9");
    QCOMPARE(profile.entries[1]->fields.text(key::title), "Radar on very wet snow");
}

void DuplicatesTest::publishedVersionIsNeverTurnedBackIntoAPreprint()
{
    const QByteArray preprint = bibEntry("a", "title = {Firn}, eprint = {2401.01234}", "misc");
    const QByteArray published =
        bibEntry("b", "title = {On firn}, journal = {Ice}, volume = 3, eprint = {2401.01234}");
    const Profile profile = merged(merged(read(preprint), published), preprint);
    QCOMPARE(profile.entries.size(), 1);
    QCOMPARE(profile.entries.first()->fields.text(key::type) + profile.entries.first()->caption(),
             "articleOn firn · Ice");
}

void DuplicatesTest::correctionInNativeJsonOutlastsTheSource()
{
    const QByteArray source = bibEntry("a", "title = {Frin}, journal = {Ice}");
    QByteArray json = nativeJson(read(source));
    json.replace(json.indexOf("Frin"), 4, "Firn");
    const Profile profile = merged(merged(read(source), json), source);
    QCOMPARE(profile.entries.size(), 1);
    QCOMPARE(profile.entries.first()->fields.text(key::title), "Firn");
}

void DuplicatesTest::olderFileDoesNotTakeAPublicationBack()
{
    const QByteArray older =
        bibEntry("a", "title = {Firn}, journal = {Ice}, note = {under review}");
    const Profile profile =
        merged(read(older), bibEntry("a", "title = {Firn}, journal = {Snow}, volume = 3"));
    QCOMPARE(profile.entries.first()->fields.text(key::status) + profile.entries.first()->caption(),
             "Firn · Snow");
    QCOMPARE(merged(profile, older), profile);
}

void DuplicatesTest::preprintIsOfferedForMerging()
{
    Profile profile = read(
        bibEntry("a",
                 "title = {Learning basal friction from data}, eprint = {2401.01234}, author = "
                 "{Voss*, Ila}",
                 "misc")
        + bibEntry("b", "title = {Learning basal friction from sparse data}, journal = {Ice}")
        + bibEntry(
            "c", "title = {Learning basal melt: a review of methods and models}, journal = {Ice}"));
    const QList<PreprintPair> pairs = findPreprintPairs(profile);
    QCOMPARE(pairs.size(), 1);
    const Fields fields = pairs.first().merged().fields;
    QCOMPARE(fields.text(key::title) + fields.text(key::arxiv),
             "Learning basal friction from sparse data2401.01234");
    QVERIFY(fields[key::authors].first().equalContribution);

    profile.dismissedChecks.append(pairs.first().checkKey());
    QVERIFY(findPreprintPairs(profile).isEmpty());
}

void DuplicatesTest::manyAlikeEntriesStayApart()
{
    QByteArray file;
    for (int i = 0; i < 200; ++i)
        file += bibEntry("k", "title = {Editorial}, journal = {Ice}, pages = "
                                  + QByteArray::number(i + 1));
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

void DuplicatesTest::aWordMoreInOnePlaceIsADoubt()
{
    const auto doubts = [](const QByteArray &other) {
        const Profile profile =
            read(bibEntry("a", "title = {Tides under sea ice}, journal = {Ice}, pages = {11--20}")
                 + bibEntry("b", other + ", journal = {Ice}"));
        return findRepeats(profile.entries).size();
    };
    QCOMPARE(doubts("title = {On the tides under sea ice}, pages = {11--20}"), 1);
    QCOMPARE(doubts("title = {Tides under sea ice: a case study}, pages = 11"), 1);
    QCOMPARE(doubts("title = {On the tides under sea ice}, pages = {21--30}"), 0);
    QCOMPARE(doubts("title = {Radar on snow}, pages = {11--20}"), 0);
}

void DuplicatesTest::aGrantWithOneNumberMoreIsADoubt()
{
    const Profile profile = read(R"({"format": "cursus", "entries": [
        {"kind": "grant", "title": "Firn", "funder": "NSF", "number": "NSF 1948536; 2304748"},
        {"kind": "grant", "title": "Firn", "funder": "NSF", "number": "1948536"}]})");
    QCOMPARE(findRepeats(profile.entries).size(), 1);
}

void DuplicatesTest::aPreprintMergedWithABareRecordStaysAPreprint()
{
    const Profile profile = read(R"({"format": "cursus", "entries": [
        {"kind": "publication", "title": "Firn", "type": "preprint", "venue": "EarthArXiv"},
        {"kind": "publication", "title": "Firn"}]})");
    const Fields fields = PreprintPair{profile.entries[0], profile.entries[1]}.merged().fields;
    QCOMPARE(fields.text(key::type) + fields.text(key::venue), "preprintEarthArXiv");
}

void DuplicatesTest::anotherYearOnOnePageIsADoubt()
{
    const auto doubts = [](const QByteArray &pages) {
        const QByteArray paper =
            "title = {Firn}, author = {Voss, Ila}, journal = {Ice}, volume = 8";
        const Profile profile =
            read("@article{a, " + paper + ", year = 2020, pages = {11--20}}\n@article{b, " + paper
                 + ", year = 2021, pages = {" + pages + "}}");
        return findRepeats(profile.entries).size();
    };
    QCOMPARE(doubts("11--20"), 1);
    QCOMPARE(doubts("71--80"), 0);
}

void DuplicatesTest::aPageWithoutItsLetterIsTheSame()
{
    const auto paperOn = [](const QByteArray &key, const QByteArray &page) {
        return read(bibEntry(key, "title = {Firn}, journal = {Ice}, pages = {" + page + "}"));
    };
    QCOMPARE(applyImport(planImport(paperOn("a", "97992"), paperOn("b", "97992L"))).entries.size(),
             1);
    QCOMPARE(applyImport(planImport(paperOn("a", "97992K"), paperOn("b", "97992L"))).entries.size(),
             2);
}

void DuplicatesTest::aWorkingPaperMayBeAPreprintOrAReport()
{
    const Profile preprint = read(
        bibEntry("a", "title = {Firn}, eprint = {2001.00001}, archiveprefix = {arXiv}", "misc"));
    const Profile report =
        read(bibEntry("b", "title = {Firn}, institution = {Keld}", "techreport"));
    QCOMPARE(findMatches(preprint.entries, report.entries, {}), preprint.entries);
}

CURSUS_TEST(DuplicatesTest)
#include "duplicates_test.moc"
