#include "gui/import/import_dialog.h"
#include "gui/upkeep/find_dialog.h"
#include "gui/upkeep/upkeep_dialog.h"
#include "gui/upkeep/upkeep_flow.h"
#include "support/openalex_server.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "support/window_driver.h"
#include "workflows/files.h"

#include <QMenu>
#include <QMessageBox>
#include <QTcpSocket>

using namespace cursus;
using namespace cursus::test;

class UpkeepWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void aNewPaperReachesTheExportWithTwoClicks();
    void anEditedExportIsReplacedOnlyOnRequest();
    void aChangeThatIsUntickedIsNotOfferedAgain();
    void theColumnsOfALinkedSheetAreKeptByName();
    void papersAreFoundByNameAndReviewed();
    void cancelStopsTheSearch();
};

namespace {

QByteArray bibOf(const QByteArrayList &titles)
{
    QByteArray bib;
    for (const QByteArray &title : titles)
        bib += "@article{" + title.left(4) + ", author = {Voss, Ila}, title = {" + title
               + "}, journal = {Ice}, year = 2024}\n";
    return bib;
}

void linkFile(const WindowDriver &user, const QString &path)
{
    user.window()->importFiles({path});
    WindowDriver::dialog<ImportDialog>()->findChild<QCheckBox *>("keepLinked")->click();
    WindowDriver::acceptImport();
    QTRY_VERIFY(user.find<QAction>("refreshAction")->isVisible());
}

void keepText(const WindowDriver &user, const Scratch &scratch)
{
    user.trigger("upkeepAction");
    auto *dialog = WindowDriver::dialog<UpkeepDialog>();
    WindowDriver::choose(dialog->findChild<QPushButton *>("keepButton")->menu(), "Plain text…");
    WindowDriver::chooseFile(scratch.path("cv.txt"));
    const auto *files = dialog->findChild<QTreeWidget *>();
    QTRY_COMPARE(files->findItems("Up to date", Qt::MatchRecursive, 2).size(), 2);
    dialog->close();
}

/// For waiting without opening the file, because Windows cannot replace one that is open.
qint64 sizeOfText(const Scratch &scratch)
{
    return QFileInfo(scratch.path("cv.txt")).size();
}

QTreeWidgetItem *reviewRow(const QString &start)
{
    return WindowDriver::dialog<ImportDialog>()
        ->findChild<QTreeWidget *>()
        ->findItems(start, Qt::MatchRecursive | Qt::MatchContains)
        .value(0);
}

} // namespace

void UpkeepWindowTest::aNewPaperReachesTheExportWithTwoClicks()
{
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith({}));
    QVERIFY(!user.find<QAction>("refreshAction")->isVisible());
    linkFile(user, scratch.write("papers.bib", bibOf({"Tides under ice"})));
    keepText(user, scratch);

    QVERIFY(writeFile(scratch.path("papers.bib"), bibOf({"Tides under ice", "Rivers beneath"})));
    auto *offer = user.find<QPushButton>("reviewChangesButton");
    QTRY_VERIFY(offer->isVisible());
    const qint64 before = sizeOfText(scratch);
    offer->click();
    WindowDriver::acceptImport();
    QTRY_COMPARE_GT(sizeOfText(scratch), before);
    QVERIFY(scratch.read("cv.txt").contains("Rivers beneath"));
    QVERIFY(!offer->isVisible());
}

void UpkeepWindowTest::anEditedExportIsReplacedOnlyOnRequest()
{
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith({}));
    linkFile(user, scratch.write("papers.bib", bibOf({"Tides under ice"})));
    keepText(user, scratch);
    scratch.write("cv.txt", "Mine");
    user.trigger("refreshAction");
    QVERIFY(WindowDriver::dialog<QMessageBox>()->text().contains("edited"));
    QCOMPARE(scratch.read("cv.txt"), "Mine");
    const qint64 before = sizeOfText(scratch);
    WindowDriver::answer("Replace");
    QTRY_COMPARE_GT(sizeOfText(scratch), before);
    QVERIFY(scratch.read("cv.txt").contains("Tides under ice"));
}

void UpkeepWindowTest::aChangeThatIsUntickedIsNotOfferedAgain()
{
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith({}));
    const QString path = scratch.write("papers.bib", bibOf({"Tides under ice"}));
    linkFile(user, path);
    scratch.write("papers.bib", bibOf({"Tides under ice"}).replace("2024}", "2024, volume = 9}"));
    user.trigger("refreshAction");
    reviewRow("Tides under ice")->setCheckState(0, Qt::Unchecked);
    WindowDriver::acceptImport();
    QVERIFY(!user.open().profile().entries.first()->fields.contains(key::volume));
    QCOMPARE(changesIn({linkTo(path, {})}, user.open().profile(), {today()}).count(), 0);
}

void UpkeepWindowTest::theColumnsOfALinkedSheetAreKeptByName()
{
    const Scratch scratch;
    const QString path = scratch.write("talks.csv", "Title,Event,Whom\nIce,Meeting,Skarvik\n");
    auto sheets = std::get<NeedsColumns>(startReading(path, {}).value()).sheets;
    sheets.first().mapping.kind = &kindOf(KindId::Talk);
    sheets.first().mapping.targets = QStringList{key::title, key::event, key::place};
    LinkedFile link = linkTo(path, {});
    link.columns = columnsOf(sheets);
    scratch.write("talks.csv", "Whom,Title,Event\nSkarvik,Ice,Meeting\n");
    QCOMPARE(readLinked(link, "en").value().profile.entries.first()->fields.text(key::place),
             "Skarvik");
}

void UpkeepWindowTest::papersAreFoundByNameAndReviewed()
{
    const Scratch scratch;
    OpenAlexServer server;
    server.works = {openAlexWork(1, "Tides under ice", 2025),
                    openAlexWork(2, "Knee surgery", 2025)};
    const WindowDriver user(scratch, profileWith({}), {QUrl(), QUrl(), QUrl(), server.address()});
    user.trigger("findPapersAction");
    auto *dialog = WindowDriver::dialog<FindDialog>();
    QVERIFY(server.requests.isEmpty());
    dialog->findChild<QPushButton *>("findButton")->click();
    auto *authors = dialog->findChild<QTreeWidget *>("authors");
    QTRY_COMPARE(authors->topLevelItemCount(), 2);
    authors->setCurrentItem(authors->topLevelItem(1));
    dialog->findChild<QPushButton *>("findButton")->click();
    reviewRow("Knee surgery")->setCheckState(0, Qt::Unchecked);
    WindowDriver::acceptImport();
    QTRY_COMPARE(user.open().profile().entries.size(), 1);
    QCOMPARE(user.open().profile().colleagues.size(), 1);

    QTRY_VERIFY(!user.find<UpkeepFlow>()->upkeep().author.isEmpty());
    user.trigger("findPapersAction");
    WindowDriver::dialog<FindDialog>()->findChild<QPushButton *>("findButton")->click();
    QCOMPARE(reviewRow("Knee surgery")->checkState(0), Qt::Unchecked);
}

void UpkeepWindowTest::cancelStopsTheSearch()
{
    const Scratch scratch;
    OpenAlexServer server;
    server.faults = {{0, {}}};
    const WindowDriver user(scratch, profileWith({}), {QUrl(), QUrl(), QUrl(), server.address()});
    user.trigger("findPapersAction");
    auto *dialog = WindowDriver::dialog<FindDialog>();
    dialog->findChild<QPushButton *>("findButton")->click();
    QTRY_COMPARE(server.requests.size(), 1);
    const auto *connection = server.findChild<QTcpSocket *>();
    dialog->reject();
    QTRY_COMPARE(connection->state(), QAbstractSocket::UnconnectedState);
    QCOMPARE(server.requests.size(), 1);
}

CURSUS_TEST(UpkeepWindowTest)
#include "upkeep_window_test.moc"
