#include "merge/copy_merge.h"
#include "merge/rebase.h"
#include "support/profiles.h"
#include "support/test_list.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class MergeTest : public QObject
{
    Q_OBJECT

private slots:
    void importingTwiceChangesNothing();
    void newerFileUpdatesButKeepsCorrections();
    void deletedAndDeclinedEntriesStayOut();
    void onlyThePersonsBlanksAreFilled();
    void twoWritersMergeFieldByField();
    void copiesWithoutASharedStateShowConflicts();
    void translationsAndExclusiveBulletsTravelInABundle();
};

namespace {

using Status = ImportItem::Status;

/// Two stints in one role.
Profile resumeWith(const QByteArray &summary, const QByteArray &end)
{
    return read(
        R"({"work": [{"name": "Lab", "position": "Intern", "location": "Bergen", "startDate": "2018", "endDate": ")"
        + end + R"(", "summary": ")" + summary
        + R"("}, {"name": "Lab", "position": "Intern", "startDate": "2015", "endDate": "2016"}]})");
}

Profile with(Profile profile, int index, const QString &key, const Value &value)
{
    Entry entry = *profile.entries[index];
    entry.fields.set(key, value);
    entry.edited = QDateTime(today(), {});
    profile.replace(entry);
    return profile;
}

} // namespace

void MergeTest::importingTwiceChangesNothing()
{
    const Profile once = resumeWith("Engineer", "2020");
    const ImportPlan plan = planImport(once, resumeWith("Engineer", "2020"));
    QCOMPARE(plan.count(Status::Unchanged), 2);
    QCOMPARE(applyImport(plan), once);
}

void MergeTest::newerFileUpdatesButKeepsCorrections()
{
    Profile own = resumeWith("First text", "2020");
    own = with(own, 0, "place", QString("Corrected"));
    const Profile merged = applyImport(planImport(own, resumeWith("Second text", "2021")));
    QCOMPARE(merged.entries.size(), 2);
    QCOMPARE(merged.entries[0]->fields.text(key::place), "Corrected");
    QCOMPARE(merged.entries[0]->fields.text(key::text), "Second text");
    QCOMPARE(merged.entries[0]->fields.text(key::dates), "2018 – 2021");
}

void MergeTest::deletedAndDeclinedEntriesStayOut()
{
    Profile own = resumeWith("A", "2020");
    own.deletions.insert(own.entries.takeFirst()->id, QDateTime(today(), {}));
    QCOMPARE(applyImport(planImport(own, resumeWith("A", "2020"))), own);

    const Profile empty = newProfile("Empty");
    ImportPlan plan = planImport(empty, resumeWith("A", "2020"));
    plan.entries[1].accepted = false;
    QCOMPARE(planImport(applyImport(plan), resumeWith("A", "2020")).count(Status::Declined), 1);
}

void MergeTest::onlyThePersonsBlanksAreFilled()
{
    const Profile own = read(R"({"basics": {"name": "Ila Voss", "email": "own@example.org"}})");
    const Profile other = read(
        R"({"basics": {"name": "I. Voss", "label": "Reader", "email": "other@example.org", "phone": "1"}})");
    const Fields person = applyImport(planImport(own, other)).person->fields;
    QCOMPARE(person.text(key::name), "Ila Voss");
    QCOMPARE(person.text(key::headline), "Reader");
    QCOMPARE(person.text(key::contacts), "own@example.org, 1");
}

void MergeTest::twoWritersMergeFieldByField()
{
    const Profile base = resumeWith("A", "2020");
    Profile mine = with(with(base, 0, "place", QString("Mine")), 0, "unit", QString("Mine"));
    Profile theirs = with(with(base, 0, "role", QString("Theirs")), 1, "role", QString("Edited"));
    mine.entries.removeLast();
    mine.variants[0].hiddenEntries = {EntryId("m")};
    theirs.variants[0].hiddenEntries = {EntryId("t")};

    const Rebased merged = rebase(base, mine, theirs, Winner::Change);
    QVERIFY(!merged.hadConflict);
    QCOMPARE(merged.profile.entries[0]->fields.text(key::place), "Mine");
    QCOMPARE(merged.profile.entries[0]->fields.text(key::role), "Theirs");
    QCOMPARE(merged.profile.entries[1]->fields.text(key::role), "Edited");
    QCOMPARE(merged.profile.variants[0].hiddenEntries.size(), 2);

    theirs = with(theirs, 0, "unit", QString("Theirs"));
    QVERIFY(rebase(base, mine, theirs, Winner::Change).hadConflict);
    QCOMPARE(rebase(base, mine, theirs, Winner::Change).profile.entries[0]->fields.text(key::unit),
             "Mine");
    QCOMPARE(rebase(base, mine, theirs, Winner::Current).profile.entries[0]->fields.text(key::unit),
             "Theirs");
}

void MergeTest::copiesWithoutASharedStateShowConflicts()
{
    const Profile base = resumeWith("A", "2020");
    const Profile own = with(base, 0, "place", QString("Own"));
    Profile other = with(base, 0, "place", QString("Other"));
    other.deletions.insert(other.entries.takeLast()->id, QDateTime(today(), {}));
    const ImportPlan plan = planCopyMerge({own}, {other});
    QCOMPARE(plan.count(Status::Conflict), 1);
    QCOMPARE(plan.count(Status::Removed), 1);
    const Profile merged = applyImport(plan);
    QCOMPARE(merged.entries.size(), 1);
    QCOMPARE(merged.entries[0]->fields.text(key::place), "Own");
}

void MergeTest::translationsAndExclusiveBulletsTravelInABundle()
{
    const Profile base =
        profileWith(R"({"kind": "position", "role": "Guide", "text": [{"bullet": "Led."}]})");
    const auto changed = [&](const std::function<void(Entry &)> &change) {
        Profile profile = base;
        Entry entry = *base.entries.first();
        change(entry);
        profile.replace(entry);
        return profile;
    };
    const auto merged = [&](const Profile &here, const Profile &there) {
        return *applyImport(planCopyMerge({here}, {there}, base)).entries.first();
    };
    const Entry translated = merged(
        changed([](Entry &entry) { entry.translations["de"].set(key::role, QString("Führer")); }),
        changed([](Entry &entry) { entry.translations["de"].set(key::unit, QString("Eis")); }));
    QCOMPARE(translated.translations.value("de").keys(), (QStringList{"role", "unit"}));

    LongText text = base.entries.first()->fields[key::text];
    text.first().onlyIn = {VariantId("short")};
    QCOMPARE(merged(base, changed([&](Entry &entry) { entry.fields.set(key::text, text); }))
                 .fields[key::text],
             text);
}

CURSUS_TEST(MergeTest)
#include "merge_test.moc"
