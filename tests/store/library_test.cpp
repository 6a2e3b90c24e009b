#include "store/backups.h"
#include "store/history.h"
#include "store/migrations.h"
#include "store/trash.h"
#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <QDirIterator>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class LibraryTest : public QObject
{
    Q_OBJECT

private slots:
    void anyProfileComesBackEqual();
    void namesAreUniqueWhateverTheirCase();
    void aConflictsLosingValueGoesToTheHistory();
    void versionsAreKeptOnceAnHour();
    void trashKeepsThirtyDays();
    void newerOrForeignFilesAreRefusedUntouched_data();
    void newerOrForeignFilesAreRefusedUntouched();
    void migrationIsBackedUpAndWholeOrAbsent();
    void backupsRotateAndOutliveDamage();
    void aFullDiskFailsTheWholeWrite();
    void renamingACategoryDoesNotFloodTheHistory();
    void versionsShareTheirPicturesUntilTheLastGoes();
    void whatIsPurgedLeavesTheFile();
    void onlyTheOwnerCanReadTheLibraryAndItsCopies();
};

namespace {

Profile retitled(Profile profile, const QString &title)
{
    Entry entry = *profile.entries.first();
    entry.fields.set(key::title, RichText(title));
    profile.replace(entry);
    return profile;
}

} // namespace

void LibraryTest::anyProfileComesBackEqual()
{
    const Scratch scratch;
    Library library = scratch.library();
    QRandomGenerator random(3);
    StoredProfile stored = library.create(randomProfile(random, 30)).value();
    for (int round = 0; round < 20; ++round) {
        Profile edited = stored.profile;
        edited.entries.removeAt(random.bounded(edited.entries.size()));
        edited.entries.insert(random.bounded(edited.entries.size() + 1),
                              share(duplicateOf(*randomProfile(random, 1).entries.first())));
        edited.assets = {{QString::number(round), {"image/png", QByteArray(round, '\0')}}};
        stored = library.save(stored, edited).value();
        QCOMPARE(scratch.library().load(stored.key)->profile, edited);
    }
}

void LibraryTest::namesAreUniqueWhateverTheirCase()
{
    const Scratch scratch;
    Library library = scratch.library();
    const QString name = "Zoë'); DROP TABLE profiles; --";
    QCOMPARE(library.create(newProfile(name))->profile.name, name);
    QCOMPARE(library.create(newProfile(name.toUpper()))->profile.name, name.toUpper() + " (2)");
    QCOMPARE(library.find(name.toLower())->value().profile.name, name);
}

void LibraryTest::aConflictsLosingValueGoesToTheHistory()
{
    const Scratch scratch;
    Library first = scratch.library();
    Library second = scratch.library();
    const StoredProfile base =
        first.create(profileWith(R"({"kind": "award", "title": "Old"})")).value();
    QVERIFY(second.save(base, retitled(base.profile, "Theirs")));
    QCOMPARE(first.save(base, retitled(base.profile, "Mine"))->profile.entries[0]->caption(),
             "Mine");

    const History::Version newest = History(first).versions(base.key)->first();
    QCOMPARE(newest.reason, History::Reason::Conflict);
    QCOMPARE(History(first).load(newest.key)->entries[0]->caption(), "Theirs");
}

void LibraryTest::versionsAreKeptOnceAnHour()
{
    const Scratch scratch;
    QDateTime now(today(), QTime(9, 0));
    Library library = scratch.library([&] { return now; });
    StoredProfile stored =
        library.create(profileWith(R"({"kind": "award", "title": "0"})")).value();
    for (int edit = 1; edit <= 5; ++edit) {
        stored = library.save(stored, retitled(stored.profile, QString::number(edit))).value();
        now = now.addSecs(25LL * 60);
    }
    QStringList kept;
    const auto versions = History(library).versions(stored.key).value();
    for (const History::Version &version : versions)
        kept.append(History(library).load(version.key)->entries[0]->caption());
    QCOMPARE(kept, (QStringList{"3", "0"}));
}

void LibraryTest::trashKeepsThirtyDays()
{
    const Scratch scratch;
    QDateTime now(today(), QTime(9, 0));
    Library library = scratch.library([&] { return now; });
    const StoredProfile stored =
        library.create(profileWith(R"({"kind": "award", "title": "Gone"})")).value();
    Profile emptied = stored.profile;
    emptied.entries.clear();
    QVERIFY(library.save(stored, emptied));
    const ProfileKey doomed = library.create(newProfile("Doomed"))->key;
    QVERIFY(library.remove(doomed));
    QVERIFY(library.create(newProfile("Doomed")));

    Trash trash(library);
    now = now.addDays(29);
    QVERIFY(trash.purge());
    QCOMPARE(trash.entries(stored.key)->first().entry->caption(), "Gone");
    QVERIFY(trash.restoreProfile(doomed));
    QCOMPARE(library.load(doomed)->profile.name, "Doomed (2)");
    now = now.addDays(2);
    QVERIFY(trash.purge());
    now = now.addDays(-10);
    QVERIFY(trash.entries(stored.key)->isEmpty());
}

void LibraryTest::newerOrForeignFilesAreRefusedUntouched_data()
{
    QTest::addColumn<QString>("statement");
    QTest::addColumn<QString>("cause");
    QTest::newRow("newer") << "PRAGMA user_version = 99" << "version 99";
    QTest::newRow("foreign") << "PRAGMA application_id = 7" << "another program";
}

void LibraryTest::newerOrForeignFilesAreRefusedUntouched()
{
    QFETCH(QString, statement);
    QFETCH(QString, cause);
    const Scratch scratch;
    scratch.library();
    QVERIFY(Database(scratch.libraryPath()).runAlone(statement));
    const QByteArray before = scratch.read("library.sqlite");
    QVERIFY(Library::open(scratch.libraryPath()).error().cause.contains(cause));
    QCOMPARE(scratch.read("library.sqlite"), before);
}

void LibraryTest::migrationIsBackedUpAndWholeOrAbsent()
{
    const Scratch scratch;
    QVERIFY(scratch.library().create(newProfile("Kept")));
    const QByteArray before = scratch.read("library.sqlite");
    Database database(scratch.libraryPath());
    const QString addition = "CREATE TABLE later (x)";
    QVERIFY(!migrate(database, libraryMigrations() + QList<Migration>{{addition, "NOT SQL"}}));
    QCOMPARE(scratch.read("library.sqlite"), before);

    QVERIFY(migrate(database, libraryMigrations() + QList<Migration>{{addition}}));
    QVERIFY(database.runAlone("SELECT x FROM later"));
    const QString backup = scratch.libraryPath() + ".version-3";
    QCOMPARE(Library::open(backup)->profiles()->first().name, "Kept");
}

void LibraryTest::backupsRotateAndOutliveDamage()
{
    const Scratch scratch;
    const Backups backups(scratch.libraryPath());
    {
        Library library = scratch.library();
        QVERIFY(library.create(newProfile("Kept")));
        for (int day = 0; day < 20; ++day)
            QVERIFY(backups.makeDaily(library, today().addDays(day)));
    }
    QCOMPARE(QDir(scratch.libraryPath() + ".backups").entryList(QDir::Files).size(),
             Backups::copiesKept);
    QVERIFY(!backups.isLibraryDamaged());

    const QByteArray damaged =
        scratch.read("library.sqlite").replace(4096, 8192, QByteArray(8192, 'x'));
    scratch.write("library.sqlite", damaged);
    scratch.write("library.sqlite.backups/" + today().addDays(19).toString(Qt::ISODate) + ".sqlite",
                  damaged);
    QVERIFY(backups.isLibraryDamaged());
    QCOMPARE(backups.newestGood()->date, today().addDays(18));
    QVERIFY(backups.replaceLibrary(backups.newestGood()));
    QCOMPARE(scratch.read("library.sqlite.damaged"), damaged);
    QCOMPARE(scratch.library().profiles()->first().name, "Kept");
}

void LibraryTest::aFullDiskFailsTheWholeWrite()
{
    const Scratch scratch;
    Database database(scratch.path("small.sqlite"));
    QVERIFY(database.runAlone("CREATE TABLE t (x)"));
    QVERIFY(database.runAlone("PRAGMA max_page_count = 4"));
    const auto written = database.write([&] {
        database.run("INSERT INTO t VALUES (1)");
        database.run("INSERT INTO t VALUES (?)", {QByteArray(100'000, 'x')});
    });
    QCOMPARE(written.error().cause, "the disk is full");
    QVERIFY(database.read([&] { QCOMPARE(database.value("SELECT count(*) FROM t").toInt(), 0); }));
}

void LibraryTest::renamingACategoryDoesNotFloodTheHistory()
{
    const Scratch scratch;
    Library library = scratch.library();
    StoredProfile stored =
        library
            .create(profileWith(
                R"({"kind": "custom", "title": "A"}, {"kind": "custom", "title": "B"}, {"kind": "custom", "title": "C"})"))
            .value();
    for (const QString &typed : QStringList{"O", "Ou", "Out"}) {
        Profile edited = stored.profile;
        for (const EntryPtr &old : stored.profile.entries) {
            Entry entry = *old;
            entry.fields.set(key::category, typed);
            edited.replace(entry);
        }
        stored = library.save(stored, edited).value();
    }
    QCOMPARE(History(library).versions(stored.key).value().size(), 1);
}

void LibraryTest::versionsShareTheirPicturesUntilTheLastGoes()
{
    const Scratch scratch;
    QDateTime now = QDateTime::currentDateTimeUtc();
    Library library = scratch.library([&] { return now; });
    QByteArray noise(200'000, '\0');
    QRandomGenerator random(1);
    std::ranges::generate(noise, [&] { return char(random.generate()); });
    Profile profile = profileWith(R"({"kind": "award", "title": "Medal"})");
    profile.assets.insert("photo", {"image/png", noise});
    const ProfileKey key = library.create(profile).value().key;
    for (int i = 0; i < 10; ++i)
        QVERIFY(History(library).saveNamed(key, profile, "Kept"));
    QCOMPARE_LT(scratch.read("library.sqlite").size(), 3 * noise.size());
    QCOMPARE(History(library).load(History(library).versions(key).value().first().key).value(),
             profile);

    QVERIFY(library.remove(key));
    now = now.addDays(31);
    QVERIFY(Trash(library).purge());
    Database database(library.path());
    QVERIFY(
        database.read([&] { QCOMPARE(database.value("SELECT count(*) FROM shared_files"), 0); }));
}

void LibraryTest::whatIsPurgedLeavesTheFile()
{
    const Scratch scratch;
    QDateTime now = QDateTime::currentDateTimeUtc();
    Library library = scratch.library([&] { return now; });
    const QByteArray entry =
        R"({"kind": "award", "notes": ")" + QByteArray("SECRET ").repeated(2000) + "\"}";
    QVERIFY(library.remove(library.create(profileWith(entry)).value().key));
    QVERIFY(scratch.read("library.sqlite").contains("SECRET"));
    now = now.addDays(31);
    QVERIFY(Trash(library).purge());
    QVERIFY(!scratch.read("library.sqlite").contains("SECRET"));
}

void LibraryTest::onlyTheOwnerCanReadTheLibraryAndItsCopies()
{
#ifdef Q_OS_WIN
    QSKIP("On Windows the user's own folder keeps others out.");
#endif
    const Scratch scratch;
    const QFile::Permissions ofOthers = QFile::ReadGroup | QFile::ReadOther | QFile::ExeOther;
    const QString fresh = scratch.path("new/library.sqlite");
    const QString old = scratch.write("library.sqlite", fixtureBytes("format-1/library.sqlite"));
    QVERIFY(QFile::setPermissions(old, QFile::permissions(old) | ofOthers));
    for (const QString &path : {fresh, old}) {
        Library library = Library::open(path).value();
        QVERIFY(library.create(newProfile("Kept")));
        QVERIFY(Backups(path).makeDaily(library, today()));
    }
    int count = 0;
    for (QDirIterator files(scratch.path("."), QDir::AllEntries | QDir::NoDotAndDotDot,
                            QDirIterator::Subdirectories);
         files.hasNext(); ++count)
        QVERIFY2(!files.nextFileInfo().permissions().testAnyFlags(ofOthers),
                 qPrintable(files.filePath()));
    QCOMPARE(count, 8);
}

CURSUS_TEST(LibraryTest)
#include "library_test.moc"
