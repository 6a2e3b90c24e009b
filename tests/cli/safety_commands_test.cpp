#include "base/limits.h"
#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"
#include "workflows/files.h"
#include "workflows/importing.h"

#include <QDir>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class SafetyCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void fourProfilesStayFour();
    void worksThatDifferAreAllExported_data();
    void worksThatDifferAreAllExported();
    void anExportNamesItsMerges();
    void aConflictInASettingStopsStrict();
    void anEditedExportIsTakenOrShown();
    void resumeJsonNeedsItsFormat();
    void aLostLibraryIsNotANewOne_data();
    void aLostLibraryIsNotANewOne();
    void importsAtOnceMakeOneProfile();
    void aBackupPastTheFileLimitIsRead();
};

namespace {

QString safetyPath(const QString &name)
{
    return fixture("safety/" + name);
}

QString textOf(const Scratch &scratch, const QStringList &source)
{
    return scratch.cursus(QStringList{"export", "--format=txt", "--width=0", "-o-"} + source).out;
}

} // namespace

void SafetyCommandsTest::fourProfilesStayFour()
{
    const Scratch here;
    const Scratch there;
    const QMap<QString, QString> files{{"Academic", "two-profiles-academic.json"},
                                       {"Ila", "papers.bib"},
                                       {"Industry", "two-profiles-industry.json"},
                                       {"Teo", "teo.bib"}};
    for (const auto &[name, file] : files.asKeyValueRange()) {
        here.cursus({"import", safetyPath(file), "--profile", name});
        here.cursus({"export", "--profile", name, "-o", there.path("cv.cursus")});
        QCOMPARE(there.cursus({"import", "cv.cursus", "--strict"}).exitCode, 0);
        QCOMPARE(textOf(there, {"--profile", name}), textOf(here, {"--profile", name}));
    }
    QCOMPARE(there.cursus({"list", "profiles"}).out, "Academic\nIla\nIndustry\nTeo\n");
}

void SafetyCommandsTest::worksThatDifferAreAllExported_data()
{
    QTest::addColumn<QString>("file");
    QTest::addColumn<int>("count");
    QTest::newRow("talks") << "repeated-talks.bib" << 6;
    QTest::newRow("versions") << "repeats.bib" << 12;
}

void SafetyCommandsTest::worksThatDifferAreAllExported()
{
    QFETCH(QString, file);
    QFETCH(int, count);
    const Run run = Scratch().cursus({"export", safetyPath(file), "--format", "bibtex", "-o", "-"});
    QCOMPARE(run.out.count(u'@'), count);
    QCOMPARE(run.err, QString());
}

void SafetyCommandsTest::anExportNamesItsMerges()
{
    const Scratch scratch;
    scratch.write("twice.bib", safetyBytes("teo.bib").repeated(2));
    const Run run =
        scratch.cursus({"export", "twice.bib", safetyPath("teo.bib"), "-o", "cv.txt", "--strict"});
    QCOMPARE(run.exitCode, 0);
    QCOMPARE(run.err.count(".bib: note: merged two records of “Paper of Teo · Ice”"), 2);
}

void SafetyCommandsTest::aConflictInASettingStopsStrict()
{
    const Scratch here;
    const Scratch there;
    here.cursus({"import", safetyPath("bundle-base.json")});
    here.cursus({"export", "--profile", "P", "-o", there.path("cv.cursus")});
    there.cursus({"import", "cv.cursus"});
    for (const auto &[scratch, theme] : {std::pair(&here, "modern"), {&there, "compact"}}) {
        Library library = scratch->library();
        const StoredProfile stored = library.find("P")->value();
        Profile profile = stored.profile;
        profile.variants.last().theme = QString::fromUtf8(theme);
        QVERIFY(library.save(stored, profile));
    }
    here.cursus({"export", "--profile", "P", "-o", there.path("cv.cursus")});
    QCOMPARE(there.cursus({"import", "cv.cursus", "--strict"}).exitCode, 1);
    const Run run = there.cursus({"import", "cv.cursus"});
    QVERIFY2(run.err.contains("“Theme” of “Short”; “compact” is kept, and “modern”"),
             qPrintable(run.err));
    QVERIFY(run.out.contains("1 in conflict"));
}

void SafetyCommandsTest::anEditedExportIsTakenOrShown()
{
    const Scratch scratch;
    scratch.cursus({"import", safetyPath("small.json"), "--profile", "P"});
    scratch.cursus({"export", "--profile", "P", "-o", "p.json"});
    scratch.write("p.json", scratch.read("p.json").replace("ila@", "new@"));
    QCOMPARE(scratch.cursus({"import", "p.json", "--profile", "P", "--strict"}).exitCode, 0);
    QVERIFY(textOf(scratch, {"--profile", "P"}).contains("new@example.org"));
    {
        Library library = scratch.library();
        const StoredProfile stored = library.find("P")->value();
        Profile profile = stored.profile;
        Entry person = *profile.person;
        person.fields.set(key::headline, RichText(QString("Typed since")));
        person.edited = QDateTime::currentDateTimeUtc();
        profile.replace(person);
        QVERIFY(library.save(stored, profile));
    }
    const Run run = scratch.cursus({"import", "p.json", "--profile", "P"});
    QVERIFY2(run.err.contains("“Typed since”, in conflict with the file’s “Glaciologist”"),
             qPrintable(run.err));
}

void SafetyCommandsTest::resumeJsonNeedsItsFormat()
{
    const Scratch scratch;
    for (const QString &name : QStringList{"resume.json", "Ila.Resume.json"}) {
        const Run run = scratch.cursus({"export", safetyPath("small.json"), "-o", name});
        QCOMPARE(run.exitCode, 2);
        QVERIFY(run.err.contains("--format jsonresume") && run.err.contains("--format json”"));
        QVERIFY(!QFile::exists(scratch.path(name)));
        QCOMPARE(scratch.cursus({"export", safetyPath("small.json"), "-o", name, "--format=json"})
                     .exitCode,
                 0);
    }
}

void SafetyCommandsTest::aLostLibraryIsNotANewOne_data()
{
    QTest::addColumn<bool>("isRemoved");
    QTest::newRow("emptied") << false;
    QTest::newRow("removed") << true;
}

void SafetyCommandsTest::aLostLibraryIsNotANewOne()
{
    QFETCH(bool, isRemoved);
    const Scratch scratch;
    scratch.cursus({"import", safetyPath("small.json")});
    const QFileInfoList backups =
        QDir(scratch.libraryPath() + ".backups").entryInfoList(QDir::Files);
    QCOMPARE(backups.size(), 1);
    QVERIFY(isRemoved ? QFile::remove(scratch.libraryPath())
                      : QFile::resize(scratch.libraryPath(), 0));
    for (const QStringList &command :
         {QStringList{"list", "profiles"}, QStringList{"import", safetyPath("papers.bib")}}) {
        const Run run = scratch.cursus(command);
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.err.contains(backups.first().fileName()), qPrintable(run.err));
    }
    QCOMPARE(QFileInfo(scratch.libraryPath()).size(), 0);
    scratch.write("library.sqlite", readFile(backups.first().filePath()).value());
    QCOMPARE(scratch.cursus({"list", "profiles"}).out, "Ila Voss\n");
}

void SafetyCommandsTest::importsAtOnceMakeOneProfile()
{
    const Scratch scratch;
    std::array<QProcess, 4> writers;
    for (size_t i = 0; i < writers.size(); ++i) {
        QByteArray papers;
        for (int number = 0; number < 200; ++number)
            papers += QString("@book{k%1-%2, title = {Book %1 of set %2}}\n")
                          .arg(number)
                          .arg(i / 2)
                          .toUtf8();
        scratch.write(QString::number(i), papers);
    }
    for (size_t i = 0; i < writers.size(); ++i)
        scratch.start(writers[i], "cursus", {"import", QString::number(i), "--profile", "P"});
    for (QProcess &writer : writers)
        QVERIFY(writer.waitForFinished() && writer.exitCode() == 0);
    QCOMPARE(scratch.cursus({"list", "profiles"}).out, "P\n");
    QCOMPARE(scratch.library().find("P")->value().profile.entries.size(), 400);
}

void SafetyCommandsTest::aBackupPastTheFileLimitIsRead()
{
    Profile profile = profileWith(R"({"kind": "award", "title": "Medal"})");
    Entry entry = *profile.entries.first();
    entry.fields.set(key::notes, LongText{{QString(2 * limits::fieldBytes, u'x')}});
    profile.entries = {share(entry)};
    QCOMPARE(read(nativeJson(profile)), profile);

    while (profile.entries.size() * 2 * limits::fieldBytes <= limits::fileBytes)
        profile.entries.append(share(duplicateOf(entry)));
    const Scratch scratch;
    for (const QString &format : QStringList{"json", "cursus"}) {
        const Incoming incoming =
            readFiles({scratch.write("backup", exported(requestFor(profile), format))});
        QVERIFY(incoming.profile == profile);
    }
}

CURSUS_TEST(SafetyCommandsTest)
#include "safety_commands_test.moc"
