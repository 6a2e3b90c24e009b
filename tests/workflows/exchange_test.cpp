#include "merge/rebase.h"
#include "record/contact_ids.h"
#include "record/kind_change.h"
#include "support/computer.h"
#include "support/profiles.h"
#include "support/test_list.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class ExchangeTest : public QObject
{
    Q_OBJECT

private slots:
    void anEditBeatsADeletion();
    void aConflictInASettingIsShown();
    void aChosenSettingTravels();
    void anEditBackToEarlierWordingHolds();
    void aBundleTwiceRevivesNothing();
    void anUndoneImportComesAgain();
    void aHiddenContactStaysHiddenWhenTheOtherReplacesIt_data();
    void aHiddenContactStaysHiddenWhenTheOtherReplacesIt();
    void aBulletKeptToOneCvSurvivesAConflict();
    void aSavedEntryStaysInHiding();
    void twoImportsOfOneFileMergeWithoutAsking();
    void aChangeOfKindMergesOrAsks();
    void eachComputerKeepsItsOwnExportTarget();
    void aCopiedLibraryMergesWithItsOriginal();
    void librariesOfVersionOneGoOnMerging();
    void aBundleOfVersionOneMerges();
    void profilesWithOneIdStayApart();
};

namespace {

using Status = ImportItem::Status;

struct Pair
{
    Pair()
    {
        a.import(safetyBytes("bundle-base.json"));
        b.carryFrom(a);
    }

    Computer a;
    Computer b;
};

bool isQuiet(const ImportOutcome &outcome)
{
    return !outcome.isNewProfile && outcome.plan.count(Status::Conflict) == 0
           && outcome.plan.person.status != Status::Conflict && outcome.plan.conflicts.isEmpty();
}

void setSummary(Computer &computer, const QString &text)
{
    computer.edit([&](Profile &profile) { profile.variants.first().summary = {{text}}; });
}

void hidePhone(Profile &profile)
{
    profile.variants.first().hiddenContacts = {profile.person->fields[key::contacts].first().id};
}

QByteArray ofVersionOne(const QString &name)
{
    return fixtureBytes("format-1/exchange/" + name);
}

} // namespace

void ExchangeTest::anEditBeatsADeletion()
{
    Pair pair;
    auto &[a, b] = pair;
    b.remove("a");
    b.edit([](Profile &profile) { profile.variants.removeLast(); });
    a.setField("a", "title", "Edited");
    a.edit([](Profile &profile) { profile.variants.last().headline = QString("Mine"); });
    QVERIFY(isQuiet(b.carryFrom(a)));
    QVERIFY(isQuiet(a.carryFrom(b)));
    for (Computer *computer : {&a, &b})
        QVERIFY(computer->text("Short").contains(QRegularExpression("(?s)Mine.*Edited")));
}

void ExchangeTest::aConflictInASettingIsShown()
{
    Pair pair;
    auto &[a, b] = pair;
    setSummary(a, "Written on A");
    setSummary(b, "Written on B");
    const ImportPlan plan = b.carryFrom(a).plan;
    QCOMPARE(plan.conflicts.size(), 1);
    QCOMPARE(plan.conflicts.first().subject, "Full");
    QCOMPARE(plan.conflicts.first().changes.size(), 1);
    const FieldChange change = plan.conflicts.first().changes.first();
    QCOMPARE((QStringList{change.label, change.beforeIn("en"), change.afterIn("en")}),
             (QStringList{"Summary", "Written on B", "Written on A"}));
    QVERIFY(b.text().contains("Written on B") && !b.text().contains("Written on A"));
}

void ExchangeTest::aChosenSettingTravels()
{
    Pair pair;
    auto &[a, b] = pair;
    setSummary(a, "Written on A");
    setSummary(b, "Written on B");
    ImportPlan plan = b.carryFrom(a).plan;
    plan.conflicts.first().accepted = true;
    b.edit([&](Profile &profile) { profile = applyImport(plan); });
    QVERIFY(isQuiet(a.carryFrom(b)));
    QVERIFY(a.text().contains("Written on A"));
    QCOMPARE(a.text(), b.text());
}

void ExchangeTest::anEditBackToEarlierWordingHolds()
{
    Pair pair;
    auto &[a, b] = pair;
    a.setField("a", "title", "MedalA");
    b.setField("b", "title", "PrizeB");
    const QByteArray crossing = a.bundle();
    a.carryFrom(b);
    b.import(crossing);
    a.setField("b", "title", "Prize");
    QVERIFY(isQuiet(b.carryFrom(a)));
    QVERIFY(isQuiet(a.carryFrom(b)));
    QVERIFY(a.text().contains("MedalA") && !a.text().contains("PrizeB"));
    QCOMPARE(b.text(), a.text());
}

void ExchangeTest::aBundleTwiceRevivesNothing()
{
    Pair pair;
    auto &[a, b] = pair;
    a.import(R"({"format": "cursus", "entries": [{"id": "n", "kind": "award", "title": "New"}]})");
    const QByteArray bundle = a.bundle();
    QCOMPARE(b.import(bundle).plan.count(Status::New), 1);
    b.remove("n");
    QCOMPARE(b.import(bundle).plan.count(Status::New), 0);
    QVERIFY(!b.text().contains("New"));
}

void ExchangeTest::anUndoneImportComesAgain()
{
    Pair pair;
    auto &[a, b] = pair;
    a.setField("a", "title", "Edited");
    const Profile before = b.profile();
    b.carryFrom(a);
    const Profile after = b.profile();
    b.setField("b", "title", "Meanwhile");
    b.edit([&](Profile &now) { now = rebase(after, before, now, Winner::Current).profile; });
    QVERIFY(!b.text().contains("Edited"));

    QVERIFY(isQuiet(a.carryFrom(b)));
    QVERIFY(isQuiet(b.carryFrom(a)));
    QVERIFY(b.text().contains("Edited") && b.text().contains("Meanwhile"));
}

void ExchangeTest::aHiddenContactStaysHiddenWhenTheOtherReplacesIt_data()
{
    QTest::addColumn<bool>("isNewRow");
    QTest::addColumn<bool>("hiderSends");
    QTest::newRow("corrected, hider sends") << false << true;
    QTest::newRow("corrected, hider receives") << false << false;
    QTest::newRow("new row, hider sends") << true << true;
    QTest::newRow("new row, hider receives") << true << false;
}

void ExchangeTest::aHiddenContactStaysHiddenWhenTheOtherReplacesIt()
{
    QFETCH(bool, isNewRow);
    QFETCH(bool, hiderSends);
    Pair pair;
    auto &[a, b] = pair;
    a.edit(hidePhone);
    b.edit([&](Profile &profile) {
        Entry person = *profile.person;
        Contact phone = person.fields[key::contacts].first();
        phone.value = "+1 555 0199";
        phone.id = isNewRow ? newContactId(phone.type) : phone.id;
        person.fields.set(key::contacts, Contacts{phone});
        profile.replace(person);
    });
    Computer &receiver = hiderSends ? b : a;
    receiver.carryFrom(hiderSends ? a : b);
    QVERIFY(!receiver.text().contains("555"));
    QVERIFY(receiver.text("Short").contains("555 0199"));
}

void ExchangeTest::aBulletKeptToOneCvSurvivesAConflict()
{
    Pair pair;
    auto &[a, b] = pair;
    const auto changeText = [](Computer &computer, const std::function<void(LongText &)> &change) {
        computer.edit([&](Profile &profile) {
            Entry entry = *profile.entry(EntryId("p"));
            LongText text = entry.fields[key::text];
            change(text);
            entry.fields.set(key::text, text);
            profile.replace(entry);
        });
    };
    changeText(a, [](LongText &text) { text.last().onlyIn = {VariantId("short")}; });
    changeText(b, [](LongText &text) { text.first().text = QString("reworded"); });
    b.carryFrom(a);
    QVERIFY(b.text().contains("reworded") && !b.text().contains("two"));
}

void ExchangeTest::aSavedEntryStaysInHiding()
{
    Pair pair;
    auto &[a, b] = pair;
    a.edit([](Profile &profile) { profile.variants.first().sections.last().hidden = true; });
    b.carryFrom(a);
    a.remove("p");
    a.edit([](Profile &profile) { profile.variants.first().sections.removeLast(); });
    b.setField("p", "role", "Secret post");
    a.carryFrom(b);
    QVERIFY(a.profile().entry(EntryId("p")));
    QVERIFY(!a.text().contains("Secret post"));
}

void ExchangeTest::twoImportsOfOneFileMergeWithoutAsking()
{
    Computer a;
    Computer b;
    for (Computer *computer : {&a, &b})
        computer->import(safetyBytes("bundle-base.json"));
    QVERIFY(a.profile().id != b.profile().id);
    a.edit([](Profile &profile) {
        hidePhone(profile);
        profile.variants.first().hiddenEntries = {EntryId("b")};
    });
    setSummary(a, "New summary");
    QVERIFY(isQuiet(b.carryFrom(a)));
    QVERIFY(isQuiet(a.carryFrom(b)));
    QVERIFY(a.text().contains("New summary"));
    QVERIFY(!a.text().contains(QRegularExpression("Prize|555")));
    QCOMPARE(nativeJson(b.profile()), nativeJson(a.profile()));
}

void ExchangeTest::aChangeOfKindMergesOrAsks()
{
    Pair pair;
    auto &[a, b] = pair;
    a.edit([](Profile &profile) {
        for (const QString &id : QStringList{"a", "b"})
            profile.replace(withKind(*profile.entry(EntryId(id)), kindOf(KindId::Grant)));
    });
    b.setField("a", "title", "Retitled");
    b.setField("b", "awarder", "Society");
    const ImportPlan plan = b.carryFrom(a).plan;
    QCOMPARE(plan.count(Status::Conflict), 1);
    QCOMPARE(summariesOf(b.profile()).first(2),
             (QStringList{"grant: dates=2020; funder=Union; title=Retitled",
                          "award: awarder=Society; dates=2019; title=Prize"}));
}

void ExchangeTest::eachComputerKeepsItsOwnExportTarget()
{
    Pair pair;
    auto &[a, b] = pair;
    const auto exportTo = [](Computer &computer, const QString &format) {
        computer.edit([&](Profile &profile) {
            profile.variants.first().exportPath = "/cv." + format;
            profile.variants.first().exportFormat = format;
        });
    };
    exportTo(a, "cursus");
    exportTo(b, "pdf");
    QVERIFY(isQuiet(b.carryFrom(a)));
    QCOMPARE(b.profile().fullVariant().exportPath + b.profile().fullVariant().exportFormat,
             "/cv.pdfpdf");
}

void ExchangeTest::aCopiedLibraryMergesWithItsOriginal()
{
    Pair pair;
    auto &[a, b] = pair;
    Computer copy(a.scratch().read("library.sqlite"));
    a.setField("a", "title", "On the original");
    copy.setField("a", "awarder", "On the copy");
    QVERIFY(isQuiet(b.carryFrom(a)));
    QVERIFY(isQuiet(b.carryFrom(copy)));
    QVERIFY(b.text().contains("On the original") && b.text().contains("On the copy"));
}

// Cursus 1.0 made these libraries. They exchanged a bundle, and then each was edited.
void ExchangeTest::librariesOfVersionOneGoOnMerging()
{
    Computer laptop(ofVersionOne("laptop.sqlite"));
    Computer office(ofVersionOne("office.sqlite"));
    QVERIFY(isQuiet(office.carryFrom(laptop)));
    QVERIFY(isQuiet(laptop.carryFrom(office)));
    const QString text = laptop.text();
    for (const QString &kept : QStringList{"Laptop medal", "Office union", "Laptop summary"})
        QVERIFY2(text.contains(kept), qPrintable(text));
    QVERIFY2(!text.contains(QRegularExpression("Prize|Ice flow|basal|555")), qPrintable(text));
    QVERIFY(laptop.text("Short").contains("Office headline"));
    QCOMPARE(office.text(), text);

    // What was deleted with 1.0 stays out of a later import.
    QCOMPARE(laptop.import(safetyBytes("papers.bib")).plan.count(Status::Declined), 1);
    QCOMPARE(laptop.import(safetyBytes("talks-1.csv")).plan.count(Status::Declined), 1);
}

void ExchangeTest::aBundleOfVersionOneMerges()
{
    Computer laptop(ofVersionOne("laptop.sqlite"));
    QVERIFY(isQuiet(laptop.import(ofVersionOne("office.cursus"))));
    const QString text = laptop.text();
    QVERIFY(text.contains("Laptop medal") && text.contains("Office union"));
    QVERIFY(!text.contains(QRegularExpression("Prize|Ice flow")));

    laptop.setField("a", "awarder", "Union");
    QVERIFY(isQuiet(laptop.import(ofVersionOne("office.cursus"))));
    QVERIFY(!laptop.text().contains("Office union"));
}

void ExchangeTest::profilesWithOneIdStayApart()
{
    Computer office(ofVersionOne("office.sqlite"));
    const Profile before = office.profile();
    QCOMPARE(read(ofVersionOne("industry.cursus")).id, before.id);
    QVERIFY(office.import(ofVersionOne("industry.cursus")).isNewProfile);
    QCOMPARE(office.import(ofVersionOne("industry.cursus")).profileName, "Industry");
    QCOMPARE(office.profile(), before);
}

CURSUS_TEST(ExchangeTest)
#include "exchange_test.moc"
