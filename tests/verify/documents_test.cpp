#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <QFileInfo>
#include <QTest>
#include <QUrl>

using namespace cursus;
using namespace cursus::test;

class DocumentsTest : public QObject
{
    Q_OBJECT

private slots:
    void pandocReadsTheUsersSignsAsText();
    void pandocFindsRealStructure();
    void libreOfficeOpensTheWordFile();
    void webPageIsAccessibleAtEveryWidth();
};

void DocumentsTest::pandocReadsTheUsersSignsAsText()
{
    const Scratch scratch;
    const QStringList lines{"Kept drift <2% on a $40k F# & R_lab rig, <b>A*</b> for $5",
                            "1. not a list",
                            "- nor this",
                            "# nor a heading",
                            "[a](b) ![c](d) `e` ~~f~~ &amp; \\ | :smile: **g** _h_ {{body}}",
                            "> ===",
                            "+ 2019. A year"};
    for (const QString &line : lines) {
        Profile profile = profileWith(R"({"kind": "custom"})");
        Entry entry = *profile.entries.first();
        entry.fields.set(key::title, RichText(line));
        entry.fields.set(key::subtitle, RichText(line).bold());
        entry.fields.set(key::text, LongText{{line},
                                             {RichText(line).linked("https://example.org/(a)?b&c"),
                                              Block::Level::Bullet}});
        profile.replace(entry);
        for (const auto &[format, reader] :
             QList<std::pair<QString, QString>>{{"md", "gfm"}, {"docx", "docx"}}) {
            const QString file =
                scratch.write("cv." + format, exported(requestFor(profile), format));
            const Run run =
                runProgram("pandoc", {"-f", reader, "-t", "plain", "--wrap=none", file});
            QVERIFY2(run.out.count(line) == 4 && run.err.isEmpty(),
                     qPrintable(format + run.out + run.err));
        }
    }
}

void DocumentsTest::pandocFindsRealStructure()
{
    const Scratch scratch;
    for (const auto &[format, reader] :
         QList<std::pair<QString, QString>>{{"md", "gfm"}, {"docx", "docx"}}) {
        const QString file =
            scratch.write("cv." + format, exported(requestFor(showcase()), format));
        const QString html = runProgram("pandoc", {"-f", reader, "-t", "html", "--wrap=none", file})
                                 .out.replace(QChar::Nbsp, u' ');
        for (const QString &piece :
             QStringList{">Publications</h", "<strong>Ila Voss</strong>", "<ul>", "<th",
                         "href=\"https://doi.org/10.5555/jcr.2025.0211\""})
            QVERIFY2(html.contains(piece), qPrintable(format + piece));
    }
}

void DocumentsTest::libreOfficeOpensTheWordFile()
{
    const Scratch scratch;
    const QString file = scratch.write("cv.docx", exported(requestFor(showcase()), "docx"));
    QCOMPARE(scratch.convertInLibreOffice({file}, "pdf").exitCode, 0);
    const QString text = runProgram("pdftotext", {"-layout", scratch.path("cv.pdf"), "-"}).out;
    QVERIFY2(text.contains("2 of ") && text.contains("teo.marn@example.org"), qPrintable(text));
    QVERIFY(runProgram("pdfimages", {"-list", scratch.path("cv.pdf")})
                .out.simplified()
                .contains("image 60 80"));
}

void DocumentsTest::webPageIsAccessibleAtEveryWidth()
{
    const Scratch scratch;
    QVERIFY(
        QFile::copy(qEnvironmentVariable("AXE_PACKAGE") + "/axe.min.js", scratch.path("axe.js")));
    const QByteArray judge = R"(<script src="axe.js"></script><script>axe.run().then(found => {
    const wide = document.documentElement.scrollWidth > innerWidth ? ["too wide"] : [];
    parent.document.title += "[" + found.violations.map(each => each.id).concat(wide) + "]"; });</script></body>)";
    // A frame can be as narrow as a phone, which Chromium's own window cannot.
    QByteArray frames = "<!DOCTYPE html><title></title>";
    for (int next = 0; const QString &theme : Theme::names()) {
        CvRequest request = requestFor(showcase(), theme);
        request.variant.webDesign = WebDesign(next++ % 3);
        scratch.write(theme + ".html", exported(request, "html").replace("</body>", judge));
        for (const char *style : {"width: 360px", "width: 390px; color-scheme: dark",
                                  "width: 1280px", "width: 1280px; color-scheme: dark"})
            frames += "<iframe src='" + theme.toUtf8() + ".html' style='" + style + "'></iframe>";
    }
    QStringList arguments{
        "--headless",
        "--disable-gpu",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        "--allow-file-access-from-files",
        "--user-data-dir=" + scratch.path("browser"),
        "--virtual-time-budget=60000",
        "--dump-dom",
        QUrl::fromLocalFile(scratch.write("frames.html", frames)).toString(QUrl::FullyEncoded)};
    // Chromium does not start as root with its sandbox on.
    if (QFileInfo(scratch.path("axe.js")).ownerId() == 0)
        arguments.prepend("--no-sandbox");
    const QString page = runProgram("chromium", arguments).out;
    QVERIFY2(
        page.contains("<title>" + QString("[]").repeated(4 * Theme::names().size()) + "</title>"),
        qPrintable(page.left(400)));
}

CURSUS_TEST(DocumentsTest)
#include "documents_test.moc"
