#include "gui/reports/biosketch_dialog.h"
#include "gui/reports/collaborators_dialog.h"
#include "gui/reports/support_dialog.h"
#include "support/coa_workbook.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "support/window_driver.h"
#include "workflows/importing.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QTest>
#include <QToolButton>
#include <QTreeView>
#include <QTreeWidget>

using namespace cursus;
using namespace cursus::test;

class FundersWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void aGrantIsCompletedFromTheWorksheet();
    void theWorksheetAndItsFormFitTheirPanes();
    void aColumnIsPastedAsOneStep();
    void pastedNamesAreMatchedByPerson();
    void aColumnThatIsTooLongIsRefused();
    void importedAffiliationsAreRemembered();
    void theTemplateIsFilledUnderAnotherName();
    void anotherFileIsNoTemplate();
    void anAffiliationIsRememberedAndCopied();
    void productsAreChosenAndCopied();
    void theMainPostIsChosen();
};

namespace {

/// The dialog on three co-authors: Ash, Birch and Cedar.
class CollaboratorsWindow
{
public:
    CollaboratorsWindow()
    {
        user.trigger("collaboratorsAction");
        dialog = WindowDriver::dialog<CollaboratorsDialog>();
        people = dialog->findChild<QTreeView *>("people");
    }

    void click(const QString &button) const { dialog->findChild<QPushButton *>(button)->click(); }

    void paste(int row, const QString &text) const
    {
        people->setCurrentIndex(people->model()->index(row, 0));
        QGuiApplication::clipboard()->setText(text);
        click("pasteButton");
    }

    /// Each row's affiliation, with bars between them.
    QString affiliations() const
    {
        QStringList texts;
        for (int row = 0; row < people->model()->rowCount(); ++row)
            texts.append(people->model()
                             ->index(row, CollaboratorModel::AffiliationColumn)
                             .data(Qt::EditRole)
                             .toString());
        return texts.join(u'|');
    }

    const Scratch scratch;
    const WindowDriver user{scratch, profileWith(R"({"kind": "publication", "status": "submitted",
        "authors": "Ila Voss, Ann Ash, Bo Birch, Cy Cedar"})")};
    CollaboratorsDialog *dialog = nullptr;
    QTreeView *people = nullptr;
};

} // namespace

void FundersWindowTest::aGrantIsCompletedFromTheWorksheet()
{
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith(R"(
        {"kind": "grant", "title": "Ice", "status": "active"},
        {"id": "firn", "kind": "grant", "title": "Firn", "status": "pending"})"));
    user.trigger("supportAction");
    const auto *dialog = WindowDriver::dialog<SupportDialog>();
    dialog->findChildren<QPushButton *>("fillIn").last()->click();
    const auto *flags = dialog->findChild<QLabel *>("flags");
    QVERIFY(flags->isVisible() && flags->text().contains("Person-Months"));

    const auto edits = dialog->findChild<QWidget *>("personMonths")->findChildren<QLineEdit *>();
    QCOMPARE(edits[0]->placeholderText(), "Year");
    QTest::keyClicks(edits[0], "2027");
    QTest::keyClicks(edits[1], "1.5");
    QTest::keyClick(edits[1], Qt::Key_Return);
    QVERIFY(dialog->isVisible() && !flags->text().contains("Person-Months"));
    QCOMPARE(user.open().profile().entry(EntryId("firn"))->fields[key::personMonths],
             (Details{{"2027", "1.5"}}));

    dialog->findChild<QTabWidget *>()->setCurrentIndex(0);
    for (QToolButton *button : dialog->findChildren<QToolButton *>("copyLine")) {
        if (button->accessibleDescription() == "Person-Months 2027")
            button->click();
    }
    QCOMPARE(QGuiApplication::clipboard()->text(), "1.5");
}

void FundersWindowTest::theWorksheetAndItsFormFitTheirPanes()
{
    const Scratch scratch;
    const WindowDriver user(scratch, sampleProfile());
    user.trigger("supportAction");
    const auto *dialog = WindowDriver::dialog<SupportDialog>();
    auto *tabs = dialog->findChild<QTabWidget *>();
    for (const int tab : {0, 1}) {
        tabs->setCurrentIndex(tab);
        QApplication::processEvents();
        const auto *area = tabs->currentWidget()->findChild<QScrollArea *>();
        QCOMPARE_LE(area->widget()->width(), area->viewport()->width());
    }
}

void FundersWindowTest::aColumnIsPastedAsOneStep()
{
    const CollaboratorsWindow window;
    window.paste(1, "Birchwood\r\nCedar Falls\r\n");
    QCOMPARE(window.affiliations(), "|Birchwood|Cedar Falls");
    window.paste(0, "Organizational Affiliation\nAshford\n\nTarnby\n");
    QCOMPARE(window.affiliations(), "Ashford|Birchwood|Tarnby");
    window.user.open().undoStack()->undo();
    QCOMPARE(window.affiliations(), "|Birchwood|Cedar Falls");

    window.dialog->activateWindow();
    window.people->setFocus();
    QTRY_VERIFY(window.people->hasFocus());
    window.people->selectAll();
    QGuiApplication::clipboard()->setText("Northfield");
    QTest::keySequence(window.people, QKeySequence::Paste);
    QCOMPARE(window.affiliations(), "Northfield|Northfield|Northfield");
}

void FundersWindowTest::pastedNamesAreMatchedByPerson()
{
    const CollaboratorsWindow window;
    window.paste(0, "A:\tCedar, C.\tCedar Falls\nA:\tOak, Oz\tOakley\n");
    window.paste(2, "Ann Ash\tAshford\n");
    QCOMPARE(window.affiliations(), "Ashford||Cedar Falls");
}

void FundersWindowTest::aColumnThatIsTooLongIsRefused()
{
    const CollaboratorsWindow window;
    window.paste(1, "Ashford\nBirchwood\nCedar Falls\n");
    QVERIFY(WindowDriver::dialog<QMessageBox>()->text().contains("column has more cells"));
    QCOMPARE(window.affiliations(), "||");
}

void FundersWindowTest::importedAffiliationsAreRemembered()
{
    const CollaboratorsWindow window;
    window.paste(0, "Typed");
    window.click("importButton");
    WindowDriver::chooseFile(window.scratch.write(
        "old.xlsx",
        zipOf(coaWorkbookParts({{4, {"A:|Cedar, Cy|Cedar Falls", "A:|Ash, Ann|Older"}}}))));
    QTRY_COMPARE(window.affiliations(), "Typed||Cedar Falls");
    QVERIFY(window.dialog->findChild<QLabel *>("outcome")->text().startsWith("1 affiliation"));
    QCOMPARE(window.user.open().profile().colleagues.size(), 2);
}

void FundersWindowTest::theTemplateIsFilledUnderAnotherName()
{
    const CollaboratorsWindow window;
    const QByteArray blank = zipOf(coaWorkbookParts());
    window.paste(0, "Ashford");
    window.click("templateButton");
    WindowDriver::chooseFile(window.scratch.write("copy.xlsx", blank));
    WindowDriver::chooseFile(window.scratch.path("out.xlsx"));
    QVERIFY(WindowDriver::dialog<QMessageBox>()->text().contains("table 2 is empty"));
    QVERIFY(
        coaRowsIn(window.scratch.read("out.xlsx"), 4).first().startsWith("A:|Ash, Ann|Ashford"));
    QCOMPARE(window.scratch.read("copy.xlsx"), blank);
}

void FundersWindowTest::anotherFileIsNoTemplate()
{
    const CollaboratorsWindow window;
    window.click("templateButton");
    WindowDriver::chooseFile(window.scratch.write("notes.xlsx", "Only text"));
    QVERIFY(WindowDriver::dialog<QMessageBox>()->text().contains("not NSF’s template"));
}

void FundersWindowTest::anAffiliationIsRememberedAndCopied()
{
    const Scratch scratch;
    const WindowDriver app(
        scratch,
        profileWith(
            R"({"kind": "publication", "authors": "Ila Voss, Teo Marn", "status": "submitted"})"));
    app.trigger("collaboratorsAction");
    auto *dialog = WindowDriver::dialog<CollaboratorsDialog>();
    QAbstractItemModel *model = dialog->findChild<QTreeView *>("people")->model();
    model->setData(model->index(0, CollaboratorModel::AffiliationColumn), QString("=Aldermoor"));
    dialog->findChild<QPushButton *>("copyButton")->menu()->actions().at(1)->trigger();
    QVERIFY(QGuiApplication::clipboard()->text().startsWith("A:\tMarn, Teo\t'=Aldermoor\t\t"));

    QVERIFY(app.window()->workspace().flush());
    QVERIFY(scratch.cursus({"report", "coa", "--profile", "Ila Voss", "-o", "-"})
                .out.contains("'=Aldermoor"));
}

void FundersWindowTest::productsAreChosenAndCopied()
{
    const Scratch scratch;
    const WindowDriver app(scratch, sampleProfile());
    app.trigger("biosketchAction");
    auto *dialog = WindowDriver::dialog<BiosketchDialog>();
    dialog->findChild<QToolButton *>("copyLine")->click();
    QCOMPARE(QGuiApplication::clipboard()->text(), "Voss, Ila");

    dialog->findChild<QTreeWidget *>("products")->topLevelItem(0)->setCheckState(1, Qt::Checked);
    QVERIFY(
        dialog->findChild<QLabel *>("tally")->text().startsWith("Related: 4 of 5. Other: 1 of 5."));
}

void FundersWindowTest::theMainPostIsChosen()
{
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith(R"(
        {"kind": "position", "role": "Associate Professor", "dates": "2022 – present"},
        {"kind": "position", "role": "Affiliate Faculty", "dates": "2023 – present"})"));
    user.trigger("biosketchAction");
    const auto *dialog = WindowDriver::dialog<BiosketchDialog>();
    const auto mainPost = [&] { return dialog->findChild<QComboBox *>("mainPost"); };
    QCOMPARE(mainPost()->currentText(), "Associate Professor");
    QTest::keyClick(mainPost(), Qt::Key_Down);
    QTRY_COMPARE(mainPost()->itemText(0), "Affiliate Faculty");
    QVERIFY(user.window()->workspace().flush());
    QVERIFY(scratch.cursus({"report", "biosketch", "--profile", "Ila Voss", "--format=txt", "-o-"})
                .out.contains("Position Title: Affiliate Faculty"));
}

CURSUS_TEST(FundersWindowTest)
#include "funders_window_test.moc"
