#include "compose/entry_layouts.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/output_formats.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class EntryLayoutsTest : public QObject
{
    Q_OBJECT

private slots:
    void theDataNamesOnlyFieldsThatExist();
    void aSectionArrangesItsEntries_data();
    void aSectionArrangesItsEntries();
    void noLayoutLosesAField();
    void anUnknownFieldIsNamedInEveryExport();
    void headingNumbersHaveThreeForms();
    void typographyFollowsTheLanguage_data();
    void typographyFollowsTheLanguage();
};

namespace {

QString markdownOf(const Profile &profile)
{
    return QString::fromUtf8(exported(requestFor(profile), "md"));
}

} // namespace

void EntryLayoutsTest::theDataNamesOnlyFieldsThatExist()
{
    for (const Kind &kind : entryKinds()) {
        const KindLayouts &layouts = layoutsOf(kind);
        QStringList fields = layouts.institution.by + layouts.institution.with;
        for (const Term &term :
             layouts.title + layouts.subtitle + layouts.details + patternOf(layouts.columns))
            fields.append(term.field);
        QVERIFY2(!layouts.columns.isEmpty() && layouts.rows.contains(layouts.usual),
                 qPrintable(kind.key));
        for (const QString &field : std::as_const(fields))
            QVERIFY2(kind.field(field) || computedFieldsOf(kind).contains(field),
                     qPrintable(kind.key + u'.' + field));
    }
}

void EntryLayoutsTest::aSectionArrangesItsEntries_data()
{
    QTest::addColumn<QByteArray>("entries");
    QTest::addColumn<QByteArray>("settings");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char *name, const QByteArray &kind, const QByteArrayList &entries,
                        const QByteArray &settings, const QString &expected) {
        const QByteArray start = R"({"kind": ")" + kind + "\", ";
        QTest::newRow(name) << QByteArray(start + entries.join("}, " + start) + '}')
                            << QByteArray(R"({"rule": {"kinds": [")" + kind + "\"]}, " + settings
                                          + '}')
                            << expected;
    };
    const QByteArray degree =
        R"("degree": "PhD", "institution": "Arden", "place": "Bergen", "dates": "2020-06")";
    row("one line", "education", {degree}, R"("layout": "one-line")",
        "**PhD**, Arden, Bergen · Jun 2020");
    row("year", "education", {degree}, R"("layout": "year-in-margin")",
        "2020 · **PhD**, Arden, Bergen");
    row("lead", "education", {degree}, R"("lead": "institution")",
        "### Arden · Jun 2020\n\n*PhD* · Bergen");
    row("bold", "education", {degree}, R"("layout": "run-in", "bold": "institution")",
        "PhD, **Arden**, Bergen · Jun 2020");
    row("paragraph", "award", {R"("title": "Gold", "dates": "2021")", R"("title": "Tin")"},
        R"("layout": "paragraph")", "**Gold** (2021); **Tin**");
    row("venues under a talk", "talk",
        {R"("title": "Ice", "event": "Oslo", "dates": "2023")",
         R"("title": "Firn", "dates": "2022")",
         R"("title": "Ice", "event": "Bern", "dates": "2021")"},
        R"("layout": "list")",
        "### Ice\n\n#### Oslo · 2023\n\n#### Bern · 2021\n\n### Firn · 2022");

    const QByteArray grant =
        R"("title": "Ice", "funder": "NSF", "amount": "USD 50000", "fields": [{"label": "Effort", "value": "10%"}])";
    row("columns", "grant", {grant},
        R"("layout": "table", "columns": ["funder", "title", {"field": "amount", "label": "Total"}, "effort"])",
        "| Funder | Title | Total | effort |\n| --- | --- | ---: | ---: |\n| NSF | Ice | \\$50,000 "
        "| 10% |");
    row("rows", "grant", {grant},
        R"("layout": "rows", "rows": [{"fields": [{"field": "funder", "style": "bold"}, "title"], "right": [{"field": "Effort", "label": "Time"}]}])",
        "**NSF**, Ice · Time: 10%");
    const QByteArray course = R"("institution": "Arden", "title": )";
    row("what all rows say", "teaching", {course + R"("A")", course + R"("B")", course + R"("C")"},
        R"("layout": "table")", "Institution: Arden\n\n| Course |\n| --- |\n| A |\n| B |\n| C |");
    row("a proposal says so", "grant", {R"("title": "Ice", "status": "pending")"},
        R"("layout": "table", "columns": ["title"])", "| Ice<br>Pending |");
    row("a manuscript says so", "publication",
        {R"("title": "Ice", "venue": "Nature", "status": "under-review")"},
        R"("layout": "table", "columns": ["title", "venue"])",
        "| Ice | *Under review at Nature* |");

    const QByteArray paper =
        R"("type": "article", "title": "Ice", "authors": "Teo Marn", "venue": "Firn", "dates": "2020", "doi": "10.5555/1")";
    row("title first", "publication", {paper}, R"("layout": "title-first", "doi": "title")",
        "[**Ice**](https://doi.org/10.5555/1)\n\nTeo Marn. *Firn*, 2020.");
    row("icon", "publication", {paper}, R"("doi": "icon")",
        "Teo Marn. Ice. *Firn*, 2020. [↗](https://doi.org/10.5555/1)");
}

void EntryLayoutsTest::aSectionArrangesItsEntries()
{
    QFETCH(QByteArray, entries);
    QFETCH(QByteArray, settings);
    QFETCH(QString, expected);
    QCOMPARE(markdownOf(profileWith(entries, settings)).right(expected.size() + 1),
             expected + u'\n');
}

void EntryLayoutsTest::noLayoutLosesAField()
{
    // These sort and group entries, or are there for citation styles or the home page.
    const QStringList silent{"category", "variables", "peerReviewed", "type",
                             "status",   "photo",     "altText"};
    for (const Kind &kind : entryKinds()) {
        Entry entry{.id = EntryId("entry"), .kind = &kind};
        QStringList markers;
        for (const Field &field : kind.fields) {
            const Value marker = field.fromTypedText("Of" + field.key);
            if (field.group != Field::Group::Private && !silent.contains(field.key)
                && !isEmpty(marker)) {
                entry.fields.set(field.key, marker);
                markers.append("Of" + field.key);
            }
        }
        for (const char *layout : Section::layoutKeys) {
            Profile profile = profileWith({}, R"({"rule": {"kinds": [")" + kind.key.toUtf8()
                                                  + R"("]}, "layout": ")" + layout + "\"}");
            profile.entries = {share(entry)};
            profile.variants.first().showMetrics = true;
            const QString text = textOf(profile);
            for (const QString &marker : std::as_const(markers))
                QVERIFY2(text.contains(marker),
                         qPrintable(kind.key + u' ' + QString::fromLatin1(layout) + u' ' + marker));
        }
    }
}

void EntryLayoutsTest::anUnknownFieldIsNamedInEveryExport()
{
    const CvRequest request = requestFor(profileWith(
        R"({"kind": "grant", "title": "Ice"})",
        R"({"rule": {"kinds": ["grant"]}, "layout": "table", "columns": ["title", "fundr"]})"));
    for (const QString &format : QStringList{"pdf", "html", "docx", "latex", "md", "txt"}) {
        const Warnings warnings = outputFormatNamed(format)->write(request).value().warnings;
        QCOMPARE(warnings.size(), 1);
        QVERIFY(warnings.first().cause.contains("fundr"));
    }
}

void EntryLayoutsTest::headingNumbersHaveThreeForms()
{
    Profile profile = profileWith(R"({"kind": "publication", "title": "Ice", "type": "book"})",
                                  R"({"rule": {"kinds": ["publication"]}, "grouping": "type"})");
    profile.variants[0].numberedHeadings = true;
    for (const auto &[form, number] : {std::pair(HeadingNumbers::Roman, "I.A."),
                                       {HeadingNumbers::Decimal, "1.1."},
                                       {HeadingNumbers::Letters, "A.1."}}) {
        profile.variants[0].headingNumbers = form;
        QVERIFY(textOf(profile).contains(u'\n' + QString::fromLatin1(number) + " Books"));
    }
}

void EntryLayoutsTest::typographyFollowsTheLanguage_data()
{
    QTest::addColumn<QString>("language");
    QTest::addColumn<QString>("typed");
    QTest::addColumn<QString>("printed");
    const auto row = [](const QString &language, const QString &typed, const QString &printed) {
        QTest::newRow(qPrintable(language + typed)) << language << typed << printed;
    };
    row("en", R"(The "Dean's 'best' talk" of the '90s)", "The “Dean’s ‘best’ talk” of the ’90s");
    row("de", R"(Der "beste" Vortrag)", "Der „beste“ Vortrag");
    row("en", "Ice - up 20-30% in 2019-2021", "Ice – up 20–30% in 2019–2021");
    for (const QString &same :
         QStringList{R"(5'-UTR on a 12" disc)", "COVID-19, 555-0123, 2020-03-01, CS 101-102",
                     "At https://example.org/it's/1-2"})
        row("en", same, same);
}

void EntryLayoutsTest::typographyFollowsTheLanguage()
{
    QFETCH(QString, language);
    QFETCH(QString, typed);
    QFETCH(QString, printed);
    Profile profile = profileWith(R"({"kind": "award", "title": ")"
                                  + typed.toUtf8().replace('"', "\\\"") + "\"}");
    profile.variants[0].language = language;
    QCOMPARE(textOf(profile).section(u'\n', -2, -2), printed);
    profile.variants[0].fineTypography = false;
    QCOMPARE(textOf(profile).section(u'\n', -2, -2), typed);
}

CURSUS_TEST(EntryLayoutsTest)
#include "entry_layouts_test.moc"
