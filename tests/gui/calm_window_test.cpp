#include "editing/models/entry_row.h"
#include "gui/fields/offer_list.h"
#include "gui/review/review_dialog.h"
#include "gui/variants/new_variant_dialog.h"
#include "gui/variants/rule_form.h"
#include "gui/welcome/sample_pages.h"
#include "support/papers_window.h"
#include "support/test_list.h"
#include "workflows/importing.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QTreeView>
#include <QWheelEvent>

using namespace cursus;
using namespace cursus::test;

class CalmWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void theListShowsThePrintedGroupsAndNumbers();
    void theListFollowsAnEntryWhoseDateChanges();
    void moreFieldsAreGroupedAndShowNoJson();
    void designOpensAtItsTop();
    void whatIsAddedToASectionStaysInIt();
    void aRuleThatIsTakenBackLeavesNoSection();
    void aClickBesideTheCompletionsArrives();
    void fileDialogsRememberTheirFolder();
    void theWelcomePageAndNewCvShowPictures();
    void theWheelChangesNoBoxOfAForm();
};

void CalmWindowTest::theListShowsThePrintedGroupsAndNumbers()
{
    Profile profile = PapersWindow::papers();
    profile.variants.first().sections = {{.id = SectionId("papers"),
                                          .rule = {.kinds = {"publication"}},
                                          .grouping = Section::Grouping::Type,
                                          .numbering = Section::Numbering::DownByType}};
    const Scratch scratch;
    const WindowDriver user(scratch, profile);
    WindowDriver::clickRow(user.sections(), "Publications");
    const auto rows = [&] {
        QStringList texts;
        for (int row = 0; row < user.entries()->model()->rowCount(); ++row) {
            const QModelIndex index = user.entries()->model()->index(row, 0);
            texts.append(index.data(EntryRow::GroupRole).toString()
                         + index.data(EntryRow::NumberRole).toString()
                         + index.data().toString().left(3));
        }
        return texts.join(u' ');
    };
    QTRY_COMPARE(rows(), "Journal articles[J3]Ice [J2]Sno [J1]Hai Books[B1]Fir");
    user.entries()->setFocus();
    user.press("Down, Alt+Down");
    QTRY_COMPARE(rows(), "Journal articles[J3]Ice [J2]Hai [J1]Sno Books[B1]Fir");
}

void CalmWindowTest::theListFollowsAnEntryWhoseDateChanges()
{
    QByteArrayList awards;
    for (int year = 1950; year < 2020; ++year)
        awards.append(
            QString(R"({"kind": "award", "title": "Of %1", "dates": "%1"})").arg(year).toUtf8());
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith(awards.join(',')));
    WindowDriver::clickRow(user.sections(), "Awards and Honors");
    const QTreeView *list = user.entries();
    QTRY_COMPARE_GT(list->viewport()->height() / list->sizeHintForRow(0), 12);
    user.fill("dates", "1940");
    QCOMPARE(list->currentIndex().row(), 69);
    QTRY_VERIFY(list->viewport()->rect().contains(list->visualRect(list->currentIndex()).center()));
}

void CalmWindowTest::moreFieldsAreGroupedAndShowNoJson()
{
    const Scratch scratch;
    const WindowDriver user(scratch,
                            read("@article{a, title={Ice}, author={Voss, Ila}, shelf={Top left}}"));
    WindowDriver::clickRow(user.sections(), "Publications");
    user.find<QAbstractButton>("moreFields")->click();
    QString shown;
    for (const QLabel *label : user.find("forms")->findChildren<QLabel *>())
        shown += label->isVisible() ? label->text() + u'\n' : QString();
    QVERIFY2(shown.contains("Identifiers\nISBN") && shown.contains("shelf: Top left")
                 && !shown.contains(u'{'),
             qPrintable(shown));
}

void CalmWindowTest::designOpensAtItsTop()
{
    QTest::failOnWarning(QRegularExpression("QPainter"));
    const PapersWindow window;
    const QScrollBar *bar = window.user.find<QScrollArea>("scroller")->verticalScrollBar();
    window.user.press("F2");
    QTRY_COMPARE_GT(bar->maximum(), 0);
    QCOMPARE_GT(window.user.find<RuleForm>()->y(), window.user.find("layoutChoice")->y());
    window.user.find<QScrollArea>("scroller")->verticalScrollBar()->setValue(bar->maximum());
    window.user.trigger("designAction");
    QTRY_COMPARE(bar->value(), 0);
    QVERIFY(!window.user.window()->grab().isNull());
}

void CalmWindowTest::whatIsAddedToASectionStaysInIt()
{
    const Scratch scratch;
    const WindowDriver user(
        scratch,
        profileWith(
            R"({"kind": "talk", "title": "Ice", "category": "Invited Talks"})",
            R"({"title": "Invited Talks", "rule": {"kinds": ["talk"], "categories": ["Invited Talks"]}})"));
    WindowDriver::clickRow(user.sections(), "Invited Talks");
    const QStringList sections = WindowDriver::rowsOf(user.sections());
    user.trigger("addAction");
    QCOMPARE(user.entry().fields[key::type], "invited");

    QGuiApplication::clipboard()->setText(
        "“Firn on the move”, Polar Days, Bergen, 2021\n“Snow at rest”, Cold Week, Oslo, 2019");
    user.trigger("pasteAction");
    WindowDriver::dialog<ReviewDialog>()->accept();
    WindowDriver::acceptImport();
    QCOMPARE(WindowDriver::rowsOf(user.sections()), sections);
    QCOMPARE(user.entries()->model()->rowCount(), 4);
    QCOMPARE(user.open().profile().entries.last()->fields[key::type], "invited");
}

void CalmWindowTest::aRuleThatIsTakenBackLeavesNoSection()
{
    const PapersWindow window;
    const QStringList sections = WindowDriver::rowsOf(window.user.sections());
    window.user.press("F2");
    auto *box = window.user.find<RuleForm>()->findChild<QAbstractButton *>("peerReviewed");
    box->click();
    QCOMPARE(WindowDriver::rowsOf(window.user.sections()).size(), sections.size() + 1);
    box->click();
    QCOMPARE(WindowDriver::rowsOf(window.user.sections()), sections);
}

void CalmWindowTest::aClickBesideTheCompletionsArrives()
{
    const PapersWindow window;
    const WindowDriver &user = window.user;
    const auto click = [&](const QAbstractItemView *view, int row) {
        const QPoint place = view->visualRect(view->model()->index(row, 0)).center();
        QTest::mouseClick(user.window()->windowHandle(), Qt::LeftButton, {},
                          view->viewport()->mapTo(user.window(), place));
    };
    QApplication::processEvents();
    user.fill("venue", "pol");
    click(user.find<OfferList>(), 0);
    QCOMPARE(user.entry().fields[key::venue], "Polar Press");
    user.fill("venue", "jou");
    QVERIFY(user.find<OfferList>()->isVisible());
    click(user.entries(), 2);
    QCOMPARE(user.entry().fields.text(key::title), "Snow");
    QVERIFY(!user.find<OfferList>()->isVisible());
}

void CalmWindowTest::fileDialogsRememberTheirFolder()
{
    const PapersWindow window;
    QVERIFY(QDir().mkpath(window.scratch.path("papers")));
    QVERIFY(QFile::copy(fixture("safety/repeated-talks.bib"), window.scratch.path("papers/a.bib")));
    window.user.trigger("importAction");
    WindowDriver::chooseFile(window.scratch.path("papers/a.bib"));
    WindowDriver::acceptImport();
    window.user.trigger("importAction");
    QCOMPARE(WindowDriver::dialog<QFileDialog>()->directory(), QDir(window.scratch.path("papers")));
}

void CalmWindowTest::theWelcomePageAndNewCvShowPictures()
{
    const Scratch scratch;
    const WindowDriver user(scratch);
    QTRY_COMPARE(user.find<SamplePages>()->pages().size(), 3);
    QVERIFY(user.find<QLabel>("invitation")->isVisible());
    user.find<QAbstractButton>("sampleButton")->click();
    user.trigger("newVariantAction");
    const auto *dialog = WindowDriver::dialog<NewVariantDialog>();
    QCOMPARE_LE(dialog->height(), 700);
    const auto *presets = dialog->findChild<QListWidget *>();
    for (int i = 0; i < presets->count(); ++i)
        QTRY_VERIFY(!presets->item(i)->icon().isNull());
}

void CalmWindowTest::theWheelChangesNoBoxOfAForm()
{
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith({}));
    user.open().show(Place::View::Design);
    int turned = 0;
    for (const QScrollArea *area : user.window()->findChildren<QScrollArea *>()) {
        for (QComboBox *box : area->findChildren<QComboBox *>()) {
            if (!box->isVisible())
                continue;
            const int before = box->currentIndex();
            QWheelEvent turn(box->rect().center(), box->mapToGlobal(box->rect().center()), {},
                             {0, -120}, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false);
            QApplication::sendEvent(box, &turn);
            QCOMPARE(box->currentIndex(), before);
            QVERIFY(box->focusPolicy() != Qt::WheelFocus);
            ++turned;
        }
    }
    QCOMPARE_GT(turned, 2);
}

CURSUS_TEST(CalmWindowTest)
#include "calm_window_test.moc"
