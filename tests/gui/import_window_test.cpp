#include "gui/import/columns_dialog.h"
#include "gui/import/paste_cv_dialog.h"
#include "gui/import/review_dialog.h"
#include "support/profiles.h"
#include "support/record_server.h"
#include "support/window_driver.h"

#include "gui/import/import_dialog.h"
#include "support/test_list.h"
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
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
    void aPastedCvIsCorrectedBeforeItIsImported();
    void guessesAreWorkedThroughByKeyboard();
    void pastedCellsAskWhatTheyDoNotSettle();
    void anOrcidRecordIsFetchedWithItsAuthors();
    void aWrongOrUnknownIdIsNamed();
    void escapeAsksBeforeItDiscardsCorrections();
    void aPagePastedFromABrowserKeepsItsLinks();
};

namespace {

void pick(QComboBox *box, int index)
{
    box->setCurrentIndex(index);
    emit box->activated(index);
}

void select(QTextEdit *source, const QString &words)
{
    source->moveCursor(QTextCursor::Start);
    QVERIFY(source->find(words, QTextDocument::FindCaseSensitively));
}

void fetch(const WindowDriver &app, const QString &id)
{
    app.trigger("orcidAction");
    auto *prompt = WindowDriver::dialog<QInputDialog>();
    prompt->setTextValue(id);
    prompt->accept();
}

} // namespace

void ImportWindowTest::aPastedCvIsCorrectedBeforeItIsImported()
{
    const Scratch scratch;
    const WindowDriver app(scratch);
    app.trigger("pasteCvAction");
    auto *paste = WindowDriver::dialog<PasteCvDialog>();
    paste->findChild<QPlainTextEdit *>()->setPlainText(
        "Ila Voss\n\nAWARDS\n2020 Ice Medal 2021 Snow Prize\n2022 Guest Lecturer, Tarnby "
        "College\n2023 Firn Award given by Polar Society\n");
    paste->accept();

    auto *review = WindowDriver::dialog<ReviewDialog>();
    auto *source = review->findChild<QTextEdit *>("source");
    auto *list = review->findChild<QTreeView *>("entries");
    const auto click = [&](const char *name) {
        review->findChild<QAbstractButton *>(name)->click();
    };
    list->setCurrentIndex(list->model()->index(1, 0));
    select(source, "2021");
    click("splitButton");
    click("joinButton");
    QCOMPARE(review->profile().entries.size(), 3);
    click("undoButton");

    list->setCurrentIndex(list->model()->index(3, 0));
    auto *kind = review->findChild<QComboBox *>("kind");
    pick(kind, kind->findData("position"));
    list->setCurrentIndex(list->model()->index(4, 0));
    select(source, "Polar Society");
    WindowDriver::choose(review->findChild<QPushButton *>("sendButton")->menu(), "Awarded by");
    review->accept();

    QCOMPARE(
        summariesOf(app.open().profile()),
        (QStringList{"award: dates=2020; title=Ice Medal", "award: dates=2021; title=Snow Prize",
                     "position: dates=2022; organization=Tarnby College; role=Guest Lecturer",
                     "award: awarder=Polar Society; dates=2023; title=Firn Award given by"}));
}

void ImportWindowTest::guessesAreWorkedThroughByKeyboard()
{
    const Scratch scratch;
    const WindowDriver app(scratch);
    app.window()->importFiles({scratch.write(
        "cv.txt", "Ila Voss\nPublications\nFirn\nSnow\nLanguages\nDanish (native)\n")});
    auto *review = WindowDriver::dialog<ReviewDialog>();
    review->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(review));
    const auto guesses = [&] {
        return std::ranges::count_if(review->profile().entries, [](const EntryPtr &entry) {
            return entry->fields.contains(key::needsReview);
        });
    };
    QTest::keyClick(review->focusWidget(), Qt::Key_F8);
    for (int left = 2; left > 0; --left) {
        QCOMPARE(guesses(), left);
        QTest::keyClick(review->focusWidget(), Qt::Key_Return, Qt::ControlModifier);
    }
    QCOMPARE(guesses(), 0);
    QVERIFY(review->isVisible());
}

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
    pick(columns->findChild<QComboBox *>("dateOrder"), 1);
    auto *target =
        qobject_cast<QComboBox *>(columns->findChild<QTableWidget *>()->cellWidget(0, 1));
    pick(target, target->findData("funder"));
    proceed->click();
    WindowDriver::acceptImport();
    QCOMPARE(summariesOf(app.open().profile()).last(),
             "grant: dates=4 Mar 2021; funder=Council; title=Ice");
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
         {std::pair<QString, QString>("0000-0000-0000-0002", "no valid ORCID iD"),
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
    QCOMPARE(review->findChild<QLabel *>("needsReviewHint")->text(),
             "The import did not find: Authors, Venue, Date");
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
