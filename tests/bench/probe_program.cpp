// Does one thing with the first profile of CURSUS_LIBRARY, and prints the milliseconds it measured.

#include "base/catalogues.h"
#include "editing/entry_search.h"
#include "editing/job_pool.h"
#include "editing/thread_priority.h"
#include "editing/variant_edits.h"
#include "gui/cleanup/merge_dialog.h"
#include "gui/cleanup/names_dialog.h"
#include "gui/cleanup/replace_dialog.h"
#include "gui/entries/entry_table.h"
#include "gui/import/import_dialog.h"
#include "gui/preview/page_view.h"
#include "gui/preview/preview_pane.h"
#include "gui/shell/look.h"
#include "record/documents.h"
#include "support/window_driver.h"
#include "workflows/pipeline.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTableView>
#include <QTimer>
#include <QTreeView>

#include <iostream>

using namespace cursus;
using namespace cursus::test;
using namespace std::chrono_literals;

namespace {

void report(std::chrono::nanoseconds time)
{
    std::cout << std::chrono::duration<double, std::milli>(time).count() << '\n';
}

void pause(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The pages may arrive while `cause` still handles events.
void awaitPages(const WindowDriver &driver, const std::function<void()> &cause = [] {})
{
    QEventLoop loop;
    bool areLaidOut = false;
    QObject::connect(driver.find<PreviewPane>(), &PreviewPane::laidOut, &loop, [&] {
        areLaidOut = true;
        loop.quit();
    });
    QTimer::singleShot(60s, &loop, [] { qFatal("the pages did not change"); });
    cause();
    if (!areLaidOut)
        loop.exec();
    // Painting, and handing the picture to the screen, are one posted event.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
}

/// Puts the cursor into the title of the paper in the middle, with that page in the preview.
void openPaper(const WindowDriver &driver)
{
    while (driver.find<PageView>()->pages().pages.isEmpty())
        pause(10ms);
    const QList<EntryPtr> &entries = driver.open().profile().entries;
    driver.open().goTo(
        {.entry = entries[entries.size() / 2]->id, .field = "title", .startsTyping = true});
    pause(2s);
}

void typeKey(const WindowDriver &driver, QChar letter)
{
    QTest::keyClick(driver.window()->windowHandle(), letter.toLatin1());
}

void keystrokes(const WindowDriver &driver)
{
    for (const QChar letter : QStringView(u" and what it means for us")) {
        QElapsedTimer clock;
        clock.start();
        awaitPages(driver, [&] { typeKey(driver, letter); });
        report(clock.durationElapsed());
        pause(150ms);
    }
}

/// Adds a statement with as many pages as the CV has, and puts the cursor into its middle.
void openStatement(const WindowDriver &driver)
{
    const qsizetype pages = driver.find<PageView>()->pages().pages.size();
    const Profile profile = driver.open().profile();
    Variant statement{.id = VariantId::random(),
                      .name = "Statement",
                      .type = Variant::Type::Statement,
                      .numbersFrom = profile.fullVariant().id};
    for (qsizetype next = 0; Pipeline().pages({profile, statement}).value().pages.size() < pages;) {
        Section section{.id = SectionId::random(), .title = QString("Aim %1").arg(next)};
        while (section.intro.size() < 4) {
            RichText paragraph;
            for (int sentence = 0; sentence < 8; ++sentence)
                paragraph += profile.entries[next++ % profile.entries.size()]->caption() + ". ";
            section.intro.append(
                {paragraph + citationOf(*profile.entries[profile.entries.size() / 2])});
        }
        statement.sections.append(section);
    }
    addVariant(driver.open(), statement);
    driver.open().goTo(
        {.section = statement.sections[statement.sections.size() / 2].id, .startsTyping = true});
    pause(2s);
}

void typing(const WindowDriver &driver)
{
    for (const QChar letter : QStringView(u" and what it means for the rest of the century")) {
        typeKey(driver, letter);
        pause(80ms);
    }
    if (!driver.entry().fields.text(key::title).contains("century"))
        qFatal("the keys did not reach the title");
    // Here each key also looks for completions among all the profile's names.
    driver.open().goTo({.entry = driver.entry().id, .field = "authors", .startsTyping = true});
    for (const QChar letter : QStringView(u"; Gwen Dahlberg")) {
        pause(80ms);
        typeKey(driver, letter);
    }
}

void scrolling(const WindowDriver &driver)
{
    for (QAbstractScrollArea *area :
         QList<QAbstractScrollArea *>{driver.entries(), driver.find<PageView>()}) {
        for (int step = 0; step < 90; ++step) {
            area->verticalScrollBar()->triggerAction(step < 60 ? QScrollBar::SliderSingleStepAdd
                                                               : QScrollBar::SliderPageStepAdd);
            pause(16ms);
        }
    }
}

void searching(const WindowDriver &driver)
{
    auto *search = driver.find<QLineEdit>("search");
    search->setFocus();
    for (const QChar letter : QStringView(u"fjord dahl 2019")) {
        typeKey(driver, letter);
        pause(80ms);
    }
    while (!search->text().isEmpty()) {
        search->backspace();
        pause(80ms);
    }
}

void importing(const WindowDriver &driver)
{
    const qsizetype before = driver.open().profile().entries.size();
    driver.window()->importFiles({"more.bib"});
    while (!driver.window()->findChild<ImportDialog *>())
        pause(10ms);
    pause(500ms);
    driver.window()->findChild<ImportDialog *>()->accept();
    while (driver.open().profile().entries.size() == before)
        pause(10ms);
    awaitPages(driver);
}

/// Opens the table, sorts it by title, scrolls and filters it.
void tabling(const WindowDriver &driver)
{
    driver.press("Ctrl+Shift+T");
    pause(300ms);
    QTableView *view = driver.find<EntryTable>()->view();
    view->sortByColumn(2, Qt::AscendingOrder);
    for (int step = 0; step < 20; ++step) {
        pause(30ms);
        view->verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepAdd);
    }
    driver.find("tableWords")->setFocus();
    for (const QChar letter : QStringView(u"fjord")) {
        typeKey(driver, letter);
        pause(80ms);
    }
}

/// With every paper selected: types a volume, fills the venue down, pastes a column, and undoes.
void editingAll(const WindowDriver &driver)
{
    const auto step = [&](const QString &keys) {
        pause(600ms);
        driver.press(keys);
    };
    step("Ctrl+Shift+T");
    step("Ctrl+A");
    pause(600ms);
    driver.find("volumeOfAll")->setFocus();
    step("7");
    driver.find<EntryTable>()->view()->setFocus();
    step("Ctrl+Return");
    QGuiApplication::clipboard()->setText(
        QString("A pasted title\n").repeated(driver.entries()->model()->rowCount()));
    step("Ctrl+V");
    if (driver.open().undoStack()->count() != 3)
        qFatal("the edits were not made");
    step("Ctrl+Z");
}

void awaitStep(const WindowDriver &driver)
{
    while (driver.open().undoStack()->count() == 0)
        pause(10ms);
}

/// Replaces a letter that every paper has.
void replacing(const WindowDriver &driver)
{
    driver.press("Ctrl+R");
    auto *dialog = WindowDriver::dialog<ReplaceDialog>();
    pause(300ms);
    dialog->findChild<QLineEdit *>("replacement")->setText("E");
    dialog->findChild<QLineEdit *>("find")->setText("e");
    while (!dialog->findChild<QPushButton *>("replace")->isEnabled())
        pause(10ms);
    pause(300ms);
    dialog->findChild<QPushButton *>("replace")->click();
    awaitStep(driver);
}

/// Merges all venues into one.
void renaming(const WindowDriver &driver)
{
    driver.find<QAction>("namesAction")->trigger();
    auto *dialog = WindowDriver::dialog<NamesDialog>();
    while (dialog->findChild<QTreeView *>()->model()->rowCount() == 0)
        pause(10ms);
    dialog->findChild<QTreeView *>()->selectAll();
    pause(300ms);
    dialog->findChild<QPushButton *>("rename")->click();
    awaitStep(driver);
}

void merging(const WindowDriver &driver)
{
    driver.entries()->setFocus();
    driver.press("Shift+Down");
    pause(300ms);
    driver.press("Ctrl+Shift+M");
    pause(300ms);
    WindowDriver::dialog<MergeDialog>()->accept();
    awaitStep(driver);
}

/// The longest that a timer, due every millisecond, has to wait. The saving and checking that
/// follow count too.
void reportLongestStall(const std::function<void()> &activity)
{
    QElapsedTimer clock;
    std::chrono::nanoseconds longest{};
    QTimer beat;
    beat.setTimerType(Qt::PreciseTimer);
    beat.callOnTimeout(&beat, [&] {
        longest = std::max(longest, clock.durationElapsed());
        clock.start();
    });
    clock.start();
    beat.start(1ms);
    activity();
    pause(2s);
    report(longest);
}

/// Turns from an empty profile to the large one, until the preview shows it.
void timeOpening(const Scratch &scratch)
{
    const ProfileKey large = scratch.library().profiles().value().first().key;
    const WindowDriver driver(scratch, newProfile("A first one"));
    pause(2s);
    reportLongestStall([&] {
        Workspace &workspace = driver.window()->workspace();
        workspace.open(large);
        while (workspace.currentKey() != large || driver.find<PageView>()->pages().pages.isEmpty())
            pause(10ms);
    });
}

/// Saving one edit, or a first search, which has no texts yet to look through.
void timeWithoutWindow(const QString &step, const QString &libraryPath)
{
    Library library = Library::open(libraryPath).value();
    StoredProfile stored = library.load(library.profiles().value().first().key).value();
    for (int round = 0; round < 5; ++round) {
        Profile edited = stored.profile;
        Entry entry = *edited.entries.last();
        entry.fields.set(key::volume, QString::number(round));
        edited.replace(entry);
        QElapsedTimer clock;
        clock.start();
        if (step == "save")
            stored = library.save(stored, edited).value();
        else if (EntrySearch().find(edited, "fjord dahl").isEmpty())
            qFatal("the search found nothing");
        report(clock.durationElapsed());
    }
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    installLanguage("en");
    installStyle();
    makePoolsYield();
    const auto finishJobs = qScopeGuard([] { jobPool()->waitForDone(); });
    const QString step = QApplication::arguments().value(1);
    const QString libraryPath = Environment::ofThisProcess().libraryPath;
    const QHash<QString, void (*)(const WindowDriver &)> activities{
        {"typing", typing},
        {"scrolling", scrolling},
        {"searching", searching},
        {"importing", importing},
        {"sorting and filtering the table", tabling},
        {"editing all at once", editingAll},
        {"replacing", replacing},
        {"renaming venues", renaming},
        {"merging two", merging}};
    if (step == "save" || step == "search") {
        timeWithoutWindow(step, libraryPath);
        return 0;
    }

    const Scratch scratch;
    QFile::copy(libraryPath, scratch.libraryPath());
    if (step == "opening") {
        timeOpening(scratch);
        return 0;
    }
    const WindowDriver driver(scratch);
    openPaper(driver);
    if (step == "statement")
        openStatement(driver);
    if (const auto activity = activities.value(step))
        reportLongestStall([&] { activity(driver); });
    else if (step == "keystrokes" || step == "statement")
        keystrokes(driver);
    else
        qFatal("there is no step %s", qPrintable(step));
    return 0;
}
