#include "editing/entry_edits.h"
#include "editing/rule_wording.h"
#include "editing/tick_edits.h"
#include "formats/members.h"
#include "select/left_out.h"
#include "select/translation.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/checks.h"
#include "workflows/importing.h"
#include "workflows/pipeline.h"
#include "workflows/presets.h"

#include <QJsonDocument>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class VariantsTest : public QObject
{
    Q_OBJECT

private slots:
    void presetsKeepTheirLimitsWithThreeHundredPapers();
    void aDossierIsNumberedInItsOwnLanguage();
    void theSamplesCvsAreFinished();
    void everyLanguageHasEveryWord();
    void aCvSpeaksItsOwnLanguage_data();
    void aCvSpeaksItsOwnLanguage();
    void theOwnerIsBoldUnderATranslatedName();
    void repeatedTeachingAndServiceShareALine();
    void aRecurringCourseIsOneLineInEveryWay();
    void aHiddenBulletsTranslationFollowsItsMoves();
    void grantsAreSummedByStatusCurrencyAndRole();
    void whatIsLeftOutHasAReason();
    void aNewCvHidesWhatTheFullOneHides();
    void everyKindHasASectionTitle();
    void usualHeadingsFollowTheLanguage();
    void aTitleStandsAboveTheNameInEveryFormat();
    void aResumeLosesBulletsBeforeJobs();
    void aResumeUsesTheRoomThatIsLeft();
    void roundedAmountsCountInTotals();
};

namespace {

Profile professor()
{
    QByteArray entries = R"({"kind": "custom", "category": "Media", "title": "Interview"})";
    for (int i = 0; i < 300; ++i) {
        const QByteArray rest =
            R"(", "title": "On the long and winding drainage of glaciers, part )"
            + QByteArray::number(i) + R"(", "dates": ")" + QByteArray::number(1996 + (i / 10))
            + "\"}";
        entries +=
            R"(, {"kind": "publication", "type": "article", "authors": "Teo Marn, Uma Pell, Ila Voss", "venue": "Journal of Cold Regions)"
            + rest;
        if (i % 10 == 0) {
            for (const QByteArray &kind : QByteArrayList{"grant", "award", "talk"})
                entries += R"(, {"kind": ")" + kind + rest;
        }
    }
    Profile profile = sampleProfile();
    profile.entries += profileWith(entries).entries;
    return profile;
}

QStringList keysOf(const QString &language)
{
    QFile file(":/languages/" + language + ".json");
    const QJsonObject tables = file.open(QIODevice::ReadOnly)
                                   ? QJsonDocument::fromJson(file.readAll()).object()
                                   : QJsonObject();
    QStringList keys;
    for (const QString &table : tables.keys()) {
        const QJsonObject words = tables[table].toObject();
        for (const QString &key : words.keys()) {
            // Not every language greets a letter's recipient by name.
            const qsizetype blanks =
                key == "salutationByName" ? 0 : words[key].toString().count(u'%');
            keys.append(table + u'/' + key + QString::number(blanks));
        }
    }
    return keys;
}

} // namespace

void VariantsTest::presetsKeepTheirLimitsWithThreeHundredPapers()
{
    const Profile profile = professor();
    for (const Preset &preset : presets()) {
        CvRequest request = requestFor(profile);
        request.variant =
            variantFrom(preset, profile, "en", Section::Order::Newest, request.environment);
        const qsizetype papers = request.selection().entriesOf(publicationKind()).size();
        QVERIFY2(papers >= 2, qPrintable(preset.key));
        QVERIFY(request.variant.unknown.isEmpty());
        if (const auto limit = request.variant.maxPages)
            QCOMPARE(Pipeline().pages(request).value().pages.size(), *limit);
        else if (preset.key != "home")
            QCOMPARE(papers, 305);
    }
}

void VariantsTest::aDossierIsNumberedInItsOwnLanguage()
{
    CvRequest request = requestFor(professor());
    request.variant =
        variantFrom(*std::ranges::find(presets(), QString("dossier"), &Preset::key),
                    request.profile, "es", Section::Order::Oldest, request.environment);
    const QString text = QString::fromUtf8(exported(request, "txt"));
    QVERIFY(text.contains("II. Investigación") && text.contains("II.A. Publicaciones")
            && text.contains("Interview"));
    QVERIFY(text.contains(QRegularExpression(R"(\[J1\] .* part 0\.)")));
}

void VariantsTest::theSamplesCvsAreFinished()
{
    const Profile profile = sampleProfile();
    QCOMPARE(profile.variants.size(), 7);
    for (const Variant &variant : profile.variants) {
        const CvRequest request{profile, variant, {today()}};
        QCOMPARE(checkCv(request, Pipeline().pages(request).value()).value(0).text, QString());
        QVERIFY(
            findUntranslated(profile, variant, fillSections(profile, variant, today())).isEmpty());
    }
}

void VariantsTest::everyLanguageHasEveryWord()
{
    QCOMPARE(Vocabulary::languages(), (QStringList{"de", "en", "en-GB", "es", "fr", "zh"}));
    // A dialect has only the words that differ.
    for (const QString &language : Vocabulary::languages())
        QCOMPARE(keysOf(language.section(u'-', 0, 0)), keysOf("en"));
}

void VariantsTest::aCvSpeaksItsOwnLanguage_data()
{
    QTest::addColumn<QString>("language");
    QTest::addColumn<QStringList>("parts");
    QTest::newRow("de") << "de"
                        << QStringList{"Drittmittel", "März 2020 – heute", "1.250.000,50",
                                       "„Firn“"};
    QTest::newRow("es") << "es"
                        << QStringList{"Proyectos financiados", "marzo de 2020 – actualidad",
                                       "1.250.000,50", "«Firn»"};
    QTest::newRow("fr") << "fr"
                        << QStringList{"Financements", "mars 2020 – aujourd’hui", "000,50", "«"};
    QTest::newRow("zh") << "zh"
                        << QStringList{"科研项目", "2020年3月–至今", "1,250,000.50", "《Firn》"};
}

void VariantsTest::aCvSpeaksItsOwnLanguage()
{
    QFETCH(QString, language);
    QFETCH(QStringList, parts);
    CvRequest request = requestFor(profileWith(
        R"({"kind": "publication", "type": "article", "title": "Firn", "venue": "Ice", "authors": "Ila Voss"},
        {"kind": "grant", "amount": {"value": "1250000.5", "currency": "EUR"}, "dates": [{"start": "2020-03", "end": "present"}]})"));
    setLanguage(request.variant, language);
    request.variant.dateFormat = DateFormat::Long;
    request.variant.citationStyle = "ieee";
    const QString text = QString::fromUtf8(exported(request, "txt"));
    for (const QString &part : parts)
        QVERIFY2(text.contains(part), qPrintable(part + text));
}

void VariantsTest::theOwnerIsBoldUnderATranslatedName()
{
    CvRequest request = requestFor(read(
        R"({"format": "cursus", "version": 1, "person": {"name": "Mei Lin", "translations": {"zh": {"name": "林梅"}}},
        "entries": [{"kind": "publication", "title": "Firn", "authors": "Teo Marn and Mei Lin"}]})"));
    request.variant.language = "zh";
    const QByteArray text = exported(request, "md");
    QVERIFY(text.startsWith("# 林梅") && text.contains("**Mei Lin**"));
}

void VariantsTest::repeatedTeachingAndServiceShareALine()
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

void VariantsTest::aRecurringCourseIsOneLineInEveryWay()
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

void VariantsTest::aHiddenBulletsTranslationFollowsItsMoves()
{
    OpenProfile open(
        profileWith(R"({"kind": "position", "text": [{"bullet": "One"}, {"bullet": "Two"}],
        "translations": {"de": {"text": [{"bullet": "Eins"}, {"bullet": "Zwei"}]}}})"),
        today(), [] { return QDateTime(); });
    const EntryPtr entry = open.profile().entries.first();
    const auto &text = entry->fields[key::text];
    setBulletShown(open, entry->id, text.last().id, false);
    setField(open, entry->id, "text", LongText{text.last(), text.first()});
    CvRequest request = requestFor(open.profile());
    request.variant.language = "de";
    QVERIFY(exported(request, "txt").trimmed().endsWith("=\n\n  - Eins"));
}

void VariantsTest::grantsAreSummedByStatusCurrencyAndRole()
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

void VariantsTest::whatIsLeftOutHasAReason()
{
    Profile profile = profileWith(
        R"(
        {"kind": "publication", "type": "article", "authors": "Ila Voss", "dates": "2025", "peerReviewed": true},
        {"kind": "publication", "type": "article", "authors": "Ila Voss", "dates": "2024", "peerReviewed": true},
        {"kind": "publication", "type": "article", "authors": "Ila Voss", "dates": "2021", "peerReviewed": true},
        {"kind": "publication", "type": "article", "authors": "Teo Marn, Ila Voss", "peerReviewed": true},
        {"kind": "publication", "type": "article"}, {"kind": "publication"}, {"kind": "talk"}, {"kind": "award"})",
        R"({"rule": {"kinds": ["publication"], "types": ["article"], "peerReviewed": true, "author": "first", "lastYears": 5, "first": 1}},
           {"rule": {"kinds": ["award"]}, "hidden": true})");
    Variant &variant = profile.variants.first();
    variant.complete = false;
    QCOMPARE(
        describe(variant.sections.first()),
        "Peer-reviewed journal articles of the last 5 years where I am first author: the newest 1");
    QStringList reasons;
    for (const LeftOut &left :
         findLeftOut(profile, variant, fillSections(profile, variant, today()), today()))
        reasons.append(describe(left));
    QCOMPARE(reasons,
             (QStringList{"Over the section’s limit", "Outside the section’s years",
                          "Author position does not match", "Not marked as peer reviewed",
                          "Type does not match", "No section for it", "Its section is hidden"}));
}

void VariantsTest::aNewCvHidesWhatTheFullOneHides()
{
    Profile profile = profileWith(R"({"kind": "award", "title": "Secret"})",
                                  R"({"rule": {"kinds": ["award"]}, "hidden": true})");
    profile.variants.first().hiddenFields = {"photo"};
    for (const Preset &preset : presets()) {
        CvRequest request = requestFor(profile);
        request.variant =
            variantFrom(preset, profile, "en", Section::Order::Newest, request.environment);
        QVERIFY(!exported(request, "txt").contains("Secret"));
        QVERIFY(request.variant.hiddenFields.contains(key::photo));
    }
}

void VariantsTest::everyKindHasASectionTitle()
{
    QSet<QString> titles;
    for (const Kind &kind : entryKinds())
        titles.insert(Vocabulary().sectionTitle(kind.key));
    QCOMPARE(titles.size(), entryKinds().size());
}

void VariantsTest::usualHeadingsFollowTheLanguage()
{
    const Vocabulary german("de");
    QCOMPARE(german.sameTitleAs("Journal Articles", Vocabulary()), "Zeitschriftenaufsätze");
    QCOMPARE(german.sameTitleAs("Academic appointments", Vocabulary()),
             "Wissenschaftlicher Werdegang");
    QCOMPARE(german.sameTitleAs("My Expeditions", Vocabulary()), "My Expeditions");

    CvRequest request =
        requestFor(profileWith(R"({"kind": "publication", "title": "Firn", "category": "Books"})",
                               R"({"rule": {"kinds": ["publication"]}, "grouping": "category"})"));
    setLanguage(request.variant, "de");
    QVERIFY(QString::fromUtf8(exported(request, "txt")).contains("Bücher"));
}

void VariantsTest::aTitleStandsAboveTheNameInEveryFormat()
{
    CvRequest request = requestFor(professor());
    request.variant =
        variantFrom(*std::ranges::find(presets(), QString("publications"), &Preset::key),
                    request.profile, "de", Section::Order::Newest, request.environment);
    const QByteArray title = "Publikationsverzeichnis";
    for (const QString &format : QStringList{"txt", "md"})
        QVERIFY(exported(request, format).startsWith(title));
    const QByteArray page = exported(request, "html");
    QVERIFY(page.contains("<title>Ila Voss – " + title) && page.contains(title + "</p>\n<h1>"));
    QCOMPARE(textOf(Pipeline().firstPage(request).value().pages.first().lines.first()), title);
    QVERIFY(Members::ofZip(exported(request, "docx"))
                .value()
                .read("word/document.xml")
                .value()
                .contains(title));
}

void VariantsTest::aResumeLosesBulletsBeforeJobs()
{
    QByteArrayList jobs;
    for (int job = 0; job < 6; ++job) {
        QByteArrayList bullets;
        for (int bullet = 0; bullet < 12; ++bullet)
            bullets.append(R"({"bullet": "Drilled core )" + QByteArray::number((job * 100) + bullet)
                           + ".\"}");
        jobs.append(R"({"kind": "position", "role": "Driller", "organization": "Camp )"
                    + QByteArray::number(job) + R"(", "text": [)" + bullets.join(',') + "]}");
    }
    CvRequest request = requestFor(profileWith(jobs.join(',')));
    request.variant =
        variantFrom(*std::ranges::find(presets(), QString("resume"), &Preset::key), request.profile,
                    "en", Section::Order::Newest, request.environment);
    const QByteArray text = exported(request, "txt");
    QCOMPARE(text.count("Camp"), 6);
    QCOMPARE(text.count("Drilled"), 6 * 4);
    QVERIFY(text.contains("core 503.") && !text.contains("core 504."));
    QCOMPARE(Pipeline().pages(request).value().pages.size(), 1);
}

void VariantsTest::aResumeUsesTheRoomThatIsLeft()
{
    QByteArrayList projects;
    for (int i = 0; i < 80; ++i)
        projects.append(R"({"kind": "project", "name": "Radar )" + QByteArray::number(i) + R"("})");
    const Preset resume =
        *std::ranges::find(presets(Preset::Group::Cv), QString("resume"), &Preset::key);
    const auto shownOf = [&](qsizetype count) {
        const Profile profile = profileWith(projects.first(count).join(','));
        const CvRequest request{
            profile,
            variantFrom(resume, profile, "en", Section::Order::Newest, {today()}),
            {today()}};
        return std::pair(entriesIn(request.selection().sections).size(),
                         Pipeline().pages(request).value().pages.size());
    };
    QCOMPARE(shownOf(5).first, 5);
    QCOMPARE_LT(shownOf(80).first, 80);
    QCOMPARE(shownOf(80).second, 1);
}

void VariantsTest::roundedAmountsCountInTotals()
{
    const QString text =
        textOf(profileWith(R"(
        {"kind": "grant", "amount": "$2.3K"}, {"kind": "grant", "amount": "$1.25 million"},
        {"kind": "grant", "amount": "$700"})",
                           R"({"rule": {"kinds": ["grant"]}, "showTotals": true})"));
    QVERIFY2(text.contains("$2.3K") && text.contains("$1,253,000"), qPrintable(text));
}

CURSUS_TEST(VariantsTest)
#include "variants_test.moc"
