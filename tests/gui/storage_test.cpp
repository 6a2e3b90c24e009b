#include "editing/entry_edits.h"
#include "gui/history/history_dialog.h"
#include "gui/shell/opening_page.h"
#include "store/history.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "support/window_driver.h"

#include <QProgressBar>
#include <QSemaphore>
#include <QTreeWidget>

using namespace cursus;
using namespace cursus::test;

class StorageTest : public QObject
{
    Q_OBJECT

private slots:
    void aSlowOpeningShowsProgress();
    void theProfileAskedForLastComesToTheFront();
    void historyOpensBeforeTheLibraryAnswers();
    void aSaveCoversEditsMadeDuringAnother();
};

namespace {

/// Keeps the storage thread busy, as a slow disk or another program's lock would.
class Holdup
{
public:
    explicit Holdup(Storage &storage)
    {
        storage.run([gate = m_gate](Library &) {
            gate->acquire();
            return Result<>();
        });
    }
    ~Holdup() { end(); }
    Q_DISABLE_COPY_MOVE(Holdup)

    void end() { m_gate->release(); }

private:
    std::shared_ptr<QSemaphore> m_gate = std::make_shared<QSemaphore>();
};

} // namespace

void StorageTest::aSlowOpeningShowsProgress()
{
    const Scratch scratch;
    const ProfileKey later = scratch.library().create(newProfile("Later"))->key;
    const WindowDriver user(scratch, newProfile("First"));
    Workspace &workspace = user.window()->workspace();
    const auto *progress = user.find<OpeningPage>()->findChild<QProgressBar *>();

    Holdup holdup(workspace.storage());
    workspace.open(later);
    QVERIFY(!progress->isVisible());
    QTRY_VERIFY(progress->isVisible());
    holdup.end();
    QTRY_COMPARE(user.window()->windowTitle(), "Later");
    QVERIFY(!progress->isVisible());
    QVERIFY(user.sections()->isVisible());
}

void StorageTest::theProfileAskedForLastComesToTheFront()
{
    const Scratch scratch;
    const ProfileKey later = scratch.library().create(newProfile("Later"))->key;
    const WindowDriver user(scratch, newProfile("First"));
    Workspace &workspace = user.window()->workspace();

    Holdup holdup(workspace.storage());
    workspace.open(later);
    workspace.open(workspace.currentKey());
    holdup.end();
    WindowDriver::awaitOpening();
    QCOMPARE(user.open().profile().name, "First");
}

void StorageTest::historyOpensBeforeTheLibraryAnswers()
{
    const Scratch scratch;
    Library library = scratch.library();
    const StoredProfile stored = library.create(newProfile("P")).value();
    QVERIFY(History(library).saveNamed(stored.key, stored.profile, "Sent"));
    const WindowDriver user(scratch);

    Holdup holdup(user.window()->workspace().storage());
    user.trigger("historyAction");
    const auto *versions =
        WindowDriver::dialog<HistoryDialog>()->findChild<QTreeWidget *>("versions");
    QCOMPARE(versions->topLevelItemCount(), 0);
    holdup.end();
    QTRY_COMPARE(versions->topLevelItemCount(), 1);
    QCOMPARE(versions->topLevelItem(0)->text(1), "Sent");
}

void StorageTest::aSaveCoversEditsMadeDuringAnother()
{
    const Scratch scratch;
    const WindowDriver user(scratch, newProfile("P"));
    Workspace &workspace = user.window()->workspace();

    Holdup holdup(workspace.storage());
    setField(user.open(), Profile::personId(), key::headline, RichText("First"));
    workspace.save();
    setField(user.open(), Profile::personId(), key::headline, RichText("Second"));
    QString stored;
    workspace.save().then(this, [&](const Result<> &) {
        stored = scratch.library().find("P")->value().profile.person->fields.text(key::headline);
    });
    holdup.end();
    QTRY_COMPARE(stored, "Second");
}

CURSUS_TEST(StorageTest)
#include "storage_test.moc"
