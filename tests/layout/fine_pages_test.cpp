#include "compose/typography.h"
#include "layout/flow.h"
#include "layout/shaper.h"
#include "layout/table_widths.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/pipeline.h"

#include <QFile>
#include <QFontDatabase>
#include <QJsonDocument>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class FinePagesTest : public QObject
{
    Q_OBJECT

private slots:
    void wordsThatBelongTogetherStayOnOneLine();
    void tiesAreInTheWebPageUnlessTheCvSwitchesThemOff();
    void aDoiIsNotAloneOnItsLine();
    void plusSignsAndSmallCapitalsAreSpacedWell();
    void latinModernKeepsToItsTenPointDesign();
    void columnsAreAsWideAsTheirContentNeeds();
    void aNearlyEmptyLastPageIsAbsorbed();
    void aYearIsPrintedOnceOnEachPage();
    void anUndatedEntrySeemsToShareNoYear();
    void theSidebarIsOnTheFirstPageAndIsReadLast();
    void eachThemeKeyChangesThePages();
};

namespace {

/// Differs for pages that look different.
size_t lookOf(const Pages &pages)
{
    size_t hash = 0;
    for (const Page &page : pages.pages) {
        for (const Line &line : page.lines) {
            hash = qHashMulti(hash, line.origin.x(), line.origin.y(), line.drawings.size(),
                              line.pictures.size());
            for (const Rectangle &rule : line.rules)
                hash = qHashMulti(hash, rule.bounds.height(), rule.bounds.width(), rule.color);
            for (const GlyphRun &run : line.runs)
                hash = qHashMulti(hash, run.font, run.color, run.text, run.right,
                                  run.glyphs.first().index);
        }
    }
    return hash;
}

} // namespace

void FinePagesTest::wordsThatBelongTogetherStayOnOneLine()
{
    const Shaper shaper(Theme::named("classic").value(), "en");
    const RichText text = withTies(
        RichText(QString("Ice and firn under the snow of the north, with "))
        + keptWhole(QString("Ila Voss")).bold()
        + QString(" and T. Marn, in a long book on pp. 12, as taught in Fall 2023 to all of us"));
    for (int width = 200; width < 420; width += 3) {
        QString lines;
        for (const Line &line : shaper.shape(text, {}, {0, double(width)}))
            lines += textOf(line) + u'\n';
        for (const QString &tied :
             QStringList{"Ila Voss", "T. Marn", "pp. 12", "Fall 2023", "of us"})
            QVERIFY2(lines.contains(tied), qPrintable(lines));
    }
}

void FinePagesTest::tiesAreInTheWebPageUnlessTheCvSwitchesThemOff()
{
    CvRequest request =
        requestFor(profileWith(R"({"kind": "publication", "title": "Ice", "type": "chapter",
        "authors": "Ila Voss, T. Marn", "venue": "Firn", "pages": "12–20", "status": "in-press"},
        {"kind": "teaching", "title": "Ice", "dates": "Fall 2023"})"));
    const QStringList tied{"Ila\u00a0Voss", "T.\u00a0Marn", "In\u00a0press", "Fall\u00a02023"};
    for (const QString &words : tied)
        QVERIFY2(exported(request, "html").contains(words.toUtf8()), qPrintable(words));
    QVERIFY(!exported(request, "txt").contains("\u00a0"));
    request.variant.fineTypography = false;
    QVERIFY(!exported(request, "html").contains("\u00a0"));
}

void FinePagesTest::aDoiIsNotAloneOnItsLine()
{
    const Shaper shaper(Theme::named("classic").value(), "en");
    const QString text = "Ila Voss and Teo Marn. Ice and firn under the snow of the north. Journal "
                         "of Cold Regions 12, 2024. doi:10.1234/jcr.2024.0012";
    for (int width = 380; width < 520; width += 5)
        QVERIFY(!textOf(shaper.shape(text, {}, {0, double(width)}).last()).startsWith("doi:"));
}

void FinePagesTest::latinModernKeepsToItsTenPointDesign()
{
    const QDir folder(CURSUS_LATIN_MODERN);
    for (const QString &file :
         folder.entryList({"lmroman7-*.otf", "lmroman10-*.otf"}, QDir::Files, QDir::Reversed))
        QFontDatabase::addApplicationFont(folder.filePath(file));
    const Shaper shaper(Theme::named("classic", {{"font", "Latin Modern Roman"}}).value(), "en");
    const RichText word(QString("Firn"));
    QStringList styles;
    for (const RichText &text : {word, word.bold(), word.emphasised()})
        styles.append(shaper.shape(text, {}, {0, 300}).first().runs.first().font.style);
    QCOMPARE(styles, (QStringList{"10 Regular", "10 Bold", "10 Italic"}));
}

void FinePagesTest::plusSignsAndSmallCapitalsAreSpacedWell()
{
    const Shaper charis(Theme::named("compact").value(), "en");
    QCOMPARE_LT(charis.widthOf(QString("C++")), charis.widthOf(QString("+C+")) - 1);
    const Shaper inter(Theme::named("ledger").value(), "en");
    const RichText heading(QString("Skills in it"));
    QCOMPARE_GT(inter.widthOf(heading, {.smallCaps = true}), inter.widthOf(heading));
    QCOMPARE(textOf(inter.shape(heading, {.smallCaps = true}, {0, 300}).first()), "Skills in it");
}

void FinePagesTest::columnsAreAsWideAsTheirContentNeeds()
{
    const auto column = [](const QString &text) {
        return TableColumn{.head = "A",
                           .longestLines = {text},
                           .longestWords = {text.section(u' ', 0, 0)},
                           .meanLength = double(text.size())};
    };
    const QList<double> widths =
        tableWidths({column("PhD"), column(QString("word ").repeated(60)), column("Fall 2023")},
                    100, [](const RichText &text) { return double(text.toString().size()); });
    QCOMPARE(qRound(widths[0]), 3);
    QCOMPARE(qRound(widths[1]), 88);
    QCOMPARE(qRound(widths[2]), 9);
}

void FinePagesTest::aNearlyEmptyLastPageIsAbsorbed()
{
    const FlowLine entry{{.height = 10}, 10};
    QCOMPARE(paginate(Flow(52, entry), 0, 1000).size(), 1);
    QCOMPARE(paginate(Flow(58, entry), 0, 1000).size(), 2);
}

void FinePagesTest::aYearIsPrintedOnceOnEachPage()
{
    const Pages pages = pagesOf(profileWith(
        QByteArrayList(120, R"({"kind": "award", "title": "Ice", "dates": "2020-05"})").join(','),
        R"({"rule": {"kinds": ["award"]}, "layout": "year-in-margin"})"));
    QCOMPARE_GT(pages.pages.size(), 1);
    for (const Page &page : pages.pages)
        QCOMPARE(std::ranges::count_if(
                     page.lines, [](const Line &line) { return textOf(line).startsWith("2020"); }),
                 1);
}

void FinePagesTest::anUndatedEntrySeemsToShareNoYear()
{
    const Pages pages = pagesOf(profileWith(
        R"({"kind": "award", "title": "A", "dates": "2020"}, {"kind": "award", "title": "B", "dates": "2020"}, {"kind": "award", "title": "C"})",
        R"({"rule": {"kinds": ["award"]}, "layout": "year-in-margin"})"));
    QStringList lines;
    for (const Line &line : pages.pages.first().lines.last(3))
        lines.append(textOf(line));
    QCOMPARE(lines, (QStringList{"2020A", "2020B", "C"}));
}

void FinePagesTest::theSidebarIsOnTheFirstPageAndIsReadLast()
{
    const Pages pages = Pipeline().pages(requestFor(showcase(), "sidebar")).value();
    const QList<Line> &first = pages.pages.first().lines;
    const double edge = pages.pages.first().sidebar.value_or(Rectangle()).bounds.left();
    const auto isPastEdge = [&](const Line &line) {
        return std::ranges::any_of(
            line.runs, [&](const GlyphRun &run) { return line.origin.x() + run.right > edge; });
    };
    QString side;
    // The last line is the page's number.
    for (const Line &line : first.first(first.size() - 1)) {
        QVERIFY(line.runs.isEmpty() || line.isInSidebar == isPastEdge(line));
        QVERIFY(line.isInSidebar || side.isEmpty());
        side += line.isInSidebar ? textOf(line) : QString();
    }
    QVERIFY2(side.contains("ila.voss@example.org") && side.contains("Skills"), qPrintable(side));
    QVERIFY(!pages.pages[1].sidebar);
    QCOMPARE_GT(std::ranges::count_if(pages.pages[1].lines, isPastEdge), 3);
}

void FinePagesTest::eachThemeKeyChangesThePages()
{
    QJsonObject changes =
        QJsonDocument::fromJson(R"({"font": "Lato", "headingFont": "Lato", "codeFont": "Lato",
        "textColor": "red", "mutedColor": "red", "accentColor": "red", "linkColor": "red", "headerAlignment": "split",
        "headingStyle": "margin", "dates": "right", "entryHead": "inline", "runningLine": "header", "doi": "icon",
        "entries": [{"kind": "education", "lead": "institution"}], "bold": false, "continuedLine": false,
        "contactIcons": false,
        "oldStyleFigures": true, "marginWidth": 7, "headerRule": 1,
        "familyNameBold": true, "handles": true, "sidebarWidth": 14})")
            .object();
    QFile file(":/themes/classic.json");
    QVERIFY(file.open(QIODevice::ReadOnly));
    const QJsonObject classic = QJsonDocument::fromJson(file.readAll()).object();
    for (const QString &key : classic.keys()) {
        const QJsonValue value = classic.value(key);
        if (!changes.contains(key))
            changes.insert(key, value.isBool() ? QJsonValue(!value.toBool())
                                               : QJsonValue(value.toDouble() * 1.1));
    }

    Profile profile = showcase();
    Entry coded{.id = EntryId("code"), .kind = &kindOf(KindId::Award)};
    coded.fields.set(key::title, RichText(Span{.text = "make", .code = true}));
    profile.entries.append(share(coded));
    Entry person = *profile.person;
    person.fields.set(key::links, Links{{.url = "https://github.com/ila-voss"}});
    profile.replace(person);
    CvRequest request = requestFor(profile, "classic");
    const auto lookWith = [&](const QString &key) {
        request.variant.themeOverrides = {{"dates", "left"}, {"contactIcons", true}};
        if (!key.isEmpty())
            request.variant.themeOverrides.insert(key, changes.value(key));
        return lookOf(Pipeline().pages(request).value());
    };
    const size_t usual = lookWith({});
    QCOMPARE(lookWith({}), usual);
    for (const QString &key : changes.keys())
        QVERIFY2(lookWith(key) != usual, qPrintable(key));
}

CURSUS_TEST(FinePagesTest)
#include "fine_pages_test.moc"
