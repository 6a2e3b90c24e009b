#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class PdfReadersTest : public QObject
{
    Q_OBJECT

private slots:
    void textExtractsAsTyped_data();
    void textExtractsAsTyped();
    void rightToLeftWordsExtractAsTyped();
    void entriesExtractInReadingOrder();
    void everyThemeIsAccessible();
    void mixedDirectionKeepsItsOrderInMuPdf();
};

namespace {

/// A profile that prints the line four times: as a heading, a title, a subtitle and a paragraph.
Profile everywhere(const QString &line)
{
    const QByteArray text = '"' + line.toUtf8() + '"';
    return profileWith(R"({"kind": "custom", "category": )" + text + R"(, "title": )" + text
                       + R"(, "text": )" + text
                       + R"(}, {"kind": "talk", "title": "Talk", "event": )" + text + "}");
}

/// How many of those four stay on one line. A heading in the margin wraps.
int placesOnOneLine(const QString &theme)
{
    return Theme::named(theme).value().headingStyle == Theme::HeadingStyle::Margin ? 3 : 4;
}

/// The PDF's text as poppler extracts it, and then as MuPDF does.
QStringList extracted(const Profile &profile, const QString &theme)
{
    const Scratch scratch;
    const QString pdf = scratch.write("cv.pdf", exported(requestFor(profile, theme), "pdf"));
    return {runProgram("pdftotext", {pdf, "-"}).out,
            runProgram("mutool", {"draw", "-q", "-F", "txt", pdf}).out};
}

} // namespace

void PdfReadersTest::textExtractsAsTyped_data()
{
    QTest::addColumn<QString>("theme");
    QTest::addColumn<QString>("line");
    const QStringList lines{
        "Efficient offline International software", "Visiting Scientist 2019–2021 (PI)",
        "Kept <2% on a $40k F# & R_lab rig, <b>A*</b>", "Thesis Quality Ελληνικά Кириллица e\u0301",
        "Methods 数据分析 小 かな 자료 ข้อมูล नमस्ते किताब"};
    for (const QString &theme : Theme::names()) {
        for (const QString &line : lines)
            QTest::newRow(qPrintable(theme + u' ' + line.left(7))) << theme << line;
    }
}

void PdfReadersTest::textExtractsAsTyped()
{
    QFETCH(QString, theme);
    QFETCH(QString, line);
    for (const QString &text : extracted(everywhere(line), theme))
        QVERIFY2(text.count(line) >= placesOnOneLine(theme), qPrintable(text));
}

void PdfReadersTest::rightToLeftWordsExtractAsTyped()
{
    for (const QString &theme : Theme::names()) {
        for (const QString &words : QStringList{"مختبر الحوسبة", "السلام", "מעבדת חישוב"}) {
            for (const QString &text : extracted(everywhere(words), theme))
                QVERIFY2(text.count(words) == 4, qPrintable(theme + text));
        }
    }
}

void PdfReadersTest::entriesExtractInReadingOrder()
{
    const Profile profile = profileWith(R"(
    {"kind": "position", "role": "Lecturer", "organization": "Arden", "dates": "2021-2024",
     "place": "Bergen", "text": "Taught ice."},
    {"kind": "position", "role": "Intern", "organization": "Northfield", "dates": "2019-2020",
     "text": "Drilled ice."})");
    for (const QString &theme : Theme::names()) {
        for (const QString &text : extracted(profile, theme)) {
            const qsizetype first = std::max(text.indexOf("2021–2024"), text.indexOf("Arden"));
            const qsizetype second = std::min(text.indexOf("2019–2020"), text.indexOf("Intern"));
            QVERIFY2(text.indexOf("Experience") < first && first < text.indexOf("Taught")
                         && text.indexOf("Taught") < second && second < text.indexOf("Drilled"),
                     qPrintable(text));
        }
    }
}

void PdfReadersTest::everyThemeIsAccessible()
{
    const Scratch scratch;
    QRandomGenerator random(7);
    QStringList arguments{"--flavour", "ua1", "--format", "text", "--verbose"};
    for (const QString &theme : Theme::names()) {
        for (const Profile &profile :
             {showcase(), randomProfile(random, 40), everywhere("数据 नमस्ते مختبر")})
            arguments.append(scratch.write(QString("%1-%2.pdf").arg(theme).arg(arguments.size()),
                                           exported(requestFor(profile, theme), "pdf")));
    }
    const Run run = runProgram("verapdf", arguments);
    QVERIFY2(run.out.count("PASS ") == 3 * Theme::names().size() && run.exitCode == 0,
             qPrintable(run.out + run.err));

    const QString tags = runProgram("pdfinfo", {"-struct", arguments.at(5)}).out;
    for (const QString &tag : QStringList{"H1", "H2", "LI", "Lbl", "TH", "TD", "Link", "Figure"})
        QVERIFY2(tags.contains(u' ' + tag), qPrintable(tag));
}

void PdfReadersTest::mixedDirectionKeepsItsOrderInMuPdf()
{
    const QStringList lines{"مختبر الحوسبة (GPU) 2021",       "Worked at مختبر الحوسبة, daily",
                            "Led מעבדת מחשוב (חדשה) team",    "שלום, עולם 2021.",
                            "Title: «مرحبا بالعالم»، ثم end", "A (שלום) b 12 עולם 34 c"};
    for (const QString &theme : Theme::names()) {
        QCOMPARE_GE(extracted(everywhere(lines.first()), theme).last().count(lines.first()),
                    placesOnOneLine(theme));
        // MuPDF ends a line where the pen jumps back over a phrase.
        for (const QString &line : lines) {
            QString text = extracted(everywhere(line), theme).last();
            QVERIFY2(text.remove(u'\n').count(line) >= placesOnOneLine(theme),
                     qPrintable(theme + text));
        }
    }
}

CURSUS_TEST(PdfReadersTest)
#include "pdf_readers_test.moc"
