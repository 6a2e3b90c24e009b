#include "support/profiles.h"
#include "support/test_list.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

/// The layouts of home pages and of widespread templates, as they look when copied as text.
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
    void aLineIsReadAs_data();
    void aLineIsReadAs();
    void eachDegreeKeepsTheSchoolAboveIt();
    void aGenreOrALevelHeadsItsGroup();
    void onlyAPapersOwnLinesMakeAStack();
    void theNameIsFoundAmongTitlesAndIcons();
    void anItalicAuthorIsNoBook();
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
        QCOMPARE(person.text(key::name), "Ila Voss");
        QCOMPARE(person.text(key::affiliations), "TARNBY COLLEGE");
        QCOMPARE(person[key::contacts].value(0).value, "ila@example.org");
        QVERIFY(person.text(key::notes).contains("Email / GitHub · [paper]"));
        QCOMPARE(summariesOf(profile),
                 (QStringList{
                     "publication: authors=Teo van der Marn, Ila Voss; dates=2025; "
                     "distinction=Oral; title=Firn Under Pressure; venue=ICG 2025",
                     "publication: authors=Ila Voss, Uma Pell; dates=2024; title=Why snow creaks; "
                     "venue=ICG 2024",
                     "service: body=ICG 2023, 2024; EGU 2024; dates=2023; 2024; role=Reviewer"}));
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
    QCOMPARE(profile.person->fields[key::contacts].value(0).value, "ila@example.org");
    QCOMPARE(profile.fullVariant().sections.first().title, "Selected Publications");
    QCOMPARE(profile.entries.size(), 1);
    const Fields &paper = profile.entries.first()->fields;
    QCOMPARE(paper.text(key::title), "Leads in sea ice");
    QCOMPARE(paper.text(key::venueShort), "JCR");
    QCOMPARE(paper[key::links].value(0).url, "https://example.org/a.pdf");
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

void CvTemplatesTest::aLineIsReadAs_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("entries");
    const auto row = [](const char *name, const QByteArray &text, const QString &entries) {
        QTest::newRow(name) << text << entries;
    };
    row("employer before a state", "Experience\nEngineer, Fjord Web Services, WA, 2014",
        "position: dates=2014; organization=Fjord Web Services; place=WA; role=Engineer");
    row("second year", "Experience\nLecturer at Arden University 2015\u20112019 (tenured 2018)",
        "position: dates=2015 – 2019; organization=Arden University; role=Lecturer; text=tenured "
        "2018");
    row("wrapped dates", "Experience\nOct 2018–\nSep 2021\nLecturer, Arden University",
        "position: dates=Oct 2018 – Sep 2021; organization=Arden University; role=Lecturer");
    row("role after a project", "Projects\nSnow App | Lead Developer, Fjord Corp | 2020",
        "project: context=Fjord Corp; dates=2020; name=Snow App; role=Lead Developer");
    row("tools of two words", "Projects\nSnow App | Swift, Core ML | 2020",
        "project: dates=2020; keywords=Swift, Core ML; name=Snow App");
    row("grant of another", "Grants\nFirn, NSF (Marn, PI), Co-Investigator, 2018",
        "grant: dates=2018; funder=NSF; leaders=Marn; role=Co-Investigator; title=Firn");
    row("second role", "Service\nAssociate Editor, Firn, 2019\nAd hoc reviewer: Ice, Snow",
        "service: body=Firn; dates=2019; role=Associate Editor | service: body=Ice, Snow; role=Ad "
        "hoc reviewer");
    row("paragraph under a known heading",
        "Service\nI led the reform of our courses at NU, TC, and AU, and it took us many years.",
        "custom: category=Service; text=I led the reform of our courses at NU, TC, and AU, and it "
        "took us many years.");
    row("national laboratory",
        "Experience\nArden National Lab\nIce Directorate · Kent, WA\n2020\nIntern",
        "position: dates=2020; organization=Arden National Lab; place=Kent, WA; role=Intern; "
        "unit=Ice Directorate");
    row("table with two columns",
        "News\nDate\tItem\n08/26\tWe reached the bed.\n04/26\tWe set out.",
        "news: dates=Aug 2026; text=We reached the bed. | news: dates=Apr 2026; text=We set out.");
    row("title alone", "Publications\nFirn Density, Power, and Flow of the Arden Glacier",
        "publication: title=Firn Density, Power, and Flow of the Arden Glacier");
    row("venue in the margin",
        "Publications\nIEEE TIG\tIla Voss, Teo Marn, On the flow of firn. Ice Letters, 12: 1–9, "
        "2020.",
        "publication: authors=Ila Voss, Teo Marn; dates=2020; pages=1–9; title=On the flow of "
        "firn; type=Journal article; venue=Ice Letters; venueShort=IEEE TIG; volume=12");
    row("headings in lower case",
        "education\n2015 PhD, Arden University, Bergen, Norway\nawards\n2020 Firn Medal",
        "education: dates=2015; degree=PhD; institution=Arden University; place=Bergen, Norway | "
        "award: dates=2020; title=Firn Medal");
    row("level without a sign", "Languages\nPolish Native",
        "language: language=Polish; level=Native");
    row("skills like links", "Skills\nCode | Data | Web", "skill: group=Code | Data | Web");
    row("legend of students",
        "PUBLICATIONS (* denotes student author)\n*Pell, U., & Voss, I. (2022, November 17). Sleep "
        "on ice. Cold Minds, 3(2), 1-9.",
        "publication: authors=U. Pell‡, I. Voss; dates=17 Nov 2022; issue=2; pages=1–9; "
        "title=Sleep on ice; type=Journal article; venue=Cold Minds; volume=3");
    row("law review", "Publications\n‘Ice after Miller’ (2020) 83(4) Polar Law Review 745",
        "publication: dates=2020; issue=4; pages=745; title=Ice after Miller; type=Journal "
        "article; venue=Polar Law Review; volume=83");
    row("subject after the school", "Education\nM.A. 2008, Arden University, Psychology",
        "education: dates=2008; degree=M.A.; field=Psychology; institution=Arden University");
    row("two grades", "Education\nB.Sc., Arden University, 2020, cum laude (GPA 3.9)",
        "education: dates=2020; degree=B.Sc.; grade=cum laude (GPA 3.9); institution=Arden "
        "University");
    row("thesis in single quotes",
        "Education\n2010 DPhil, Arden University. Thesis: ‘Salt and Ice’",
        "education: dates=2010; degree=DPhil; institution=Arden University; thesis=Salt and Ice");
    row("title like a funder",
        "Grants\nR01 MH123456, Arden Foundation, Repairing trust among children, 2020",
        "grant: dates=2020; funder=Arden Foundation; number=R01 MH123456; title=Repairing trust "
        "among children");
    row("fellow among grants",
        "Grants and Fellowships\n2014 Visiting Fellow, Arden Library, Tarnby",
        "award: awarder=Arden Library, Tarnby; dates=2014; title=Visiting Fellow");
    row("award after its awarder", "Awards\nArden Foundation, Rising Star, 2020",
        "award: awarder=Arden Foundation; dates=2020; title=Rising Star");
    row("type of a talk",
        "Talks\n“Ice, Poster, Snow,” Invited talk, Polar Days, 2020\nVoss, I. (2019). Firn [Poster "
        "presentation]. Snow Days.",
        "talk: dates=2020; event=Polar Days; title=Ice, Poster, Snow; type=Invited talk | talk: "
        "dates=2019; event=Snow Days; speakers=I. Voss; title=Firn; type=Poster");
    row("journal after a question",
        "Publications\nVoss, I. (in press). Does ice flow? Polar Letters.",
        "publication: authors=I. Voss; status=In press; title=Does ice flow?; type=Journal "
        "article; venue=Polar Letters");
    row("subtitle after a question", "Publications\nVoss, I. (in press). Does ice flow? A Review.",
        "publication: authors=I. Voss; status=In press; title=Does ice flow? A Review");
    row("publisher without a place",
        "Publications\nVoss, I. (2015). Firn. In T. Marn (Ed.), Handbook of ice (2nd ed., pp. "
        "33–58). Fjord Press.\nVoss, I. (2014). All about snow. Routledge.",
        "publication: authors=I. Voss; dates=2015; edition=2; editors=T. Marn; pages=33–58; "
        "publisher=Fjord Press; title=Firn; type=Chapter; venue=Handbook of ice | publication: "
        "authors=I. Voss; dates=2014; publisher=Routledge; title=All about snow; type=Book");
    row("publisher of proceedings",
        "Publications\nVoss, I. (2020). On firn. In ICG, pp. 1–10. Springer.",
        "publication: authors=I. Voss; dates=2020; pages=1–10; publisher=Springer; title=On firn; "
        "venue=ICG");
    row("college after the degree", "Education\nArden University\nMD, 2020\nTarnby Medical School",
        "education: dates=2020; degree=MD; institution=Arden University; unit=Tarnby Medical "
        "School");
    row("review that is no publisher",
        "Publications\nVoss, I. (2015). On firn. Tarnby Review of Books.",
        "publication: authors=I. Voss; dates=2015; title=On firn; type=Journal article; "
        "venue=Tarnby Review of Books");
}

void CvTemplatesTest::aLineIsReadAs()
{
    QFETCH(QByteArray, text);
    QFETCH(QString, entries);
    QCOMPARE(summariesOf(read("Ila Voss\n\n" + text + '\n')).join(" | "), entries);
}

void CvTemplatesTest::eachDegreeKeepsTheSchoolAboveIt()
{
    const Profile profile = read("Ila Voss\n\nEducation\nArden University — Salem, MA\n"
                                 "PhD in Physics — 2022\nMSc in Physics — 2018\n"
                                 "Tarnby College\nBSc in Geology — 2016\n");
    QCOMPARE(summariesOf(profile),
             (QStringList{
                 "education: dates=2022; degree=PhD; field=Physics; institution=Arden University; "
                 "place=Salem, MA",
                 "education: dates=2018; degree=MSc; field=Physics; institution=Arden University; "
                 "place=Salem, MA",
                 "education: dates=2016; degree=BSc; field=Geology; institution=Tarnby College"}));
    // A school that is named beside its degree is that one's alone.
    QCOMPARE(
        summariesOf(read("Ila Voss\n\nEducation\nPhD, Arden University, 2022\nMSc, 2018\n")).last(),
        "education: dates=2018; degree=MSc");
}

void CvTemplatesTest::aGenreOrALevelHeadsItsGroup()
{
    const Profile profile =
        read("Ila Voss\n\nPublications\nVoss, I. (2020). Ice flow. Firn, 3, 1-10.\n"
             "Reviews and Commentaries\nVoss, I. (2019). Snow flow. Firn, 2, 4-5.\n\n"
             "Teaching\nUndergraduate\nGEO 101: Ice (2020)\nGraduate\nGEO 501: Firn (2021)\n");
    QStringList titles;
    for (const EntryPtr &entry : profile.entries)
        titles.append(entry->fields.text(key::category) + u'/' + entry->fields.text(key::title));
    QCOMPARE(titles, (QStringList{"/Ice flow", "Reviews and Commentaries/Snow flow",
                                  "Undergraduate/Ice", "Graduate/Firn"}));
    QVERIFY(textOf(profile).contains("Teaching\n"));
    QVERIFY(!profile.person->fields.contains(key::notes));
}

void CvTemplatesTest::onlyAPapersOwnLinesMakeAStack()
{
    const auto titles = [](const QByteArray &papers) {
        QStringList all;
        for (const EntryPtr &entry : read("Ila Voss\n\nPublications\n" + papers).entries)
            all.append(entry->fields.text(key::title));
        return all;
    };
    const QStringList apart =
        titles("Voss, I. (2020). Ice flow. Journal of Ice, 3(2), 1-10.\nInvited "
               "Commentaries\nVoss, I. (2019). Snow flow. Journal of Ice, 2(1), 4-5.\n");
    QVERIFY(apart.contains("Ice flow") && apart.contains("Snow flow"));
    QCOMPARE(titles("On ice\nIla Voss, Teo Marn\nICG 2020\n\nOn snow\nIla Voss, Uma Pell\nJournal "
                    "of Snow\n\nOn firn\nIla Voss\nICG 2018\n"),
             (QStringList{"On ice", "On snow", "On firn"}));
}

void CvTemplatesTest::theNameIsFoundAmongTitlesAndIcons()
{
    const Fields person = read("Dr Ila Voss FHEA\nH\n(+47) 555-010-0142 | "
                               "GitHub\n\nEducation\n2010 PhD, Arden University\n")
                              .person->fields;
    QCOMPARE(person[key::name].family, "Voss");
    QCOMPARE(person[key::contacts].value(0).value, "(+47) 555-010-0142");
    QVERIFY(!person.contains(key::affiliations));

    CvRequest request =
        requestFor(profileWith(R"({"kind": "position", "role": "Lecturer", "dates": "2020"})"));
    request.variant.title = "Tenure File";
    QCOMPARE(read(exported(request, "docx")).person->fields.text(key::name), "Ila Voss");
}

void CvTemplatesTest::anItalicAuthorIsNoBook()
{
    const Profile profile =
        read("# Ila Voss\n\n## Publications\n\n*Teo Marn* and Ila Voss. Snow flows. Ice, 2020.\n");
    QCOMPARE(profile.entries.first()->fields.text(key::title), "Snow flows");
}

CURSUS_TEST(CvTemplatesTest)
#include "cv_templates_test.moc"
