#include "support/profiles.h"
#include "support/test_list.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

/// Word and OpenDocument files. Each file in tests/fixtures/word has one habit of real ones.
class OfficeReadingTest : public QObject
{
    Q_OBJECT

private slots:
    void wordsHeadingsListsAndTablesAreRead();
    void wordsLinkFieldsAreRead();
    void anOddWordFileReadsLikeAPlainOne_data();
    void anOddWordFileReadsLikeAPlainOne();
    void wordsSymbolsAndTextBoxesAreRead();
    void anOpenDocumentTextIsRead();
    void aNoteInHiddenOpenDocumentTextStaysPrivate();
};

namespace {

QByteArray docxParagraph(const QByteArray &text, const QByteArray &properties = {})
{
    return "<w:p><w:pPr>" + properties + "</w:pPr><w:r><w:t>" + text + "</w:t></w:r></w:p>";
}

QByteArray docxPart(const QByteArray &content)
{
    return R"(<w:document xmlns:w="urn:w" xmlns:r="urn:r"><w:body>)" + content
           + "</w:body></w:document>";
}

} // namespace

void OfficeReadingTest::wordsHeadingsListsAndTablesAreRead()
{
    // A pattern with a mistake never matches, and Qt only warns of it.
    QTest::failOnWarning();
    const QByteArray heading = R"(<w:pStyle w:val="berschrift1"/>)";
    const QByteArray table =
        "<w:tbl><w:tr><w:tc>" + docxParagraph("2021 – present") + "</w:tc><w:tc>"
        + docxParagraph("Engineer, Northfield Lab")
        + docxParagraph("Built radars", R"(<w:numPr><w:numId w:val="3"/></w:numPr>)")
        + "</w:tc></w:tr></w:tbl>";
    const QByteArray linked =
        R"(<w:p><w:hyperlink r:id="r1"><w:r><w:t>Rivers</w:t></w:r></w:hyperlink><w:del><w:r><w:t>gone</w:t></w:r></w:del><w:r><w:tab/><w:t>2020</w:t></w:r></w:p>)";
    const Profile profile = read(zipOf(
        {{"word/document.xml",
          docxPart(docxParagraph("Experience", heading) + table
                   + docxParagraph("Odds and Ends", heading) + linked
                   + R"(<w:sectPr><w:headerReference w:type="default" r:id="r2"/></w:sectPr>)")},
         {"word/header1.xml", docxPart(docxParagraph("Ila Voss") + docxParagraph("Page 1"))},
         {"word/styles.xml",
          R"(<styles><style styleId="berschrift1"><name val="heading 1"/></style></styles>)"},
         {"word/_rels/document.xml.rels",
          R"(<Relationships><Relationship Id="r1" Target="https://example.org"/>)"
          R"(<Relationship Id="r2" Type="urn:r/header" Target="header1.xml"/></Relationships>)"}}));
    QCOMPARE(profile.person->fields.text(key::name), "Ila Voss");
    QCOMPARE(summariesOf(profile),
             (QStringList{"position: dates=2021 – present; organization=Northfield Lab; "
                          "role=Engineer; text=Built radars",
                          "custom: category=Odds and Ends; dates=2020; title=Rivers"}));
    QCOMPARE(profile.entries.last()->fields[key::title].spans().first().link,
             "https://example.org");
}

void OfficeReadingTest::wordsLinkFieldsAreRead()
{
    QTest::failOnWarning();
    const QByteArray runs = R"(<w:p><w:r><w:fldChar w:fldCharType="begin"/></w:r>
        <w:r><w:instrText> HYPERLINK "https://example.org" </w:instrText></w:r>
        <w:r><w:fldChar w:fldCharType="separate"/></w:r><w:r><w:t>Rivers</w:t></w:r>
        <w:r><w:fldChar w:fldCharType="end"/></w:r><w:r><w:t> of Ice</w:t></w:r></w:p>)";
    const Profile profile =
        read(zipOf({{"word/document.xml",
                     docxPart(docxParagraph("Ila Voss") + docxParagraph("PUBLICATIONS") + runs)}}));
    const QList<Span> spans = profile.entries.at(0)->fields[key::title].spans();
    QCOMPARE(spans,
             (QList<Span>{{.text = "Rivers", .link = "https://example.org"}, {.text = " of Ice"}}));
}

void OfficeReadingTest::anOddWordFileReadsLikeAPlainOne_data()
{
    QTest::addColumn<QString>("file");
    for (const char *name : {"altchunk", "picture", "placeholder", "unused-header", "word-online",
                             "zip-descriptor-nosig", "zip-descriptor-v45", "zip64-picture"})
        QTest::newRow(name) << QString("word/%1.docx").arg(QLatin1StringView(name));
}

void OfficeReadingTest::anOddWordFileReadsLikeAPlainOne()
{
    QFETCH(QString, file);
    const Profile profile = read(fixtureBytes(file));
    QCOMPARE(profile.person->fields.keys(), (QStringList{key::contacts, key::name}));
    QCOMPARE(profile.person->fields.text(key::name), "Ila Voss");
    QCOMPARE(summariesOf(profile),
             (QStringList{"education: dates=2015 – 2019; degree=PhD; field=Geophysics; "
                          "institution=Northfield University",
                          "award: awarder=Ice Society; dates=2023; title=Early Career Medal"}));
}

void OfficeReadingTest::wordsSymbolsAndTextBoxesAreRead()
{
    QCOMPARE(read(fixtureBytes("word/symbol.docx")).entries.last()->fields.text(key::title),
             "TGF-β signalling at 5 µm");
    QCOMPARE(summariesOf(read(fixtureBytes("word/textbox.docx"))).last(),
             "award: awarder=Box Society; dates=2020; title=Box Prize");
}

void OfficeReadingTest::anOpenDocumentTextIsRead()
{
    const QByteArray content =
        R"(<o:document-content xmlns:o="urn:o" xmlns:t="urn:t"><o:body><o:text>
        <t:p>Ila Voss</t:p><t:h t:outline-level="1">Awards</t:h>
        <t:tracked-changes><t:deletion><t:p>Withdrawn Prize</t:p></t:deletion></t:tracked-changes>
        <t:table><t:table-row><t:table-cell><t:p>2023</t:p></t:table-cell>
        <t:table-cell><t:p>Firn <t:span>Medal</t:span>, Ice Society</t:p></t:table-cell></t:table-row></t:table>
        </o:text></o:body></o:document-content>)";
    const Profile profile = read(
        zipOf({{"mimetype", "application/vnd.oasis.opendocument.text"}, {"content.xml", content}}));
    QCOMPARE(profile.person->fields.text(key::name), "Ila Voss");
    QCOMPARE(summariesOf(profile),
             QStringList{"award: awarder=Ice Society; dates=2023; title=Firn Medal"});
}

void OfficeReadingTest::aNoteInHiddenOpenDocumentTextStaysPrivate()
{
    const QByteArray content =
        R"(<o:document-content xmlns:o="urn:o" xmlns:t="urn:t"><o:automatic-styles>
        <t:style t:name="Hidden"><t:text-properties t:display="none"/></t:style></o:automatic-styles>
        <o:body><o:text><t:p>Ila Voss</t:p><t:h t:outline-level="1">Awards</t:h>
        <t:p>2023 Firn Medal<t:span t:style-name="Hidden"><t:note><t:note-body><t:p>Turned down</t:p>
        </t:note-body></t:note></t:span><o:annotation><t:p>Ask Teo</t:p><t:p>Ask Uma</t:p></o:annotation></t:p>
        </o:text></o:body></o:document-content>)";
    const Profile profile = read(
        zipOf({{"mimetype", "application/vnd.oasis.opendocument.text"}, {"content.xml", content}}));
    QVERIFY(!textOf(profile).contains("Turned down"));
    const QString notes = profile.person->fields.text(key::notes);
    QVERIFY2(notes.contains("Turned down") && notes.contains("Ask Uma"), qPrintable(notes));
}

CURSUS_TEST(OfficeReadingTest)
#include "office_reading_test.moc"
