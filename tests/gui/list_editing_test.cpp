#include "gui/design/theme_gallery.h"
#include "gui/editor/section_pane.h"
#include "gui/entries/entry_list_pane.h"
#include "gui/profile_menu.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "support/window_driver.h"
#include "workflows/importing.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QTest>
#include <QToolButton>
#include <QTreeView>

using namespace cursus;
using namespace cursus::test;

class ListEditingTest : public QObject
{
    Q_OBJECT

private slots:
    void entriesAreAddedAndUndoneByKeyboard();
    void typingADateResortsWithoutLosingTheEntry();
    void severalEntriesAreTaggedHiddenMovedAndDeleted();
    void droppingReordersAndMoves();
    void entriesAreDuplicatedAndCopiedBetweenProfiles();
    void sectionsAreAddedRenamedAndRemoved();
    void searchIgnoresCaseAndAccents();
    void designChangesThePaper();
    void aThemeIsChosenAdjustedSavedAndCarried();
    void deletingMovesOnInTheOrderThatIsShown();
};

namespace {

Profile awards()
{
    return profileWith(
        R"({"kind": "award", "title": "A", "dates": "2023"}, {"kind": "award", "title": "B", "dates": "2022"},
    {"kind": "award", "title": "C", "dates": "2021"}, {"kind": "talk", "title": "T"})");
}

/// Drops a row on another, or just above it.
void drag(const QTreeView *from, int row, QTreeView *to, int target, bool isOnto)
{
    QApplication::processEvents();
    const std::unique_ptr<QMimeData> data(from->model()->mimeData({from->model()->index(row, 0)}));
    const QRect bounds = to->visualRect(to->model()->index(target, 0));
    const QPoint point = isOnto ? bounds.center() : bounds.topLeft() + QPoint(30, 1);
    QDragEnterEvent enter(point, Qt::MoveAction, data.get(), Qt::LeftButton, {});
    QDragMoveEvent move(point, Qt::MoveAction, data.get(), Qt::LeftButton, {});
    QDropEvent drop(point, Qt::MoveAction, data.get(), Qt::LeftButton, {});
    for (QEvent *event : std::initializer_list<QEvent *>{&enter, &move, &drop})
        QApplication::sendEvent(to->viewport(), event);
}

} // namespace

void ListEditingTest::entriesAreAddedAndUndoneByKeyboard()
{
    const Scratch scratch;
    const WindowDriver user(scratch, newProfile("P"));
    WindowDriver::clickRow(user.sections(), "Education");
    QCOMPARE(user.find<QAbstractButton>("emptyButton")->text(), "Add Degree");
    user.press("Ctrl+N");
    user.type("PhD\tPhysics");
    QCOMPARE(WindowDriver::rowsOf(user.entries()), QStringList{"PhD · Physics"});
    QCOMPARE(user.find<QAction>("undoAction")->text(), "&Undo Edit Field");

    user.press("Ctrl+Z");
    QCOMPARE(user.entry().caption(), "PhD");
    WindowDriver::clickRow(user.sections(), "Header");
    user.press("Ctrl+Shift+Z");
    QCOMPARE(user.entry().caption(), "PhD · Physics");
    user.press("Ctrl+Z, Ctrl+Z, Ctrl+Z");
    QVERIFY(user.open().profile().entries.isEmpty());
}

void ListEditingTest::typingADateResortsWithoutLosingTheEntry()
{
    const Scratch scratch;
    const WindowDriver user(scratch, awards());
    WindowDriver::clickRow(user.sections(), "Awards and Honors");
    user.fill("dates", "1999");
    QCOMPARE(WindowDriver::rowsOf(user.entries()), (QStringList{"B", "C", "A"}));
    QCOMPARE(user.entries()->currentIndex().data(), "A");
}

void ListEditingTest::severalEntriesAreTaggedHiddenMovedAndDeleted()
{
    const Scratch scratch;
    const WindowDriver user(scratch, awards());
    WindowDriver::clickRow(user.sections(), "Awards and Honors");
    WindowDriver::clickRow(user.entries(), "B");
    WindowDriver::clickRow(user.entries(), "C", Qt::ControlModifier);
    user.press("Ctrl+T");
    user.type("key\n");
    user.press("Alt+Up");
    QCOMPARE(WindowDriver::rowsOf(user.entries()), (QStringList{"B", "C", "A"}));
    user.press("Ctrl+H");
    QVERIFY(textOf(user.open().profile()).contains("=\n\nA | 2023\n\n"));
    QCOMPARE(user.open().profile().entries[1]->fields.text(key::tags), "key");
    QCOMPARE(user.open().profile().entries[2]->fields.text(key::tags), "key");

    user.press("Ctrl+H");
    WindowDriver::choose(user.find<QMenu>("moveMenu"), "Talks");
    QCOMPARE(WindowDriver::rowsOf(user.entries()), (QStringList{"B", "C", "T"}));
    QVERIFY(user.entries()->hasFocus());
    user.press("Ctrl+A");
    QCOMPARE(user.entries()->selectionModel()->selectedRows().size(), 3);
    QVERIFY(user.find<QAction>("deleteAction")->isEnabled());
    user.press("Del");
    QCOMPARE(user.open().profile().entries.size(), 1);
    QVERIFY(user.find("emptyState")->isVisible());
}

void ListEditingTest::droppingReordersAndMoves()
{
    const Scratch scratch;
    const WindowDriver user(scratch, awards());
    WindowDriver::clickRow(user.sections(), "Awards and Honors");
    drag(user.entries(), 2, user.entries(), 0, false);
    QCOMPARE(WindowDriver::rowsOf(user.entries()), (QStringList{"C", "A", "B"}));
    drag(user.sections(), 2, user.sections(), 1, false);
    QCOMPARE(WindowDriver::rowsOf(user.sections()),
             (QStringList{"Header", "Talks", "Awards and Honors"}));
    WindowDriver::clickRow(user.sections(), "Awards and Honors");
    drag(user.entries(), 0, user.sections(), 1, true);
    QCOMPARE(user.entry().kind->key, "talk");
    QCOMPARE(user.entry().caption(), "C");
}

void ListEditingTest::entriesAreDuplicatedAndCopiedBetweenProfiles()
{
    const Scratch scratch;
    const WindowDriver user(scratch, awards());
    WindowDriver::clickRow(user.sections(), "Talks");
    WindowDriver::clickRow(user.entries(), "T");
    user.press("Ctrl+D, Ctrl+C");
    QCOMPARE(WindowDriver::rowsOf(user.entries()), (QStringList{"T", "T"}));
    user.window()->workspace().create(newProfile("Other"));
    WindowDriver::awaitOpening();
    QCOMPARE(user.open().profile().name, "Other");
    WindowDriver::clickRow(user.sections(), "Skills");
    user.press("Ctrl+V");
    QCOMPARE(user.sections()->currentIndex().data(), "Talks");
    WindowDriver::choose(user.find<QMenu>("kindMenu"), "Project");
    QCOMPARE(user.entry().fields.text(key::name), "T");
}

void ListEditingTest::sectionsAreAddedRenamedAndRemoved()
{
    const Scratch scratch;
    const WindowDriver user(scratch, awards());
    WindowDriver::choose(user.find<QToolButton>("addButton")->menu(), "Custom Section");
    user.type("Press");
    user.press("Ctrl+N");
    user.type("Interview");
    QVERIFY(textOf(user.open().profile()).endsWith("Press\n=====\n\nInterview\n"));
    QCOMPARE(user.entry().fields.text(key::category), "Press");

    user.press("F2");
    user.type("Media");
    QCOMPARE(user.open().profile().entries.last()->fields.text(key::category), "Media");
    user.sections()->setFocus();
    user.press("Alt+Up");
    QCOMPARE(WindowDriver::rowsOf(user.sections()).at(2), "Media");
    user.press("Del");
    WindowDriver::answer("Delete");
    QCOMPARE(textOf(user.open().profile()), textOf(awards()));
}

void ListEditingTest::searchIgnoresCaseAndAccents()
{
    const Scratch scratch;
    const WindowDriver user(scratch, sampleProfile());
    user.press("Ctrl+F");
    user.type("IBANEZ drain");
    QCOMPARE(WindowDriver::rowsOf(user.entries()).size(), 1);
    user.type("\n");
    QCOMPARE(user.entry().fields.text(key::volume), "12");
    user.find<QLineEdit>("search")->clear();
    QCOMPARE(WindowDriver::rowsOf(user.entries()).size(), 5);
}

void ListEditingTest::designChangesThePaper()
{
    const Scratch scratch;
    const WindowDriver user(scratch, awards());
    user.trigger("designAction");
    QTest::keyClick(user.find("paper"), Qt::Key_Down);
    QCOMPARE(pagesOf(user.open().profile()).size(), QSizeF(612, 792));
    user.trigger("undoAction");
    QCOMPARE(user.find<QComboBox>("paper")->currentText(), "A4");
}

void ListEditingTest::aThemeIsChosenAdjustedSavedAndCarried()
{
    const Scratch scratch;
    const WindowDriver user(scratch, awards());
    user.trigger("designAction");
    const auto *gallery = user.find<ThemeGallery>();
    auto *themes = gallery->findChild<QListWidget *>();
    QTRY_VERIFY(!themes->item(3)->icon().isNull());
    WindowDriver::clickRow(themes, "Modern");
    user.find<QDoubleSpinBox>("size")->setValue(12);
    gallery->findChild<QAction *>("saveAction")->trigger();
    WindowDriver::enterText("Mine");
    gallery->findChild<QAction *>("exportAction")->trigger();
    WindowDriver::chooseFile(scratch.path("Carried.json"));
    gallery->findChild<QAction *>("importAction")->trigger();
    WindowDriver::chooseFile(scratch.path("Carried.json"));

    QCOMPARE(WindowDriver::rowsOf(themes).mid(Theme::names().size()),
             (QStringList{"Carried", "Mine"}));
    const Theme theme = requestFor(read(nativeJson(user.open().profile()))).theme().value();
    QCOMPARE(theme.font, "Lato");
    QCOMPARE(theme.size, 12);
}

void ListEditingTest::deletingMovesOnInTheOrderThatIsShown()
{
    const Scratch scratch;
    const WindowDriver user(
        scratch,
        profileWith(R"({"kind": "award", "title": "A", "dates": "2023", "category": "Research"},
        {"kind": "award", "title": "B", "dates": "2022", "category": "Teaching"},
        {"kind": "award", "title": "C", "dates": "2021", "category": "Research"})",
                    R"({"rule": {"kinds": ["award"]}, "grouping": "category"})"));
    WindowDriver::clickRow(user.sections(), "Awards and Honors");
    WindowDriver::clickRow(user.entries(), "A");
    user.find<QAction>("deleteAction")->trigger();
    QCOMPARE(user.entry().fields.text(key::title), "C");
}

CURSUS_TEST(ListEditingTest)
#include "list_editing_test.moc"
