#include "formats/zip_reader.h"
#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <QDir>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class RefreshCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void aNewPaperReachesEveryExportWithOneCommand();
    void aCorrectionStaysAndADepartureIsMentionedOnce();
    void aMissingOrHalfWrittenFileChangesNothing();
    void aSpreadsheetCanBeLinkedAndACvCannot();
    void anEditedExportIsLeftUnlessAskedFor();
    void strictWritesNoExportThatHasWarnings();
    void noFileIsBothReadAndWritten();
    void linksAndExportsStayOnOneComputer();
    void noExportReplacesALinkedFile();
};

namespace {

QByteArray linkedRecord(const QByteArray &key, const QByteArray &title)
{
    return "@article{" + key + ", author = {Voss, Ila}, title = {" + title
           + "}, journal = {Ice Letters}, year = 2024}\n";
}

/// The profile P, which is linked to papers.bib and keeps cv.txt.
class Linked : public Scratch
{
public:
    Linked()
    {
        write("me.json", nativeJson(profileWith(R"({"kind": "award", "title": "Medal"})")));
        write("papers.bib", linkedRecord("a", "Tides under ice"));
        cursus({"import", "me.json", "--profile", "P"});
        cursus({"import", "papers.bib", "--profile", "P", "--link"});
        keep({"-o", "cv.txt"});
    }

    Run keep(const QStringList &more) const
    {
        return cursus(QStringList{"export", "--profile", "P", "--keep"} + more);
    }
    Run refresh(const QStringList &more = {}) const
    {
        return cursus(QStringList{"refresh", "--profile", "P"} + more);
    }
    void addPaper() const
    {
        write("papers.bib", read("papers.bib") + linkedRecord("b", "Rivers beneath Skarvik"));
    }
    StoredProfile stored() const { return library().find("P").value().value_or(StoredProfile()); }
};

} // namespace

void RefreshCommandTest::aNewPaperReachesEveryExportWithOneCommand()
{
    const Linked files;
    QCOMPARE(files.keep({"-o", "cv.pdf"}).exitCode, 0);
    QCOMPARE(files.keep({"-o", "cv.docx", "--word-font", "Georgia"}).exitCode, 0);
    QCOMPARE(files.keep({"-o", "site/", "--format", "html", "--web-design", "bar"}).exitCode, 0);
    QCOMPARE(files.refresh({"--list"}).out.count("current\t"), 4);
    files.addPaper();
    const Run run = files.refresh();
    QVERIFY2(run.exitCode == 0 && run.err.isEmpty() && run.out.contains("1 new"),
             qPrintable(run.err));
    QVERIFY(files.read("cv.txt").contains("Rivers beneath"));
    QVERIFY(summariesOf(read(files.read("cv.pdf"))).join(u' ').contains("Rivers beneath"));
    QVERIFY(files.read("site/index.html").contains("Rivers beneath")
            && files.read("site/index.html").contains("hero"));
    ZipReader word(files.read("cv.docx"));
    QVERIFY(word.open() && word.read("word/document.xml").value().contains("Rivers beneath"));
    QVERIFY(word.read("word/styles.xml").value().contains("Georgia"));
}

void RefreshCommandTest::aCorrectionStaysAndADepartureIsMentionedOnce()
{
    const Linked files;
    files.addPaper();
    files.refresh();
    const StoredProfile before = files.stored();
    Profile profile = before.profile;
    Entry paper = *profile.entries.last();
    paper.fields.set(key::venue, QString("Letters on Ice"));
    profile.replace(paper);
    QVERIFY(files.library().save(before, profile));
    QVERIFY(files.refresh({"--list"}).out.contains("out-of-date\t"));

    files.write("papers.bib",
                linkedRecord("b", "Rivers beneath Skarvik").replace("2024}", "2024, volume = 88}"));
    const Run run = files.refresh();
    QVERIFY2(run.exitCode == 0 && run.err.contains("“Tides under ice · Ice Letters” is no longer"),
             qPrintable(run.err));
    const QByteArray text = files.read("cv.txt").simplified();
    QVERIFY(text.contains("Tides under ice") && text.contains("Letters on Ice 88"));
    QCOMPARE(files.refresh().err, QString());
}

void RefreshCommandTest::aMissingOrHalfWrittenFileChangesNothing()
{
    const Linked files;
    const QByteArray first = files.read("papers.bib");
    const QByteArray second = linkedRecord("b", "Rivers beneath Skarvik");
    const Profile before = files.stored().profile;
    for (const QByteArray &cut : QByteArrayList{{},
                                                first.left(30),
                                                first + "@art",
                                                first + second.left(50),
                                                first + second.chopped(4)}) {
        files.write("papers.bib", cut);
        const Run run = files.refresh();
        QVERIFY2(run.exitCode == 3 && run.err.contains("papers.bib"), cut.constData());
        QVERIFY(files.stored().profile == before);
    }
    QVERIFY(QFile::remove(files.path("papers.bib")));
    QCOMPARE(files.refresh().exitCode, 3);
    QVERIFY(files.stored().profile == before);
}

void RefreshCommandTest::aSpreadsheetCanBeLinkedAndACvCannot()
{
    const Linked files;
    const QByteArray rows = "Title,Event,Date\nWhat the bed knows,Ice Meeting,2024\n";
    files.write("talks.csv", rows);
    QCOMPARE(files.cursus({"import", "talks.csv", "--kind", "talk", "--profile", "P", "--link"})
                 .exitCode,
             0);
    files.write("talks.csv", rows + "Cheap rad");
    QCOMPARE(files.refresh().exitCode, 3);
    files.write("talks.csv", rows + "Cheap radars,Colloquium,2025\n");
    QCOMPARE(files.refresh().exitCode, 0);
    QCOMPARE(files.read("cv.txt").count("Cheap rad"), 1);
    QCOMPARE(files.cursus({"import", "me.json", "--profile", "P", "--link"}).exitCode, 1);
}

void RefreshCommandTest::anEditedExportIsLeftUnlessAskedFor()
{
    const Linked files;
    files.keep({"-o", "cv.md"});
    files.write("cv.txt", "Mine");
    files.addPaper();
    const Run run = files.refresh();
    QVERIFY2(run.exitCode == 3 && run.err.contains("cv.txt: warning: it has been edited"),
             qPrintable(run.err));
    QCOMPARE(files.read("cv.txt"), "Mine");
    QVERIFY(files.read("cv.md").contains("Rivers beneath"));
    QCOMPARE(files.refresh({"--overwrite"}).exitCode, 0);
    QVERIFY(files.read("cv.txt").contains("Rivers beneath"));
    // What Cursus itself writes there is no edit.
    files.cursus({"export", "--profile", "P", "-o", "cv.txt", "--width", "30"});
    QCOMPARE(files.refresh().exitCode, 0);
}

void RefreshCommandTest::strictWritesNoExportThatHasWarnings()
{
    const Scratch files;
    files.write("me.json", nativeJson(profileWith(R"({"kind": "award", "title": "Medal"})")));
    files.cursus({"import", "me.json", "--profile", "P"});
    for (const QString &name : QStringList{"none.bib", "cv.txt"}) {
        files.cursus({"export", "--profile", "P", "--keep", "-o", name});
        QVERIFY(QFile::remove(files.path(name)));
    }
    const Run run = files.cursus({"refresh", "--profile", "P", "--strict"});
    QVERIFY2(run.exitCode == 3 && run.err.contains("no publications"), qPrintable(run.err));
    QVERIFY(!QFile::exists(files.path("none.bib")));
    QVERIFY(files.read("cv.txt").contains("Medal"));
    QCOMPARE(files.cursus({"refresh", "--profile", "P"}).exitCode, 0);
    QVERIFY(QFile::exists(files.path("none.bib")));
}

void RefreshCommandTest::noFileIsBothReadAndWritten()
{
    const Linked files;
    const QByteArray before = files.read("papers.bib");
    QCOMPARE(files.keep({"-o", "papers.bib"}).exitCode, 1);
    QCOMPARE(files.read("papers.bib"), before);
    QCOMPARE(files.keep({"-o", "out.bib"}).exitCode, 0);
    QCOMPARE(files.cursus({"import", "out.bib", "--profile", "P", "--link"}).exitCode, 1);
    QCOMPARE(files.keep({"-o", "-", "--format", "txt"}).exitCode, 2);
}

void RefreshCommandTest::linksAndExportsStayOnOneComputer()
{
    const Linked files;
    for (const QString &name : QStringList{"copy.json", "copy.cursus"}) {
        files.cursus({"export", "--profile", "P", "-o", name});
        const Scratch other;
        QCOMPARE(other.cursus({"import", files.path(name), "--profile", "P"}).exitCode, 0);
        QCOMPARE(other.cursus({"refresh", "--profile", "P", "--list"}).out, QString());
    }
    QCOMPARE(files.refresh({"--forget", "cv.txt"}).exitCode, 0);
    QCOMPARE(files.refresh({"--list"}).out.section(u'\t', 0, 0), "linked");
    QCOMPARE(files.refresh({"--forget", "cv.txt"}).exitCode, 1);
}

void RefreshCommandTest::noExportReplacesALinkedFile()
{
    const Linked files;
    const QByteArray before = files.read("papers.bib");
    QCOMPARE(files.cursus({"export", "--profile", "P", "-o", "papers.bib"}).exitCode, 1);
    QCOMPARE(files.read("papers.bib"), before);
}

CURSUS_TEST(RefreshCommandTest)
#include "refresh_command_test.moc"
