#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/importing.h"
#include "workflows/pipeline.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class ComposerTest : public QObject
{
    Q_OBJECT

private slots:
    void everyFieldOfEveryKindPrints();
    void blankFieldsLeaveNoPunctuation();
    void referencesReadWell();
    void numbersRunThroughGroupsAndSkipHiddenEntries();
    void aKeystrokeComposesOneEntryAgain();
    void rolesInARowShareTheirEmployer();
    void aGrantNamesItsLeaderUnlessTheRoleDoes();
    void anEntryDoesNotRepeatItsHeading();
    void aLabelIsLeftOutWhereTheValueSaysIt();
    void repeatedTeachingAndServiceShareALine();
    void aRecurringCourseCountsOnceAndSharesItsTranslation();
    void grantsAreSummedByStatusCurrencyAndRole();
    void roundedAmountsCountInTotals();
    void anAddressInAReferenceIsNotRepeated();
};

void ComposerTest::everyFieldOfEveryKindPrints()
{
    // These sort and group entries, or are there for citation styles or the home page.
    const QStringList silent{"category", "variables", "peerReviewed", "type",
                             "status",   "photo",     "altText"};
    QRandomGenerator random(1);
    for (const Kind &kind : entryKinds()) {
        for (const Field &field : kind.fields) {
            if (field.group == Field::Group::Private || silent.contains(field.key))
                continue;
            Entry entry{.kind = &kind};
            const Value marker = field.fromTypedText("Marker");
            entry.fields.set(field.key, isEmpty(marker) ? randomValue(field, random) : marker);
            Profile profile = profileWith({});
            profile.entries = {share(entry)};
            profile.variants.first().showMetrics = true;
            const QString text = textOf(profile).mid(textOf(profileWith({})).size());
            QVERIFY2(isEmpty(marker) ? !text.isEmpty() : text.contains("Marker"),
                     qPrintable(kind.key + u'.' + field.key));
        }
    }
}

void ComposerTest::blankFieldsLeaveNoPunctuation()
{
    QVERIFY(
        textOf(
            profileWith(
                R"({"kind": "award", "title": "Prize", "awarder": " ", "text": [{"bullet": ""}]}, {"kind": "talk"})"))
            .endsWith("=\n\nPrize\n"));
    QVERIFY(textOf(profileWith(R"({"kind": "publication", "title": "Only a title"})"))
                .endsWith("[1] Only a title\n"));
}

void ComposerTest::referencesReadWell()
{
    const QString text =
        textOf(profileWith(R"({"kind": "publication", "type": "article", "title": "Does ice flow?",
    "authors": "Ila Voss*, Teo Marn*, Uma Pell", "venue": "Ice", "volume": 4, "issue": 2, "pages": "1--9", "dates": "2020",
    "doi": "https://doi.org/10.5555/a<b"}, {"kind": "publication", "title": "Draft", "status": "under-review"})"));
    QVERIFY2(text.contains("[1] Ila Voss*, Teo Marn* and Uma Pell. Does ice flow? Ice 4(2), pp. "
                           "1–9, 2020. doi:10.5555/a<b\n"),
             qPrintable(text));
    QVERIFY(text.contains("[2] Draft. Under review"));
    QVERIFY(text.contains("* Equal contribution\n"));
}

void ComposerTest::numbersRunThroughGroupsAndSkipHiddenEntries()
{
    Profile profile = profileWith(
        R"({"kind": "publication", "title": "A", "type": "conference"},
    {"kind": "publication", "id": "h", "title": "H", "type": "article"}, {"kind": "publication", "title": "B", "type": "article"})",
        R"({"rule": {"kinds": ["publication"]}, "grouping": "type", "numbering": "down", "numberPrefix": "P"})");
    profile.variants[0].hiddenEntries = {EntryId("h")};
    profile.variants[0].numberedHeadings = true;
    const QString text = textOf(profile).remove(u'-').remove(u'=').simplified();
    QCOMPARE(text,
             "Ila Voss I. Publications I.A. Journal articles [P2] B I.B. Conference papers [P1] A");
}

void ComposerTest::aKeystrokeComposesOneEntryAgain()
{
    Pipeline pipeline;
    Profile profile = sampleProfile();
    const Document before = pipeline.document(requestFor(profile)).value();
    Entry entry = *profile.entries[4];
    entry.fields.set(key::place, QString("Elsewhere"));
    profile.replace(entry);
    const Document after = pipeline.document(requestFor(profile)).value();

    QList<EntryId> redone;
    for (qsizetype section = 0; section < after.sections.size(); ++section) {
        for (qsizetype i = 0; i < after.sections[section].items.size(); ++i) {
            if (const ItemPtr item = after.sections[section].items[i].item;
                item != before.sections[section].items[i].item)
                redone.append(item->entry);
        }
    }
    QCOMPARE(redone, QList{entry.id});
}

void ComposerTest::rolesInARowShareTheirEmployer()
{
    const QString text = textOf(profileWith(R"(
    {"kind": "position", "role": "Lead", "organization": "Arden", "place": "Bergen", "dates": "2023-2024"},
    {"kind": "position", "role": "Intern", "organization": "Arden", "place": "Bergen", "dates": "2021"},
    {"kind": "position", "role": "Guest", "organization": "Lab", "dates": "2020"})"));
    QVERIFY2(text.endsWith(
                 "Arden, Bergen\n  Lead | 2023–2024\n\n  Intern | 2021\n\nGuest | 2020\nLab\n"),
             qPrintable(text));
}

void ComposerTest::aGrantNamesItsLeaderUnlessTheRoleDoes()
{
    const auto text = [](const QByteArray &fields) {
        return textOf(profileWith(R"({"kind": "grant", "title": "Ice", )" + fields + '}'));
    };
    QVERIFY(text(R"("role": "Co-I", "leaders": "Teo Marn", "investigators": "Uma Pell")")
                .contains("Co-I\n  PI: Teo Marn · With: Uma Pell"));
    QVERIFY(!text(R"("role": "PI", "leaders": "Ila Voss")").contains("PI:"));
    QVERIFY(text(R"("leaders": "Ila Voss")").contains("PI: Ila Voss"));
}

void ComposerTest::anEntryDoesNotRepeatItsHeading()
{
    const auto text = [](const QByteArray &sections) {
        return textOf(profileWith(R"({"kind": "grant", "title": "Ice", "status": "pending"},
            {"kind": "talk", "title": "Firn", "type": "invited"}, {"kind": "talk", "title": "Snow", "type": "keynote"})",
                                  sections));
    };
    const QString said = text(R"({"rule": {"kinds": ["grant"]}, "grouping": "status"},
        {"title": "Invited Talks", "rule": {"kinds": ["talk"]}})");
    QCOMPARE(said.count("Pending"), 1);
    QCOMPARE(said.count("Invited"), 1);
    QVERIFY(said.contains("Keynote"));
    QCOMPARE(
        text(R"({"title": "Active and Pending", "rule": {"kinds": ["grant"]}})").count("Pending"),
        2);
}

void ComposerTest::aLabelIsLeftOutWhereTheValueSaysIt()
{
    const QString text = textOf(profileWith(R"(
        {"kind": "education", "degree": "PhD", "grade": "summa cum laude"},
        {"kind": "education", "degree": "MSc", "grade": "GPA 3.9"},
        {"kind": "education", "degree": "BSc", "grade": "A"},
        {"kind": "publication", "type": "preprint", "title": "Ice", "venue": "arXiv preprint"},
        {"kind": "publication", "type": "preprint", "title": "Snow", "venue": "SSRN"})"));
    for (const QString &part :
         QStringList{"PhD\n  summa cum laude\n", "MSc\n  GPA 3.9\n", "Grade: A\n",
                     "Ice. arXiv preprint.", "Snow. Preprint. SSRN."})
        QVERIFY2(text.contains(part), qPrintable(text));
}

void ComposerTest::repeatedTeachingAndServiceShareALine()
{
    const QByteArray entries = R"(
        {"kind": "teaching", "title": "Ice", "role": "Lecturer", "dates": "2024-fall", "enrolment": "92", "text": "Rewrote it."},
        {"kind": "teaching", "title": "Ice", "role": "Lecturer", "dates": "2023-fall", "enrolment": "85"},
        {"kind": "teaching", "title": "Ice", "role": "Tutor", "dates": "2015-fall"},
        {"kind": "service", "role": "Chair", "dates": "2019"}, {"kind": "service", "role": "Chair", "dates": "2024"},
        {"kind": "service", "role": "Chair", "dates": [{"start": "2020", "end": "2021"}]})";
    const QString text = textOf(profileWith(entries));
    for (const QString &part :
         QStringList{"Ice | Fall 2023, Fall 2024", "85 (Fall 2023), 92 (Fall 2024)", "Rewrote it.",
                     "Ice | Fall 2015", "Chair | 2019–2021, 2024"})
        QVERIFY2(text.contains(part), qPrintable(part + text));
    QCOMPARE(
        textOf(profileWith(entries, R"({"rule": {"kinds": ["service"]}, "mergeRepeats": false})"))
            .count("Chair"),
        3);
}

void ComposerTest::aRecurringCourseCountsOnceAndSharesItsTranslation()
{
    QByteArray entries = R"({"kind": "teaching", "title": "Snow", "dates": "2001"})";
    for (int year = 2010; year < 2016; ++year)
        entries += R"(, {"kind": "teaching", "title": "Ice", "dates": ")" + QByteArray::number(year)
                   + "-fall\""
                   + (year == 2012 ? QByteArray(R"(, "translations": {"de": {"title": "Eis"}}})")
                                   : QByteArray("}"));
    CvRequest request =
        requestFor(profileWith(entries, R"({"rule": {"kinds": ["teaching"], "first": 1}})"));
    request.variant.complete = false;
    request.variant.language = "de";
    QVERIFY2(exported(request, "txt").trimmed().endsWith("=\n\nEis | Herbst 2010–2015"),
             exported(request, "txt").constData());
}

void ComposerTest::grantsAreSummedByStatusCurrencyAndRole()
{
    const QString text = textOf(
        profileWith(R"(
        {"kind": "grant", "role": "PI", "amount": "EUR 100.10", "dates": [{"start": "2025", "end": "2027"}]},
        {"kind": "grant", "role": "pi", "amount": "USD 2000", "status": "active"},
        {"kind": "grant", "role": "Co-I", "amount": "EUR 200.20", "status": "active"},
        {"kind": "grant", "amount": "in kind", "status": "active"},
        {"kind": "grant", "amount": "EUR 5000", "status": "pending"},
        {"kind": "grant", "amount": "EUR 70000", "status": "not-funded"},
        {"kind": "grant", "role": "PI", "amount": "EUR 400", "share": "EUR 40", "dates": "2020"})",
                    R"({"rule": {"kinds": ["grant"]}, "showTotals": true, "grouping": "status"})"));
    for (const QString &part : QStringList{
             "Total awarded – PI: €500.10 + $2,000; Co-I: €200.20; Total: €700.30 + $2,000;",
             "Active – PI: €100.10 + $2,000; Co-I: €200.20; Total: €300.30 + $2,000; Grants "
             "without an amount: 1\n",
             "Pending – Other: €5,000; Total: €5,000\n",
             "Completed – PI: €400; Total: €400; Own share: €40\n"})
        QVERIFY2(text.contains(part), qPrintable(part + text));
}

void ComposerTest::roundedAmountsCountInTotals()
{
    const QString text =
        textOf(profileWith(R"(
        {"kind": "grant", "amount": "$2.3K"}, {"kind": "grant", "amount": "$1.25 million"},
        {"kind": "grant", "amount": "$700"})",
                           R"({"rule": {"kinds": ["grant"]}, "showTotals": true})"));
    QVERIFY2(text.contains("$2.3K") && text.contains("$1,253,000"), qPrintable(text));
}

void ComposerTest::anAddressInAReferenceIsNotRepeated()
{
    const QString text = textOf(profileWith(
        R"({"kind": "publication", "title": "Firn", "type": "report",
            "variables": [{"label": "URL", "value": "https://example.org/firn"}],
            "links": [{"url": "https://example.org/firn"}, {"url": "https://example.org/code"}]})"));
    QCOMPARE(text.count("example.org/firn"), 1);
    QCOMPARE(text.count("example.org/code"), 1);
}

CURSUS_TEST(ComposerTest)
#include "composer_test.moc"
