#include "gui/import/columns_dialog.h"
#include "gui/import/import_dialog.h"
#include "gui/import/paste_cv_dialog.h"
#include "gui/review/review_dialog.h"
#include "support/profiles.h"
#include "support/record_server.h"
#include "support/test_list.h"
#include "support/window_driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QTabBar>
#include <QTableWidget>
#include <QTest>
#include <QTreeView>
#include <QTreeWidget>

using namespace cursus;
using namespace cursus::test;

class ImportWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void pastedCellsAskWhatTheyDoNotSettle();
    void aSectionGoesOutAsAWorkbookAndEachSheetIsATab();
    void anOrcidRecordIsFetchedWithItsAuthors();
    void aWrongOrUnknownIdIsNamed();
    void escapeAsksBeforeItDiscardsCorrections();
    void aPagePastedFromABrowserKeepsItsLinks();
};

namespace {

void fetch(const WindowDriver &app, const QString &id)
{
    app.trigger("orcidAction");
    WindowDriver::enterText(id);
}

} // namespace

void ImportWindowTest::pastedCellsAskWhatTheyDoNotSettle()
{
    const Scratch scratch;
    const WindowDriver app(scratch, profileWith(R"({"kind": "grant", "title": "Old"})"));
    WindowDriver::clickRow(app.sections(), "Grants");
    QGuiApplication::clipboard()->setText("Title\tFrom whom\tStart\nIce\tCouncil\t03/04/2021\n");
    app.entries()->setFocus();
    app.press("Ctrl+V");

    auto *columns = WindowDriver::dialog<ColumnsDialog>();
    QPushButton *proceed = columns->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok);
    QVERIFY(!proceed->isEnabled());
    WindowDriver::pick(columns->findChild<QComboBox *>("dateOrder"), 1);
    auto *target =
        qobject_cast<QComboBox *>(columns->findChild<QTableWidget *>()->cellWidget(0, 1));
    WindowDriver::pick(target, target->findData("funder"));
    proceed->click();
    WindowDriver::acceptImport();
    QCOMPARE(summariesOf(app.open().profile()).last(),
             "grant: dates=4 Mar 2021; funder=Council; title=Ice");
}

void ImportWindowTest::aSectionGoesOutAsAWorkbookAndEachSheetIsATab()
{
    const Scratch scratch;
    const WindowDriver app(
        scratch,
        profileWith(R"({"kind": "grant", "title": "Old"}, {"kind": "award", "title": "Medal"})"));
    WindowDriver::clickRow(app.sections(), "Grants");
    app.trigger("exportSectionAction");
    WindowDriver::chooseFile(scratch.path("grants.xlsx"));
    QTRY_VERIFY(QFile::exists(scratch.path("grants.xlsx")));
    QCOMPARE(summariesOf(read(scratch.read("grants.xlsx"))), QStringList{"grant: title=Old"});

    const Profile other =
        profileWith(R"({"kind": "grant", "title": "New"}, {"kind": "talk", "title": "Unwanted"})");
    app.trigger("importAction");
    WindowDriver::chooseFile(scratch.write("other.xlsx", exported(requestFor(other), "xlsx")));
    auto *columns = WindowDriver::dialog<ColumnsDialog>();
    columns->findChild<QTabBar *>()->setCurrentIndex(1);
    auto *kind = columns->findChild<QComboBox *>("kind");
    QCOMPARE(kind->currentData(), "talk");
    WindowDriver::pick(kind, kind->count() - 1);
    columns->accept();
    WindowDriver::acceptImport();
    QCOMPARE(summariesOf(app.open().profile()),
             (QStringList{"grant: title=Old", "award: title=Medal", "grant: title=New"}));
}

void ImportWindowTest::anOrcidRecordIsFetchedWithItsAuthors()
{
    const Scratch scratch;
    RecordServer server;
    server.faults = {
        httpResponse(
            "200 OK",
            R"({"activities-summary": {"works": {"group": [{"work-summary": [{"put-code": 7, "title": {"title": {"value": "Firn"}}}]}]}}})"),
        httpResponse(
            "200 OK",
            R"({"bulk": [{"work": {"put-code": 7, "contributors": {"contributor": [{"credit-name": {"value": "Ila Voss"}}]}}}]})")};
    const WindowDriver app(scratch, server.services());
    fetch(app, "https://orcid.org/0000-0000-0000-0001");
    WindowDriver::acceptImport();
    QCOMPARE(summariesOf(app.open().profile()),
             QStringList{"publication: authors=Ila Voss; title=Firn"});
    QCOMPARE(server.requests.size(), 2);
    QVERIFY(server.requests.last().startsWith("GET /v3.0/0000-0000-0000-0001/works/7 "));
}

void ImportWindowTest::aWrongOrUnknownIdIsNamed()
{
    const Scratch scratch;
    RecordServer server;
    server.faults = {httpResponse("404 Not Found")};
    const WindowDriver app(scratch, server.services());
    for (const auto &[id, cause] :
         {std::pair<QString, QString>("0000-0000-0000-0002", "not a valid ORCID iD"),
          {"0000-0000-0000-0001", "no such record"}}) {
        fetch(app, id);
        auto *message = WindowDriver::dialog<QMessageBox>();
        QVERIFY2(message->text().contains(cause), qPrintable(message->text()));
        message->close();
    }
    QCOMPARE(server.requests.size(), 1);
}

void ImportWindowTest::escapeAsksBeforeItDiscardsCorrections()
{
    const Scratch scratch;
    const WindowDriver app(scratch, profileWith(R"({"kind": "grant", "title": "Old"})"));
    app.window()->importFiles({scratch.write("cv.txt", "Ila Voss\nPublications\nFirn\nSnow\n")});
    auto *review = WindowDriver::dialog<ReviewDialog>();
    review->findChild<QAbstractButton *>("nextButton")->click();
    review->findChild<QAbstractButton *>("deleteButton")->click();
    QTest::keyClick(review, Qt::Key_Escape);
    WindowDriver::answer("Cancel");
    QVERIFY(review->isVisible());
    review->accept();

    const QPointer list = WindowDriver::dialog<ImportDialog>();
    QCOMPARE(
        list->findChild<QTreeWidget *>()->findItems("New (1)", Qt::MatchExactly).value(0)->text(1),
        "Publications: 1");
    QTest::keyClick(list, Qt::Key_Escape);
    QVERIFY(list->isVisible());
    WindowDriver::answer("Discard");
    QTRY_VERIFY(!list);
    QCOMPARE(app.open().profile().entries.size(), 1);
}

void ImportWindowTest::aPagePastedFromABrowserKeepsItsLinks()
{
    const Scratch scratch;
    const WindowDriver app(scratch);
    auto *copied = new QMimeData;
    copied->setText("Ila Voss\nProjects\nFirn model\nCode");
    copied->setHtml(
        R"(<meta charset="utf-8"><h1>Ila Voss</h1><h2>Projects</h2><h3>Firn model</h3><p><a href="https://example.org/firn">Code</a></p>)");
    QGuiApplication::clipboard()->setMimeData(copied);
    app.trigger("pasteCvAction");
    auto *paste = WindowDriver::dialog<PasteCvDialog>();
    auto *text = paste->findChild<QPlainTextEdit *>();
    text->paste();
    text->insertPlainText(".");
    QVERIFY(paste->text().startsWith("Ila Voss"));
    text->clear();
    text->paste();
    paste->accept();
    const Profile read = WindowDriver::dialog<ReviewDialog>()->profile();
    QCOMPARE(read.entries.first()->fields[key::links].value(0).url, "https://example.org/firn");
}

CURSUS_TEST(ImportWindowTest)
#include "import_window_test.moc"
