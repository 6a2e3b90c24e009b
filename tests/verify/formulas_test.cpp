#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"
#include "workflows/importing.h"

#include <QDir>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class FormulasTest : public QObject
{
    Q_OBJECT

private slots:
    void pdfIsAccessibleAndItsTextReads();
    void pandocFindsTheEquations_data();
    void pandocFindsTheEquations();
    void exportedBibtexCompiles_data();
    void exportedBibtexCompiles();
};

namespace {

Profile papersWithFormulas()
{
    return readFiles(
               {fixture("bibliographies/formulas.bib"), fixture("bibliographies/structures.bib")})
        .profile.value();
}

/// Those of the tests, and any in the folders under CURSUS_CORPUS.
QStringList bibliographiesToCompile()
{
    QStringList folders{fixture("bibliographies")};
    if (const QString corpus = qEnvironmentVariable("CURSUS_CORPUS"); !corpus.isEmpty()) {
        for (const QFileInfo &folder :
             QDir(corpus).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            folders.append(folder.filePath());
    }
    QStringList paths{fixture("references.json"), samplePath()};
    for (const QString &folder : std::as_const(folders)) {
        for (const QFileInfo &file :
             QDir(folder).entryInfoList({"*.bib", "*.ris", "*.nbib", "*.json"}))
            paths.append(file.filePath());
    }
    return paths;
}

} // namespace

void FormulasTest::pdfIsAccessibleAndItsTextReads()
{
    const Scratch scratch;
    Profile profile = papersWithFormulas();
    Entry linked = *profile.entries.first();
    linked.fields.set(key::title, linked.fields[key::title].linked("https://example.org"));
    profile.replace(linked);
    const QString pdf = scratch.write("cv.pdf", exported(requestFor(profile), "pdf"));
    const Run validation =
        runProgram("verapdf", {"--flavour", "ua1", "--format", "text", "-v", pdf});
    QVERIFY2(validation.out.startsWith("PASS"), qPrintable(validation.out));
    for (const Run &run : {runProgram("pdftotext", {pdf, "-"}),
                           runProgram("mutool", {"draw", "-q", "-F", "text", pdf})}) {
        for (const QString &phrase : QStringList{"for k-means in ℝᵈ with", "Spin-1/2 chains",
                                                 "C++ for √(n+1),", "of CO₂ by SO₄²⁻"})
            QVERIFY2(run.out.simplified().contains(phrase), qPrintable(phrase + run.out));
    }
}

void FormulasTest::pandocFindsTheEquations_data()
{
    QTest::addColumn<QString>("format");
    QTest::newRow("MathML") << "html";
    QTest::newRow("Word") << "docx";
}

void FormulasTest::pandocFindsTheEquations()
{
    QFETCH(QString, format);
    const Scratch scratch;
    const QString file =
        scratch.write("cv." + format, exported(requestFor(papersWithFormulas()), format));
    const Run run = runProgram("pandoc", {"-t", "latex", "--wrap=none", file});
    const QString tex = QString(run.out).remove(u' ');
    for (const QString &piece : QStringList{R"(\sqrt{n+1})", R"(\sqrt[3]{n+1})", R"(\frac{1}{2})",
                                            "B_{s}^{0}", R"(\mathbb{R})", "e^{-x^{2}}"})
        QVERIFY2(tex.contains(piece), qPrintable(piece + run.out + run.err));
}

void FormulasTest::exportedBibtexCompiles_data()
{
    QTest::addColumn<QString>("style");
    QTest::addColumn<QString>("packages");
    QTest::newRow("plain") << "plain" << "";
    QTest::newRow("abbrv") << "abbrv" << "";
    QTest::newRow("alpha") << "alpha" << "";
    QTest::newRow("with packages") << "plain" << R"(\usepackage{amsmath,amssymb,url})";
}

void FormulasTest::exportedBibtexCompiles()
{
    QFETCH(QString, style);
    QFETCH(QString, packages);
    static const QByteArray bib = [] {
        Profile all = profileWith({});
        for (const QString &path : bibliographiesToCompile())
            all.entries += readFiles({path}).profile.value_or(Profile()).entries;
        completeProfile(all);
        return exported(requestFor(all), "bibtex");
    }();
    const Scratch scratch;
    scratch.write("all.bib", bib);
    scratch.write("all.tex", QString(R"(\documentclass{article})" + packages
                                     + R"(\begin{document}\nocite{*}\bibliographystyle{)" + style
                                     + R"(}\bibliography{all}\end{document})")
                                 .toUtf8());
    const QStringList latex{"pdflatex", "-interaction=nonstopmode", "-no-shell-escape",
                            "-draftmode", "all"};
    for (const QStringList &command :
         {latex, QStringList{"bibtex", "-terse", "all"}, latex, latex}) {
        const Run run = runProgram("env", QStringList{"-C", scratch.path({})} + command);
        QVERIFY2(run.exitCode == 0,
                 qPrintable(run.out.mid(run.out.indexOf("\n!"), 3000) + run.err));
    }
    QCOMPARE(scratch.read("all.bbl").count("\\bibitem"), bib.count("\n@"));
    QCOMPARE_GT(bib.count("\n@"), papersWithFormulas().entries.size());
}

CURSUS_TEST(FormulasTest)
#include "formulas_test.moc"
