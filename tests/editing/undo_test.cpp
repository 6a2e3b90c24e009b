#include "editing/entry_edits.h"
#include "editing/entry_search.h"
#include "editing/models/entry_list_model.h"
#include "editing/models/name_list_model.h"
#include "editing/models/section_list_model.h"
#include "editing/placing_edits.h"
#include "editing/section_edits.h"
#include "editing/tick_edits.h"
#include "editing/variant_edits.h"
#include "merge/import_plan.h"
#include "record/values/typed_names.h"
#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"
#include "workflows/importing.h"

#include <QAbstractItemModelTester>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class UndoTest : public QObject
{
    Q_OBJECT

private slots:
    void anyEditsUndoToTheStartAndSurviveStorage();
    void undoLeavesAnotherWritersChanges();
    void anEntryKeepsItsRowWhileItIsEdited();
    void nameListIsASoundModel();
    void searchSeesAnEdit();
    void aCopysTranslatedBulletsStayPaired();
    void aHeadingStrandsNoEntry();
};

namespace {

QDateTime now()
{
    return {today(), QTime(9, 0), QTimeZone::UTC};
}

void editAtRandom(OpenProfile &open, QRandomGenerator &random)
{
    const Kind &kind = entryKinds().at(random.bounded(entryKinds().size()));
    if (open.profile().entries.isEmpty() || open.sections().isEmpty()) {
        addSection(open, kind);
        return addEntry(open, open.place().section);
    }
    const EntryPtr entry = open.profile().entries.at(random.bounded(open.profile().entries.size()));
    const SectionId section = open.sections().at(random.bounded(open.sections().size())).section.id;
    const Field &field = entry->kind->fields.at(random.bounded(entry->kind->fields.size()));
    open.goTo({.entry = entry->id});
    const QList<std::function<void()>> edits{
        [&] { setField(open, entry->id, field.key, randomValue(field, random)); },
        [&] { setField(open, entry->id, field.key, {}); },
        [&] {
            setPicture(open, Profile::personId(), "photo",
                       Asset::picture("\x89PNG" + randomText(random).toUtf8()));
        },
        [&] { addEntry(open, section); },
        [&] { addCopies(open, {entry}, section, "Paste"); },
        [&] { removeEntries(open, {entry->id}, {}); },
        [&] { setEntriesShown(open, open.variant().id, {entry->id}, random.bounded(2) == 0); },
        [&] { addTags(open, {entry->id}, {randomText(random)}); },
        [&] { changeKind(open, {entry->id}, kind); },
        [&] { moveEntries(open, open.place().section, {entry->id}, random.bounded(3)); },
        [&] { moveToSection(open, {entry->id}, section); },
        [&] { addSection(open, kind); },
        [&] { renameSection(open, section, randomText(random)); },
        [&] { moveSection(open, section, random.bounded(open.sections().size())); },
        [&] { setSectionHidden(open, section, true); },
        [&] { removeSection(open, section); },
        [&] {
            changeVariant(open, "Limit",
                          [&](Variant &variant) { variant.maxPages = random.bounded(1, 9); });
        },
        [&] {
            open.apply(
                {"Import", applyImport(planImport(open.profile(), randomProfile(random, 3)))});
        },
    };
    edits.at(random.bounded(edits.size()))();
}

} // namespace

void UndoTest::anyEditsUndoToTheStartAndSurviveStorage()
{
    for (quint32 seed = 0; seed < 12; ++seed) {
        QRandomGenerator random(seed);
        const Scratch scratch;
        Library library = scratch.library();
        StoredProfile stored = library.create(randomProfile(random, 15)).value();
        const Profile start = stored.profile;
        OpenProfile open(start, today(), now);
        SectionListModel sections(open);
        EntryListModel entries(open);
        const QAbstractItemModelTester sectionTester(&sections);
        const QAbstractItemModelTester entryTester(&entries);

        for (int step = 0; step < 60; ++step) {
            editAtRandom(open, random);
            QCOMPARE(entriesIn(open.sections()),
                     entriesIn(fillSections(open.profile(), open.variant(), today())));
            if (step % 10 == 9)
                stored = library.save(stored, open.profile()).value();
        }
        const Profile end = open.profile();
        QCOMPARE(library.load(stored.key)->profile, end);
        QCOMPARE(read(nativeJson(end)), end);
        QCOMPARE(read(exported(requestFor(end), "cursus")), end);

        open.undoStack()->setIndex(0);
        QCOMPARE(open.profile(), start);
        open.undoStack()->setIndex(open.undoStack()->count());
        QCOMPARE(open.profile(), end);
    }
}

void UndoTest::undoLeavesAnotherWritersChanges()
{
    OpenProfile open(
        profileWith(R"({"kind": "position", "id": "a", "role": "Old", "unit": "Old"})"), today(),
        now);
    const EntryId id("a");
    setField(open, id, "role", QString("Mine"));
    setField(open, id, "unit", QString("Mine"));

    Profile theirs = open.profile();
    Entry entry = *theirs.entry(id);
    entry.fields.set(key::unit, QString("Theirs"));
    entry.fields.set(key::place, QString("Theirs"));
    theirs.replace(entry);
    theirs.entries.append(share(duplicateOf(entry)));
    open.adopt(theirs);

    open.undoStack()->setIndex(0);
    const Fields fields = open.profile().entry(id)->fields;
    QCOMPARE(fields.text(key::role), "Old");
    QCOMPARE(fields.text(key::unit), "Theirs");
    QCOMPARE(fields.text(key::place), "Theirs");
    QCOMPARE(open.profile().entries.size(), 2);
}

void UndoTest::anEntryKeepsItsRowWhileItIsEdited()
{
    OpenProfile open(
        profileWith({}, R"({"id": "s", "rule": {"kinds": ["publication"], "types": ["book"]}})"),
        today(), now);
    const EntryListModel entries(open);
    addEntry(open, SectionId("s"));
    const EntryId id = open.place().entry;
    QCOMPARE(open.profile().entry(id)->fields.text(key::type), "book");
    setField(open, id, "type", QString("article"));
    QCOMPARE(open.place().section, SectionId("s"));
    QVERIFY(entries.indexOf(id).isValid());
    open.goTo({SectionId("s")});
    QCOMPARE(entries.rowCount(), 0);
}

void UndoTest::nameListIsASoundModel()
{
    NameListModel model;
    const QAbstractItemModelTester tester(&model);
    model.setNames(parseNames("A One, B Two, C Three"));
    model.moveDown(0);
    QVERIFY(model.removeRow(2));
    QVERIFY(model.insertRow(0));
    QVERIFY(model.setData(model.index(0, NameListModel::Family), "Zero", Qt::EditRole));
    QVERIFY(model.setData(model.index(2, NameListModel::Student), Qt::Checked, Qt::CheckStateRole));
    QCOMPARE(model.names(), (Names{{.family = "Zero"}} + parseNames("B Two, A One‡")));
}

void UndoTest::searchSeesAnEdit()
{
    Profile profile = profileWith(R"({"kind": "award", "title": "Medal"})");
    EntrySearch search;
    search.learn(profile);
    Entry entry = *profile.entries.first();
    entry.fields.set(key::title, RichText(QString("Prize")));
    profile.replace(entry);
    QCOMPARE(search.find(profile, "prize").size(), 1);
    QCOMPARE(search.find(profile, "medal").size(), 0);
}

void UndoTest::aCopysTranslatedBulletsStayPaired()
{
    const Entry copy =
        duplicateOf(*profileWith(R"({"kind": "position", "text": [{"bullet": "Led.", "id": "b"}],
        "translations": {"de": {"text": [{"bullet": "Geleitet.", "id": "b"}]}}})")
                         .entries.first());
    const BulletId id = copy.fields[key::text].first().id;
    QVERIFY(id != BulletId("b"));
    QCOMPARE(copy.translations.value("de")[key::text].first().id, id);
}

void UndoTest::aHeadingStrandsNoEntry()
{
    const Profile profile = profileWith(
        R"({"kind": "award", "title": "Medal"})",
        R"({"id": "part", "title": "Research", "subsections": [{"rule": {"kinds": ["grant"]}}]}, {"id": "awards", "rule": {"kinds": ["award"]}})");
    OpenProfile open(profile, today(), [] { return QDateTime(); });
    moveToSection(open, idsOf(profile.entries), SectionId("part"));
    QCOMPARE(findSection(open.sections(), SectionId("awards"))->entries.size(), 1);
}

CURSUS_TEST(UndoTest)
#include "undo_test.moc"
