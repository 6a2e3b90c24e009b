#include "output/printing.h"
#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"
#include "workflows/files.h"
#include "workflows/pipeline.h"

#include <QFontDatabase>
#include <QPrinter>
#include <QTest>
#include <QtEndian>

using namespace cursus;
using namespace cursus::test;

class PdfDrawingTest : public QObject
{
    Q_OBJECT

private slots:
    void everyThemeLooksAsItPrints();
    void otherScriptsLookAsTheyPrint();
    void aFontWithoutBoldAndItalicGetsThem();
    void aFontThatForbidsEmbeddingIsDrawnAsShapes();
    void colourEmojiAreDrawnAndCanBeCopied();
    void aTableAfterItsTotalsIsTaggedAsAnother();
};

namespace {

/// As poppler draws the first page.
QImage pictureOf(const QString &pdf)
{
    runProgram("pdftoppm", {"-r", "150", "-png", "-singlefile", pdf, pdf});
    return QImage(pdf + ".png").convertToFormat(QImage::Format_RGB32);
}

double inkOf(const QImage &image)
{
    double ink = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            ink += 255 - qGray(image.pixel(x, y));
    }
    return ink;
}

/// The share of the ink that is in other places in the exported PDF than in a printed one. Blocks
/// of pixels are compared, because the two round their positions differently.
double mismatchOf(const CvRequest &request)
{
    const Scratch scratch;
    const Pages pages = Pipeline().pages(request).value();
    QPrinter printer(QPrinter::HighResolution);
    printer.setOutputFileName(scratch.path("printed.pdf"));
    preparePrinter(printer, pages);
    printPages(pages, printer).value();

    const auto blocksOf = [](const QImage &image) {
        return image.scaled(image.size() / 8, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage printed = blocksOf(pictureOf(scratch.path("printed.pdf")));
    const QImage written = blocksOf(pictureOf(scratch.write("cv.pdf", exported(request, "pdf"))));
    double ink = 0;
    double mismatch = 0;
    for (int y = 0; y < printed.height(); ++y) {
        for (int x = 0; x < printed.width(); ++x) {
            for (const int shift : {0, 8, 16}) {
                const auto channelOf = [&](const QImage &image) {
                    return int(image.pixel(x, y) >> shift) & 0xff;
                };
                ink += 255 - channelOf(printed);
                mismatch += std::abs(channelOf(printed) - channelOf(written));
            }
        }
    }
    return mismatch / ink;
}

/// Lato's upright face alone, under another name of four letters and with these rights to embed it.
void addLoneFace(const QString &name, quint16 rights)
{
    constexpr qsizetype offsetInRecord = 8;
    constexpr qsizetype rightsInTable = 8;
    const auto utf16 = [](const QString &text) {
        return QByteArray(QStringEncoder(QStringEncoder::Utf16BE)(text));
    };
    QByteArray font = readFile(":/fonts/Lato/Lato-Regular.ttf").value();
    font.replace("Lato", name.toLatin1()).replace(utf16("Lato"), utf16(name));
    const auto table =
        qFromBigEndian<quint32>(font.constData() + font.indexOf("OS/2") + offsetInRecord);
    qToBigEndian(rights, font.data() + table + rightsInTable);
    QCOMPARE(
        QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFontFromData(font)),
        QStringList{name});
}

} // namespace

void PdfDrawingTest::everyThemeLooksAsItPrints()
{
    for (const QString &theme : Theme::names())
        QCOMPARE_LT(mismatchOf(requestFor(showcase(), theme)), 0.02);
}

void PdfDrawingTest::otherScriptsLookAsTheyPrint()
{
    // Titles are avoided: where a font has no bold face, Qt's printing and our PDF thicken it
    // differently.
    const Profile profile = profileWith(R"({"kind": "custom", "title": "Scripts", "text": [
        "数据 नमस्ते مختبر ข้อมูล q̣́", "(x) \\\\ מעבדת חישוב किताब السلام"]})");
    QCOMPARE_LT(mismatchOf(requestFor(profile)), 0.02);
}

void PdfDrawingTest::aFontWithoutBoldAndItalicGetsThem()
{
    addLoneFace("Lone", 0);
    const auto pictureIn = [](const QByteArray &style) {
        const Scratch scratch;
        CvRequest request = requestFor(profileWith(
            R"({"kind": "custom", "text": [{"spans": [{"text": "Meltwater beneath glaciers", ")"
            + style + R"(": true}]}]})"));
        request.variant.themeOverrides = {{"font", "Lone"}};
        return pictureOf(scratch.write("cv.pdf", exported(request, "pdf")));
    };
    const QImage upright = pictureIn("keepCase");
    QCOMPARE_GT(inkOf(pictureIn("bold")), 1.05 * inkOf(upright));
    QVERIFY(pictureIn("italic") != upright);
}

void PdfDrawingTest::aFontThatForbidsEmbeddingIsDrawnAsShapes()
{
    addLoneFace("Shut", 2);
    CvRequest request = requestFor(showcase());
    request.variant.themeOverrides = {{"font", "Shut"}, {"headingFont", "Shut"}};
    QCOMPARE_LT(mismatchOf(request), 0.02);
}

void PdfDrawingTest::colourEmojiAreDrawnAndCanBeCopied()
{
    const Scratch scratch;
    const Profile profile = profileWith(R"({"kind": "custom", "text": "A frog 🐸 in the ice"})");
    const QString pdf = scratch.write("cv.pdf", exported(requestFor(profile), "pdf"));
    QVERIFY(runProgram("pdftotext", {pdf, "-"}).out.contains("A frog 🐸 in the ice"));
    const QImage page = pictureOf(pdf);
    int greenPixels = 0;
    for (int y = 0; y < page.height(); ++y) {
        for (int x = 0; x < page.width(); ++x) {
            const QColor color = page.pixelColor(x, y);
            greenPixels += color.green() > color.red() && color.green() > color.blue() + 60 ? 1 : 0;
        }
    }
    QCOMPARE_GT(greenPixels, 100);
}

void PdfDrawingTest::aTableAfterItsTotalsIsTaggedAsAnother()
{
    const Scratch scratch;
    const Profile profile = profileWith(
        R"({"kind": "grant", "title": "Floods", "funder": "Council", "amount": "EUR 1000", "dates": "2020"},
           {"kind": "grant", "title": "Tides", "funder": "Trust", "amount": "EUR 2000", "dates": "2021"})",
        R"({"rule": {"kinds": ["grant"]}, "layout": "table", "showTotals": true})");
    const QString pdf = scratch.write("cv.pdf", exported(requestFor(profile), "pdf"));
    QCOMPARE(runProgram("pdfinfo", {"-struct", pdf}).out.count("Table"), 2);
}

CURSUS_TEST(PdfDrawingTest)
#include "pdf_drawing_test.moc"
