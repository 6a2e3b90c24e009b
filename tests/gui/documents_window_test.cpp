#include "gui/checks/checks_pane.h"
#include "gui/documents/addressee_dialog.h"
#include "gui/documents/cite_dialog.h"
#include "gui/transfer/sent_dialog.h"
#include "gui/variants/new_variant_dialog.h"
#include "support/attachments.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "support/window_driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>
#include <QToolButton>
#include <QTreeWidget>

using namespace cursus;
using namespace cursus::test;

class DocumentsWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void aPacketIsMadeAndReaddressed();
    void partsAreAttachedMovedAndRemoved();
    void textFromWordKeepsItsStructure();
    void aWorkIsCitedAndTheWordsAreCounted();
    void typingIsUndoneBySentence();
    void aFigureStaysWithItsParagraph();
    void anOutputsSentenceIsForThatDocumentOnly();
    void aSentFileComesBackWithWhatIsNew();
};

namespace {

/// As Word puts two headings, a numbered list and a bullet on the clipboard.
constexpr auto pastedFromWord = R"(<html xmlns:o="urn:schemas-microsoft-com:office:office"><head>
<!--[if gte mso 9]><xml><w:WordDocument><w:View>Normal</w:View></w:WordDocument></xml><![endif]-->
<style><!-- p.MsoNormal {margin:0cm;} --></style></head><body lang=EN-US><!--StartFragment-->
<h2>Past work<o:p></o:p></h2>
<p class=MsoNormal>Ice <i>slides</i>
on water.<o:p></o:p></p>
<h3>Aims<o:p></o:p></h3>
<p class=MsoListParagraphCxSpFirst style='text-indent:-18.0pt;mso-list:l0 level1 lfo1'><![if !supportLists]><span
style='mso-list:Ignore'>1.<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;&nbsp;&nbsp;
</span></span><![endif]>Listen<o:p></o:p></p>
<p class=MsoListParagraphCxSpMiddle style='mso-list:l0 level2 lfo1'><!--[if !supportLists]--><span
style='mso-list:Ignore'>a.<span>&nbsp;&nbsp;&nbsp; </span></span><!--[endif]-->Closely<o:p></o:p></p>
<p class=MsoListParagraphCxSpLast style='mso-list:l1 level1 lfo2'><![if !supportLists]><span
style='font-family:Symbol'>·<span>&nbsp;&nbsp;&nbsp; </span></span><![endif]>Model<o:p></o:p></p>
<!--EndFragment--></body></html>)";

void startDocument(const WindowDriver &user, const QString &action, const QString &preset)
{
    user.trigger(action);
    auto *dialog = WindowDriver::dialog<NewVariantDialog>();
    WindowDriver::clickRow(dialog->findChild<QListWidget *>(), preset);
    dialog->accept();
    QTRY_COMPARE_WITH_TIMEOUT(user.open().variant().name, preset, 20'000);
    user.activate();
}

void typeInto(const WindowDriver &user, const QString &widget, const QString &text)
{
    QVERIFY2(user.find(widget)->isVisible(), qPrintable(widget));
    user.find(widget)->setFocus();
    user.type(text);
}

Profile oneCitablePaper()
{
    return profileWith(
        R"({"kind": "publication", "type": "article", "title": "Sliding", "authors": "Ila Voss", "dates": "2020"},
                          {"kind": "publication", "type": "article", "title": "Melting", "authors": "Ila Voss", "dates": "2022"})",
        R"({"rule": {"kinds": ["publication"]}, "numbering": "down-by-type"})");
}

} // namespace

void DocumentsWindowTest::aPacketIsMadeAndReaddressed()
{
    const Scratch scratch;
    const WindowDriver user(scratch, oneCitablePaper());
    startDocument(user, "newDocumentAction", "Cover letter");
    typeInto(user, "letterInstitution", "Arden University");
    typeInto(user, "passageText", "I admire Arden.");
    startDocument(user, "newDocumentAction", "Research statement");
    typeInto(user, "passageText", "I study ice.");
    startDocument(user, "newDocumentAction", "Application");
    auto *parts = user.find<QListWidget>("packetParts");
    QCOMPARE(WindowDriver::rowsOf(parts),
             (QStringList{"Cover letter", "Full", "Research statement"}));

    WindowDriver::choose(user.find<QMenu>("variantMenu"), "Duplicate for Another Institution…");
    auto *dialog = WindowDriver::dialog<AddresseeDialog>();
    QTest::keyClicks(dialog->findChild<QLineEdit *>(), "Brill College\r");
    user.activate();
    QCOMPARE(user.open().variant().name, "Application – Brill College");
    QCOMPARE(WindowDriver::rowsOf(parts),
             (QStringList{"Cover letter – Brill College", "Full", "Research statement"}));

    user.trigger("checksAction");
    const auto fix = [&] {
        const auto buttons = user.find<ChecksPane>()->findChildren<QAbstractButton *>();
        const auto found =
            std::ranges::find(buttons, QString("Use “Brill College”"), &QAbstractButton::text);
        return found == buttons.end() ? nullptr : *found;
    };
    auto *findings = user.find<ChecksPane>()->findChild<QTreeView *>();
    QTRY_COMPARE(findings->model()->rowCount(), 1);
    findings->setCurrentIndex(findings->model()->index(0, 0));
    QTRY_VERIFY(fix());
    fix()->click();
    QVERIFY(user.textOfCv("Cover letter – Brill College").contains("I admire Brill College."));
    QVERIFY(user.textOfCv("Cover letter").contains("I admire Arden."));
}

void DocumentsWindowTest::partsAreAttachedMovedAndRemoved()
{
    const Scratch scratch;
    const WindowDriver user(scratch, oneCitablePaper());
    startDocument(user, "newDocumentAction", "Application");
    const auto attach = [&](const QString &name, const QByteArray &bytes) {
        WindowDriver::choose(user.find<QToolButton>("addPartButton")->menu(), "Attach a PDF…");
        WindowDriver::chooseFile(scratch.write(name, bytes));
    };
    attach("Locked.pdf", foreignPdf(1, Lock::Password));
    QVERIFY(WindowDriver::dialog<QMessageBox>()->text().contains("Locked.pdf"));
    WindowDriver::answer("OK");
    attach("Transcript.pdf", foreignPdf(2));
    user.activate();
    auto *parts = user.find<QListWidget>("packetParts");
    parts->setFocus();
    user.press("Alt+Up");
    QCOMPARE(WindowDriver::rowsOf(parts), (QStringList{"Transcript", "Full"}));

    user.find<QAction>("exportPartsAction")->trigger();
    QVERIFY(QDir().mkpath(scratch.path("out")));
    WindowDriver::chooseFile(scratch.path("out"));
    QTRY_VERIFY(QFile::exists(scratch.path("out/2 Ila Voss Curriculum Vitae.pdf")));
    user.activate();
    parts->setFocus();
    user.press("Del");
    QCOMPARE(WindowDriver::rowsOf(parts), QStringList{"Full"});
    QVERIFY(user.open().profile().assets.isEmpty());
}

void DocumentsWindowTest::textFromWordKeepsItsStructure()
{
    const Scratch scratch;
    const WindowDriver user(scratch, oneCitablePaper());
    startDocument(user, "newDocumentAction", "Research statement");
    auto *clip = new QMimeData;
    clip->setHtml(QString::fromUtf8(pastedFromWord));
    QGuiApplication::clipboard()->setMimeData(clip);
    user.find("passageText")->setFocus();
    user.press("Ctrl+V");
    QCOMPARE(WindowDriver::rowsOf(user.sections()), (QStringList{"Header", "Past work", "Aims"}));
    const QByteArray text =
        exported(requestForDocument(user.open().profile(), "Research statement"), "md");
    QVERIFY2(text.endsWith("## Past work\n\nIce *slides* on water.\n\n### Aims\n\n1. Listen\n   1. "
                           "Closely\n- Model\n"),
             text.constData());
    user.press("Ctrl+Z");
    QCOMPARE(WindowDriver::rowsOf(user.sections()), (QStringList{"Header", "Text"}));
}

void DocumentsWindowTest::aWorkIsCitedAndTheWordsAreCounted()
{
    const Scratch scratch;
    const WindowDriver user(scratch, oneCitablePaper());
    startDocument(user, "newDocumentAction", "Research statement");
    typeInto(user, "passageText", "Ice melts ");
    user.press("Ctrl+J");
    QTest::keyClicks(WindowDriver::dialog<CiteDialog>()->findChild<QLineEdit *>(), "melt\r");
    user.activate();
    user.type(". My aims:\n1. Listen\nModel");
    auto *numbers = user.find<QComboBox>("numbersFrom");
    QTest::keyClick(numbers, Qt::Key_Down);
    QVERIFY2(user.textOfCv("Research statement")
                 .endsWith("Ice melts [J2]. My aims:\n\n1. Listen\n2. Model\n"),
             user.textOfCv("Research statement").constData());
    user.find("wholeLimits")->findChild<QSpinBox *>("words")->setValue(5);
    QTRY_COMPARE(user.find("wholeLimits")->findChild<QLabel *>("wordsCount")->text(),
                 "Words: 7 of 5");
}

void DocumentsWindowTest::typingIsUndoneBySentence()
{
    const Scratch scratch;
    const WindowDriver user(scratch, oneCitablePaper());
    startDocument(user, "newDocumentAction", "Cover letter");
    typeInto(user, "passageText", "Keep this. Drop that");
    user.press("Ctrl+Z");
    QCOMPARE(toPlainText(user.open().variant().sections.first().intro).trimmed(), "Keep this.");
}

void DocumentsWindowTest::aFigureStaysWithItsParagraph()
{
    const Scratch scratch;
    const WindowDriver user(scratch, oneCitablePaper());
    startDocument(user, "newDocumentAction", "Research statement");
    typeInto(user, "passageText", "Second.\nThird.");
    user.press("Up, Ctrl+G");
    WindowDriver::chooseFile(
        scratch.write("plot.png", showcase().assets.value("portrait.png").data));
    user.activate();
    typeInto(user, "caption", "A plot");
    user.find("passageText")->setFocus();
    user.press("Ctrl+Home");
    user.type("First.\n");
    QVERIFY2(user.textOfCv("Research statement")
                 .endsWith("First.\n\nSecond.\n\nFigure 1. A plot\n\nThird.\n"),
             user.textOfCv("Research statement").constData());
    user.find<QToolButton>("removeFigure")->click();
    QVERIFY(user.open().profile().assets.isEmpty());
}

void DocumentsWindowTest::anOutputsSentenceIsForThatDocumentOnly()
{
    const Scratch scratch;
    const WindowDriver user(scratch, oneCitablePaper());
    startDocument(user, "newFunderDocumentAction", "ERC CV and track record");
    WindowDriver::clickRow(user.sections(), "Research achievements");
    typeInto(user, "ownSentence", "I led this.");
    QVERIFY(user.textOfCv("ERC CV and track record").contains("I led this."));
    QVERIFY(!user.textOfCv("Full").contains("I led this."));
}

void DocumentsWindowTest::aSentFileComesBackWithWhatIsNew()
{
    const Scratch scratch;
    const WindowDriver user(scratch, oneCitablePaper());
    user.trigger("export-pdf");
    WindowDriver::chooseFile(scratch.path("sent.pdf"));
    QTRY_VERIFY(QFile::exists(scratch.path("sent.pdf")));
    user.activate();
    WindowDriver::clickRow(user.sections(), "Publications");
    user.press("Ctrl+N");
    user.fill("title", "Freezing");

    user.trigger("sentAction");
    auto *dialog = WindowDriver::dialog<SentDialog>();
    QTRY_COMPARE(WindowDriver::rowsOf(dialog->findChild<QTreeWidget *>("news")),
                 QStringList{"Freezing"});
    dialog->findChild<QPushButton *>("saveAgainButton")->click();
    WindowDriver::chooseFile(scratch.path("again.pdf"));
    QTRY_VERIFY(QFile::exists(scratch.path("again.pdf")));
    QCOMPARE(scratch.read("again.pdf"), scratch.read("sent.pdf"));

    WindowDriver::choose(dialog->findChild<QPushButton *>("exportNewsButton")->menu(),
                         "Plain text…");
    WindowDriver::chooseFile(scratch.path("news.txt"));
    QTRY_VERIFY(QFile::exists(scratch.path("news.txt")));
    QVERIFY(scratch.read("news.txt").contains("Freezing")
            && !scratch.read("news.txt").contains("Melting"));
}

CURSUS_TEST(DocumentsWindowTest)
#include "documents_window_test.moc"
