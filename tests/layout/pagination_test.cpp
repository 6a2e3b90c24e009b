#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/importing.h"
#include "workflows/layout_samples.h"
#include "workflows/pipeline.h"

#include <QJsonArray>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class PaginationTest : public QObject
{
    Q_OBJECT

private slots:
    void headingNeverEndsAPage();
    void longEntrySplitsWithoutAHole();
    void manualBreakLeavesNoBlankPage();
    void pageLimitTightensOrSaysByHowMuch();
    void longLinksWrapAndKeepTheirTarget();
    void aCharacterWithoutAFontKeepsItsTextAndWarns();
    void aScriptThatNoFontCanShapeKeepsItsText();
    void randomCvsLoseNothingAndStayOnThePage();
    void aSidebarLeavesNoEmptyPageBehindIt();
    void aFaultyThemeNamesItsKey();
    void aTablesHeadRepeatsOnEachPage();
    void noParagraphLeavesOneLineOnAPage();
    void justifiedTextIsHyphenatedButNotInNames();
    void oneMissingSignChangesNoOtherFont();
    void aHebrewSentenceEndsAtItsLeft();
    void aReferenceWithoutANumberHangs();
};

namespace {

QByteArray awardsJson(int count)
{
    QByteArrayList entries;
    for (int i = 0; i < count; ++i)
        entries.append(R"({"kind": "award", "title": "Award )" + QByteArray::number(i) + "\"}");
    return entries.join(',');
}

QList<Line> bodyOf(const Page &page)
{
    QList<Line> lines = page.lines;
    lines.removeIf([](const Line &line) { return !line.text(Role::Furniture).isEmpty(); });
    return lines;
}

QString lettersOf(QString text)
{
    text.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    std::ranges::sort(text);
    return text;
}

QString wordsOwedFor(const NumberedItem &numbered, const DocumentSection &section,
                     const Pages &pages)
{
    const Item &item = *numbered.item;
    const auto beginsWithItem = [&](const Page &page) {
        const Line first = bodyOf(page).value(0);
        return first.entry == item.entry
               && first.text(Role::Text).startsWith(item.rows.first().margin.toString());
    };
    const bool hasYear = !numbered.repeatsYear || std::ranges::any_of(pages.pages, beginsWithItem);
    QString words = item.footer().toString();
    QList<LongText> texts = section.cellsOf(numbered);
    for (const ItemRow &row : item.rows) {
        words += (hasYear ? row.margin.toString() : QString()) + row.right.toString();
        texts.append(row.text);
    }
    for (const LongText &text : std::as_const(texts)) {
        for (const Block &block : text)
            words += block.text.toString();
    }
    return words;
}

/// `boxes` are those of the page's earlier runs.
bool runsAreApartAndInside(const Line &line, QSizeF page, QList<QRectF> &boxes)
{
    for (const GlyphRun &run : line.runs) {
        const QRectF box(line.origin.x() + run.left + 1, line.origin.y() + run.glyphs.first().y - 4,
                         std::max(0.0, run.right - run.left - 2), 4);
        const auto touches = [&](const QRectF &other) { return other.intersects(box); };
        if (box.left() < 30 || box.right() > page.width() - 30 || box.bottom() > page.height() - 20
            || std::ranges::any_of(boxes, touches))
            return false;
        boxes.append(box);
    }
    return true;
}

} // namespace

void PaginationTest::headingNeverEndsAPage()
{
    Pipeline pipeline;
    for (int count = 1; count <= 80; ++count) {
        const Profile profile = profileWith(
            awardsJson(count)
            + R"(, {"kind": "talk", "title": "Last", "event": "Event", "text": "Text"})");
        const Pages pages = pipeline.pages(requestFor(profile)).value();
        const QList<Line> lines = bodyOf(pages.pages.last());
        QVERIFY(lines.size() >= 4);
        QCOMPARE(textOf(lines[lines.size() - 4]), "Talks");
    }
}

void PaginationTest::longEntrySplitsWithoutAHole()
{
    const Pages pages = pagesOf(profileWith(
        awardsJson(15) + R"(, {"kind": "project", "name": "Long", "text": [)"
        + QByteArray(R"({"bullet": "Point"},)").repeated(89) + R"({"bullet": "ENDMARK"}]})"));
    QCOMPARE_GT(bodyOf(pages.pages.first()).last().origin.y(), pages.size().height() - 100);
    QVERIFY(textOf(bodyOf(pages.pages.last()).last()).endsWith("ENDMARK"));
}

void PaginationTest::manualBreakLeavesNoBlankPage()
{
    const Pages pages = pagesOf(profileWith(
        R"({"kind": "award", "title": "A"}, {"kind": "talk", "title": "T"})",
        R"({"rule": {"kinds": ["award"]}}, {"rule": {"kinds": ["talk"]}, "pageBreak": true})"));
    QCOMPARE(pages.pages.size(), 2);
    QCOMPARE(textOf(pages.pages[1].lines.first()), "Talks");
    QCOMPARE(textOf(pages.pages[1].lines.last()), "Ila Voss2 of 2");
}

void PaginationTest::pageLimitTightensOrSaysByHowMuch()
{
    Profile profile = profileWith(awardsJson(95));
    QCOMPARE(pagesOf(profile).pages.size(), 3);
    profile.variants[0].maxPages = 2;
    QCOMPARE(pagesOf(profile).pages.size(), 2);
    QCOMPARE(pagesOf(profile).linesOverLimit, 0);

    profile.variants[0].maxPages = 1;
    const Pages over = pagesOf(profile);
    QCOMPARE(over.linesOverLimit, bodyOf(over.pages[1]).size());
    QCOMPARE(bodyOf(over.pages[0]).size() + over.linesOverLimit, 95 + 2);
    QCOMPARE(bodyOf(over.pages[1]).first().runs.first().font.size, 9 * unitsPerPoint);
}

void PaginationTest::longLinksWrapAndKeepTheirTarget()
{
    const QByteArray url = "https://example.org/" + QByteArray(160, 'w');
    const Pages pages =
        pagesOf(profileWith(R"({"kind": "project", "name": "P", "links": [")" + url + "\"]}"));
    QString linked;
    for (const Line &line : pages.pages.first().lines) {
        for (const GlyphRun &run : line.runs) {
            QCOMPARE_LT(line.origin.x() + run.right, pages.size().width() - 50);
            if (run.link == QString::fromUtf8(url))
                linked += run.text;
        }
    }
    QCOMPARE(linked.toUtf8(), url.mid(8));
}

void PaginationTest::aCharacterWithoutAFontKeepsItsTextAndWarns()
{
    const QString missing = QString::fromUcs4(U"\U0010FFFD");
    const Pages pages = pagesOf(
        profileWith(R"({"kind": "award", "title": "Of )" + missing.toUtf8() + R"( office"})"));
    QCOMPARE(textOf(pages.pages.first().lines.last()), "Of " + missing + " office");
    QVERIFY(pages.warnings.value(0).cause.endsWith(missing));
}

void PaginationTest::aScriptThatNoFontCanShapeKeepsItsText()
{
    // Few machines have fonts for all of these.
    for (const QString &word : QStringList{"नमस्ते", "ཀཁ", "ខ្មែរ", "தமிழ்", "ಕನ್ನಡ", "සිංහල"}) {
        const Profile profile =
            profileWith(R"({"kind": "award", "title": "Of )" + word.toUtf8() + R"( office"})");
        QCOMPARE(textOf(pagesOf(profile).pages.first().lines.last()), "Of " + word + " office");
        QVERIFY(exported(requestFor(profile), "pdf").startsWith("%PDF"));
    }
}

void PaginationTest::randomCvsLoseNothingAndStayOnThePage()
{
    for (quint32 seed = 0; seed < 27; ++seed) {
        QRandomGenerator random(seed);
        CvRequest request =
            requestFor(randomProfile(random, 40), Theme::names().at(seed % Theme::names().size()));
        request.variant.themeOverrides = {{"justify", seed % 3 == 0}};
        request.variant.sections =
            sectionsOf(fillSections(request.profile, request.variant, today()));
        for (quint32 next = seed; Section &section : request.variant.sections) {
            section = withLayout(section, Section::Layout(++next % Section::layoutKeys.size()));
            section.doi = Section::DoiForm(random.bounded(3));
        }
        const Pages pages = Pipeline().pages(request).value();
        QHash<SectionId, QString> printed;
        for (const Page &page : pages.pages) {
            QVERIFY(bodyOf(page).last().text(Role::Heading).isEmpty());
            double bottom = 0;
            double sideBottom = 0;
            QList<QRectF> boxes;
            for (const Line &line : page.lines) {
                double &above = line.isInSidebar ? sideBottom : bottom;
                QCOMPARE_GE(line.origin.y() + 0.01, above);
                above = line.origin.y() + line.height;
                QVERIFY2(runsAreApartAndInside(line, pages.size(), boxes),
                         qPrintable(textOf(line)));
                if (!line.entry.isNull() && !line.section.isNull())
                    printed[line.section] += line.text(Role::Text);
            }
            QCOMPARE_LT(std::max(bottom, sideBottom), pages.size().height() - 20);
        }
        QHash<SectionId, QString> owed;
        const Document document = Pipeline().document(request).value();
        for (const DocumentSection &section : document.sections) {
            for (const NumberedItem &numbered : section.items)
                owed[section.section] += wordsOwedFor(numbered, section, pages);
        }
        for (const auto &[section, words] : owed.asKeyValueRange())
            QCOMPARE(lettersOf(printed.value(section)), lettersOf(words));
    }
}

void PaginationTest::aSidebarLeavesNoEmptyPageBehindIt()
{
    // One of these lengths lets the narrow column, by itself, absorb its last page.
    QByteArray entries = R"({"kind": "skill", "group": "Ice", "keywords": ["Radar"]})";
    Pipeline pipeline;
    int checked = 0;
    for (int count = 1; count < 140; ++count) {
        entries += R"(, {"kind": "award", "title": "Medal )" + QByteArray::number(count) + R"("})";
        const Pages pages = pipeline.pages(requestFor(profileWith(entries), "sidebar")).value();
        if (pages.pages.size() > 2) {
            QCOMPARE_GT(bodyOf(pages.pages[1]).size(), 30);
            ++checked;
        }
    }
    QCOMPARE_GT(checked, 0);
}

void PaginationTest::aFaultyThemeNamesItsKey()
{
    QCOMPARE(Theme::named("classic", {{"size", 200}}).error().place, "$.size");
    QCOMPARE(Theme::named("classic", {{"accentColor", "reddish"}}).error().place, "$.accentColor");
    const auto placeOfFault = [](const QJsonObject &entry) {
        return Theme::named("classic", {{"entries", QJsonArray{entry}}}).error().place;
    };
    QCOMPARE(placeOfFault({{"kind", "tlak"}}), "$.entries[0].kind");
    QCOMPARE(placeOfFault({{"kind", "talk"}, {"layout", "wide"}}), "$.entries[0].layout");
    QCOMPARE(placeOfFault({{"kind", "talk"}, {"lead", "funder"}}), "$.entries[0].lead");
    QVERIFY(Theme::named("baroque").error().cause.contains("classic"));
}

void PaginationTest::aTablesHeadRepeatsOnEachPage()
{
    const Pages pages = pagesOf(profileWith(
        QByteArray(R"({"kind": "teaching", "title": "Ice", "dates": "2020"},)").repeated(120)
            + R"({"kind": "teaching", "title": "Last"})",
        R"({"rule": {"kinds": ["teaching"]}, "layout": "table", "mergeRepeats": false})"));
    QCOMPARE_GT(pages.pages.size(), 2);
    QCOMPARE(pages.pages[0].lines[2].text(Role::Text), "CourseTerm");
    for (const Page &page : pages.pages.mid(1)) {
        QCOMPARE(page.lines[0].text(Role::Furniture), "Teaching (continued)");
        QCOMPARE(page.lines[1].text(Role::Furniture), "CourseTerm");
    }
}

void PaginationTest::noParagraphLeavesOneLineOnAPage()
{
    const QByteArray paragraph = R"(, {"kind": "project", "name": "P", "text": ")"
                                 + QByteArray("melting water flows ").repeated(40) + "\"}";
    Pipeline pipeline;
    int splits = 0;
    for (int count = 25; count < 45; ++count) {
        const Pages pages =
            pipeline.pages(requestFor(profileWith(awardsJson(count) + paragraph))).value();
        for (const Page &page : pages.pages) {
            const auto lines = std::ranges::count_if(
                page.lines, [](const Line &line) { return textOf(line).contains("flows"); });
            QCOMPARE_NE(lines, 1);
            splits += lines > 0 && &page != &pages.pages.last() ? 1 : 0;
        }
    }
    QCOMPARE_GT(splits, 0);
}

void PaginationTest::justifiedTextIsHyphenatedButNotInNames()
{
    CvRequest request = requestFor(profileWith(
        R"({"kind": "project", "text": ")"
        + QByteArray(
              "Featherstonehaugh investigated characteristically unpredictable accumulation ")
              .repeated(30)
        + "\"}"));
    request.variant.themeOverrides = {{"justify", true}};
    const Pages pages = Pipeline().pages(request).value();
    const QList<Line> lines = pages.pages.first().lines.mid(2);
    QString text;
    for (const Line &line : lines) {
        text += textOf(line) + u'\n';
        if (&line != &lines.last())
            QCOMPARE_LT(std::abs(line.origin.x() + line.runs.last().right - (595 - 64)), 1);
    }
    QVERIFY(text.contains("-\n"));
    QCOMPARE(text.count("Featherstonehaugh"), 30);
    QCOMPARE(text.remove("-\n").count("characteristically"), 30);
}

void PaginationTest::oneMissingSignChangesNoOtherFont()
{
    const Pages pages =
        pagesOf(profileWith(R"({"kind": "news", "text": "A plain sentence ✓ goes on"})"));
    for (const GlyphRun &run : pages.pages.first().lines.last().runs)
        QVERIFY2(run.font.family == "Linux Libertine O" || run.text == "✓", qPrintable(run.text));
}

void PaginationTest::aHebrewSentenceEndsAtItsLeft()
{
    const auto leftmostOf = [](const QByteArray &text) {
        const Pages pages = pagesOf(profileWith(R"({"kind": "news", "text": ")" + text + "\"}"));
        return std::ranges::min(pages.pages.first().lines.last().runs, {}, &GlyphRun::left)
            .text.front();
    };
    QCOMPARE(leftmostOf("מעבדת חישוב."), u'.');
    QCOMPARE(leftmostOf("מעבדת חישוב (GPU) 2021."), u'ב');
}

void PaginationTest::aReferenceWithoutANumberHangs()
{
    const Pages pages = pagesOf(profileWith(R"({"kind": "publication", "title": ")"
                                                + QByteArray("Long ").repeated(60) + "\"}",
                                            R"({"rule": {"kinds": ["publication"]}})"));
    QList<double> lefts;
    for (const Line &line : pages.pages.first().lines) {
        if (textOf(line).startsWith("Long"))
            lefts.append(line.origin.x());
    }
    QCOMPARE_GE(lefts.size(), 3);
    QCOMPARE_GT(lefts[1], lefts[0] + 8);
    QCOMPARE(lefts[2], lefts[1]);
}

CURSUS_TEST(PaginationTest)
#include "pagination_test.moc"
