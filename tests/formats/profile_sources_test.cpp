#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"
#include "workflows/files.h"
#include "workflows/importing.h"

#include <QDir>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class ProfileSourcesTest : public QObject
{
    Q_OBJECT

private slots:
    void orcidGivesOneEntryForEachGroup();
    void orcidVersionTwoReadsAsThree();
    void aFullWorkTakesWhatItLacksFromItsCitation();
    void anOrcidDownloadIsGroupedByIdentifier();
    void orcidAfterBibtexDoublesNothing();
    void linkedInIsReadZippedOrUnpacked();
    void renderCvKeepsItsSectionsAndItsMarkup();
    void reactiveResumeKeepsItsOrderAndHidesWhatItHid();
    void importingTwiceAddsNothing_data();
    void importingTwiceAddsNothing();
    void aPrivateVersionOfAPublicWorkSaysNothing();
};

namespace {

QByteArray orcidWork(const QByteArray &title, const QByteArray &doi)
{
    return R"(<work xmlns="http://www.orcid.org/ns/work" visibility="public"><title><title>)"
           + title
           + "</title></title><type>book</type><external-ids><external-id><external-id-type>doi</"
             "external-id-type><external-id-value>"
           + doi + "</external-id-value></external-id></external-ids></work>";
}

QMap<QString, QByteArray> linkedIn()
{
    return {{"Export/Profile.csv", "First Name,Last Name,Birth Date,Geo "
                                   "Location,Websites,Industry\nIla,\"Voss, PhD\",\"Mar 14, "
                                   "1988\",Bergen,\"[PERSONAL:https://example.org/a,BLOG:https://"
                                   "example.org/b]\",Research\n"},
            {"Export/Positions.csv",
             "Company Name,Title,Description,Location,Started On,Finished On\nNorthfield "
             "Lab,Engineer,\"Built radars.\n• Small ones\",,Jan 2020,\n"},
            {"Export/Publications.csv",
             "Name,Published On,Description,Publisher,Url\nFirn,01/02/24,,Ice Letters,\n"},
            {"Export/Skills.csv", "Name\nC++\n\"Radar, airborne\"\n"},
            {"Export/Honors.csv", ""},
            {"Export/messages.csv", "\1\2 never read"}};
}

} // namespace

void ProfileSourcesTest::orcidGivesOneEntryForEachGroup()
{
    const auto [profile, warnings] = readProfile(fixtureBytes("orcid.xml")).value();
    QCOMPARE(summariesOf(profile),
             (QStringList{"position: dates=Aug 2021 – present; organization=Northfield Lab; "
                          "place=Bergen, Norway; role=Engineer",
                          "publication: dates=2020; doi=10.5555/firn; title=Firn; type=Journal "
                          "article; venue=Ice Letters",
                          "talk: title=A secret talk"}));
    QCOMPARE(warnings.size(), 1);
    QVERIFY(textOf(profile).contains("0000-0000-0000-0001"));
    QVERIFY(!textOf(profile).contains("secret"));
    QVERIFY(profile.person->fields.text(key::notes).contains("secret@example.org"));
}

void ProfileSourcesTest::orcidVersionTwoReadsAsThree()
{
    const Profile profile = read(R"json({"activities-summary": {
        "educations": {"education-summary": [{"role-title": "PhD", "department-name": null, "organization": {"name": "Aldermoor"},
            "start-date": {"year": {"value": "2012"}, "month": null}, "end-date": {"year": {"value": "2016"}}, "visibility": "PUBLIC"}]},
        "peer-reviews": {"group": [{"peer-review-summary": [
            {"review-group-id": "issn:0000-0000", "convening-organization": {"name": "Ice Press"}, "completion-date": {"year": {"value": "2021"}}},
            {"completion-date": {"year": {"value": "2019"}}}]}]},
        "works": {"group": [{"work-summary": [{"title": {"title": {"value": "Firn"}}, "type": "BOOK_CHAPTER"}]}]}}})json");
    QStringList entries = summariesOf(profile);
    entries.sort();
    QCOMPARE(entries,
             (QStringList{"education: dates=2012 – 2016; degree=PhD; institution=Aldermoor",
                          "publication: title=Firn; type=Chapter",
                          "service: body=Ice Press (ISSN 0000-0000); dates=2019; 2021; "
                          "fields=Reviews 2; role=Reviewer; type=Reviewing"}));
}

void ProfileSourcesTest::aFullWorkTakesWhatItLacksFromItsCitation()
{
    const Profile profile =
        read(R"({"put-code": 5, "title": {"title": {"value": "Firn"}}, "type": "journal-article",
        "citation": {"citation-value": "@article{k, title = {Other}, author = {Voss, Ila and Marn, Teo}, volume = 4}"},
        "contributors": {"contributor": [{"credit-name": {"value": "Ila Voss"}}, {"credit-name": {"value": "Ila Voss"}}]}})");
    QCOMPARE(
        summariesOf(profile),
        QStringList{
            "publication: authors=Ila Voss, Teo Marn; title=Firn; type=Journal article; volume=4"});
}

void ProfileSourcesTest::anOrcidDownloadIsGroupedByIdentifier()
{
    const auto [profile, warnings] =
        readProfile(zipOf({{"works/1.xml", orcidWork("Firn", "10.5555/A")},
                           {"works/2.xml", orcidWork("Firn again", "https://doi.org/10.5555/a")},
                           {"works/3.xml", orcidWork("Snow", "10.5555/b")},
                           {"works/4.xml", "<work"}}))
            .value();
    QCOMPARE(profile.entries.size(), 2);
    QCOMPARE(warnings.value(0).place, "works/4.xml");
}

void ProfileSourcesTest::orcidAfterBibtexDoublesNothing()
{
    const Scratch scratch;
    const QString papers = scratch.write(
        "p.bib",
        "@article{k, title = {{F}irn.}, author = {Voss, Ila}, journal = {Ice Lett.}, year = 2020}");
    const Profile profile = readFiles({papers, fixture("orcid.xml")}).profile.value();
    QCOMPARE(std::ranges::count(profile.entries, &publicationKind(), &Entry::kind), 1);
    QVERIFY(textOf(profile).contains("Ila Voss. Firn"));
}

void ProfileSourcesTest::linkedInIsReadZippedOrUnpacked()
{
    const auto [profile, warnings] = readProfile(zipOf(linkedIn())).value();
    QCOMPARE(warnings, Warnings());
    QCOMPARE(summariesOf(profile),
             (QStringList{"position: dates=Jan 2020 – present; organization=Northfield Lab; "
                          "role=Engineer; text=Built radars. Small ones",
                          "publication: dates=2 Jan 2024; title=Firn; venue=Ice Letters",
                          "skill: keywords=C++, \"Radar, airborne\""}));
    QVERIFY(textOf(profile).startsWith("Ila Voss, PhD") && !textOf(profile).contains("1988"));
    QCOMPARE(profile.person->fields[key::links].size(), 2);
    QCOMPARE(profile.person->origin.kept["industry"], "Research");

    const Scratch scratch;
    QVERIFY(QDir().mkpath(scratch.path("Export")));
    for (const auto &[path, content] : linkedIn().asKeyValueRange())
        scratch.write(path, content);
    const Profile unpacked = readFiles({scratch.path("Export")}).profile.value();
    QCOMPARE(summariesOf(unpacked), summariesOf(profile));
    QCOMPARE(unpacked.person->fields, profile.person->fields);
    QCOMPARE(readFiles({QDir().relativeFilePath(scratch.path("Export"))}).profile, unpacked);
}

void ProfileSourcesTest::renderCvKeepsItsSectionsAndItsMarkup()
{
    const Profile profile = read(fixtureBytes("rendercv.yaml"));
    const QString text = QString::fromUtf8(exported(requestFor(profile), "md"));
    QVERIFY2(
        text.contains(QRegularExpression("(?s)# Dr. Ila Voss.*A Word First.*## Experience.*## "
                                         "Education.*## Publications.*Selected Honors.*## Skills")),
        qPrintable(text));
    QCOMPARE(
        summariesOf(profile).mid(1),
        (QStringList{
            "custom: category=A Word First; text=# 1 in class",
            QString(
                "position: dates=Aug 2021 – present; organization=Northfield Lab; role=Engineer; "
                "text=Built a radar It maps meltwater"),
            QString("position: dates=2019 – 2020; organization=Northfield Lab; "
                    "role=Intern; text=Built a radar It maps meltwater"),
            QString("education: dates=Fall 2016; degree=PhD; field=Physics; institution=Aldermoor "
                    "University"),
            QString("publication: authors=Ila Voss, Teo Marn; dates=3 May 2020; doi=10.5555/a_b_c; "
                    "title=Blooms of Chlamydomonas; venue=Journal of Cold Regions"),
            "award: dates=2023; title=Early Career Medal",
            "skill: group=Code; keywords=Python, C++"}));

    const RichText first = profile.entries.first()->fields[key::text].first().text;
    QCOMPARE(first.toString(), "Ice is slow, but not still; see my page. 2 * 3 < 7.");
    QVERIFY(first.spans()[1].bold && first.spans()[3].italic);
    QCOMPARE(first.spans()[5].link, "https://example.org/voss");
    QCOMPARE(profile.entries[2]->fields[key::text].last().level, Block::Level::SubBullet);
}

void ProfileSourcesTest::reactiveResumeKeepsItsOrderAndHidesWhatItHid()
{
    const QString text = textOf(read(fixtureBytes("reactive.json")));
    QVERIFY2(text.contains(QRegularExpression(
                 "(?s)I study ice & water.*Experience.*Lead . Mar 2022 – present.*- Built "
                 "radars\\s+- Small ones.*Engineer.*Schooling")),
             qPrintable(text));
    QVERIFY(!text.contains("secret", Qt::CaseInsensitive));

    const Profile old = read(R"({"basics": {"name": "Ila Voss"}, "sections": {
        "skills": {"name": "Tools", "visible": true, "items": [{"name": "Code", "description": "Expert", "level": 0, "keywords": ["C++"]}]},
        "custom": {"x": {"name": "Media", "items": [{"name": "Interview", "description": "Radio", "date": "2020", "url": {"href": "https://example.org"}}]}}}})");
    QCOMPARE(summariesOf(old),
             (QStringList{"skill: group=Code; keywords=C++; level=Expert",
                          "custom: category=Media; dates=2020; links=https://example.org; "
                          "subtitle=Radio; title=Interview"}));
}

void ProfileSourcesTest::importingTwiceAddsNothing_data()
{
    QTest::addColumn<QByteArray>("content");
    for (const QString &name :
         QStringList{"orcid.xml", "rendercv.yaml", "reactive.json", "cvs/studied/medicine.txt",
                     "cvs/studied/chemistry.html"})
        QTest::newRow(qPrintable(name)) << fixtureBytes(name);
    QTest::newRow("LinkedIn") << zipOf(linkedIn());
    QTest::newRow("sheet") << QByteArray("Title,Funder\nIce,Council\nIce,Council\n");
}

void ProfileSourcesTest::importingTwiceAddsNothing()
{
    QFETCH(QByteArray, content);
    const Profile once = read(content);
    const ImportPlan plan = planImport(once, read(content));
    QCOMPARE(plan.count(ImportItem::Status::Unchanged), once.entries.size());
    QCOMPARE(applyImport(plan), once);
}

void ProfileSourcesTest::aPrivateVersionOfAPublicWorkSaysNothing()
{
    const Profile profile = read(R"(<works xmlns="http://www.orcid.org/ns/activities"><group>
        <work-summary display-index="1" visibility="private"><title><title>Secret</title></title></work-summary>
        <work-summary display-index="0" visibility="public"><title><title>Open</title></title></work-summary>
        </group></works>)");
    QCOMPARE(profile.entries.first()->fields.text(key::title), "Open");
}

CURSUS_TEST(ProfileSourcesTest)
#include "profile_sources_test.moc"
