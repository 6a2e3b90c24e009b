#include "check/letter_checks.h"
#include "compose/length.h"
#include "formats/members.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/checks.h"
#include "workflows/output_formats.h"
#include "workflows/pipeline.h"
#include "workflows/presets.h"

#include <QBuffer>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class ProseTest : public QObject
{
    Q_OBJECT

private slots:
    void aLetterIsArrangedAsItsLanguageExpects_data();
    void aLetterIsArrangedAsItsLanguageExpects();
    void worksAreCitedByTheNumbersOfACv();
    void withoutACvWorksAreListedInTheOrderOfCitation();
    void aWorkThatTheCvLacksIsListedUnderALetter();
    void aCitationOfADeletedWorkIsAWarning();
    void numberedListsCountInEveryFormat();
    void aFigureLeavesNoHoleAndKeepsItsCaption();
    void wordsAreCountedAsWordProcessorsDo();
    void aLimitCoversItsSubsectionsAndDropsNothing();
    void proseIsNeverShrunkToItsPageLimit();
    void whatADocumentSaysIsInNoOtherExport();
    void aFormerInstitutionIsFoundByAnyOfItsNames_data();
    void aFormerInstitutionIsFoundByAnyOfItsNames();
    void aBiographyIsDraftedFromWhatFullShows();
    void fundersDraftsHaveTheirHeadingsAndNoPhoto();
    void aSixthExampleForNsfIsAFinding();
    void aLettersReferencesFollowItsSignature();
};

namespace {

constexpr auto threePapers =
    R"({"id": "a", "kind": "publication", "type": "article", "title": "Alpha", "dates": "2019", "note": "Hush", "notes": "Private"},
       {"id": "b", "kind": "publication", "type": "article", "title": "Beta", "dates": "2021"},
       {"id": "c", "kind": "publication", "type": "book", "title": "Gamma", "dates": "2023"})";

QString documentText(const QByteArray &documents, const QByteArray &entries = {})
{
    return QString::fromUtf8(
        exported(requestForDocument(profileWithDocuments(documents, entries), "D"), "txt"));
}

QByteArray citing(const QByteArray &settings, const QByteArray &full = {})
{
    return R"({"name": "Full", "complete": true, )" + full
           + R"( "sections": [{"rule": {"kinds": ["publication"]},
                "numbering": "down-by-type", "hiddenFields": ["note"]}]},
              {"name": "D", "type": "statement", )"
           + settings + R"( "sections": [{"intro": {"spans": ["See ",
                {"text": "[x]", "link": "cite:b"}, " ", {"text": "[y]", "link": "cite:a"}, " and ",
                {"text": "[z]", "link": "cite:c"}, "."]}}]})";
}

Section paragraphsOfProse(int count)
{
    Section section{.id = SectionId::random(), .title = "Aims"};
    for (int i = 0; i < count; ++i)
        section.intro.append({QString("Paragraph %1 of the plan goes on. ").arg(i).repeated(8)});
    return section;
}

Variant startedFrom(const QString &key, Preset::Group group, const Profile &profile)
{
    const QList<Preset> &all = presets(group);
    return documentFrom(*std::ranges::find(all, key, &Preset::key), profile, profile.fullVariant(),
                        "en", today());
}

} // namespace

void ProseTest::aLetterIsArrangedAsItsLanguageExpects_data()
{
    QTest::addColumn<QByteArray>("language");
    QTest::addColumn<QString>("text");
    QTest::newRow("en")
        << QByteArray("en")
        << "March 1, 2026|Dr. Pell\nArden\n1 High St|Post|Dear Dr. Pell,|Body.|Sincerely,|Ila Voss";
    QTest::newRow("en-GB") << QByteArray("en-GB")
                           << "1 March 2026|Dr. Pell\nArden\n1 High St|Dear Dr. "
                              "Pell,|Post|Body.|Yours sincerely,|Ila Voss";
    QTest::newRow("de") << QByteArray("de")
                        << "Dr. Pell\nArden\n1 High St|1. März 2026|Post|Sehr geehrte Damen und "
                           "Herren,|Body.|Mit freundlichen Grüßen|Ila Voss";
    QTest::newRow("es") << QByteArray("es")
                        << "1 de marzo de 2026|Dr. Pell\nArden\n1 High St|Post|Estimados miembros "
                           "de la comisión:|Body.|Atentamente,|Ila Voss";
    QTest::newRow("fr") << QByteArray("fr")
                        << "1 High St|1er mars 2026|Post|Madame, Monsieur,|Body.";
    QTest::newRow("zh") << QByteArray("zh") << "Body.|此致\n敬礼！|Ila Voss|2026年3月1日";
}

void ProseTest::aLetterIsArrangedAsItsLanguageExpects()
{
    QFETCH(QByteArray, language);
    QFETCH(QString, text);
    const QString letter =
        documentText(R"({"name": "D", "type": "letter", "language": ")" + language + R"(",
        "letter": {"recipient": "Dr. Pell", "institution": "Arden", "address": "1 High St", "subject": "Post"},
        "sections": [{"intro": "Body."}]})");
    QVERIFY2(letter.contains(text.replace(u'|', "\n\n")), qPrintable(letter));
}

void ProseTest::worksAreCitedByTheNumbersOfACv()
{
    const QString text = documentText(citing(R"("numbersFrom": "Full",)"), threePapers);
    QVERIFY2(text.endsWith("See [J2, J1] and [B1].\n"), qPrintable(text));
}

void ProseTest::withoutACvWorksAreListedInTheOrderOfCitation()
{
    const QString text = documentText(citing({}), threePapers);
    QVERIFY2(
        text.contains(QRegularExpression(
            R"((?s)See \[1, 2\] and \[3\].*References.*\[1\] Beta.*\[2\] Alpha.*\[3\] Gamma)")),
        qPrintable(text));
    QVERIFY(!text.contains("Hush") && !text.contains("Private"));
}

void ProseTest::aWorkThatTheCvLacksIsListedUnderALetter()
{
    const QString text = documentText(
        citing(R"("numbersFrom": "Full",)", R"("hiddenEntries": ["c"],)"), threePapers);
    QVERIFY2(text.contains("See [J2, J1] and [a].") && text.contains("[a] Gamma"),
             qPrintable(text));
}

void ProseTest::aCitationOfADeletedWorkIsAWarning()
{
    Profile profile = profileWithDocuments(citing({}), threePapers);
    profile.entries.removeLast();
    const Document document = Pipeline().document(requestForDocument(profile, "D")).value();
    QCOMPARE(document.warnings.size(), 1);
    QVERIFY(document.warnings.first().cause.contains("[z]"));
}

void ProseTest::numberedListsCountInEveryFormat()
{
    const CvRequest request = requestForDocument(
        profileWithDocuments(
            R"({"name": "D", "type": "statement", "sections": [{"intro": [{"bullet": "One", "numbered": true},
            {"bullet": "Inner", "numbered": true, "nested": true}, {"bullet": "Two", "numbered": true}, "Then",
            {"bullet": "Anew", "numbered": true}]}]})"),
        "D");
    QVERIFY(exported(request, "txt").endsWith("1. One\n  a. Inner\n2. Two\n\nThen\n\n1. Anew\n"));
    QVERIFY(exported(request, "md").endsWith("1. One\n   1. Inner\n2. Two\n\nThen\n\n1. Anew\n"));
    QVERIFY(exported(request, "html")
                .contains("<ol><li>One\n<ol><li>Inner</li>\n</ol></li>\n<li>Two</li>\n</ol>"));
    QCOMPARE(Members::ofZip(exported(request, "docx"))
                 .value()
                 .read("word/document.xml")
                 .value()
                 .count("<w:numPr>"),
             4);
    QStringList labels;
    const Pages pages = Pipeline().pages(request).value();
    for (const Line &line : pages.pages.first().lines)
        labels.append(line.text(Role::Label));
    QCOMPARE(labels.join(u' ').simplified(), "1. a. 2. 1.");
}

void ProseTest::aFigureLeavesNoHoleAndKeepsItsCaption()
{
    QBuffer file;
    QImage image(300, 300, QImage::Format_RGB32);
    image.fill(Qt::gray);
    image.save(&file, "PNG");
    Profile profile = profileWithDocuments(R"({"name": "D", "type": "statement"})");
    profile.assets.insert("plot", Asset::picture(file.data()).value_or(Asset()));
    for (int after = 0; after <= 20; ++after) {
        CvRequest request = requestForDocument(profile, "D");
        request.variant.sections = {paragraphsOfProse(30)};
        request.variant.sections.first().figures = {
            {.picture = "plot", .caption = QString("Ice"), .after = after}};
        const Pages pages = Pipeline().pages(request).value();
        int figures = 0;
        for (const Page &page : pages.pages) {
            const auto picture = std::ranges::find_if(
                page.lines, [](const Line &line) { return !line.pictures.isEmpty(); });
            if (picture != page.lines.end()) {
                ++figures;
                QCOMPARE(textOf(*(picture + 1)), "Figure 1. Ice");
            }
            // The last line is the page's number.
            if (&page != &pages.pages.last())
                QCOMPARE_GT(page.lines.at(page.lines.size() - 2).origin.y(), 700);
        }
        QCOMPARE(figures, 1);
    }
}

void ProseTest::wordsAreCountedAsWordProcessorsDo()
{
    Length length;
    length.add("It's  a well-known 冰川 fact.");
    QCOMPARE(length.words, 6);
    QCOMPARE(length.characters, 27);
}

void ProseTest::aLimitCoversItsSubsectionsAndDropsNothing()
{
    const CvRequest request = requestForDocument(
        profileWithDocuments(
            R"({"name": "D", "type": "statement", "maxWords": 9, "maxCharacters": 20, "sections": [
            {"title": "Aims", "limits": {"words": 4}, "intro": "One two.", "subsections": [{"title": "More", "intro": "Three four."}]},
            {"title": "Means", "limits": {"words": 2}, "intro": "Five six."}]})"),
        "D");
    for (const QString &format : QStringList{"pdf", "docx", "html", "md", "txt"}) {
        QCOMPARE(outputFormatNamed(format)->write(request).value().overruns,
                 (QStringList{"“D” has 41 characters, and its limit is 20.",
                              "“Aims” has 5 words, and its limit is 4."}));
    }
    QVERIFY(exported(request, "txt").contains("Three four."));
}

void ProseTest::proseIsNeverShrunkToItsPageLimit()
{
    CvRequest request =
        requestForDocument(profileWithDocuments(R"({"name": "D", "type": "statement"})"), "D");
    request.variant.sections = {paragraphsOfProse(3), paragraphsOfProse(14)};
    const Pages free = Pipeline().pages(request).value();
    request.variant.maxPages = 1;
    for (Section &section : request.variant.sections)
        section.limits.pages = 1;
    const Pages limited = Pipeline().pages(request).value();
    QCOMPARE(limited.pages.first().lines.size(), free.pages.first().lines.size());
    QCOMPARE(limited.overruns.size(), 2);
    QVERIFY(limited.overruns.first().startsWith("“D” is over its page limit"));
    QVERIFY(limited.overruns.last().startsWith("“Aims” takes 1."));
}

void ProseTest::whatADocumentSaysIsInNoOtherExport()
{
    const Profile profile = profileWithDocuments(
        R"({"id": "d", "name": "D", "type": "letter", "letter": {"institution": "Secret", "formerInstitutions": ["Former"]},
            "shownBullets": ["s"], "sections": [{"intro": "Secret", "prompt": "Prompt"},
            {"rule": {"kinds": ["publication"]}, "hiddenFields": ["text"]}]})",
        R"({"kind": "publication", "title": "Alpha", "text": ["Abstract", {"id": "s", "paragraph": "Secret sentence", "onlyIn": ["d"]}]})");
    for (const QString &format :
         QStringList{"txt", "md", "html", "jsonresume", "bibtex", "csl-json"}) {
        QVERIFY2(!exported(requestFor(profile), format).contains("Secret"), qPrintable(format));
        const QByteArray own = exported(requestForDocument(profile, "D"), format);
        QVERIFY2(!own.contains("Former") && !own.contains("Prompt") && !own.contains("Abstract"),
                 qPrintable(format));
    }
    QVERIFY(exported(requestForDocument(profile, "D"), "txt").contains("Secret sentence"));
}

void ProseTest::aFormerInstitutionIsFoundByAnyOfItsNames_data()
{
    QTest::addColumn<QString>("former");
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("found");
    QTest::newRow("whole") << "University of Arden" << "I love the University of Arden."
                           << "University of Arden";
    QTest::newRow("short") << "University of Arden" << "Arden’s faculty is strong." << "Arden";
    QTest::newRow("in a word") << "University of Arden" << "The Ardennes, and any University."
                               << "";
    QTest::newRow("shared with the new one")
        << "Brill State University" << "At Brill I would teach." << "";
    QTest::newRow("where I studied") << "Tarnby College" << "At Tarnby I learned much." << "";
    QTest::newRow("Chinese") << "北原大学" << "我希望加入北原大学任教。" << "北原大学";
}

void ProseTest::aFormerInstitutionIsFoundByAnyOfItsNames()
{
    QFETCH(QString, former);
    QFETCH(QString, text);
    QFETCH(QString, found);
    const Profile profile =
        profileWith(R"({"kind": "education", "institution": "Tarnby Institute"})");
    const Variant letter{
        .sections = {{.intro = {{text}}}},
        .letter = {.institution = "Brill University", .formerInstitutions = {former}}};
    QCOMPARE(checkFormerInstitutions(profile, letter.letter, letter).value(0).fix.wrong, found);
}

void ProseTest::aBiographyIsDraftedFromWhatFullShows()
{
    const Profile profile = profileWithDocuments(
        R"({"name": "Full", "complete": true, "hiddenEntries": ["h"]})",
        R"({"kind": "position", "role": "Lecturer", "organization": "Arden", "dates": "2020 - present"},
           {"kind": "position", "role": "Fellow", "organization": "Brill", "dates": "2017 - 2020"},
           {"kind": "education", "degree": "PhD", "institution": "Tarnby", "dates": "2016"},
           {"kind": "grant", "title": "Ice", "funder": "NSF", "status": "not-funded"},
           {"kind": "publication", "title": "Ice", "venue": "Nature", "status": "under-review"},
           {"id": "h", "kind": "award", "title": "Hidden Medal"})");
    QCOMPARE(
        toPlainText(
            startedFrom("biography", Preset::Group::Application, profile).sections.first().intro),
        "Ila Voss is Lecturer at Arden. Voss received the PhD from Tarnby.");
}

void ProseTest::fundersDraftsHaveTheirHeadingsAndNoPhoto()
{
    for (const Preset &preset : presets(Preset::Group::Funder)) {
        CvRequest request = requestFor(showcase());
        request.variant = startedFrom(preset.key, Preset::Group::Funder, request.profile);
        const Document document = Pipeline().document(request).value();
        QVERIFY(!document.header.photo && document.warnings.isEmpty());
        QCOMPARE(request.theme().value().size, 11);
        for (const Section &section : std::as_const(request.variant.sections))
            QVERIFY(section.title.isEmpty()
                    || std::ranges::contains(document.sections, section.title,
                                             &DocumentSection::title));
    }
}

void ProseTest::aSixthExampleForNsfIsAFinding()
{
    CvRequest request = requestFor(profileWith({}));
    request.variant = startedFrom("nsf-synergistic", Preset::Group::Funder, request.profile);
    QCOMPARE(request.theme().value().sideMargin, 72);
    LongText &examples = request.variant.sections.first().intro;
    examples = LongText(5, {QString("Outreach"), Block::Level::Bullet});
    QCOMPARE(checkCv(request, {}).size(), 0);
    examples.append(examples.first());
    QCOMPARE(checkCv(request, {}).value(0).text, "The list has 6 items, and the funder allows 5.");
}

void ProseTest::aLettersReferencesFollowItsSignature()
{
    const Profile profile = profileWithDocuments(
        R"({"name": "Letter", "type": "letter", "letter": {"valediction": "Farewell"}, "sections":
            [{"intro": {"spans": ["As shown ", {"text": "[Voss]", "link": "cite:p"}]}}]})",
        R"({"id": "p", "kind": "publication", "title": "Tides under ice", "authors": "Ila Voss"})");
    const CvRequest request = requestForDocument(profile, "Letter");
    QString printed;
    const Pages pages = Pipeline().pages(request).value();
    for (const Line &line : pages.pages.first().lines)
        printed += textOf(line);
    QStringList texts{printed};
    for (const QString &format : QStringList{"txt", "md", "html", "latex"})
        texts.append(QString::fromUtf8(exported(request, format)));
    for (const QString &text : std::as_const(texts)) {
        QCOMPARE(text.count("Farewell"), 1);
        QCOMPARE_LT(text.indexOf("Farewell"), text.indexOf("Tides under ice"));
    }
}

CURSUS_TEST(ProseTest)
#include "prose_test.moc"
