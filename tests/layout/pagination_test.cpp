#include "support/profiles.h"
#include "workflows/importing.h"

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
    void randomCvsLoseNothingAndStayOnThePage();
    void keptLayoutEqualsAFreshOne();
    void aFaultyThemeNamesItsKey();
};

namespace {

QByteArray awards(int count)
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

bool runsAreApartAndInside(const Line &line, double pageWidth)
{
    QList<GlyphRun> runs = line.runs;
    std::ranges::sort(runs, {}, &GlyphRun::left);
    double right = 30 - line.origin.x();
    for (const GlyphRun &run : std::as_const(runs)) {
        if (run.left < right - 1)
            return false;
        right = run.right;
    }
    return line.origin.x() + right < pageWidth - 30;
}

QStringList placesOf(const Pages &pages)
{
    QStringList places;
    for (const Page &page : pages.pages) {
        for (const Line &line : page.lines)
            places.append(textOf(line)
                          + QString(" at %1, %2").arg(line.origin.x()).arg(line.origin.y()));
    }
    return places;
}

} // namespace

void PaginationTest::headingNeverEndsAPage()
{
    Pipeline pipeline;
    for (int count = 1; count <= 80; ++count) {
        const Profile profile = profileWith(
            awards(count)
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
        awards(15) + R"(, {"kind": "project", "name": "Long", "text": [)"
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
    Profile profile = profileWith(awards(95));
    QCOMPARE(pagesOf(profile).pages.size(), 3);
    profile.variants[0].maxPages = 2;
    QCOMPARE(pagesOf(profile).pages.size(), 2);
    QCOMPARE(pagesOf(profile).linesOverLimit, 0);

    profile.variants[0].maxPages = 1;
    const Pages over = pagesOf(profile);
    QCOMPARE(over.linesOverLimit, bodyOf(over.pages[1]).size());
    QCOMPARE(bodyOf(over.pages[0]).size() + over.linesOverLimit, 95 + 2);
    QCOMPARE(over.pages[1].lines.first().runs.first().font.size, 9 * unitsPerPoint);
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

void PaginationTest::randomCvsLoseNothingAndStayOnThePage()
{
    for (quint32 seed = 0; seed < 15; ++seed) {
        QRandomGenerator random(seed);
        const CvRequest request = requestFor(randomProfile(random, 40));
        const Pages pages = Pipeline().pages(request).value();
        QHash<EntryId, QString> printed;
        for (const Page &page : pages.pages) {
            QVERIFY(bodyOf(page).last().text(Role::Heading).isEmpty());
            double bottom = 0;
            for (const Line &line : page.lines) {
                QCOMPARE_GE(line.origin.y() + 0.01, bottom);
                bottom = line.origin.y() + line.height;
                QVERIFY2(runsAreApartAndInside(line, pages.size().width()),
                         qPrintable(textOf(line)));
                printed[line.entry] += line.text(Role::Text);
            }
            QCOMPARE_LT(bottom, pages.size().height() - 20);
        }
        const Document document = Pipeline().document(request).value();
        for (const DocumentSection &section : document.sections) {
            for (const auto &[number, item] : section.items) {
                QString words = item->title.toString() + item->subtitle.toString() + item->place
                                + item->date + item->footer().toString();
                for (const Block &block : item->body)
                    words += block.text.toString();
                QCOMPARE(lettersOf(printed.value(item->entry)), lettersOf(words));
            }
        }
    }
}

void PaginationTest::keptLayoutEqualsAFreshOne()
{
    QRandomGenerator random(5);
    Profile profile = randomProfile(random, 30);
    Pipeline kept;
    for (int round = 0; round < 10; ++round) {
        Entry entry = *profile.entries.at(random.bounded(profile.entries.size()));
        const Field &field = entry.kind->fields.at(random.bounded(3));
        entry.fields.set(field.key, randomValue(field, random));
        profile.replace(entry);
        QCOMPARE(placesOf(kept.pages(requestFor(profile)).value()), placesOf(pagesOf(profile)));
    }
}

void PaginationTest::aFaultyThemeNamesItsKey()
{
    QCOMPARE(Theme::named("classic", {{"size", 200}}).error().place, "$.size");
    QCOMPARE(Theme::named("classic", {{"accentColor", "reddish"}}).error().place, "$.accentColor");
    QVERIFY(Theme::named("baroque").error().cause.contains("classic"));
}

QTEST_MAIN(PaginationTest)
#include "pagination_test.moc"
