#include "gui/import/paste_cv_dialog.h"
#include "gui/review/review_dialog.h"
#include "gui/review/source_pages.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "support/window_driver.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>
#include <QTreeView>

using namespace cursus;
using namespace cursus::test;

class ReviewWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void aPastedCvIsCorrectedBeforeItIsImported();
    void guessesAreWorkedThroughByKeyboard();
    void aPdfsPageShowsWhereTheEntryWasRead();
    void aFlagOffersTheOtherReading();
    void aSwapIsOfferedForTheWholeSection();
    void selectedRowsChangeTogether();
    void correctingAFieldTakesTheFlagOff();
    void wordsThatWouldNotPrintCanBeKept();
    void anImportedEntryIsSplitLaterAndStaysHidden();
};

namespace {

void select(QTextEdit *source, const QString &words)
{
    source->moveCursor(QTextCursor::Start);
    QVERIFY(source->find(words, QTextDocument::FindCaseSensitively));
}

void chooseKind(const ReviewDialog *review, const QString &key)
{
    auto *box = review->findChild<QComboBox *>("kind");
    WindowDriver::pick(box, box->findData(key));
}

ReviewDialog *reviewOf(const WindowDriver &app, const Scratch &scratch, const QByteArray &file)
{
    app.window()->importFiles({scratch.write("cv", file)});
    return WindowDriver::dialog<ReviewDialog>();
}

void clickIn(const ReviewDialog *review, const QString &button)
{
    review->findChild<QAbstractButton *>(button)->click();
}

void openRow(const ReviewDialog *review, const QString &caption, Qt::KeyboardModifier key = {})
{
    WindowDriver::clickRow(review->findChild<QTreeView *>("entries"), caption, key);
}

} // namespace

void ReviewWindowTest::aPastedCvIsCorrectedBeforeItIsImported()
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
    chooseKind(review, "position");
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

void ReviewWindowTest::guessesAreWorkedThroughByKeyboard()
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

void ReviewWindowTest::aPdfsPageShowsWhereTheEntryWasRead()
{
    const Scratch scratch;
    const WindowDriver app(scratch);
    const Profile awards = profileWith(R"({"kind": "award", "title": "Firn Medal", "dates": "2021"},
                                          {"kind": "award", "title": "Snow Prize", "dates": "2019"})");
    const ReviewDialog *review = reviewOf(app, scratch, exported(requestFor(awards), "pdf"));
    auto *pages = review->findChild<SourcePages *>();
    QVERIFY(pages->isVisible());
    openRow(review, "Firn Medal");
    const reading::Area first = pages->marked().value(0);
    openRow(review, "Snow Prize");
    QCOMPARE_GT(pages->marked().value(0).box.top(), first.box.center().y());

    const QRect place = pages->placeOf(first).toAlignedRect();
    const QImage words = pages->viewport()->grab(place).toImage();
    QVERIFY(words.convertToFormat(QImage::Format_Grayscale8)
                .scaled(1, 1, {}, Qt::SmoothTransformation)
                .pixelColor(0, 0)
                .value()
            < 253);
    QTest::mouseClick(pages->viewport(), Qt::LeftButton, {}, place.center());
    QCOMPARE(review->findChild<QTreeView *>("entries")->currentIndex().data(), "Firn Medal");
}

void ReviewWindowTest::aFlagOffersTheOtherReading()
{
    const Scratch scratch;
    const WindowDriver app(scratch);
    const ReviewDialog *review = reviewOf(app, scratch,
                                          "Ila Voss\n\nEDUCATION\nPhD, Arden University, "
                                          "2015\n\nEXPERIENCE\n2020\tFirnworks, Outreach\n");
    clickIn(review, "nextButton");
    QCOMPARE(review->findChild<QLabel *>("offerText")->text(), "Role could also be “Outreach”.");
    clickIn(review, "offerButton");
    QCOMPARE(summariesOf(review->profile()).last(),
             "position: dates=2020; organization=Firnworks; role=Outreach");
    QVERIFY(!review->profile().entries.last()->fields[key::needsReview]);
}

void ReviewWindowTest::aSwapIsOfferedForTheWholeSection()
{
    const Scratch scratch;
    const WindowDriver app(scratch);
    const ReviewDialog *review = reviewOf(
        app, scratch,
        "Ila Voss\n\nEXPERIENCE\n2022\tFirnworks, Outreach\n2021\tSnowline, Sales\n2020\tIcebox, "
        "Logistics\n\nINTERNSHIPS\n2018\tIntern, Arden University\n");
    openRow(review, "Firnworks · Outreach");
    WindowDriver::choose(review->findChild<QPushButton *>("swapButton")->menu(),
                         "Role and Organization");
    QCOMPARE(review->findChild<QPushButton *>("offerButton")->text(),
             "Swap Role and Organization in &All 3");
    clickIn(review, "offerButton");
    QStringList roles;
    for (const EntryPtr &entry : review->profile().entries)
        roles.append(entry->fields.text(key::role));
    QCOMPARE(roles, (QStringList{"Outreach", "Sales", "Logistics", "Intern"}));

    clickIn(review, "undoButton");
    QCOMPARE(review->profile().entries[1]->fields.text(key::role), "Snowline");
    QCOMPARE(review->profile().entries[0]->fields.text(key::role), "Outreach");
}

void ReviewWindowTest::selectedRowsChangeTogether()
{
    const Scratch scratch;
    const WindowDriver app(scratch);
    const ReviewDialog *review =
        reviewOf(app, scratch,
                 "Ila Voss\n\nAWARDS\n2022\tFirn Medal\n2021\tSnow School\n2020\tIce School\n");
    openRow(review, "Snow School");
    openRow(review, "Ice School", Qt::ControlModifier);
    chooseKind(review, "training");
    QStringList kinds;
    for (const EntryPtr &entry : review->profile().entries)
        kinds.append(entry->kind->key);
    QCOMPARE(kinds, (QStringList{"award", "training", "training"}));
    clickIn(review, "deleteButton");
    QCOMPARE(summariesOf(review->profile()), QStringList{"award: dates=2022; title=Firn Medal"});
}

void ReviewWindowTest::correctingAFieldTakesTheFlagOff()
{
    const Scratch scratch;
    const WindowDriver app(
        scratch, profileWith(R"({"kind": "award", "title": "Firn", "needsReview": true})"));
    WindowDriver::clickRow(app.sections(), "Awards and Honors");
    WindowDriver::clickRow(app.entries(), "Firn");
    app.fill("title", "Firn Medal");
    QCOMPARE(app.entry().fields.keys(), QStringList{key::title});
}

void ReviewWindowTest::wordsThatWouldNotPrintCanBeKept()
{
    const Scratch scratch;
    const WindowDriver app(scratch);
    const ReviewDialog *review =
        reviewOf(app, scratch, "Ila Voss\n\nAWARDS\n2022\tFirn Medal\n\nLast updated: May 2026\n");
    QCOMPARE(WindowDriver::rowsOf(review->findChild<QAbstractItemView *>("leftOut")),
             QStringList{"Last updated: May 2026"});
    QVERIFY(!textOf(review->profile()).contains("May 2026"));
    clickIn(review, "keepButton");
    clickIn(review, "keepButton");
    QCOMPARE(textOf(review->profile()).count("Last updated: May 2026"), 1);
}

void ReviewWindowTest::anImportedEntryIsSplitLaterAndStaysHidden()
{
    Profile imported =
        read("Ila Voss\n\nAWARDS\n2020 Ice Medal 2021 Snow Prize\n2022 Firn Award\n");
    imported.variants.first().hiddenEntries = {imported.entries.first()->id};
    const Scratch scratch;
    const WindowDriver app(scratch, imported);
    app.open().goTo({.entry = imported.entries.first()->id});
    app.trigger("readAgainAction");
    auto *review = WindowDriver::dialog<ReviewDialog>();
    select(review->findChild<QTextEdit *>("source"), "2021");
    clickIn(review, "splitButton");
    review->accept();

    const Profile &profile = app.open().profile();
    QCOMPARE(summariesOf(profile), (QStringList{"award: dates=2020; title=Ice Medal",
                                                "award: dates=2022; title=Firn Award",
                                                "award: dates=2021; title=Snow Prize"}));
    QCOMPARE(profile.entries.first()->id, imported.entries.first()->id);
    QVERIFY(!textOf(profile).contains("Snow"));
    app.open().undoStack()->undo();
    QCOMPARE(app.open().profile().entries.size(), 2);
}

CURSUS_TEST(ReviewWindowTest)
#include "review_window_test.moc"
