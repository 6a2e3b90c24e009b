#include "support/profiles.h"
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class CvTemplatesTest : public QObject
{
    Q_OBJECT

private slots:
    void aPagesMenuAndDeadLinksAreNoEntries();
    void referencesMayLeaveTheirAuthorOut();
    void stackedPapersAreFoundUnderAVagueHeading();
    void aPapersBadgeAndButtonsAreRead();
    void columnsOfAPdfArePartedWithoutTheirGaps();
    void aWorkingPapersStatusBelongsToIt();
};

void CvTemplatesTest::aPagesMenuAndDeadLinksAreNoEntries()
{
    for (const QByteArray &menu :
         QByteArrayList{"Home\nPublications\nCV\n", "About | Publications | Blog\n",
                        "About\nTeaching\nPublications\n"}) {
        const Profile profile = read(menu
                                     + "LECTURER · TARNBY COLLEGE\nIla Voss\nLecturer, "
                                       "Glaciology\nila [at] example [dot] org\nEmail / GitHub\n\n"
                                       "Publications\nFirn Under Pressure\nTeo van der Marn, Ila "
                                       "Voss\nICG 2025 (Oral)\n[paper]\n\n"
                                       "Why snow creaks\nIla Voss, Uma Pell\nICG 2024 [pdf] "
                                       "[code]\n\nService\nReviewer: ICG 2023, 2024; EGU 2024\n");
        const Fields &person = profile.person->fields;
        QCOMPARE(person.text("name"), "Ila Voss");
        QCOMPARE(person.text("affiliations"), "TARNBY COLLEGE");
        QCOMPARE(person.get<Contacts>("contacts").value(0).value, "ila@example.org");
        QVERIFY(person.text("notes").contains("Email / GitHub · [paper]"));
        QCOMPARE(summariesOf(profile),
                 (QStringList{
                     "publication: authors=Teo van der Marn, Ila Voss; dates=2025; "
                     "distinction=Oral; title=Firn Under Pressure; venue=ICG 2025",
                     "publication: authors=Ila Voss, Uma Pell; dates=2024; title=Why snow creaks; "
                     "venue=ICG 2024",
                     "service: body=ICG 2023, 2024, EGU 2024; dates=2023; 2024; role=Reviewer"}));
    }
}

void CvTemplatesTest::referencesMayLeaveTheirAuthorOut()
{
    const Profile profile = read("# Ila Voss\n\n## Publications\n\n"
                                 "*Cold Trade*. Bergen: Fjord Press, 2014. Paperback, 2016.\n\n"
                                 "(ed., with Teo Marn) *Ice Ports*. Oslo: Polar Press, 2018.\n\n"
                                 "Review of Uma Pell, *Sledges* (Oslo: Polar Press, 2016). "
                                 "*Northern History* 31, no. 1 (2017): 112–13.\n\n"
                                 "“Notaries on Ice.” In *Paper Seas*, edited by Uma Pell, 88–109. "
                                 "Bergen: Fjord Press, forthcoming.\n");
    QCOMPARE(
        summariesOf(profile),
        (QStringList{
            "publication: dates=2014; note=Paperback, 2016; place=Bergen; "
            "publisher=Fjord Press; title=Cold Trade; type=Book",
            "publication: dates=2018; note=Ed., with Teo Marn; place=Oslo; "
            "publisher=Polar Press; title=Ice Ports; type=Edited volume",
            "publication: dates=2017; issue=1; pages=112–13; title=Review of Uma Pell, Sledges "
            "(Oslo: Polar Press, 2016); type=Journal article; venue=Northern History; volume=31",
            "publication: editors=Uma Pell; pages=88–109; place=Bergen; publisher=Fjord Press; "
            "status=Forthcoming; title=Notaries on Ice; type=Chapter; venue=Paper Seas"}));
    QCOMPARE(read("Ila Voss\n\nBook Reviews\nReview of Ice, by Teo Marn. Northern History 12 "
                  "(2022): 14–15.\n")
                 .entries.size(),
             1);
}

void CvTemplatesTest::stackedPapersAreFoundUnderAVagueHeading()
{
    const QByteArray text =
        "Ila Voss\n\nprofile photo\nResearch\nI study how snow turns into ice, and what that tells "
        "us.\n\n"
        "\tFirn Fields Forever\nIla Voss*, Teo Marn*\nICG, 2026   (Oral Presentation)\nproject "
        "page / arXiv\nFirn is everywhere.\n\n"
        "\tDepth without drills\nUma Pell and Ila Voss\nEGU, "
        "2025\nPDF\n\nMiscellanea\nService\tReviewer, ICG 2025\nTeaching\tIce, Fall 2024\n"
        "Template from Teo Marn.";
    const QStringList entries = summariesOf(read(text));
    QCOMPARE(entries.mid(1),
             (QStringList{"publication: authors=Ila Voss*, Teo Marn*; category=Research; "
                          "dates=2026; distinction=Oral Presentation; text=Firn is everywhere.; "
                          "title=Firn Fields Forever; venue=ICG",
                          "publication: authors=Uma Pell, Ila Voss; category=Research; dates=2025; "
                          "title=Depth without drills; venue=EGU",
                          "service: body=ICG 2025; dates=2025; role=Reviewer",
                          "teaching: dates=Fall 2024; title=Ice"}));
}

void CvTemplatesTest::aPapersBadgeAndButtonsAreRead()
{
    const Profile profile = read(
        R"(<h1>Ila Voss</h1><p><a href="mailto:ila@example.org">Email</a> / <a href="https://example.org/s">Scholar</a></p>
        <h2>selected publications</h2><div>2026</div><ol><li><div>JCR</div><div>Leads in sea ice</div><div><em>Ila Voss</em></div>
        <div><em>Journal of Cold Regions</em>, Oct 2026</div><div><a>Abs</a> <a href="https://example.org/a.pdf">PDF</a></div></li></ol>)");
    QCOMPARE(profile.person->fields.get<Contacts>("contacts").value(0).value, "ila@example.org");
    QCOMPARE(profile.fullVariant().sections.first().title, "Selected Publications");
    QCOMPARE(profile.entries.size(), 1);
    const Fields &paper = profile.entries.first()->fields;
    QCOMPARE(paper.text("title"), "Leads in sea ice");
    QCOMPARE(paper.text("venueShort"), "JCR");
    QCOMPARE(paper.get<Links>("links").value(0).url, "https://example.org/a.pdf");
}

void CvTemplatesTest::columnsOfAPdfArePartedWithoutTheirGaps()
{
    QCOMPARE(
        summariesOf(read("ILA VOSS\nEDUCATION\nUniversity of Arden Palo Alto, CA\nB.S.E. in "
                         "Geophysics Sep. 2018 – May 2022\n"
                         "EXPERIENCE\nIntern May 2021 – Aug. 2021\nBlue Fjord Drilling Kent, WA\n• "
                         "Built a rig for deep cores that cut their cost by\n60% in a year\n"
                         "PROJECTS\nFirnNet | Python, PyTorch June 2023 – Present\n• Built "
                         "it\nAWARDS\nPolar Fellowship 2023\n")),
        (QStringList{
            "education: dates=Sep 2018 – May 2022; degree=B.S.E.; field=Geophysics; "
            "institution=University of Arden; place=Palo Alto, CA",
            "position: dates=May 2021 – Aug 2021; organization=Blue Fjord Drilling; place=Kent, "
            "WA; role=Intern; text=Built a rig for deep cores that cut their cost by 60% in a year",
            "project: dates=Jun 2023 – present; keywords=Python, PyTorch; name=FirnNet; text=Built "
            "it",
            "award: dates=2023; title=Polar Fellowship"}));
}

void CvTemplatesTest::aWorkingPapersStatusBelongsToIt()
{
    const QString text =
        textOf(read("Ila Voss\n\nWorking Papers\nDo schools matter in the Arctic (with Teo "
                    "Marn)\nRevise and resubmit, Polar Economics\n\nThe price of ice\n"));
    QVERIFY2(text.contains("[2] Do schools matter in the Arctic. Under review at Polar Economics. "
                           "With Teo Marn.\n"),
             qPrintable(text));
}

QTEST_MAIN(CvTemplatesTest)
#include "cv_templates_test.moc"
