#include "output/pdf/pdf_writer.h"
#include "output/printing.h"
#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"
#include "workflows/importing.h"

#include <QPrinter>
#include <QRegularExpression>
#include <QTest>

#include <qpdf/QPDF.hh>
#include <qpdf/QPDFPageObjectHelper.hh>

using namespace cursus;
using namespace cursus::test;

class WritersTest : public QObject
{
    Q_OBJECT

private slots:
    void markupInTheUsersTextStaysText();
    void nestedBulletsNest();
    void textWrapsWithoutChangingAWord();
    void textWithoutSpacesWrapsToo();
    void printerGetsTheChosenPages();
    void webPageShowsTheChosenContactsOnly();
    void threeHundredPublicationsStaySmall();
    void controlCharactersReachNoTextFormat();
    void everyCodeOfAFontSurvivesInThePage();
};

void WritersTest::markupInTheUsersTextStaysText()
{
    const Profile profile = profileWith(R"({"kind": "custom", "category": "<i>",
        "title": "Kept drift <2% on a $40k F# & R_lab rig, <b>A*</b>", "place": "%1 \"x\"",
        "links": ["javascript:alert(1);", "https://example.org/?a=1&b=\"2"],
        "text": {"spans": [{"text": "click", "link": "file:///notes.txt"}]}})");
    QVERIFY(textOf(profile).contains("Kept drift <2% on a $40k F# & R_lab rig, <b>A*</b>"));
    const QString html = QString::fromUtf8(exported(requestFor(profile), "html"));
    QVERIFY(html.contains("Kept drift &lt;2% on a $40k F# &amp; R_lab rig, &lt;b&gt;A*&lt;/b&gt;"));
    QVERIFY(html.contains("<h2>&lt;i&gt;</h2>") && html.contains("%1 “x”")
            && html.contains("javascript:alert(1)"));
    QCOMPARE(html.count("<a href="), 1);
    QVERIFY(html.contains(R"(href="https://example.org/?a=1&amp;b=%222")"));
}

void WritersTest::nestedBulletsNest()
{
    const Profile profile = profileWith(
        R"({"kind": "project", "text": [{"bullet": "a"}, {"bullet": "b", "nested": true}, {"bullet": "c"}]})");
    QVERIFY(exported(requestFor(profile), "html")
                .replace("\n", "")
                .contains("<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>"));
    QVERIFY(textOf(profile).endsWith("  - a\n    - b\n  - c\n"));
}

void WritersTest::textWrapsWithoutChangingAWord()
{
    CvRequest request = requestFor(sampleProfile());
    const QString whole = QString::fromUtf8(exported(request, "txt"));
    request.textWidth = 50;
    const QString wrapped = QString::fromUtf8(exported(request, "txt"));
    QCOMPARE(wrapped.simplified(), whole.simplified());
    for (const QString &line : wrapped.split(u'\n'))
        QVERIFY2(line.size() <= 50 && !line.endsWith(u' '), qPrintable(line));
}

void WritersTest::textWithoutSpacesWrapsToo()
{
    CvRequest request = requestFor(profileWith(R"({"kind": "news", "text": ")"
                                               + QByteArray("数据分析。").repeated(20) + "\"}"));
    request.textWidth = 40;
    QVERIFY(exported(request, "txt")
                .endsWith(QByteArray("数据分析。").repeated(4).append('\n').repeated(5)));
}

void WritersTest::printerGetsTheChosenPages()
{
    const Scratch scratch;
    const Pages pages = pagesOf(sampleProfile());
    QPrinter printer(QPrinter::HighResolution);
    printer.setOutputFileName(scratch.path("printed.pdf"));
    preparePrinter(printer, pages);
    printer.setFromTo(2, 3);
    QVERIFY(printPages(pages, printer));
    QCOMPARE(scratch.read("printed.pdf").count("/Type /Page\n"), 2);
    printer.setFromTo(8, 9);
    QVERIFY(!printPages(pages, printer));
}

void WritersTest::webPageShowsTheChosenContactsOnly()
{
    CvRequest request = requestFor(sampleProfile());
    QVERIFY(exported(request, "html").contains(R"("telephone":["tel:+15550100"])"));
    request.variant.hiddenOnWeb = {Contact::Type::Phone};
    const QByteArray html = exported(request, "html");
    QVERIFY(!html.contains("0100") && html.contains("mailto:ila.voss@example.org"));
    QVERIFY(html.contains(R"(<a href="#publications">)") && html.contains(R"(id="publications")"));
    QVERIFY(exported(request, "txt").contains("0100"));
}

void WritersTest::threeHundredPublicationsStaySmall()
{
    QRandomGenerator random(4);
    QByteArrayList papers;
    for (int i = 0; i < 300; ++i) {
        papers.append(
            R"({"kind": "publication", "authors": "Teo Marn, Ila Voss, Mei Sato and Zoë Rao", "venue": "Journal of Cold Regions", "dates": "2020", "title": "Efficient drainage slows glacier )"
            + QByteArray::number(random.generate64()) + R"(", "doi": "10.5555/)"
            + QByteArray::number(random.generate()) + "\"}");
    }
    for (const QString &theme : Theme::names())
        QCOMPARE_LT(exported(requestFor(profileWith(papers.join(',')), theme), "pdf").size(),
                    500'000);
}

void WritersTest::controlCharactersReachNoTextFormat()
{
    const Profile profile = profileWith(R"({"kind": "award", "title": "Gr\u001bee\u0000n"})");
    for (const QString &format : QStringList{"txt", "html", "md", "latex"})
        QVERIFY2(exported(requestFor(profile), format).contains("Green"), qPrintable(format));
}

void WritersTest::everyCodeOfAFontSurvivesInThePage()
{
    // So many glyphs that their codes include the bytes of brackets, backslash and return.
    QString letters;
    for (char16_t letter = 0xc0; letter < 0x140; ++letter)
        letters += QChar(letter) + QString(" ");
    // In the order of first use, the two brackets would balance.
    QString backwards = letters;
    std::ranges::reverse(backwards);
    letters += backwards;
    const Pages pages =
        pagesOf(profileWith(R"({"kind": "custom", "text": ")" + letters.toUtf8() + "\"}"));
    const QByteArray bytes = writePdf(pages).value();

    struct Counter : QPDFObjectHandle::ParserCallbacks
    {
        void handleObject(QPDFObjectHandle object) override
        {
            for (const QPDFObjectHandle &item :
                 object.isArray() ? object.getArrayAsVector() : std::vector<QPDFObjectHandle>())
                glyphs += item.isString() ? std::ssize(item.getStringValue()) / 2 : 0;
        }
        void handleEOF() override {}
        qsizetype glyphs = 0;
    } counter;
    QPDF pdf;
    pdf.processMemoryFile("CV", bytes.constData(), bytes.size());
    QPDFPageObjectHelper(pdf.getAllPages().front()).parseContents(&counter);

    qsizetype laidOut = 0;
    for (const Line &line : pages.pages.first().lines) {
        for (const GlyphRun &run : line.runs)
            laidOut += run.glyphs.size();
    }
    QCOMPARE(counter.glyphs, laidOut);
}

CURSUS_TEST(WritersTest)
#include "writers_test.moc"
