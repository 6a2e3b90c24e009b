#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"
#include "workflows/importing.h"
#include "workflows/layout_samples.h"
#include "workflows/output_formats.h"
#include "workflows/pipeline.h"

#include <QRegularExpression>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class WordAndLatexJudgesTest : public QObject
{
    Q_OBJECT

private slots:
    void wordKeepsToThePageLimitInLibreOffice();
    void aLongTitleLeavesItsDateOnTheFirstLine();
    void everyDocumentOfTheSampleCompiles();
    void randomCvsCompile();
    void theUsersSignsAndCommandsPrintAsText();
};

namespace {

int pageCountOf(const QString &pdf)
{
    static const QRegularExpression count(R"(Pages: +(\d+))");
    return count.match(runProgram("pdfinfo", {pdf}).out).captured(1).toInt();
}

/// Compiles it with the program that its first line names, into cv.pdf. Returns the errors.
QString errorsOfCompiling(const CvRequest &request, const Scratch &scratch)
{
    const QByteArray latex = exported(request, "latex");
    const QString program = QString::fromUtf8(latex).section(u'\n', 0, 0).section(" = ", 1);
    const Run run = runProgram(program, {"-interaction=nonstopmode", "-halt-on-error",
                                         "-no-shell-escape", "-output-directory", scratch.path({}),
                                         scratch.write("cv.tex", latex)});
    return run.exitCode == 0 ? QString() : QString(program + ": " + run.out.right(900));
}

} // namespace

void WordAndLatexJudgesTest::wordKeepsToThePageLimitInLibreOffice()
{
    const Scratch scratch;
    QStringList files;
    QList<int> limits;
    for (const QString &theme : Theme::names()) {
        CvRequest resume = requestForDocument(showcase(), "Résumé");
        resume.variant.theme = theme;
        CvRequest full = requestFor(showcase(), theme);
        full.variant.maxPages = 3;
        for (const CvRequest &request : {resume, full}) {
            const Exported word = outputFormatNamed("docx")->write(request).value();
            if (!word.overruns.isEmpty())
                continue;
            limits.append(request.variant.maxPages.value_or(0));
            files.append(
                scratch.write(QString("%1-%2.docx").arg(theme).arg(limits.last()), word.bytes));
        }
    }
    QCOMPARE_GT(files.size(), Theme::names().size());
    scratch.convertInLibreOffice(files, "pdf");
    for (qsizetype i = 0; i < files.size(); ++i) {
        const int pages = pageCountOf(files[i].chopped(4) + "pdf");
        QVERIFY2(pages > 0 && pages <= limits[i], qPrintable(files[i]));
    }
}

void WordAndLatexJudgesTest::aLongTitleLeavesItsDateOnTheFirstLine()
{
    const Scratch scratch;
    const Profile profile = profileWith(
        R"({"kind": "award", "dates": "1998", "title": "Short"}, {"kind": "award", "dates": "1999", "title": "Long)"
        + QByteArray(" and longer").repeated(20) + "\"}");
    scratch.convertInLibreOffice({scratch.write("cv.docx", exported(requestFor(profile), "docx"))},
                                 "pdf");
    const QString text = runProgram("pdftotext", {"-layout", scratch.path("cv.pdf"), "-"}).out;
    QVERIFY2(text.contains(QRegularExpression("Long and .*  1999\n"))
                 && text.contains(QRegularExpression("Short +1998\n")),
             qPrintable(text));
}

void WordAndLatexJudgesTest::everyDocumentOfTheSampleCompiles()
{
    const Scratch scratch;
    const Profile profile = showcase();
    for (const Variant &variant : profile.variants) {
        if (variant.isPacket())
            continue;
        QCOMPARE(errorsOfCompiling({profile, variant, {today()}}, scratch), QString());
        QVERIFY(runProgram("pdftotext", {scratch.path("cv.pdf"), "-"}).out.contains("Ila Voss"));
        QCOMPARE_LE(pageCountOf(scratch.path("cv.pdf")), variant.maxPages.value_or(4));
    }
}

void WordAndLatexJudgesTest::randomCvsCompile()
{
    const Scratch scratch;
    for (quint32 seed = 0; seed < 4; ++seed) {
        QRandomGenerator random(seed);
        CvRequest request = requestFor(randomProfile(random, 60));
        request.variant.sections =
            sectionsOf(fillSections(request.profile, request.variant, today()));
        for (quint32 next = seed; Section &section : request.variant.sections)
            section = withLayout(section, Section::Layout(++next % Section::layoutKeys.size()));
        QCOMPARE(errorsOfCompiling(request, scratch), QString());
    }
}

void WordAndLatexJudgesTest::theUsersSignsAndCommandsPrintAsText()
{
    const Scratch scratch;
    const QString signs = R"([a] *b \end{document} 5% & $3 #1 c_d ^^5c ~ <e> | -- !` \\)";
    for (const QString &line : {signs, QString(signs + " 冰川 Ледник")}) {
        Profile profile = profileWith(R"({"kind": "custom"})");
        Entry entry = *profile.entries.first();
        entry.fields.set(key::title, RichText(line));
        entry.fields.set(key::text,
                         LongText{{line},
                                  {RichText(line).linked("https://example.org/{a}?b&c=%20#d\\e"),
                                   Block::Level::Bullet}});
        profile.replace(entry);
        CvRequest request = requestFor(profile);
        request.variant.fineTypography = false;
        QCOMPARE(errorsOfCompiling(request, scratch), QString());
        const QString text = runProgram("pdftotext", {"-raw", scratch.path("cv.pdf"), "-"}).out;
        QVERIFY2(text.simplified().remove(u' ').count(QString(line).remove(u' ')) == 3,
                 qPrintable(text));
    }
}

CURSUS_TEST(WordAndLatexJudgesTest)
#include "word_and_latex_judges_test.moc"
