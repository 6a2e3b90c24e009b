#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"
#include "workflows/files.h"
#include "workflows/importing.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>
#include <QTextDocumentFragment>

using namespace cursus;
using namespace cursus::test;

class OutsideJudgesTest : public QObject
{
    Q_OBJECT

private slots:
    void noWordOfAResumeIsLost_data();
    void noWordOfAResumeIsLost();
    void oneTextFromFileLibraryAndNativeJson_data();
    void oneTextFromFileLibraryAndNativeJson();
    void exportsAreValidAgainstTheirSchemas();
    void pdfHasItsPaperLinksFontsAndPageNumbers();
};

namespace {

/// The project's own files, JSON Resume's examples, and any in the folder that CURSUS_CORPUS names.
QStringList resumes()
{
    QStringList files;
    for (const QString &folder : {fixture({}), qEnvironmentVariable("JSON_RESUME_PACKAGE"),
                                  qEnvironmentVariable("CURSUS_CORPUS")}) {
        QDirIterator found(folder, {"*.resume.json"}, QDir::Files, QDirIterator::Subdirectories);
        while (!folder.isEmpty() && found.hasNext())
            files.append(QFileInfo(found.next()).absoluteFilePath());
    }
    return files;
}

void addResumes()
{
    QTest::addColumn<QString>("file");
    for (const QString &file : resumes())
        QTest::newRow(qPrintable(file.section(u'/', -2))) << file;
}

QString pdfText(const QString &path)
{
    return runProgram("pdftotext", {path, "-"}).out;
}

/// The strings that must print. Of a date only the year counts, and web addresses are skipped.
QStringList stringsOf(const QJsonValue &json, const QStringList &unprintedKeys)
{
    static const QStringList skipped{"$schema", "meta",    "url", "website",
                                     "image",   "picture", "icon"};
    QStringList strings;
    for (const auto &item : json.toArray())
        strings += stringsOf(item, unprintedKeys);
    for (const QString &key : json.toObject().keys()) {
        if (key.endsWith("date", Qt::CaseInsensitive))
            strings += json[key].toString().left(4);
        else if (!skipped.contains(key) && !unprintedKeys.contains(key))
            strings += stringsOf(json[key], unprintedKeys);
    }
    return json.isString() ? QStringList{json.toString()} : strings;
}

} // namespace

void OutsideJudgesTest::noWordOfAResumeIsLost_data()
{
    addResumes();
}

void OutsideJudgesTest::noWordOfAResumeIsLost()
{
    QFETCH(QString, file);
    const Scratch scratch;
    for (const QString &name : QStringList{"cv.pdf", "cv.html", "cv.txt"})
        QCOMPARE(scratch.cursus({"export", file, "-o", name, "--strict"}).exitCode, 0);
    const QString html = QString::fromUtf8(scratch.read("cv.html"));
    const QStringList texts{
        pdfText(scratch.path("cv.pdf")), QString::fromUtf8(scratch.read("cv.txt")),
        QTextDocumentFragment::fromHtml(html.mid(html.indexOf("<body"))).toPlainText()};
    // A key that JSON Resume lacks need not print, if the user is told so.
    const QString said = scratch.cursus({"export", file, "-o", "cv.txt"}).err;
    const QStringList strings = stringsOf(QJsonDocument::fromJson(readFile(file).value()).object(),
                                          said.section("not printed: ", 1).trimmed().split(", "));
    QCOMPARE_GT(strings.size(), 5);
    const auto asTyped = [](QString text) {
        return text.replace(QRegularExpression("[‘’]"), "'")
            .replace(QRegularExpression("[“”]"), "\"")
            .replace(u'–', u'-');
    };
    for (const QString &string : strings) {
        for (const QString &word : string.simplified().split(u' ', Qt::SkipEmptyParts)) {
            for (const QString &text : texts)
                QVERIFY2(asTyped(text).contains(asTyped(word)),
                         qPrintable(word + " is not in " + text.left(40)));
        }
    }
}

void OutsideJudgesTest::oneTextFromFileLibraryAndNativeJson_data()
{
    addResumes();
}

void OutsideJudgesTest::oneTextFromFileLibraryAndNativeJson()
{
    QFETCH(QString, file);
    const Scratch scratch;
    scratch.cursus({"import", file, "--profile", "P"});
    scratch.cursus({"export", "--profile", "P", "-o", "native.json"});
    QStringList texts;
    for (const QStringList &source :
         QList<QStringList>{{file}, {"--profile", "P"}, {"native.json"}}) {
        QCOMPARE(scratch.cursus(QStringList{"export", "-o", "cv.pdf"} + source).exitCode, 0);
        texts.append(
            pdfText(scratch.path("cv.pdf"))
            + scratch.cursus(QStringList{"export", "-o", "-", "--format", "txt"} + source).out);
    }
    QCOMPARE(texts[1], texts[0]);
    QCOMPARE(texts[2], texts[0]);
}

void OutsideJudgesTest::exportsAreValidAgainstTheirSchemas()
{
    const Scratch scratch;
    QList<Profile> profiles{sampleProfile(), newProfile("Empty")};
    for (const QString &file : resumes())
        profiles.append(*readFiles({file}).profile);
    QRandomGenerator random(9);
    for (int i = 0; i < 10; ++i)
        profiles.append(randomProfile(random, 40));

    const QList<std::pair<QString, QString>> schemas{
        {"json", CURSUS_SOURCE_DIR "/resources/cursus.schema.json"},
        {"jsonresume", qEnvironmentVariable("JSON_RESUME_PACKAGE") + "/schema.json"}};
    for (const auto &[format, schema] : schemas) {
        QStringList arguments{"--schemafile", schema};
        for (const Profile &profile : std::as_const(profiles))
            arguments.append(scratch.write(QString("%1.json").arg(arguments.size()),
                                           exported(requestFor(profile), format)));
        const Run run = runProgram("check-jsonschema", arguments);
        QVERIFY2(run.exitCode == 0, qPrintable(run.out + run.err));
    }
    const QString wrong = scratch.write(
        "wrong.json",
        R"({"format": "cursus", "version": 1, "entries": [{"kind": "award", "title": true}]})");
    QCOMPARE(
        runProgram("check-jsonschema", {"--schemafile", schemas.first().second, wrong}).exitCode,
        1);
    QCOMPARE(runProgram("check-jsonschema", {"--schemafile", schemas.first().second, samplePath()})
                 .exitCode,
             0);
}

void OutsideJudgesTest::pdfHasItsPaperLinksFontsAndPageNumbers()
{
    const Scratch scratch;
    const QString sample = samplePath();
    const QString pdf = scratch.path("cv.pdf");
    scratch.cursus({"export", sample, "-o", pdf, "--paper", "letter"});
    QVERIFY(runProgram("pdfinfo", {pdf}).out.contains("612 x 792"));
    scratch.cursus({"export", sample, "-o", pdf, "--paper", "a4"});
    const Run info = runProgram("pdfinfo", {pdf});
    QVERIFY(info.out.contains("595 x 842") && info.out.contains("Ila Voss – Curriculum Vitae"));
    QCOMPARE(info.err, QString());
    QVERIFY(pdfText(pdf).contains("2 of 3"));

    const QString links = runProgram("pdfinfo", {"-url", pdf}).out;
    for (const QString &target : QStringList{"mailto:ila.voss@example.org", "tel:+15550100",
                                             "https://doi.org/10.5555/jcr.2025.0211"})
        QVERIFY2(links.contains(target), qPrintable(target));
    for (const QString &font :
         runProgram("pdffonts", {pdf}).out.split(u'\n', Qt::SkipEmptyParts).mid(2))
        QVERIFY2(font.contains(QRegularExpression("LinuxLibertine.* yes ")), qPrintable(font));
}

CURSUS_TEST(OutsideJudgesTest)
#include "outside_judges_test.moc"
