#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/checks.h"
#include "workflows/pipeline.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class PublicationsTest : public QObject
{
    Q_OBJECT

private slots:
    void ownerIsBoldAndNamesakesAreNot_data();
    void ownerIsBoldAndNamesakesAreNot();
    void shortenedListAlwaysShowsTheOwner();
    void studentsAreMarkedInTheirYears();
    void unpublishedWorkNeverLooksPublished();
    void titleAlonePrintsAlone();
    void ownerShowsAsEditorInEveryStyle();
    void preprintCanAlwaysBeFound();
    void eachTypeCountsForItself();
    void groupsKeepUnpublishedWorkApart();
    void aForeignTitleKeepsItsCase();
    void anAmharicNameKeepsItsOrder();
    void aReferenceWithoutAuthorsKeepsItsStyle();
    void aForthcomingPaperSaysSoAndCountsAsAccepted();
};

namespace {

QByteArray paper(const QByteArray &fields)
{
    return R"({"kind": "publication", )" + fields + '}';
}

/// The plain text, with its bold stretches in angle brackets.
QString marked(const RichText &text)
{
    QString result;
    for (const Span &span : text.spans())
        result += span.bold ? u'<' + span.text + u'>' : span.text;
    return result;
}

Document documentOf(const Profile &profile, const QString &style = "plain")
{
    CvRequest request = requestFor(profile);
    request.variant.citationStyle = style;
    return Pipeline().plainDocument(request).value();
}

QString referenceOf(const Profile &profile, const QString &style = "plain")
{
    return marked(
        documentOf(profile, style).sections.first().items.first().item->rows.first().line());
}

/// The headings, introductions and numbers.
QStringList outlineOf(const Profile &profile)
{
    QStringList lines;
    for (const DocumentSection &section : documentOf(profile).sections) {
        lines.append(section.title);
        for (const Block &block : section.intro)
            lines.append(block.text.toString());
        for (const NumberedItem &item : section.items)
            lines.append(item.number);
    }
    return lines;
}

} // namespace

void PublicationsTest::ownerIsBoldAndNamesakesAreNot_data()
{
    QTest::addColumn<QByteArray>("authors");
    QTest::addColumn<QString>("start");
    QTest::newRow("initial") << QByteArray(R"("Voss*, I.")") << "<I. Voss>*";
    QTest::newRow("other name") << QByteArray(R"("Voss-Renn, Ila")") << "<Ila Voss-Renn>";
    QTest::newRow("two family names") << QByteArray(R"("Garcia-Lopez, M.")") << "<M. Garcia-Lopez>";
    QTest::newRow("umlauts") << QByteArray(R"("Mueller, Joerg")") << "<Joerg Mueller>";
    QTest::newRow("one string") << QByteArray(R"({"literal": "Ila K Voss"})") << "<Ila K Voss>";
    QTest::newRow("namesakes") << QByteArray(R"("Vossberg, Ila", "Voss, Karl")")
                               << "Ila Vossberg and Karl Voss";
    QTest::newRow("once") << QByteArray(R"("Voss, I.", "Voss, Ila")") << "I. Voss and <Ila Voss>";
    QTest::newRow("not me") << QByteArray(R"({"given": "I.", "family": "Voss", "owner": false})")
                            << "I. Voss.";
    QTest::newRow("me") << QByteArray(R"({"given": "Ila", "family": "Foss", "owner": true})")
                        << "<Ila Foss>";
}

void PublicationsTest::ownerIsBoldAndNamesakesAreNot()
{
    QFETCH(QByteArray, authors);
    QFETCH(QString, start);
    Profile profile = profileWith(paper(R"("title": "Firn", "authors": [)" + authors + ']'));
    Entry person = *profile.person;
    person.fields.set(key::otherNames, Names{{.given = "Ila", .family = "Voss-Renn"},
                                             {.given = "María García", .family = "López"},
                                             {.given = "Jörg", .family = "Müller"}});
    profile.replace(person);
    QCOMPARE(referenceOf(profile).left(start.size()), start);
}

void PublicationsTest::shortenedListAlwaysShowsTheOwner()
{
    Profile profile = profileWith(paper(R"("title": "Firn", "type": "article", "venue": "Ice")"));
    Names authors;
    for (int i = 1; i <= 3000; ++i)
        authors.append(i == 2700
                           ? PersonName{.given = "Ila", .family = "Voss"}
                           : PersonName{.given = "Teo", .family = "Marn" + QString::number(i)});
    Entry entry = *profile.entries.first();
    entry.fields.set(key::authors, authors);
    profile.replace(entry);

    for (const QString &style : CitationStyle::names()) {
        const QString reference = referenceOf(profile, style);
        QVERIFY2(reference.size() < 600 && reference.contains(QRegularExpression("… <[^>]*Voss")),
                 qPrintable(style + reference));
    }
    profile.variants.first().maxAuthors = 2;
    QCOMPARE(referenceOf(profile), "Teo Marn1, Teo Marn2, … <Ila Voss> et al. Firn. Ice.");
    QCOMPARE(referenceOf(profile, "ieee"), "T. Marn1, T. Marn2, … <I. Voss>, et al., “Firn,” Ice.");
}

void PublicationsTest::studentsAreMarkedInTheirYears()
{
    const QByteArray authors =
        R"("title": "Firn", "authors": ["Marn, T.", "Uma Pell", "Ila Voss†"], )";
    Profile profile = profileWith(paper(authors + R"("dates": [{"start": "2020"}])") + ','
                                  + paper(authors + R"("dates": [{"start": "2024"}])") + R"(,
        {"kind": "advising", "person": "Teo Marn", "level": "PhD", "dates": [{"start": "2018", "end": "2022"}]},
        {"kind": "advising", "person": "Uma Pell", "level": "Post-doc", "dates": [{"start": "2018", "end": "present"}]})");
    const DocumentSection section = documentOf(profile).sections.first();
    QVERIFY(marked(section.items[0].item->rows.first().line())
                .startsWith("T. Marn, Uma Pell and <Ila Voss>†"));
    QVERIFY(
        marked(section.items[1].item->rows.first().line()).startsWith("T. Marn‡, Uma Pell and"));
    QCOMPARE(section.intro.first().text.toString(), "† Corresponding author · ‡ Student");

    profile.variants.first().markStudents = false;
    QVERIFY(!textOf(profile).contains(u'‡'));
}

void PublicationsTest::unpublishedWorkNeverLooksPublished()
{
    const QByteArray work =
        R"("title": "Firn", "authors": ["Teo Marn"], "type": "article", "venue": "Ice Letters", )";
    const Profile underReview = profileWith(paper(work + R"("status": "under-review")"));
    const Profile inPress = profileWith(paper(
        work + R"("status": "in-press", "distinction": "Best Paper", "note": "Cover story")"));
    for (const QString &style : CitationStyle::names()) {
        const QString review = referenceOf(underReview, style);
        QVERIFY2(review.endsWith("Under review at Ice Letters.") && review.count("Ice Letters") == 1
                     && review.count("review") == 1,
                 qPrintable(review));
        const QString press = referenceOf(inPress, style);
        QVERIFY2(press.count("in press", Qt::CaseInsensitive) == 1
                     && press.endsWith("<Best Paper>. Cover story."),
                 qPrintable(press));
        QVERIFY2(
            !(review + press).contains(QRegularExpression(R"(n\.d\.|no date|\d|\(\)|reprint)")),
            qPrintable(review + press));
    }
    QVERIFY(referenceOf(inPress, "apa").startsWith("Marn, T. (in press). Firn. Ice Letters."));
}

void PublicationsTest::titleAlonePrintsAlone()
{
    for (const QString &style : CitationStyle::names())
        QCOMPARE(referenceOf(profileWith(paper(R"("title": "Firn")")), style), "Firn");
}

void PublicationsTest::ownerShowsAsEditorInEveryStyle()
{
    const Profile profile =
        profileWith(paper(R"("title": "Firn", "editors": ["Ila Voss"], "type": "edited-volume")"));
    for (const QString &style : CitationStyle::names())
        QVERIFY2(referenceOf(profile, style).contains(QRegularExpression("<[^>]*Voss")),
                 qPrintable(style));
}

void PublicationsTest::preprintCanAlwaysBeFound()
{
    const Profile profile = profileWith(paper(
        R"("title": "Firn", "authors": ["Teo Marn"], "type": "preprint", "arxiv": "2401.01234")"));
    for (const QString &style : CitationStyle::names())
        QVERIFY2(referenceOf(profile, style).count("2401.01234") == 1,
                 qPrintable(referenceOf(profile, style)));
}

void PublicationsTest::eachTypeCountsForItself()
{
    const auto of = [](const QByteArray &type, const QByteArray &more) {
        return paper(R"("title": "Firn", "type": ")" + type + "\", " + more);
    };
    Profile profile = profileWith(
        of("article", R"("id": "a", "authors": ["Ila Voss"])") + ','
            + of("article", R"("id": "b", "authors": ["Teo Marn*", "Ila Voss*"])") + ','
            + of("conference", R"("id": "c", "authors": ["Teo Marn", "Ila Voss"])") + ','
            + of("article", R"("id": "d")") + ',' + of("conference", R"("id": "e")") + ','
            + of("article", R"("id": "f", "status": "submitted")"),
        R"({"rule": {"kinds": ["publication"]}, "grouping": "type", "numbering": "down-by-type", "showCounts": true})");
    QCOMPARE(outlineOf(profile),
             (QStringList{"Publications",
                          "5 publications, 2 as first author; 1 in preparation or under review",
                          "* Equal contribution", "Journal articles", "[J3]", "[J2]", "[J1]",
                          "Conference papers", "[C2]", "[C1]", "Submitted", "[M1]"}));
    profile.variants.first().hiddenEntries = {EntryId("b"), EntryId("f")};
    QCOMPARE(outlineOf(profile),
             (QStringList{"Publications", "4 publications, 1 as first author", "Journal articles",
                          "[J2]", "[J1]", "Conference papers", "[C2]", "[C1]"}));
}

void PublicationsTest::groupsKeepUnpublishedWorkApart()
{
    const QByteArray papers =
        paper(R"("title": "A", "dates": [{"start": "2025"}])") + ',' + paper(R"("title": "B")")
        + ',' + paper(R"("title": "C", "status": "under-review", "dates": [{"start": "2025"}])");
    const auto headingsBy = [&](const QByteArray &grouping) {
        return outlineOf(profileWith(papers, R"({"rule": {"kinds": ["publication"]}, "grouping": ")"
                                                 + grouping + "\"}"))
            .filter(QRegularExpression("."))
            .mid(1);
    };
    QCOMPARE(headingsBy("year"), (QStringList{"Under review", "2025", "Undated"}));
    QCOMPARE(headingsBy("status"), (QStringList{"Published", "Under review"}));
}

void PublicationsTest::aForeignTitleKeepsItsCase()
{
    CvRequest request = requestFor(profileWith(
        R"({"kind": "publication", "type": "book", "authors": "Ila Voss", "title": "Brot und Ordnung in der Stadt"},
        {"kind": "publication", "type": "book", "authors": "Ila Voss", "title": "The bread of la Mancha"})"));
    request.variant.citationStyle = "chicago";
    const QByteArray text = exported(request, "txt");
    QVERIFY2(text.contains("Brot und Ordnung in der Stadt") && text.contains("The Bread of"),
             text.constData());
}

void PublicationsTest::anAmharicNameKeepsItsOrder()
{
    CvRequest request = requestFor(profileWith(
        R"({"kind": "publication", "title": "Ice", "venue": "Firn", "authors": [{"given": "Teo", "family": "Marn"}, {"given": "አበበ", "family": "ቢቂላ"}]})"));
    request.variant.citationStyle = "chicago";
    QVERIFY(QString::fromUtf8(exported(request, "txt")).contains("አበበ ቢቂላ"));
}

void PublicationsTest::aReferenceWithoutAuthorsKeepsItsStyle()
{
    CvRequest request = requestFor(profileWith(R"(
        {"kind": "publication", "type": "article", "title": "Cold Trade", "venue": "Northern History", "volume": "7", "issue": "2", "pages": "3–9", "dates": "2019"},
        {"kind": "publication", "type": "chapter", "title": "Notaries", "venue": "Paper Seas", "editors": "Uma Pell", "publisher": "Fjord", "dates": "2020"})",
                                               R"({"rule": {"kinds": ["publication"]}})"));
    for (const QString &style : CitationStyle::names()) {
        request.variant.citationStyle = style;
        const QByteArray text = exported(request, "txt");
        QVERIFY2(!text.contains("Author") && !text.contains("\nPell") && !text.contains("\n.")
                     && !text.contains("\n,"),
                 text.constData());
        if (style == "chicago-notes")
            QVERIFY2(text.contains("\n“Cold Trade.” Northern History 7, no. 2 (2019): 3–9.")
                         && text.contains(
                             "\n“Notaries.” In Paper Seas, edited by Uma Pell. Fjord, 2020."),
                     text.constData());
    }
    QVERIFY(checkCv(request, {}).isEmpty());

    request = requestFor(profileWith(
        R"({"kind": "publication", "type": "article", "title": "Special issue", "venue": "Ice", "editors": "Ila Voss", "dates": "2018"},
        {"kind": "publication", "type": "book", "title": "Sledges", "publisher": "Fjord", "translators": "Teo Marn", "dates": "2017"})"));
    request.variant.citationStyle = "apa";
    QVERIFY(exported(request, "txt").contains("Voss, I. (Ed.)")
            && exported(request, "txt").contains("Marn"));
}

void PublicationsTest::aForthcomingPaperSaysSoAndCountsAsAccepted()
{
    const QString text = textOf(profileWith(
        R"({"kind": "publication", "title": "Firn", "venue": "Ice", "status": "forthcoming"})",
        R"({"title": "Taken", "rule": {"kinds": ["publication"], "statuses": ["accepted"]}})"));
    QVERIFY2(text.contains("Taken") && text.contains("Forthcoming"), qPrintable(text));
}

CURSUS_TEST(PublicationsTest)
#include "publications_test.moc"
