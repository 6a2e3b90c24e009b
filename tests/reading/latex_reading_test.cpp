#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"
#include "workflows/importing.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class LatexReadingTest : public QObject
{
    Q_OBJECT

private slots:
    void aTemplatesEntryIsRead_data();
    void aTemplatesEntryIsRead();
    void whatTexSkipsDoesNotPrint();
    void aProjectsPartsAndBibliographyAreRead();
    void eachListHasItsOwnRecords_data();
    void eachListHasItsOwnRecords();
    void nothingOutsideTheFolderIsRead();
    void aDocumentWithoutEndIsRefused_data();
    void aDocumentWithoutEndIsRefused();
    void aStudentsHabitsAreRead();
    void aResumesOwnCommandsInventNothing();
};

namespace {

QByteArray latexDocument(const QByteArray &body,
                         const QByteArray &preamble = R"(\documentclass{article})")
{
    return preamble + "\n\\begin{document}\n" + body + "\n\\end{document}\n";
}

} // namespace

void LatexReadingTest::aTemplatesEntryIsRead_data()
{
    QTest::addColumn<QByteArray>("source");
    QTest::newRow("moderncv") << latexDocument(
        R"(\makecvtitle\section{Experience}
           \cventry{2019--2023}{Lecturer}{Universit\"at Arden}{}{}{})",
        R"(\documentclass{moderncv}\name{Ila}{Voss})");
    QTest::newRow("Awesome-CV") << latexDocument(
        R"(\makecvheader\cvsection{Experience}\begin{cventries}
           \cventry{Lecturer}{Universität Arden}{}{2019 -- 2023}{}\end{cventries})",
        R"(\documentclass{awesome-cv}\name{Ila}{Voss})");
    QTest::newRow("own macros") << latexDocument(
        R"({\Huge \me}\section*{Experience}\job{Lecturer}{2019--2023}{Universit\"{a}t Arden})",
        R"(\documentclass{article}\def\me{Ila Voss}
           \newcommand{\job}[3]{\textbf{#1}\hfill #2\\ \textit{#3}\par})");
    QTest::newRow("class that is missing") << latexDocument(
        R"(\header{Ila}{Voss}\sectiontitle{Work\\Experience}\begin{itemize}
           \item[$\circ$] Lecturer, Universität Arden, 2019--2023\end{itemize})",
        R"(\documentclass{own})");
    QTest::newRow("CurVe") << latexDocument(
        R"(\makeheaders[c]\begin{rubric}{Employment}
           \entry*[2019 -- 2023] \textbf{Lecturer,} Universität Arden.\end{rubric})",
        R"(\documentclass{curve}\leftheader{{\LARGE Ila Voss}})");
    QTest::newRow("headings in the margin") << latexDocument(
        R"(\setromanfont[Mapping=tex-text]{Minion Pro}{\LARGE Ila Voss}\par
           \side{Work\\Experience}\ind Lecturer, Universität Arden, 2019--2023)",
        R"(\documentclass{memoir}\newcommand{\side}[1]{\marginpar{\footnotesize #1}}
           \def\ind{\hangindent=1 true cm\hangafter=1 \noindent})");
    QTest::newRow("settings that print nothing") << latexDocument(
        R"({\LARGE Ila Voss}\Section{Experience}{Experience}{PDF:Experience}
           $\bullet$ Lecturer\\[0.4pc] {\addfontfeature{Color=gray}Universität Arden}
           \hfill\fancy{Numbers=OldStyle}2019--2023)",
        R"(\documentclass{article}\newcommand{\Section}[3]{\pdfbookmark[2]{#2}{#3}#1})");
    QTest::newRow("name in a drawing") << latexDocument(
        R"(\begin{tikzpicture}\node[fill=gray] (box) at (0,0) {};\node at (box) {\Huge Ila Voss};
           \end{tikzpicture}\section{Experience}Lecturer, Universität Arden, 2019--2023)");
    QTest::newRow("name in the running head")
        << latexDocument(R"(\section{Experience}Lecturer, Universität Arden, 2019--2023)",
                         R"(\documentclass{article}\lhead{Ila Voss}\rhead{Draft})");
    QTest::newRow("environments") << latexDocument(
        R"({\LARGE Ila Voss}\section{Experience}\begin{secret}Spy, 2001\end{secret}
           \begin{shown}\begin{job}{Lecturer}{2019--2023}{Universität Arden}\end{job}\end{shown})",
        "\\documentclass{article}\\NewEnviron{secret}{}\\NewEnviron{shown}{{\\small\\BODY}}\n"
        "\\newenvironment{unused}{}\n\n\\newenvironment{job}[3]{#1\\hfill #2\\\\#3}{}");
    QTest::newRow("rows of a CSV file") << zipOf(
        {{"main.tex", latexDocument(R"({\LARGE Ila Voss}\section{Experience}\input{jobs})",
                                    R"(\documentclass{article}\def\input@path{{parts/}})")},
         {"parts/jobs.tex", R"(\DTLloaddb{jobs}{jobs.csv}
              \DTLforeach[\equal{\shown}{yes}]{jobs}{\role=Role,\at=At,\when=When,\shown=Shown}
              {\role, \at, \when\par})"},
         {"jobs.csv",
          "Role,At,When,Shown\nLecturer,Universität Arden,2019--2023,yes\nSpy,,2001,no"}});
    QTest::newRow("table") << latexDocument(
        R"({\LARGE Ila Voss}\section{Experience}\begin{tabular}{lp{9cm}}
           2019--2023 & Lecturer, Universität Arden \\ \end{tabular})");
}

void LatexReadingTest::aTemplatesEntryIsRead()
{
    QFETCH(QByteArray, source);
    const Profile profile = read(source);
    QCOMPARE(profile.person->fields.text(key::name), "Ila Voss");
    QCOMPARE(
        summariesOf(profile),
        QStringList{"position: dates=2019 – 2023; organization=Universität Arden; role=Lecturer"});
}

void LatexReadingTest::whatTexSkipsDoesNotPrint()
{
    const QString text = textOf(read(latexDocument(R"({\LARGE Ila Voss}\section{Awards}
        \begin{itemize}
        \item Firn Medal, top 5\%, 2020 % said in confidence
        \iffalse \item Withdrawn Prize, 2019 \fi
        \end{itemize})")));
    QVERIFY2(text.contains("Firn Medal") && text.contains("top 5%"), qPrintable(text));
    QVERIFY2(!text.contains("confidence") && !text.contains("Withdrawn"), qPrintable(text));
}

void LatexReadingTest::aProjectsPartsAndBibliographyAreRead()
{
    const Profile profile = read(zipOf(
        {{"letter.tex", latexDocument("Dear committee")},
         {"main.tex", latexDocument(R"({\LARGE Ila Voss}\input{parts/awards}\section{Publications}
                                       \nobibliography*\bibentry{firn}\nobibliography{papers})")},
         {"parts/awards.tex", R"(\section{Awards} Firn Medal, Keld Institute, 2020)"},
         {"papers.bib", "@article{firn, author={Voss, Ila}, title={On firn}, journal={Ice}, "
                        "year=2021}\n@article{other, title={Never cited}, year=2019}"}}));
    QCOMPARE(summariesOf(profile),
             (QStringList{"award: awarder=Keld Institute; dates=2020; title=Firn Medal",
                          "publication: authors=Ila Voss; dates=2021; title=On firn; "
                          "type=Journal article; venue=Ice"}));
}

void LatexReadingTest::eachListHasItsOwnRecords_data()
{
    QTest::addColumn<QByteArray>("preamble");
    QTest::addColumn<QByteArray>("papers");
    QTest::addColumn<QByteArray>("talks");
    const auto row = [](const char *name, const QByteArray &preamble, const QByteArray &papers,
                        const QByteArray &talks) {
        QTest::newRow(name) << preamble << papers << talks;
    };
    const QByteArray both =
        R"(\addbibresource{papers.bib}\addbibresource[label=t]{talks.bib}\nocite{*})";
    row("multibib", R"(\newcites{t}{Talks})", R"(\nocite{*}\bibliography{papers})",
        R"(\nocitet{*}\bibliographystylet{plain}\bibliographyt{talks})");
    row("refsection", both, R"(\newrefsection[papers.bib]\nocite{*}\printbibliography)",
        R"(\begin{refsection}[t]\nocite{*}\printbibliography\end{refsection})");
    row("filter", both + R"(\defbibfilter{own}{( type=book or type=article ) and not keyword=x})",
        R"(\printbibliography[filter=own])", R"(\printbibliography[nottype=article])");
    row("category", both + R"(\addtocategory{p}{firn})", R"(\printbibliography[category=p])",
        R"(\printbibliography[notcategory=p])");
    row("source map", both + R"(\DeclareSourcemap{\maps{\map{\perdatasource{talks.bib}
                  \step[fieldset=keywords, fieldvalue={,said}, append]}}})",
        R"(\printbibliography[notkeyword=said])", R"(\printbibliography[keyword=said])");
}

void LatexReadingTest::eachListHasItsOwnRecords()
{
    QFETCH(QByteArray, preamble);
    QFETCH(QByteArray, papers);
    QFETCH(QByteArray, talks);
    const Profile profile =
        read(zipOf({{"main.tex", latexDocument(R"({\LARGE Ila Voss}\section{Publications})" + papers
                                                   + R"(\section{Talks})" + talks,
                                               R"(\documentclass{article})" + preamble)},
                    {"papers.bib", "@article{firn, title={On firn}, journal={Ice}, year=2021}"},
                    {"talks.bib", "@inproceedings{snow, author={Voss, Ila}, title={On snow}, "
                                  "booktitle={Ice Days}, year=2019}"}}));
    QCOMPARE(summariesOf(profile),
             (QStringList{"publication: dates=2021; title=On firn; type=Journal article; venue=Ice",
                          "talk: dates=2019; event=Ice Days; speakers=Ila Voss; title=On snow"}));
}

void LatexReadingTest::nothingOutsideTheFolderIsRead()
{
    const Scratch scratch;
    const QString outside = scratch.write("secret.tex", "Hidden Prize, 2001");
    QVERIFY(QDir().mkpath(scratch.path("cv")));
    scratch.write("cv/key.pem", "Hidden Key, 2002");
#ifndef Q_OS_WIN // There this would make a shortcut, which is an ordinary file.
    QFile::link(outside, scratch.path("cv/linked.tex"));
#endif
    const auto result =
        readProfile(latexDocument(R"({\LARGE Ila Voss}\section{Awards} Firn Medal, 2020\par
                         \input{../secret}\input{linked}\input{key.pem}\input{)"
                                  + outside.toUtf8() + "}"),
                    QDir(scratch.path("cv")));
    QVERIFY(result);
    QVERIFY(!nativeJson(result->value).contains("Hidden"));
    QCOMPARE(result->warnings.size(), 4);
}

void LatexReadingTest::aDocumentWithoutEndIsRefused_data()
{
    QTest::addColumn<QByteArray>("file");
    QTest::addColumn<QString>("cause");
    QTest::newRow("macro") << latexDocument(R"(\def\again{x\again}\again)") << "without end";
    QTest::newRow("doubling") << latexDocument(R"(\def\twice#1{\twice{#1#1}}\twice{x})")
                              << "without end";
    QTest::newRow("input") << zipOf({{"main.tex", latexDocument(R"(\input{a})")},
                                     {"a.tex", R"(\input{b})"},
                                     {"b.tex", R"(\input{a})"}})
                           << "includes itself";
}

void LatexReadingTest::aDocumentWithoutEndIsRefused()
{
    QFETCH(QByteArray, file);
    QFETCH(QString, cause);
    const auto result = readProfile(file);
    QVERIFY(!result);
    QVERIFY2(result.error().cause.contains(cause), qPrintable(result.error().cause));
}

void LatexReadingTest::aStudentsHabitsAreRead()
{
    const Profile profile = read(R"(\documentclass{awesome-cv}
        \name{Bo}{Example} \linkedin[bo]{https://www.linkedin.com/in/bo-example} \github{bo}
        \begin{document} \cvsection{Education}
        \cventry{B.Tech. in Civil Engineering}{Northfield University}{2023 -- Est. 2028}{8.5 / 10 CGPA}{}
        \cventry{Senior School Certificate Examination}{Hilltop Public School}{2017 - 2019}{91.4\%}{}
        \cvsection{Projects}
        \cventry{Hobby Project}{\setulcolor{blue}Bridge Load Simulator}{2021}{}{}
        \end{document})");
    QCOMPARE(profile.person->fields.text(key::links),
             "https://www.linkedin.com/in/bo-example, https://github.com/bo");
    QCOMPARE(
        summariesOf(profile),
        (QStringList{
            "education: dates=2023 – 2028 (expected); degree=B.Tech.; field=Civil Engineering; "
            "grade=8.5 / 10 CGPA; institution=Northfield University",
            "education: dates=2017 – 2019; degree=Senior School Certificate Examination; "
            "grade=91.4%; institution=Hilltop Public School",
            "project: context=Hobby Project; dates=2021; name=Bridge Load Simulator"}));
}

void LatexReadingTest::aResumesOwnCommandsInventNothing()
{
    const Profile profile = read(R"tex(\documentclass{article}
        \newcommand{\resumeSubheading}[4]{\item \begin{tabular*}{1cm}{lr} \textbf{#1} & #2 \\ \textit{#3} & #4 \\ \end{tabular*}}
        \newcommand{\resumeProjectHeading}[2]{\item \begin{tabular*}{1cm}{lr} #1 & #2 \\ \end{tabular*}}
        \begin{document} \textbf{\Huge Ann Lee}
        \section{Skills} \begin{itemize}[label={}] \item{
        \textbf{Software}{: Linux, Python}\\ \textbf{Controls}{: Simulink, MATLAB}\\ \textbf{Tools}{: Git, Docker}} \end{itemize}
        \section{Experience} \begin{itemize}[label={}]
        \resumeSubheading{Firmware Engineer}{2025}{Acme Energy}{}
        \resumeSubheading{Controls Developer}{2022}{Arden Racing Team}{} \end{itemize}
        \section{Projects} \begin{itemize}[label={}]
        \resumeProjectHeading{\textbf{Kernel \href{https://example.org}{(link)}} $|$ \emph{C}}{2024}
        \end{itemize} \end{document})tex");
    QCOMPARE(summariesOf(profile),
             (QStringList{
                 "skill: group=Software; keywords=Linux, Python",
                 "skill: group=Controls; keywords=Simulink, MATLAB",
                 "skill: group=Tools; keywords=Git, Docker",
                 "position: dates=2025; organization=Acme Energy; role=Firmware Engineer",
                 "position: dates=2022; organization=Arden Racing Team; role=Controls Developer",
                 "project: dates=2024; keywords=C; links=link https://example.org; name=Kernel"}));
}

CURSUS_TEST(LatexReadingTest)
#include "latex_reading_test.moc"
