#include "gui/import/import_dialog.h"
#include "gui/preview/page_view.h"
#include "gui/profile_menu.h"
#include "gui/shell/background_job.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "support/window_driver.h"
#include "workflows/importing.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QPrintDialog>
#include <QPrintPreviewDialog>
#include <QPrintPreviewWidget>
#include <QPrinter>
#include <QProgressDialog>
#include <QSemaphore>
#include <QTest>
#include <QTreeView>
#include <QTreeWidget>

using namespace cursus;
using namespace cursus::test;

class MainJobTest : public QObject
{
    Q_OBJECT

private slots:
    void importEditCloseReopenAndExport();
    void exportAgainHasTheLastKeystroke();
    void anImportedExportPathIsNotWrittenUnasked();
    void profilesAreCreatedRenamedDuplicatedSwitchedAndDeleted();
    void droppedFilesAreReviewedAndUndoneInOneStep();
    void previewFollowsEditsAndOpensWhatIsClicked();
    void printAndPrintPreviewPaintThePages();
    void longWorkShowsProgressAndCanBeCancelled();
};

void MainJobTest::importEditCloseReopenAndExport()
{
    const Scratch scratch;
    {
        const WindowDriver user(scratch);
        user.find<QAbstractButton>("importButton")->click();
        WindowDriver::chooseFile(fixture("current.resume.json"));
        WindowDriver::acceptImport();
        user.activate();
        WindowDriver::clickRow(user.sections(), "Awards and Honors");
        user.fill("title", "Gold medal");
        QVERIFY(user.window()->close());
    }
    const WindowDriver user(scratch);
    QCOMPARE(user.entry().caption(), "Gold medal · Systems Society");
    user.trigger("export-pdf");
    WindowDriver::chooseFile(scratch.path("cv.pdf"));
    QTRY_VERIFY(QFile::exists(scratch.path("cv.pdf")));

    // The outside judges read PDFs. Here it is enough that this is the edited profile's PDF.
    const Profile original = *readFiles({fixture("current.resume.json")}).profile;
    QVERIFY(textOf(user.open().profile()).contains("Gold medal, Systems Society"));
    QCOMPARE(scratch.read("cv.pdf"), exported(requestFor(user.open().profile()), "pdf"));
    QCOMPARE_NE(scratch.read("cv.pdf"), exported(requestFor(original), "pdf"));
}

void MainJobTest::exportAgainHasTheLastKeystroke()
{
    const Scratch scratch;
    const WindowDriver user(scratch, sampleProfile());
    user.trigger("export-txt");
    WindowDriver::chooseFile(scratch.path("cv.txt"));
    QTRY_VERIFY(QFile::exists(scratch.path("cv.txt")));
    user.activate();
    user.fill("headline", "Typed just now");
    user.press("Ctrl+E");
    QTRY_VERIFY(scratch.read("cv.txt").contains("Typed just now"));
}

void MainJobTest::anImportedExportPathIsNotWrittenUnasked()
{
    const Scratch scratch;
    Profile profile = sampleProfile();
    profile.variants[0].exportPath = scratch.write("thesis.txt", "precious");
    profile.variants[0].exportFormat = "txt";
    const WindowDriver user(scratch, profile);
    user.trigger("exportAgainAction");
    WindowDriver::dialog<QFileDialog>()->reject();
    QCOMPARE(scratch.read("thesis.txt"), "precious");
}

void MainJobTest::profilesAreCreatedRenamedDuplicatedSwitchedAndDeleted()
{
    const Scratch scratch;
    const WindowDriver user(scratch);
    user.find<QAbstractButton>("startButton")->click();
    WindowDriver::awaitOpening();
    user.type("Ila Voss");
    user.trigger("renameProfileAction");
    WindowDriver::enterText("Main");
    QVERIFY(user.window()->workspace().flush());
    user.trigger("duplicateProfileAction");
    QCOMPARE(user.open().profile().name, "Main (2)");
    QCOMPARE(user.open().profile().person->caption(), "Ila Voss");
    user.trigger("newProfileAction");
    WindowDriver::enterText("Other");
    user.trigger("sampleAction");
    QCOMPARE(scratch.library().profiles()->size(), 4);

    WindowDriver::choose(user.find<ProfileMenu>(), "Main");
    QCOMPARE(user.open().undoStack()->undoText(), "Rename Profile");
    user.trigger("deleteProfileAction");
    WindowDriver::answer("Delete");
    QCOMPARE(user.open().profile().name, "Main (2)");
    QCOMPARE(scratch.library().profiles()->size(), 3);
}

void MainJobTest::droppedFilesAreReviewedAndUndoneInOneStep()
{
    const Scratch scratch;
    const WindowDriver user(
        scratch,
        profileWith(
            R"({"kind": "education", "degree": "PhD"}, {"kind": "award", "title": "Known"})"));
    const Profile before = user.open().profile();
    QMimeData data;
    data.setUrls(
        {QUrl::fromLocalFile(scratch.write("bad.json", "{")),
         QUrl::fromLocalFile(scratch.write(
             "more.json",
             R"({"awards": [{"title": "Known"}, {"title": "Wanted"}, {"title": "Unwanted"}]})"))});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(user.window(), &enter);
    QApplication::sendEvent(user.window(), &drop);

    auto *dialog = WindowDriver::dialog<ImportDialog>();
    const auto *items = dialog->findChild<QTreeWidget *>();
    QCOMPARE(WindowDriver::rowsOf(items),
             (QStringList{"Could not be read (1)", "New (2)", "Already there (1)"}));
    items->topLevelItem(1)->child(1)->setCheckState(0, Qt::Unchecked);
    WindowDriver::acceptImport();
    const QString text = textOf(user.open().profile());
    QVERIFY(text.contains("PhD") && text.contains("Wanted") && !text.contains("Unwanted"));
    user.trigger("undoAction");
    QCOMPARE(user.open().profile(), before);
}

void MainJobTest::previewFollowsEditsAndOpensWhatIsClicked()
{
    const Scratch scratch;
    const WindowDriver user(scratch, sampleProfile());
    auto *view = user.find<PageView>();
    const auto boundsOf = [view](const QString &start) {
        for (qsizetype page = 0; page < view->pages().pages.size(); ++page) {
            for (const Line &line : view->pages().pages[page].lines) {
                if (textOf(line).startsWith(start))
                    return view->boundsOf(page, line).toRect();
            }
        }
        return QRect();
    };
    QTRY_VERIFY(boundsOf("MSc").isValid());
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, boundsOf("MSc").center());
    QCOMPARE(user.entry().fields.text(key::degree), "MSc");

    WindowDriver::clickRow(user.sections(), "Languages");
    const QRect danish = boundsOf("Danish");
    QVERIFY(view->viewport()->rect().contains(danish.center()));
    user.fill("language", "Faroese");
    QTRY_COMPARE(boundsOf("Faroese"), danish);

    const double fitted = view->zoom();
    user.trigger("zoomInAction");
    QCOMPARE(view->zoom(), fitted * 1.2);
    QVERIFY(user.find<QLabel>("statusLine")->text().contains("3 pages"));
}

void MainJobTest::printAndPrintPreviewPaintThePages()
{
    const Scratch scratch;
    const WindowDriver user(scratch, sampleProfile());
    user.trigger("printPreviewAction");
    auto *preview = WindowDriver::dialog<QPrintPreviewDialog>();
    QTRY_COMPARE(preview->findChild<QPrintPreviewWidget *>()->pageCount(), 3);
    preview->reject();

#ifdef Q_OS_WIN
    QSKIP("The print dialog is Windows' own, and cannot be driven.");
#endif
    user.trigger("printAction");
    auto *dialog = WindowDriver::dialog<QPrintDialog>();
    dialog->printer()->setOutputFileName(scratch.path("printed.pdf"));
    dialog->done(QDialog::Accepted);
    QCOMPARE(scratch.read("printed.pdf").count("/Type /Page\n"), 3);
}

void MainJobTest::longWorkShowsProgressAndCanBeCancelled()
{
    QWidget window;
    window.show();
    QSemaphore mayEnd;
    bool isTaken = false;
    runInBackground(
        &window, &window, "Working", [&] { return mayEnd.tryAcquire(1, 30'000); },
        [&](bool) { isTaken = true; });
    WindowDriver::dialog<QProgressDialog>()->findChild<QAbstractButton *>()->click();
    mayEnd.release();
    jobPool()->waitForDone();
    QApplication::processEvents();
    QVERIFY(!isTaken);
}

CURSUS_TEST(MainJobTest)
#include "main_job_test.moc"
