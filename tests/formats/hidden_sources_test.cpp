#include "formats/zip_reader.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/importing.h"
#include "workflows/output_formats.h"

#include <QBuffer>
#include <QImage>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class HiddenSourcesTest : public QObject
{
    Q_OBJECT

private slots:
    void whatASourceHidesIsKeptAndNeverExported_data();
    void whatASourceHidesIsKeptAndNeverExported();
    void ownFieldsSurviveJsonResume();
    void aPictureLeavesUprightAndWithoutMetadata_data();
    void aPictureLeavesUprightAndWithoutMetadata();
};

namespace {

QByteArray word(const QByteArray &paragraph, const QByteArray &table = {})
{
    const QByteArray space =
        R"( xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">)";
    QByteArray body;
    for (const char *line : {"Ila Voss", "Awards", "Pebble Prize, Keld Institute, 2022"})
        body += "<w:p><w:r><w:t>" + QByteArray(line) + "</w:t></w:r></w:p>";
    return zipOf(
        {{"word/document.xml", "<w:document" + space + "<w:body>" + body + "<w:p>" + paragraph
                                   + "</w:p>" + table + "</w:body></w:document>"},
         {"word/styles.xml",
          "<w:styles" + space + R"(<w:style w:styleId="Base"><w:rPr><w:vanish/></w:rPr></w:style>
           <w:style w:styleId="Aside"><w:basedOn w:val="Base"/></w:style></w:styles>)"}});
}

QByteArray wordTable(const QByteArray &own, const QByteArray &ofRow)
{
    return word({}, "<w:tbl><w:tblPr>" + own + "</w:tblPr><w:tr><w:trPr>" + ofRow
                        + "</w:trPr><w:tc><w:p><w:r><w:t>SECRET Medal, 2019</w:t></w:r></w:p>"
                          "</w:tc></w:tr></w:tbl>");
}

QByteArray page(const QByteArray &item, const QByteArray &style = {})
{
    return "<html><head><style>" + style
           + "</style></head><body><h1>Ila Voss</h1><h2>Awards</h2><ul>" + item
           + "<li>Pebble Prize, Keld Institute, 2022</ul></body></html>";
}

} // namespace

void HiddenSourcesTest::whatASourceHidesIsKeptAndNeverExported_data()
{
    QTest::addColumn<QByteArray>("file");
    QTest::addColumn<QString>("shown");
    QTest::addColumn<QString>("secrets");
    const auto row = [](const char *name, const QByteArray &file,
                        const QString &shown = "Pebble Prize", const QString &secrets = "SECRET") {
        QTest::newRow(name) << file << shown << secrets;
    };
    row("Word", safetyBytes("hidden-text.docx"), "Floods from the bed",
        "HIDDENTEXT|HIDDENGRANT|STRUCK");
    row("Word, by a paragraph's style",
        word(
            R"(<w:pPr><w:pStyle w:val="Aside"/></w:pPr><w:r><w:t>SECRET Medal, 2019</w:t></w:r>)"));
    row("Word, shown again by a run",
        word(R"(<w:pPr><w:pStyle w:val="Aside"/></w:pPr><w:r><w:t>SECRET</w:t></w:r>
             <w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t>Firn Medal, 2019</w:t></w:r>)"),
        "Firn Medal");
    row("Word, struck twice", word("<w:r><w:rPr><w:dstrike/></w:rPr><w:t>SECRET</w:t></w:r>"));
    row("Word, by a table's style", wordTable(R"(<w:tblStyle w:val="Aside"/>)", {}));
    row("Word, a hidden row", wordTable({}, "<w:hidden/>"));
    row("Word, a deleted row", wordTable({}, "<w:del/>"));
    row("Markdown's front matter",
        "---\nname: Ila Voss\nsalary: SECRET\n# SECRET\nemail: ila@example.org\n---\n\n"
        "## Awards\n\n- Pebble Prize, 2022 %%SECRET%%\n\n## Talks\n",
        "ila@example.org");
    row("Markdown", safetyBytes("comments.md"), "Pebble Prize", "1980|Firn Medal");
    row("Markdown, other ways", "# Ila Voss\n\n## Awards\n\n- Pebble Prize, 2022 <!-- "
                                "SECRET\nSECRET -->\n- ~~SECRET, 2019~~\n\n"
                                "[//]: # (SECRET)\n\n{% comment %}SECRET{% endcomment %}\n");
    row("text", "Ila Voss\n<!-- SECRET -->\n\nAwards\n\nPebble Prize, Keld Institute, 2022\n");
    row("HTML attribute", page("<li hidden>SECRET Medal, <b>2019</b>"));
    row("HTML style",
        page(R"(<li style="color: red; display: none"><ul><li>SECRET</ul>SECRET</li>)"));
    row("HTML class", page("<li class='old note'>SECRET</li>", "p, .note { display: none }"));
    row("HTML selectors",
        page("<li class=a><b class=b>SECRET</b><i class='m n'>SECRET</i><u data-x>SECRET</u></li>"
             "<li class='b m'>Firn Medal, 2019<dialog>SECRET</dialog></li>",
             "ul > .a .b, .m.n, [data-x] { display: none }"),
        "Firn Medal");
    row("sheet",
        "Title,Funder,Year,Internal notes,Private,Role (do not print),File\n"
        "Firn,NSF,2021,SECRET,SECRET,SECRET,C:\\Users\\SECRET.pdf\n",
        "Firn");
    row("BibTeX note", R"(@misc{a, title = {Firn}, note = {\url{file:///home/SECRET}}})", "Firn");
    row("HTML on paper only",
        page("<li class=web>Firn Medal, 2019<li><del>SECRET</del>",
             "@media print { .web { display: none } }"),
        "Firn Medal");
    row("RenderCV", safetyBytes("rendercv.yaml"), "Lecturer", "salary");
    row("Reactive Resume",
        R"({"basics": {"name": "Ila"}, "sections": {"awards": {"items": [{"title": "Pebble Prize", "memo": "SECRET"}]}}})");
    row("JSON Resume",
        R"({"basics": {"name": "Ila", "address": "SECRET", "image": "/home/SECRET/me.jpg"},
        "awards": [{"title": "Pebble Prize", "noteToSelf": "SECRET", "_comment": "SECRET"}],
        "meta": {"theme": "flat", "todo": "SECRET"}, "privateNotes": ["SECRET"], "salary": "SECRET"})");
    row("ORCID", safetyBytes("orcid-private-name.json"), "Cold Comfort", "Formername");
    row("LinkedIn", zipOf({{"Profile.csv", "First Name,Last Name,Maiden Name\nIla,Voss,SECRET\n"}}),
        "Ila Voss");
    row("BibTeX", safetyBytes("zotero-private.bib"), "Drainage",
        "/home/ila|NOTEX|TAGX|YnBsaXN0|owner");
    row("BibTeX address", "@book{a, title = {Firn}, url = {file:///home/SECRET.pdf}}", "Firn");
    row("CSL-JSON", safetyBytes("zotero-private.json"), "Ice Letters", "PRIVATE");
    row("CSL-JSON custom",
        R"([{"type": "book", "title": "Firn", "keyword": "SECRET", "categories": ["SECRET"], "custom": {"path": "SECRET"}}])",
        "Firn");
    row("RIS",
        "TY  - JOUR\nTI  - Firn\nN1  - SECRET\nKW  - SECRET\nL1  - C:\\SECRET.pdf\n"
        "UR  - internal-pdf://SECRET.pdf\nER  - \n",
        "Firn");
}

void HiddenSourcesTest::whatASourceHidesIsKeptAndNeverExported()
{
    QFETCH(QByteArray, file);
    QFETCH(QString, shown);
    QFETCH(QString, secrets);
    const QRegularExpression secret(secrets);
    const Profile profile = read(file);
    QVERIFY2(textOf(profile).contains(shown), qPrintable(textOf(profile)));
    QVERIFY(QString::fromUtf8(nativeJson(profile)).contains(secret));
    for (const QString &format :
         QStringList{"txt", "md", "html", "jsonresume", "bibtex", "csl-json"}) {
        const QString content = QString::fromUtf8(exported(requestFor(profile), format));
        QVERIFY2(!content.contains(secret), qPrintable(content));
    }
}

void HiddenSourcesTest::ownFieldsSurviveJsonResume()
{
    const Profile profile = profileWith(
        R"({"kind": "award", "title": "Medal", "fields": [{"label": "Laudator", "value": "Teo"}]})");
    QCOMPARE(summariesOf(read(exported(requestFor(profile), "jsonresume"))), summariesOf(profile));
}

void HiddenSourcesTest::aPictureLeavesUprightAndWithoutMetadata_data()
{
    QTest::addColumn<QString>("format");
    for (const char *format : {"html", "docx", "jsonresume"})
        QTest::newRow(format) << QString::fromUtf8(format);
}

void HiddenSourcesTest::aPictureLeavesUprightAndWithoutMetadata()
{
    QFETCH(QString, format);
    // An Exif block that says only "turn a quarter", and a comment.
    const QByteArray metadata =
        QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001"
                            "0112 0003 00000001 00060000 00000000 fffe 0008")
        + "SECRET";
    QBuffer jpeg;
    QImage wide(40, 20, QImage::Format_RGB32);
    wide.fill(Qt::gray);
    QVERIFY(wide.save(&jpeg, "JPEG"));
    Profile turned = readFiles({fixture("safety/gps-photo.json")}).profile.value();
    const Profile located = turned;
    turned.assets.first().data = QByteArray(jpeg.data()).insert(2, metadata);

    const auto pictureIn = [&](const Profile &profile) {
        const QByteArray bytes = exported(requestFor(profile), format);
        ZipReader zip(bytes);
        if (format == "docx" && zip.open())
            return zip.read(zip.paths().filter("word/media/").value(0)).value();
        static const QRegularExpression data("image/jpeg;base64,([^\"]+)");
        return QByteArray::fromBase64(data.match(QString::fromUtf8(bytes)).captured(1).toLatin1());
    };
    QVERIFY(located.assets.first().data.contains("Exif"));
    QVERIFY(pictureIn(located).startsWith("\xff\xd8") && !pictureIn(located).contains("Exif"));
    QVERIFY(!pictureIn(turned).contains("Exif") && !pictureIn(turned).contains("SECRET"));
    QCOMPARE(QImage::fromData(pictureIn(turned)).size(), QSize(20, 40));
}

CURSUS_TEST(HiddenSourcesTest)
#include "hidden_sources_test.moc"
