#include "editing/models/name_list_model.h"
#include "gui/publications/paste_dialog.h"
#include "gui/publications/preprint_dialog.h"
#include "support/profiles.h"
#include "support/record_server.h"
#include "support/test_list.h"
#include "support/window_driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QTest>
#include <QTreeView>

using namespace cursus;
using namespace cursus::test;

class PublicationsWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void pastedBibtexIsReviewedAndCanBeUndone();
    void identifiersAreLookedUpOnlyWhenAskedAndPreprintsOffered();
    void styleIsChosenBesideAnExample();
    void ownerMatchCanBeCorrected();
    void noTwoActionsShareAShortcut();
};

namespace {

Profile withOnePaper()
{
    return profileWith(
        R"({"kind": "publication", "title": "Firn", "type": "article", "venue": "Ice", "volume": "2",
                           "authors": ["Ida Foss", "I. Voss"], "dates": [{"start": "2020"}]})");
}

} // namespace

void PublicationsWindowTest::pastedBibtexIsReviewedAndCanBeUndone()
{
    const Scratch scratch;
    const WindowDriver driver(scratch, withOnePaper());
    WindowDriver::clickRow(driver.sections(), "Publications");
    QGuiApplication::clipboard()->setText(
        "@article{a, title = {Radar on snow}, author = {Voss, Ila}}");
    driver.entries()->setFocus();
    driver.press("Ctrl+V");
    WindowDriver::acceptImport();
    QCOMPARE(WindowDriver::rowsOf(driver.entries()), (QStringList{"Firn · Ice", "Radar on snow"}));
    driver.trigger("undoAction");
    QCOMPARE(driver.open().profile().entries.size(), 1);
}

void PublicationsWindowTest::identifiersAreLookedUpOnlyWhenAskedAndPreprintsOffered()
{
    RecordServer server;
    const Scratch scratch;
    const WindowDriver driver(scratch, withOnePaper(), server.services());
    QGuiApplication::clipboard()->setText("10.5555/known\narXiv:2401.01234");
    driver.trigger("pasteAction");
    auto *paste = WindowDriver::dialog<PasteDialog>();
    QVERIFY(paste->findChild<QLabel *>("reading")->text().contains("2 identifiers"));
    QVERIFY(server.requests.isEmpty());
    paste->accept();
    WindowDriver::acceptImport();
    QCOMPARE(driver.open().profile().entries.size(), 3);

    WindowDriver::dialog<PreprintDialog>()->findChild<QPushButton *>("merge")->click();
    QCOMPARE(driver.open().profile().entries.size(), 2);
    QCOMPARE(driver.entry().fields.text(key::doi) + driver.entry().fields.text(key::arxiv),
             "10.5555/known2401.01234");
}

void PublicationsWindowTest::styleIsChosenBesideAnExample()
{
    const Scratch scratch;
    const WindowDriver driver(scratch, withOnePaper());
    driver.trigger("designAction");
    auto *styles = driver.find<QComboBox>("style");
    emit styles->activated(styles->findText("APA"));
    QCOMPARE(driver.open().variant().citationStyle, "apa");
    QVERIFY(driver.find<QLabel>("example")->text().contains("Foss, I., "));

    const QString file = scratch.write(
        "own.csl", R"(<style><info><title>Shouting</title></info><bibliography><layout>
        <text variable="title" text-case="uppercase"/></layout></bibliography></style>)");
    driver.find<QAbstractButton>("addStyle")->click();
    WindowDriver::chooseFile(file);
    QTRY_COMPARE(styles->currentText(), "Shouting");
    QFile::remove(file);
    QVERIFY(textOf(read(exported(requestFor(driver.open().profile()), "cursus"))).contains("FIRN"));

    driver.find<QAbstractButton>("removeStyle")->click();
    QCOMPARE(styles->currentText(), "Plain");
}

void PublicationsWindowTest::ownerMatchCanBeCorrected()
{
    const Scratch scratch;
    const WindowDriver driver(scratch, withOnePaper());
    WindowDriver::clickRow(driver.sections(), "Publications");
    WindowDriver::clickRow(driver.entries(), "Firn · Ice");
    QAbstractItemModel *names = driver.find("authors")->findChild<QTableView *>()->model();
    const auto isMe = [&](int row) {
        return names->index(row, NameListModel::Owner).data(Qt::CheckStateRole) == Qt::Checked;
    };
    QVERIFY(!isMe(0) && isMe(1));

    names->setData(names->index(0, NameListModel::Owner), Qt::Checked, Qt::CheckStateRole);
    QVERIFY(isMe(0) && !isMe(1));
    QVERIFY(
        exported(requestFor(driver.open().profile()), "md").contains("**Ida Foss** and I. Voss"));
}

void PublicationsWindowTest::noTwoActionsShareAShortcut()
{
    const Scratch scratch;
    const WindowDriver driver(scratch, withOnePaper());
    QStringList keys;
    for (const QAction *action : driver.window()->findChildren<QAction *>()) {
        if (action->shortcutContext() == Qt::WindowShortcut && !action->shortcut().isEmpty()) {
            QVERIFY2(!keys.contains(action->shortcut().toString()), qPrintable(action->text()));
            keys.append(action->shortcut().toString());
        }
    }
    QVERIFY(keys.contains("Ctrl+Shift+B"));
}

CURSUS_TEST(PublicationsWindowTest)
#include "publications_window_test.moc"
