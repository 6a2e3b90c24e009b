#include "editing/variant_edits.h"
#include "gui/checks/checks_pane.h"
#include "gui/fields/checklist_box.h"
#include "gui/preview/page_view.h"
#include "gui/variants/new_variant_dialog.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "support/window_driver.h"
#include "workflows/importing.h"

#include <QCheckBox>
#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QRadioButton>
#include <QScopeGuard>
#include <QSpinBox>
#include <QTabBar>
#include <QTest>
#include <QToolButton>
#include <QTreeView>

using namespace cursus;
using namespace cursus::test;

class VariantsWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void cvsAreMadeCopiedRenamedAndDeleted();
    void aRuleIsEditedInWordsWithALiveCount();
    void whatIsLeftOutComesBackAloneWithATick();
    void anEntrysFormTicksBulletsAndCvs();
    void aHiddenContactStaysHiddenWhenCorrected();
    void whatIsUntranslatedIsListedAndTypedBesideTheOriginal();
    void aStaleTranslationIsListedUntilItIsEdited();
    void aFindingLeadsToItsFieldAndIsDismissed();
    void allCvsAreExportedAtOnce();
    void anEntryPastTheLimitIsSwappedInPlace();
    void anotherLanguageIsOfferedAnotherFile();
    void thePagesAndTheExportFollowTheCalendar();
};

namespace {

void turnTo(const WindowDriver &app, const QString &name)
{
    WindowDriver::choose(app.find<QMenu>("variantMenu"), name);
}

void tick(const WindowDriver &app, const QString &list, const QString &start)
{
    const auto boxes = app.find(list)->findChildren<QCheckBox *>();
    const auto box = std::ranges::find_if(
        boxes, [&](const QCheckBox *one) { return one->accessibleName().startsWith(start); });
    QVERIFY2(box != boxes.end() && (*box)->isVisible(), qPrintable(start));
    (*box)->click();
}

void tickRow(QAbstractItemView *view, const QString &start)
{
    const QModelIndexList found =
        view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, start);
    QVERIFY2(!found.isEmpty(), qPrintable(start));
    view->model()->setData(found.first(), Qt::Checked, Qt::CheckStateRole);
}

} // namespace

void VariantsWindowTest::cvsAreMadeCopiedRenamedAndDeleted()
{
    const Scratch scratch;
    const WindowDriver app(scratch, sampleProfile());
    app.trigger("newVariantAction");
    auto *dialog = WindowDriver::dialog<NewVariantDialog>();
    WindowDriver::clickRow(dialog->findChild<QListWidget *>(), "Short CV");
    dialog->accept();
    QTRY_COMPARE(app.open().variant().name, "Short CV");
    QCOMPARE(app.open().variant().maxPages, 2);

    app.trigger("designAction");
    for (const auto &[action, name] :
         {std::pair<QString, QString>("duplicateVariantAction", "Copy"),
          {"renameVariantAction", "full"}}) {
        app.trigger(action);
        WindowDriver::enterText(name);
    }
    QCOMPARE(app.open().variant().name, "full (2)");
    QCOMPARE(app.textOfCv("full (2)"), app.textOfCv("Short CV"));
    QCOMPARE(app.open().place().view, Place::View::Design);

    app.trigger("deleteVariantAction");
    QCOMPARE(app.open().variant().name, "Full");
    app.trigger("undoAction");
    QCOMPARE(app.open().variant().name, "full (2)");
}

void VariantsWindowTest::aRuleIsEditedInWordsWithALiveCount()
{
    const Scratch scratch;
    const WindowDriver app(scratch, sampleProfile());
    turnTo(app, "Home page");
    WindowDriver::clickRow(app.sections(), "Recent Publications");
    app.press("F2");
    const auto *sentence = app.find<QLabel>("sentence");
    QCOMPARE(sentence->text(), "Publications: the newest 15 (5 entries)");

    auto *types = app.find<ChecklistBox>("types");
    types->showPopup();
    QTest::keyClick(types->view(), Qt::Key_Home);
    QTest::keyClick(types->view(), Qt::Key_Space);
    types->hidePopup();
    app.find<QSpinBox>("first")->setValue(0);
    app.find("review")->findChild<QCheckBox *>()->click();
    QTest::keyClick(app.find("author"), Qt::Key_Down);
    QCOMPARE(sentence->text(),
             "Peer-reviewed journal articles where I am first author (2 entries)");

    app.find<QRadioButton>("byHand")->click();
    tickRow(app.find<QTreeView>("pickList"), "Radar methods");
    QCOMPARE(sentence->text(), "Publications picked by hand (3 entries)");
    QVERIFY(app.textOfCv("Home page").contains("Radar methods"));
    QVERIFY(!app.entries()->isVisible());
    QTRY_COMPARE_LT(app.find("scroller")->y(), 60);
    app.find<QPushButton>("pickNone")->click();
    QCOMPARE(sentence->text(), "Publications picked by hand (0 entries)");

    // What was unticked before prints once it is picked.
    changeVariant(app.open(), "Untick", [&](Variant &variant) {
        variant.hiddenEntries = idsOf(app.open().profile().entries);
    });
    QVERIFY(app.find<QTreeView>("pickList")->isVisible());
    tickRow(app.find<QTreeView>("pickList"), "Radar methods");
    QVERIFY(app.textOfCv("Home page").contains("Radar methods"));
}

void VariantsWindowTest::whatIsLeftOutComesBackAloneWithATick()
{
    const Scratch scratch;
    const WindowDriver app(scratch, sampleProfile());
    turnTo(app, "Résumé");
    WindowDriver::clickRow(app.sections(), "Awards and Honors");
    app.sections()->actions().at(4)->trigger();
    WindowDriver::clickRow(app.sections(), "Not on this CV");
    for (const QString &caption :
         QStringList{"Efficient drainage", "Cheap radars", "Early Career Medal"})
        tickRow(app.entries(), caption);

    const QByteArray text = app.textOfCv("Résumé");
    QVERIFY(text.contains("Efficient drainage") && text.contains("Radar methods")
            && text.contains("Cheap radars") && text.contains("Early Career Medal"));
    QVERIFY(!text.contains("What the bed knows") && !text.contains("Teaching Prize"));
}

void VariantsWindowTest::anEntrysFormTicksBulletsAndCvs()
{
    const Scratch scratch;
    const WindowDriver app(scratch, sampleProfile());
    turnTo(app, "Résumé");
    WindowDriver::clickRow(app.sections(), "Experience");
    tick(app, "bullets", "Built a radar");
    QVERIFY(!app.textOfCv("Résumé").contains("Built a radar"));
    QVERIFY(app.textOfCv("Full").contains("Built a radar"));

    app.find("bullets")->findChild<QToolButton *>()->click();
    QVERIFY(app.textOfCv("Résumé").contains("Lead the Ice"));
    QVERIFY(!app.textOfCv("Lebenslauf").contains("Leitung der Gruppe"));

    tick(app, "variants", "Home page");
    QVERIFY(!app.textOfCv("Home page").contains("Built a radar"));
    QCOMPARE(app.open().variant().name, "Résumé");
}

void VariantsWindowTest::aHiddenContactStaysHiddenWhenCorrected()
{
    const Scratch scratch;
    const WindowDriver app(scratch, sampleProfile());
    turnTo(app, "Résumé");
    app.find<QTabBar>("headerTabs")->setCurrentIndex(1);
    tick(app, "shown", "ila.voss@");
    app.fill("ownHeadline", "Sensor designer");
    app.find<QTabBar>("headerTabs")->setCurrentIndex(0);
    app.fill("contacts", "new@example.org");

    QVERIFY(app.textOfCv("Full").contains("new@example.org"));
    QVERIFY(!app.textOfCv("Résumé").contains("@example.org"));
    QVERIFY(app.textOfCv("Résumé").contains("Sensor designer"));
}

void VariantsWindowTest::whatIsUntranslatedIsListedAndTypedBesideTheOriginal()
{
    const Scratch scratch;
    Profile profile = sampleProfile();
    profile.entries +=
        profileWith(R"({"kind": "language", "language": "French", "level": "A2"})").entries;
    const WindowDriver app(scratch, profile);
    turnTo(app, "Lebenslauf");
    WindowDriver::clickRow(app.sections(), "To translate");
    QCOMPARE(WindowDriver::rowsOf(app.entries()), QStringList{"French"});

    app.fill("languageTranslation", "Französisch");
    QVERIFY(app.textOfCv("Lebenslauf").contains("Französisch: A2"));
    QVERIFY(app.textOfCv("Full").contains("French: A2"));
    app.find<QToolButton>("keepUntranslated")->click();
    QVERIFY(app.open().untranslated().isEmpty());
}

void VariantsWindowTest::aStaleTranslationIsListedUntilItIsEdited()
{
    const Scratch scratch;
    const WindowDriver user(
        scratch,
        profileWith(
            R"({"kind": "position", "role": "Lecturer", "translations": {"de": {"role": "Dozentin"}}})"));
    changeLanguage(user.open(), "de");
    user.open().goTo({.entry = user.open().profile().entries.first()->id});
    QVERIFY(user.open().untranslated().isEmpty());
    user.fill("role", "Professor");
    user.open().goTo({Place::untranslated(), user.entry().id});
    QCOMPARE(user.entries()->model()->index(0, 1).data().toString(), "Role (stale)");
    QVERIFY(user.window()->workspace().flush());
    const Run check = scratch.cursus({"check", "--profile", "Ila Voss"});
    QCOMPARE(check.out,
             "Professor: Role: The translation is stale: its original has changed since.\n");

    user.fill("roleTranslation", "Professorin");
    QVERIFY(user.open().untranslated().isEmpty());
    user.fill("role", "Full professor");
    user.find<QToolButton>("keepUntranslated")->click();
    QVERIFY(user.open().untranslated().isEmpty());
}

void VariantsWindowTest::aFindingLeadsToItsFieldAndIsDismissed()
{
    const Scratch scratch;
    const WindowDriver app(
        scratch,
        profileWith(
            R"({"kind": "publication", "title": "Firn", "authors": "Ila Voss", "doi": "none"})"));
    const auto *action = app.find<QAction>("checksAction");
    QTRY_VERIFY(action->iconText().startsWith("1 thing"));
    app.trigger("checksAction");
    app.press("Return");
    QCOMPARE(app.entry().caption(), "Firn");
    QVERIFY(app.find("doi")->hasFocus());

    app.find<QAbstractButton>("dismissButton")->click();
    QCOMPARE(action->iconText(), "Nothing to check");
    app.trigger("undoAction");
    QTRY_VERIFY(action->iconText().startsWith("1 thing"));
}

void VariantsWindowTest::allCvsAreExportedAtOnce()
{
    const Scratch scratch;
    const WindowDriver app(scratch, sampleProfile());
    QVERIFY(QDir().mkpath(scratch.path("all")));
    app.trigger("exportAllAction");
    WindowDriver::chooseFile(scratch.path("all"));
    QTRY_COMPARE_WITH_TIMEOUT(
        QDir(scratch.path("all")).entryList(QDir::Files),
        (QStringList{"Ila Voss Application.pdf", "Ila Voss Cover letter.pdf", "Ila Voss CV.pdf",
                     "Ila Voss Home page.html", "Ila Voss Lebenslauf.pdf",
                     "Ila Voss Research statement.pdf", "Ila Voss Résumé.pdf"}),
        20'000);
}

void VariantsWindowTest::anEntryPastTheLimitIsSwappedInPlace()
{
    const Scratch scratch;
    QByteArrayList awards;
    for (int year = 2021; year <= 2025; ++year)
        awards.append(
            QString(R"({"kind": "award", "title": "A%1", "dates": "%1"})").arg(year).toUtf8());
    Profile profile =
        profileWith(awards.join(','), R"({"id": "s", "rule": {"kinds": ["award"], "first": 2}})");
    Variant brief = profile.variants.first();
    brief.id = VariantId("brief");
    brief.complete = false;
    profile.variants.append(brief);
    const WindowDriver user(scratch, profile);
    user.open().setVariant(brief.id);
    user.open().goTo({SectionId("s")});
    QAbstractItemModel *rows = user.entries()->model();
    QCOMPARE(WindowDriver::rowsOf(user.entries()),
             (QStringList{"A2025", "A2024", "A2023", "A2022", "A2021"}));
    rows->setData(rows->index(4, 0), Qt::Checked, Qt::CheckStateRole);
    rows->setData(rows->index(0, 0), Qt::Unchecked, Qt::CheckStateRole);

    QCOMPARE(user.open().place().section, SectionId("s"));
    QStringList shown;
    for (const EntryPtr &entry :
         entriesIn(select(user.open().profile(), user.open().variant(), today()).sections))
        shown.append(entry->caption());
    QCOMPARE(shown, (QStringList{"A2024", "A2021"}));
}

void VariantsWindowTest::anotherLanguageIsOfferedAnotherFile()
{
    const Scratch scratch;
    const WindowDriver app(scratch, sampleProfile());
    const auto offered = [&](const QString &action) {
        app.trigger(action);
        auto *dialog = WindowDriver::dialog<QFileDialog>();
        const QString path = dialog->selectedFiles().value(0);
        dialog->reject();
        return QFileInfo(path).fileName();
    };
    app.trigger("export-txt");
    WindowDriver::chooseFile(scratch.path("Voss.txt"));
    QTRY_VERIFY(QFile::exists(scratch.path("Voss.txt")));
    QCOMPARE(offered("export-docx"), "Voss.docx");
    changeLanguage(app.open(), "fr");
    changeLanguage(app.open(), "de");
    QCOMPARE(offered("exportAgainAction"), "Voss (de).txt");
    turnTo(app, "Home page");
    QCOMPARE(offered("export-html"), "index.html");
}

void VariantsWindowTest::thePagesAndTheExportFollowTheCalendar()
{
#ifdef Q_OS_WIN
    QSKIP("A process on Windows cannot change its own time zone.");
#endif
    const auto restoreZone = qScopeGuard([] { qunsetenv("TZ"); });
    qputenv("TZ", "WEST+12");
    const Scratch scratch;
    const WindowDriver app(scratch, profileWith({}));
    changeVariant(app.open(), "Date", [](Variant &variant) { variant.closing.dated = true; });
    const auto lastLine = [&] {
        const QList<Line> lines = app.find<PageView>()->pages().pages.value(0).lines;
        return lines.isEmpty() ? QString() : textOf(lines.last());
    };
    QTRY_COMPARE(lastLine(), "1 Mar 2026");

    // The clocks of the two zones are 24 hours apart.
    qputenv("TZ", "EAST-12");
    QTRY_COMPARE_WITH_TIMEOUT(lastLine(), "2 Mar 2026", 20'000);
    QCOMPARE(app.open().today(), today().addDays(1));
    app.trigger("export-txt");
    WindowDriver::chooseFile(scratch.path("Voss.txt"));
    QTRY_VERIFY(QFile::exists(scratch.path("Voss.txt")));
    QVERIFY(scratch.read("Voss.txt").contains("2 Mar 2026"));
}

CURSUS_TEST(VariantsWindowTest)
#include "variants_window_test.moc"
