#include "editing/merge_edits.h"
#include "editing/name_lists.h"
#include "editing/placing_edits.h"
#include "editing/replacements.h"
#include "merge/import_plan.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/presets.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class BulkEditsTest : public QObject
{
    Q_OBJECT

private slots:
    void replacingKeepsStylesMarksAndChoices();
    void replacingReachesTranslationsAndSections();
    void aPersonIsRenamedWithEachPapersMarks();
    void mergingLosesNothing();
    void mergingRevealsNothing();
    void aMergedDuplicateIsNotImportedAgain();
    void aShortCvPrefersStarredEntries();
    void mergingKeepsThePresentersMark();
    void aNewTypeDropsTheImportedNameOfTheOld();
    void speakersBecomeAuthorsAndStayHidden();
};

namespace {

std::unique_ptr<OpenProfile> opened(const Profile &profile)
{
    return std::make_unique<OpenProfile>(profile, today(), [] { return today().startOfDay(); });
}

void replaceAll(OpenProfile &open, const TextSearch &search)
{
    setValues(open, changesOf(findReplacements(open.profile(), search)), "Replace");
}

} // namespace

void BulkEditsTest::replacingKeepsStylesMarksAndChoices()
{
    const auto open = opened(
        profileWith(R"({"kind": "publication", "type": "article", "authors": "Art Voss*, Teo Marn",
        "title": {"spans": [{"text": "The a"}, {"text": "rt of Salmo", "italic": true}]}, "tags": ["art"], "venue": "Art, a.k.a. $1"})"));
    replaceAll(*open, {"art", R"(\1$&)"});
    const Fields fields = open->profile().entries.first()->fields;
    QCOMPARE(fields[key::title],
             RichText(QString(R"(The \1$&)")) + RichText(QString(" of Salmo")).emphasised());
    QCOMPARE(fields[key::venue], R"(\1$&, a.k.a. $1)");
    QVERIFY(fields[key::authors].first().equalContribution
            && fields[key::authors].first().family == "Voss");
    QCOMPARE(fields[key::type], "article");
    QCOMPARE(fields[key::tags], QStringList{"art"});
    QVERIFY(findReplacements(open->profile(), {"a.k.a..", "x"}).isEmpty());
}

void BulkEditsTest::replacingReachesTranslationsAndSections()
{
    const auto open = opened(profileWith(
        R"({"kind": "award", "title": "Fern Prize", "awarder": "Ferner Fund", "translations": {"de": {"title": "Fern-Preis"}}})",
        R"({"title": "Fern years", "intro": "All at Fern.", "rule": {"kinds": ["award"]}})"));
    replaceAll(*open, {.text = "Fern", .replacement = "Moss", .matchesWholeWords = true});
    const QString text = textOf(open->profile());
    QVERIFY2(text.count("Moss") == 3 && text.contains("Ferner Fund"), qPrintable(text));
    QCOMPARE(open->profile().entries.first()->translations["de"].text(key::title), "Moss-Preis");
    QCOMPARE(open->undoStack()->count(), 1);
}

void BulkEditsTest::aPersonIsRenamedWithEachPapersMarks()
{
    const auto open =
        opened(profileWith(R"({"kind": "publication", "authors": "T. Marn*, Ila Voss"},
        {"kind": "publication", "authors": "Teo Marn†"}, {"kind": "advising", "person": "T. Marn"})"));
    QCOMPARE(namesIn(open->profile(), NameList::People),
             (QList<NameUse>{{"T. Marn", 2}, {"Teo Marn", 1}, {"Ila Voss", 1}}));
    setValues(*open, renamings(open->profile(), NameList::People, {"T. Marn"}, "Teo Marn"),
              "Rename");
    QCOMPARE(summariesOf(open->profile()),
             (QStringList{"publication: authors=Teo Marn*, Ila Voss",
                          "publication: authors=Teo Marn†", "advising: person=Teo Marn"}));
}

void BulkEditsTest::mergingLosesNothing()
{
    const auto open = opened(profileWith(R"(
        {"kind": "publication", "title": "Ice", "authors": "I. Voss*, T. Marn", "dates": "2020", "venue": "Firn", "pages": "1–9", "tags": ["a"]},
        {"kind": "publication", "title": "Ice", "authors": "Ila Voss, Teo Marn†", "dates": "2020-05", "venue": "Snow", "pages": "4–7", "volume": "3", "tags": ["b"]})"));
    const QList<EntryPtr> both = open->profile().entries;
    mergeEntries(*open, *both[0], *both[1], {key::venue});
    QCOMPARE(summariesOf(open->profile()),
             QStringList{"publication: authors=Ila Voss*, Teo Marn†; dates=May 2020; notes=Venue "
                         "in a merged duplicate: Firn Pages in a merged duplicate: 4–7; pages=1–9; "
                         "tags=a, b; title=Ice; venue=Snow; volume=3"});
    open->undoStack()->undo();
    QCOMPARE(open->profile().entries, both);
}

void BulkEditsTest::mergingRevealsNothing()
{
    Profile profile =
        profileWith(R"({"id": "a", "kind": "award", "title": "Ice", "text": "For thawing."},
        {"id": "b", "kind": "award", "title": "Ice", "text": "Only second choice."})");
    for (const bool keepsHidden : {false, true}) {
        profile.variants.first().hiddenEntries = {EntryId("b")};
        const auto open = opened(profile);
        mergeEntries(*open, *profile.entries[keepsHidden ? 1 : 0],
                     *profile.entries[keepsHidden ? 0 : 1], {});
        const QString text = textOf(open->profile());
        QVERIFY2(text.contains("For thawing.") && !text.contains("second choice"),
                 qPrintable(text));
        QCOMPARE(open->profile().entries.first()->fields[key::text].size(), 2);
    }
    profile.variants.first().hiddenEntries = {EntryId("a"), EntryId("b")};
    const auto open = opened(profile);
    mergeEntries(*open, *profile.entries[0], *profile.entries[1], {});
    QVERIFY(!textOf(open->profile()).contains("Ice"));
}

void BulkEditsTest::aMergedDuplicateIsNotImportedAgain()
{
    const Profile file = read(
        "@article{a, title={Ice and firn}, author={Voss, Ila}, year=2020, journal={Firn}}\n"
        "@article{b, title={On ice in the north}, author={Voss, Ila}, year=2021, journal={Snow}}");
    const auto open = opened(file);
    mergeEntries(*open, *file.entries[0], *file.entries[1], {});
    const Profile again = applyImport(planImport(open->profile(), file));
    QCOMPARE(summariesOf(again), summariesOf(open->profile()));
}

void BulkEditsTest::aShortCvPrefersStarredEntries()
{
    QByteArrayList grants{
        R"({"kind": "grant", "title": "The biggest", "dates": "1901", "starred": true})"};
    for (int year = 1902; year < 2020; ++year)
        grants.append(
            QString(R"({"kind": "grant", "title": "Small %1", "dates": "%1"})").arg(year).toUtf8());
    CvRequest request = requestFor(profileWith(grants.join(',')));
    request.variant =
        variantFrom({"short"}, request.profile, "en", Section::Order::Newest, request.environment);
    const QByteArray text = exported(request, "txt");
    QVERIFY(text.contains("Small 2016") && !text.contains("Small 1902"));
    QCOMPARE_GT(text.indexOf("The biggest"), text.indexOf("Small 2016"));
    QVERIFY(!text.contains("tarred"));
}

void BulkEditsTest::mergingKeepsThePresentersMark()
{
    const Profile profile = profileWith(
        R"({"id": "a", "kind": "publication", "title": "Tides", "authors": "Ila Voss, Teo Marn"},
           {"id": "b", "kind": "publication", "title": "Tides", "authors": "I. Voss§, T. Marn"})");
    OpenProfile open(profile, today(), [] { return QDateTime::currentDateTimeUtc(); });
    mergeEntries(open, *profile.entries.first(), *profile.entries.last(), {});
    QCOMPARE(open.profile().entries.size(), 1);
    QVERIFY(open.profile().entries.first()->fields[key::authors].first().presenter);
}

void BulkEditsTest::aNewTypeDropsTheImportedNameOfTheOld()
{
    const Profile profile = read("@manual{a, author={Voss, Ila}, title={Tides}, year=2020}");
    QVERIFY(textOf(profile).contains("Manual"));
    OpenProfile open(profile, today(), [] { return QDateTime::currentDateTimeUtc(); });
    setValues(open, {{{profile.entries.first()->id, key::type}, QString("conference")}}, "Edit");
    QVERIFY(!textOf(open.profile()).contains("Manual"));
}

void BulkEditsTest::speakersBecomeAuthorsAndStayHidden()
{
    const auto open = opened(profileWith(
        R"({"kind": "talk", "title": "Tides", "speakers": "Teo Marn"})",
        R"({"rule": {"kinds": ["talk"]}, "hiddenFields": ["speakers"]}, {"rule": {"kinds": ["publication"]}})"));
    changeKind(*open, idsOf(open->profile().entries), publicationKind());
    QCOMPARE(open->profile().entries.first()->fields.text(key::authors), "Teo Marn");
    const QString text = textOf(open->profile());
    QVERIFY2(text.contains("Tides") && !text.contains("Marn"), qPrintable(text));
}

CURSUS_TEST(BulkEditsTest)
#include "bulk_edits_test.moc"
