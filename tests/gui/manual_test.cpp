#include "gui/help/manual_window.h"
#include "support/test_list.h"
#include "support/window_driver.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

using namespace cursus;
using namespace cursus::test;

class ManualTest : public QObject
{
    Q_OBJECT

private slots:
    void everyLinkOfEveryPageLeadsSomewhere();
    void aSearchGoesThroughThePagesThatHaveTheWords();
};

namespace {

QList<QUrl> linksIn(const QTextDocument &document)
{
    QList<QUrl> links;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange &range : block.textFormats()) {
            if (const QUrl link(range.format.anchorHref()); !link.isEmpty() && link.isRelative())
                links.append(link);
        }
    }
    return links;
}

bool hasHeading(const QTextDocument &document, const QString &anchor)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QString slug =
            block.text().toLower().remove(QRegularExpression("[^a-z0-9 -]")).replace(u' ', u'-');
        if (block.blockFormat().headingLevel() > 0 && slug == anchor)
            return true;
    }
    return false;
}

} // namespace

void ManualTest::everyLinkOfEveryPageLeadsSomewhere()
{
    const Scratch scratch;
    const WindowDriver user(scratch);
    user.trigger("manualAction");
    const auto *manual = WindowDriver::dialog<ManualWindow>();
    auto *pages = manual->findChild<QListWidget *>();
    auto *text = manual->findChild<QTextBrowser *>();
    QCOMPARE(pages->currentItem()->text(), "Your first ten minutes");

    int followed = 0;
    for (int row = 0; row < pages->count(); ++row) {
        pages->setCurrentRow(row);
        QVERIFY(text->toPlainText().startsWith(pages->item(row)->text()));
        for (const QUrl &link : linksIn(*text->document())) {
            pages->setCurrentRow(row);
            emit text->anchorClicked(link);
            QVERIFY2(text->toPlainText().size() > 200
                         && (!link.hasFragment() || hasHeading(*text->document(), link.fragment())),
                     qPrintable(link.toString()));
            ++followed;
        }
    }
    QCOMPARE_GT(followed, 20);
}

void ManualTest::aSearchGoesThroughThePagesThatHaveTheWords()
{
    const Scratch scratch;
    const WindowDriver user(scratch);
    user.trigger("manualAction");
    const auto *manual = WindowDriver::dialog<ManualWindow>();
    const auto *pages = manual->findChild<QListWidget *>();
    auto *search = manual->findChild<QLineEdit *>();
    QTest::keyClicks(search, "lineage");
    QCOMPARE(pages->currentItem()->text(), "Formats and limits");
    QVERIFY(pages->item(0)->isHidden());

    search->setText("bundle");
    QSet<int> visited;
    for (int i = 0; i < 30; ++i) {
        QCOMPARE(manual->findChild<QTextBrowser *>()->textCursor().selectedText().toLower(),
                 "bundle");
        visited.insert(pages->currentRow());
        QTest::keyClick(search, Qt::Key_Return);
    }
    QCOMPARE_GT(visited.size(), 1);
}

CURSUS_TEST(ManualTest)
#include "manual_test.moc"
