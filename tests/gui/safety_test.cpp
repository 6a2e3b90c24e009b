#include "gui/history/history_dialog.h"
#include "gui/history/trash_dialog.h"
#include "gui/import/import_dialog.h"
#include "gui/shell/save_banner.h"
#include "store/backups.h"
#include "store/history.h"
#include "support/computer.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "support/window_driver.h"
#include "workflows/importing.h"

#include <QAbstractButton>
#include <QDir>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>
#include <QTreeWidget>

using namespace cursus;
using namespace cursus::test;

class SafetyTest : public QObject
{
    Q_OBJECT

private slots:
    void aFailedSaveIsShownAndRetried();
    void aCommandsChangesAppearWhileTheUserTypes();
    void aNamedVersionIsRestoredByEntryAndWhole();
    void aDeletedEntryComesBackFromTheTrash();
    void aDamagedLibraryIsOfferedItsBackup();
    void aBundlesConflictIsShownAndSettled();
    void closingWaitsForAnExport();
    void aBundleFindsItsProfileAndAsksAboutSettings();
    void aMissingLibraryIsOfferedItsBackup();
};

void SafetyTest::aFailedSaveIsShownAndRetried()
{
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith({}));
#ifdef Q_OS_WIN
    QSKIP("Windows does not let an open library be moved.");
#endif
    QVERIFY(QFile::rename(scratch.libraryPath(), scratch.path("away")));
    user.fill("headline", "Not lost");
    QTRY_VERIFY(user.find<SaveBanner>()->isVisible());

    QVERIFY(!user.window()->close());
    WindowDriver::answer("Cancel");
    user.find<QAbstractButton>("copyButton")->click();
    WindowDriver::chooseFile(scratch.path("copy.cursus"));
    QCOMPARE(read(scratch.read("copy.cursus")).person->fields.text(key::headline), "Not lost");

    QVERIFY(QFile::rename(scratch.path("away"), scratch.libraryPath()));
    QTRY_VERIFY(!user.find<SaveBanner>()->isVisible());
    QCOMPARE(scratch.library().find("Ila Voss")->value().profile.person->fields.text(key::headline),
             "Not lost");
}

void SafetyTest::aCommandsChangesAppearWhileTheUserTypes()
{
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith({}));
    user.fill("headline", "Typed");
    QCOMPARE(
        scratch.cursus({"import", fixture("old.resume.json"), "--profile", "Ila Voss"}).exitCode,
        0);
    user.type(" on");
    QTRY_VERIFY(WindowDriver::rowsOf(user.sections()).contains("Experience"));
    QCOMPARE(user.entry().fields.text(key::headline), "Typed on");
    user.press("Ctrl+Z");
    QVERIFY(user.window()->workspace().flush());
    const Profile stored = scratch.library().find("Ila Voss")->value().profile;
    QCOMPARE(stored.entries.size(), 5);
    QVERIFY(!stored.person->fields.contains(key::headline)
            && stored.person->fields.contains(key::links));
}

void SafetyTest::aNamedVersionIsRestoredByEntryAndWhole()
{
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith(R"({"kind": "award", "title": "Then"})"));
    user.trigger("historyAction");
    auto *history = WindowDriver::dialog<HistoryDialog>();
    history->findChild<QLineEdit *>()->setText("Sent");
    history->findChild<QAbstractButton *>("saveButton")->click();
    history->reject();
    user.activate();
    user.fill("headline", "Later");
    WindowDriver::clickRow(user.sections(), "Awards and Honors");
    user.fill("title", "Now");

    const auto restore = [&](const QString &button, const QStringList &differing) {
        user.trigger("historyAction");
        const auto *dialog = WindowDriver::dialog<HistoryDialog>();
        auto *versions = dialog->findChild<QTreeWidget *>("versions");
        QTRY_VERIFY(!versions->findItems("Sent", Qt::MatchExactly, 1).isEmpty());
        versions->setCurrentItem(versions->findItems("Sent", Qt::MatchExactly, 1).first());
        auto *changes = dialog->findChild<QTreeWidget *>("changes");
        QTRY_COMPARE(WindowDriver::rowsOf(changes), differing);
        WindowDriver::clickRow(changes, differing.last());
        dialog->findChild<QAbstractButton *>(button)->click();
    };
    restore("restoreEntriesButton", {"Ila Voss", "Now"});
    QCOMPARE(user.entry().caption(), "Then");
    restore("restoreAllButton", {"Ila Voss"});
    QVERIFY(!user.open().profile().person->fields.contains(key::headline));
}

void SafetyTest::aDeletedEntryComesBackFromTheTrash()
{
    const Scratch scratch;
    {
        const WindowDriver user(scratch, profileWith(R"({"kind": "award", "title": "Binned"})"));
        WindowDriver::clickRow(user.sections(), "Awards and Honors");
        user.trigger("deleteAction");
        QVERIFY(user.window()->close());
    }
    const WindowDriver user(scratch);
    user.trigger("trashAction");
    const auto *trash = WindowDriver::dialog<TrashDialog>();
    QTRY_COMPARE(WindowDriver::rowsOf(trash->findChild<QTreeWidget *>()), QStringList{"Binned"});
    WindowDriver::clickRow(trash->findChild<QTreeWidget *>(), "Binned");
    trash->findChild<QAbstractButton *>("restoreButton")->click();
    QCOMPARE(user.entry().caption(), "Binned");
    QVERIFY(user.open().profile().deletions.isEmpty());
}

void SafetyTest::aDamagedLibraryIsOfferedItsBackup()
{
    const Scratch scratch;
    {
        const WindowDriver user(scratch, profileWith({}));
        QTRY_VERIFY(Backups(scratch.libraryPath()).newestGood());
    }
    scratch.write("library.sqlite", QByteArray(9000, 'x'));
    const WindowDriver user(scratch);
    QVERIFY(!user.window());
    WindowDriver::answer("Restore the Backup");
    QCOMPARE(user.open().profile().name, "Ila Voss");
    QCOMPARE(scratch.read("library.sqlite.damaged"), QByteArray(9000, 'x'));
}

void SafetyTest::aBundlesConflictIsShownAndSettled()
{
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith({}));
    user.trigger("export-cursus");
    WindowDriver::chooseFile(scratch.path("cv.cursus"));
    QTRY_VERIFY(QFile::exists(scratch.path("cv.cursus")));

    const Scratch office;
    office.cursus({"import", scratch.path("cv.cursus")});
    office.cursus({"import", office.write("label.json", R"({"basics": {"label": "Office"}})"),
                   "--profile", "Ila Voss"});
    office.cursus({"export", "--profile", "Ila Voss", "-o", "back.cursus"});
    user.activate();
    user.fill("headline", "Laptop");

    user.window()->importFiles({office.path("back.cursus")});
    auto *dialog = WindowDriver::dialog<ImportDialog>();
    QTreeWidgetItem *conflict = dialog->findChild<QTreeWidget *>()->topLevelItem(0)->child(0);
    QCOMPARE(conflict->child(0)->text(1), "Laptop  →  Office");
    conflict->setCheckState(0, Qt::Checked);
    WindowDriver::acceptImport();
    QCOMPARE(user.entry().fields.text(key::headline), "Office");
}

void SafetyTest::closingWaitsForAnExport()
{
    const Scratch scratch;
    const WindowDriver user(scratch, sampleProfile());
    user.trigger("export-pdf");
    WindowDriver::chooseFile(scratch.path("cv.pdf"));
    user.window()->close();
    QVERIFY(scratch.read("cv.pdf").startsWith("%PDF"));
}

void SafetyTest::aBundleFindsItsProfileAndAsksAboutSettings()
{
    Computer here;
    Computer office;
    here.import(safetyBytes("bundle-base.json"));
    office.carryFrom(here);
    here.edit([](Profile &profile) { profile.variants.first().sections.first().title = "Mine"; });
    office.edit(
        [](Profile &profile) { profile.variants.first().sections.first().title = "Theirs"; });

    const WindowDriver user(here.scratch(), profileWith({}));
    QCOMPARE(user.open().profile().name, "Ila Voss");
    user.window()->importFiles({here.scratch().write("cv.cursus", office.bundle())});
    QTreeWidgetItem *conflict =
        WindowDriver::dialog<ImportDialog>()->findChild<QTreeWidget *>()->topLevelItem(0)->child(0);
    QCOMPARE(conflict->text(0), "Full · Mine");
    QCOMPARE(conflict->child(0)->text(1), "Mine  →  Theirs");
    conflict->setCheckState(0, Qt::Checked);
    WindowDriver::acceptImport();
    QVERIFY(user.textOfCv("Full").contains("Theirs"));
}

void SafetyTest::aMissingLibraryIsOfferedItsBackup()
{
    const Scratch scratch;
    scratch.cursus({"import", fixture("safety/small.json")});
    QVERIFY(QFile::remove(scratch.libraryPath()));
    {
        const WindowDriver user(scratch);
        QVERIFY(!user.window());
        WindowDriver::answer("Restore the Backup");
        QCOMPARE(user.open().profile().entries.size(), 3);
    }
    QVERIFY(QFile::remove(scratch.libraryPath()));
    const WindowDriver user(scratch);
    WindowDriver::answer("Start an Empty Library");
    QTRY_VERIFY(user.window());
    QVERIFY(!QDir(scratch.libraryPath() + ".damaged.backups").entryList(QDir::Files).isEmpty());
}

CURSUS_TEST(SafetyTest)
#include "safety_test.moc"
