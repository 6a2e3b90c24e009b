#include "editing/rule_wording.h"
#include "formats/members.h"
#include "select/left_out.h"
#include "select/translation.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/checks.h"
#include "workflows/importing.h"
#include "workflows/pipeline.h"
#include "workflows/presets.h"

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
    void whatIsLeftOutHasAReason();
    void aNewCvHidesWhatTheFullOneHides();
    void aTitleStandsAboveTheNameInEveryFormat();
    void aResumeLosesBulletsBeforeJobs();
    void aResumeUsesTheRoomThatIsLeft();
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

CURSUS_TEST(VariantsTest)
#include "variants_test.moc"
