#include "select/common_author.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/output_formats.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class SelectionTest : public QObject
{
    Q_OBJECT

private slots:
    void fullLeavesNothingOut();
    void mixedPrecisionSortsNewestFirst();
    void rulesTakeWhatTheySay_data();
    void rulesTakeWhatTheySay();
    void pickedEntriesGoToTheirSectionFirst();
    void nothingHiddenOrPrivateReachesAnyCv();
    void sinceKeepsWhatGoesOn();
    void theOneCommonAuthorIsTheOwner();
};

namespace {

/// The captions of Full's entries, with a bar between sections.
QString outline(const Profile &profile)
{
    QStringList sections;
    for (const FilledSection &filled : fillSections(profile, profile.fullVariant(), today())) {
        QStringList captions;
        for (const EntryPtr &entry : filled.entries)
            captions.append(entry->caption());
        sections.append(captions.join(u' '));
    }
    return sections.join(" | ");
}

} // namespace

void SelectionTest::fullLeavesNothingOut()
{
    const Profile profile = profileWith(
        R"({"kind": "talk", "title": "T"}, {"kind": "education", "degree": "E"},
    {"kind": "publication", "title": "A", "type": "article"}, {"kind": "publication", "title": "B"},
    {"kind": "custom", "title": "C", "category": "Press"}, {"kind": "custom", "title": "D"})",
        R"({"title": "Articles", "rule": {"kinds": ["publication"], "types": ["article"]}})");
    QCOMPARE(outline(profile), "E | A | B | T | C | D");
    Variant strict = profile.fullVariant();
    strict.complete = false;
    QCOMPARE(fillSections(profile, strict, today()).size(), 1);
}

void SelectionTest::mixedPrecisionSortsNewestFirst()
{
    QCOMPARE(
        outline(profileWith(
            R"({"kind": "award", "title": "b", "dates": "2022-02"}, {"kind": "award", "title": "e"},
    {"kind": "award", "title": "c", "dates": "2021-11"}, {"kind": "award", "title": "a", "dates": "2023"},
    {"kind": "award", "title": "d", "dates": "2020"}, {"kind": "award", "title": "now", "dates": "since 2001"})")),
        "now a b c d e");
}

void SelectionTest::rulesTakeWhatTheySay_data()
{
    QTest::addColumn<QString>("section");
    QTest::addColumn<QString>("expected");
    QTest::newRow("last years") << R"("rule": {"lastYears": 3})" << "U A B | C";
    QTest::newRow("from and to") << R"("rule": {"from": 2015, "to": 2024})" << "U B C | A";
    QTest::newRow("first author") << R"("rule": {"author": "first"})" << "A C | U B";
    QTest::newRow("last author") << R"("rule": {"author": "last"})" << "B C | U A";
    QTest::newRow("tag") << R"("rule": {"tags": ["KEY"]})" << "B | U A C";
    QTest::newRow("status") << R"("rule": {"statuses": ["submitted"]})" << "U | A B C";
    QTest::newRow("peer reviewed") << R"("rule": {"peerReviewed": true})" << "A | U B C";
    QTest::newRow("first two") << R"("rule": {"first": 2}, "order": "oldest")" << "C B | U A";
    QTest::newRow("repeats") << R"("picked": ["b"], "repeats": true)" << "B | U A B C";
    QTest::newRow("arranged") << R"("rule": {"kinds": ["publication"]}, "arranged": ["c", "a"])"
                              << "U C B A";
}

void SelectionTest::rulesTakeWhatTheySay()
{
    QFETCH(QString, section);
    QFETCH(QString, expected);
    const Profile profile = profileWith(R"(
    {"kind": "publication", "id": "a", "title": "A", "dates": "2026", "authors": "Ila Voss, Teo Marn", "peerReviewed": true},
    {"kind": "publication", "id": "b", "title": "B", "dates": "2024", "authors": "Teo Marn, I. Voss", "tags": ["key"]},
    {"kind": "publication", "id": "c", "title": "C", "dates": "2015", "authors": "Teo Marn*, Ila Voss*"},
    {"kind": "publication", "title": "U", "status": "submitted"})",
                                        '{' + section.toUtf8() + '}');
    QStringList parts = outline(profile).split(" | ");
    QStringList wanted = expected.split(" | ");
    parts.sort();
    wanted.sort();
    QCOMPARE(parts, wanted);
}

void SelectionTest::pickedEntriesGoToTheirSectionFirst()
{
    QCOMPARE(outline(profileWith(
                 R"({"kind": "award", "title": "A"}, {"kind": "award", "id": "b", "title": "B"})",
                 R"({"rule": {"kinds": ["award"]}}, {"picked": ["b"]})")),
             "A | B");
}

void SelectionTest::nothingHiddenOrPrivateReachesAnyCv()
{
    Profile profile = profileWith(
        R"({"kind": "position", "role": "Shown", "place": "SECRET", "notes": "SECRET", "tags": ["SECRET"],
    "x-key": "SECRET", "translations": {"de": {"role": "SECRET"}},
    "origin": {"source": "jsonresume", "imported": {"role": "SECRET"}},
    "text": [{"bullet": "SECRET", "id": "b"}, {"bullet": "SECRET", "nested": true},
             {"bullet": "SECRET", "onlyIn": ["other"]}, {"bullet": "Kept"}]},
    {"kind": "award", "id": "a", "title": "SECRET"}, {"kind": "talk", "title": "SECRET"})",
        R"({"rule": {"kinds": ["position"]}, "hiddenFields": ["place"]}, {"title": "SECRET", "rule": {"kinds": ["talk"]}, "hidden": true})");
    Entry person = *profile.person;
    person.fields.set(key::details, Details{{"Born", "SECRET"}});
    profile.replace(person);
    profile.variants[0].hiddenBullets = {BulletId("b")};
    profile.variants[0].hiddenEntries = {EntryId("a")};
    for (const QString &format : QStringList{"html", "txt", "md", "jsonresume"}) {
        const QByteArray bytes = exported(requestFor(profile), format);
        QVERIFY2(bytes.contains("Kept") && !bytes.contains("SECRET"), bytes.constData());
    }
}

void SelectionTest::sinceKeepsWhatGoesOn()
{
    CvRequest request =
        requestFor(profileWith(R"({"kind": "service", "role": "Ongoing", "dates": "since 2001"},
    {"kind": "service", "role": "Ended", "dates": "2001-2019"}, {"kind": "service", "role": "Undated"})"));
    request.since = 2020;
    const QByteArray text = exported(request, "txt");
    QVERIFY(text.contains("Ongoing") && text.contains("Undated") && !text.contains("Ended"));
}

void SelectionTest::theOneCommonAuthorIsTheOwner()
{
    const auto ownerOf = [](const QByteArrayList &lists) {
        QByteArrayList papers;
        for (const QByteArray &authors : lists)
            papers.append(R"({"kind": "publication", "authors": ")" + authors + "\"}");
        return commonAuthorOf(profileWith(papers.join(',')).entries).toString();
    };
    QCOMPARE(ownerOf({"I. Voss, Teo Marn", "Uma Pell, Ila Voss*", "Ila Voss"}), "Ila Voss");
    QCOMPARE(ownerOf({"Ila Voss, Teo Marn", "Teo Marn, Ila Voss", "Ila Voss, Teo Marn"}), "");
    QCOMPARE(ownerOf({"Ila Voss", "Ila Voss"}), "");
}

CURSUS_TEST(SelectionTest)
#include "selection_test.moc"
