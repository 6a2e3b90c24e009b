#include "base/text_decoding.h"
#include "gui/import/columns_dialog.h"
#include "gui/import/encoding_dialog.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "support/window_driver.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QStringEncoder>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class EncodingsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase();
    void aCommandNeedsTheEncodingNamed_data();
    void aCommandNeedsTheEncodingNamed();
    void aNamedEncodingLeavesUtf8Alone();
    void anUnknownEncodingIsWrongUsage();
    void theLikelyEncodingComesFirst();
    void theWindowShowsWhatEachEncodingMakes();
};

namespace {

QByteArray sheet(const QString &title, const char *encoding)
{
    return QStringEncoder(encoding)("Title,Funder,Start\nIce,NSF,2020\n" + title + ",NSF,2021\n");
}

} // namespace

void EncodingsTest::initTestCase()
{
    if (!isEncoding("windows-1250"))
        QSKIP("this Qt was built without ICU");
}

void EncodingsTest::aCommandNeedsTheEncodingNamed_data()
{
    QTest::addColumn<QString>("title");
    QTest::addColumn<QString>("refusal");
    QTest::newRow("windows-1252") << "“Zoë” – €5" << "grants.csv:3: error: this line";
    QTest::newRow("windows-1250") << "Łódź" << "grants.csv:3: error: this line";
    QTest::newRow("GB18030") << "冰川研究" << "grants.csv:3: error: this line";
    QTest::newRow("UTF-16BE") << "Firn" << "binary data";
}

void EncodingsTest::aCommandNeedsTheEncodingNamed()
{
    QFETCH(QString, title);
    QFETCH(QString, refusal);
    const char *encoding = QTest::currentDataTag();
    const Scratch scratch;
    scratch.write("grants.csv", sheet(title, encoding));
    const QStringList command{"export", "grants.csv", "--format", "txt", "-o", "-"};
    const Run refused = scratch.cursus(command);
    QCOMPARE(refused.exitCode, 1);
    QVERIFY2(refused.err.contains(refusal) && refused.err.contains("--encoding"),
             qPrintable(refused.err));
    const Run run =
        scratch.cursus(command + QStringList{"--encoding", QString::fromUtf8(encoding)});
    QVERIFY2(run.out.contains(title), qPrintable(run.out + run.err));
}

void EncodingsTest::aNamedEncodingLeavesUtf8Alone()
{
    const Scratch scratch;
    scratch.write("old.csv", sheet("Łódź", "windows-1250"));
    scratch.write("new.csv", sheet("Zoë", "UTF-8"));
    const Run run = scratch.cursus({"export", "old.csv", "new.csv", "--format", "txt", "-o", "-",
                                    "--encoding", "windows-1250"});
    QVERIFY2(run.out.contains("Łódź") && run.out.contains("Zoë"), qPrintable(run.out + run.err));
}

void EncodingsTest::anUnknownEncodingIsWrongUsage()
{
    const Run run = Scratch().cursus({"cite", "papers.bib", "--encoding", "runes"});
    QCOMPARE(run.exitCode, 2);
    QVERIFY(run.err.contains("no encoding “runes”"));
}

void EncodingsTest::theLikelyEncodingComesFirst()
{
    const QByteArray polish = sheet("Łódź", "windows-1250");
    QCOMPARE(encodingChoices(polish, QLocale("pl_PL")).first().preview, "3: Łódź,NSF,2021");
    QCOMPARE(encodingChoices(polish, QLocale("en_US")).first().encoding, "windows-1252");
    QCOMPARE(encodingChoices(sheet("冰川", "GB18030"), QLocale("zh_CN")).first().preview,
             "3: 冰川,NSF,2021");
    QCOMPARE(encodingChoices(sheet("Firn", "UTF-16LE"), QLocale("pl_PL")).first().encoding,
             "UTF-16LE");
}

void EncodingsTest::theWindowShowsWhatEachEncodingMakes()
{
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith(R"({"kind": "award", "title": "Old"})"));
    user.window()->importFiles({scratch.write("grants.csv", sheet("Łódź", "windows-1250"))});
    auto *dialog = WindowDriver::dialog<EncodingDialog>();
    auto *encodings = dialog->findChild<QComboBox *>();
    const auto *preview = dialog->findChild<QPlainTextEdit *>();
    encodings->setCurrentIndex(encodings->findData("windows-1252"));
    QCOMPARE(preview->toPlainText(), "3: £ódŸ,NSF,2021");
    encodings->setCurrentIndex(encodings->findData("windows-1250"));
    QCOMPARE(preview->toPlainText(), "3: Łódź,NSF,2021");
    dialog->accept();
    WindowDriver::dialog<ColumnsDialog>()->accept();
    WindowDriver::acceptImport();
    QVERIFY(textOf(user.open().profile()).contains("Łódź"));
}

CURSUS_TEST(EncodingsTest)
#include "encodings_test.moc"
