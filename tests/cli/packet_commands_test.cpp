#include "store/history.h"
#include "store/sent_files.h"
#include "support/attachments.h"
#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"
#include "workflows/news.h"

#include <QDir>
#include <QTest>
#include <QTimeZone>

using namespace cursus;
using namespace cursus::test;

class PacketCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void theSamplesDocumentsAreListedAndExported();
    void aFolderGetsAWellNamedFileForEachPart();
    void aBadAttachmentIsNamedAndNothingIsWritten_data();
    void aBadAttachmentIsNamedAndNothingIsWritten();
    void overALimitTheCommandExitsThreeAndWritesAll();
    void anImportedLetterWithAnotherTextIsKeptBesideOurs();
    void anExportIsKeptOnceWithItsState();
    void aDaysDraftsNeverPushOutAnEarlierDaysFile();
    void newsAreWhatTheCvShowsAndDidNotHave();
};

namespace {

Profile packetWith(const QByteArray &attachment)
{
    Profile profile = profileWithDocuments(
        R"({"name": "To Arden", "type": "letter", "sections": [{"intro": "Please."}]},
           {"name": "P", "type": "packet", "parts": [{"document": "To Arden"}, {"attachment": "t", "name": "Transcript"}, {"document": "Full"}]})",
        R"({"kind": "award", "title": "Medal"})");
    profile.assets.insert("t", {"application/pdf", attachment});
    return profile;
}

} // namespace

void PacketCommandsTest::theSamplesDocumentsAreListedAndExported()
{
    const Scratch scratch;
    QCOMPARE(scratch.cursus({"import", samplePath(), "--profile", "S"}).exitCode, 0);
    QVERIFY(scratch.cursus({"list", "variants", "--profile", "S"})
                .out.endsWith("Cover letter\nResearch statement\nApplication\n"));
    for (const QString &name : QStringList{"Cover letter", "Research statement", "Application"}) {
        const Run run = scratch.cursus({"export", "--profile", "S", "--variant", name, "--strict",
                                        "-o", scratch.path("out.pdf")});
        QCOMPARE(run.err, QString());
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(scratch.cursus({"check", "--profile", "S", "--variant", name}).out, QString());
    }
}

void PacketCommandsTest::aFolderGetsAWellNamedFileForEachPart()
{
    const Scratch scratch;
    const QByteArray transcript = foreignPdf(2);
    const QString file = scratch.write("cv.json", nativeJson(packetWith(transcript)));
    QCOMPARE(scratch
                 .cursus({"export", file, "--variant", "P", "--format", "docx", "-o",
                          scratch.path("out") + u'/'})
                 .exitCode,
             0);
    QCOMPARE(QDir(scratch.path("out")).entryList(QDir::Files),
             (QStringList{"1 Ila Voss Cover Letter.docx", "2 Ila Voss Transcript.pdf",
                          "3 Ila Voss Curriculum Vitae.docx"}));
    QCOMPARE(scratch.read("out/2 Ila Voss Transcript.pdf"), transcript);
    QVERIFY(scratch.cursus({"export", file, "--variant", "P", "-o", scratch.path("p.docx")})
                .err.contains("one PDF, or a folder"));
}

void PacketCommandsTest::aBadAttachmentIsNamedAndNothingIsWritten_data()
{
    QTest::addColumn<QByteArray>("attachment");
    QTest::addColumn<QString>("cause");
    const QByteArray sound = foreignPdf(3);
    QByteArray garbled = sound;
    for (qsizetype at = 0; (at = garbled.indexOf(">>\nstream\nx", at + 1)) > 0;)
        garbled.replace(at + 10, 6, "??????");
    QTest::newRow("password") << foreignPdf(1, Lock::Password) << "locked";
    QTest::newRow("restrictions") << foreignPdf(1, Lock::Restrictions) << "locked";
    QTest::newRow("cut short") << sound.first(sound.size() / 2) << "damaged";
    QTest::newRow("garbled") << garbled << "damaged";
    QTest::newRow("no PDF") << QByteArray("<html>") << "damaged";
    QTest::newRow("empty") << QByteArray() << "damaged";
}

void PacketCommandsTest::aBadAttachmentIsNamedAndNothingIsWritten()
{
    QFETCH(QByteArray, attachment);
    QFETCH(QString, cause);
    const Scratch scratch;
    const QString file = scratch.write("cv.json", nativeJson(packetWith(attachment)));
    for (const QString &output : QStringList{scratch.path("p.pdf"), scratch.path("out") + u'/'}) {
        const Run run = scratch.cursus({"export", file, "--variant", "P", "-o", output});
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.err.contains("Transcript") && run.err.contains(cause), qPrintable(run.err));
        QVERIFY(!QFileInfo::exists(output));
    }
}

void PacketCommandsTest::overALimitTheCommandExitsThreeAndWritesAll()
{
    const Scratch scratch;
    const QString file = scratch.write(
        "cv.json",
        nativeJson(profileWithDocuments(
            R"({"name": "S", "type": "statement", "maxWords": 2, "sections": [{"intro": "One two three."}]},
           {"name": "P", "type": "packet", "parts": [{"document": "S"}]})")));
    const Run run =
        scratch.cursus({"export", file, "--variant", "S", "--format", "txt", "-o", "-"});
    QCOMPARE(run.exitCode, 3);
    QVERIFY(run.out.contains("One two three.")
            && run.err.contains("has 3 words, and its limit is 2"));
    QCOMPARE(
        scratch.cursus({"export", file, "--variant", "P", "-o", scratch.path("p.pdf")}).exitCode,
        3);
    QCOMPARE(scratch.cursus({"check", file, "--variant", "P"}).exitCode, 3);
}

void PacketCommandsTest::anImportedLetterWithAnotherTextIsKeptBesideOurs()
{
    const Scratch scratch;
    const auto import = [&](const QByteArray &text) {
        const QString file = scratch.write(
            "cv.json",
            nativeJson(profileWithDocuments(
                R"({"name": "L", "type": "letter", "sections": [{"intro": ")" + text + R"("}]})")));
        scratch.cursus({"import", file, "--profile", "S"});
        return scratch.cursus({"list", "variants", "--profile", "S"}).out;
    };
    QCOMPARE(import("First."), "Full\nL\n");
    QCOMPARE(import("First."), "Full\nL\n");
    const QString both = import("Second.");
    QCOMPARE(both.count(u'\n'), 3);
    QCOMPARE(import("Second."), both);
    QVERIFY(
        scratch.cursus({"export", "--profile", "S", "--variant", "L", "--format", "txt", "-o", "-"})
            .out.contains("First."));
}

void PacketCommandsTest::anExportIsKeptOnceWithItsState()
{
    const Scratch scratch;
    const ProfileKey key = scratch.library().create(packetWith(foreignPdf(1))).value().key;
    for (const QString &name : QStringList{"p.pdf", "p.pdf", "backup.json"})
        QCOMPARE(scratch
                     .cursus({"export", "--profile", "Ila Voss", "--variant", "P", "-o",
                              scratch.path(name)})
                     .exitCode,
                 0);
    Library library = scratch.library();
    const QList<SentFiles::File> sent = SentFiles(library).list(key).value();
    QCOMPARE(sent.size(), 1);
    QCOMPARE(SentFiles(library).bytesOf(sent.first()).value(), scratch.read("p.pdf"));
    QCOMPARE(History(library).versions(key).value().first().name, "p.pdf");
    QVERIFY(SentFiles(library).forget(sent.first()));
    QVERIFY(!std::ranges::contains(History(library).versions(key).value(), QString("p.pdf"),
                                   &History::Version::name));
}

void PacketCommandsTest::aDaysDraftsNeverPushOutAnEarlierDaysFile()
{
    const Scratch scratch;
    QDateTime now(today(), QTime(12, 0), QTimeZone::UTC);
    Library library = scratch.library([&] { return now; });
    const StoredProfile stored = library.create(profileWith({})).value();
    for (int draft = 0; draft < 14; ++draft) {
        QVERIFY(SentFiles(library).note(
            stored.key, stored.profile,
            {{VariantId("v"), "CV", "/cv.pdf", QByteArray::number(draft)}}));
        now = now.addDays(draft == 0 ? 30 : 0);
    }
    const QList<SentFiles::File> sent = SentFiles(library).list(stored.key).value();
    QCOMPARE(sent.size(), 11);
    QCOMPARE(SentFiles(library).bytesOf(sent.last()).value(), "0");
}

void PacketCommandsTest::newsAreWhatTheCvShowsAndDidNotHave()
{
    const QByteArray full =
        R"({"id": "f", "name": "Full", "complete": true, "hiddenEntries": ["h"]})";
    const Profile then =
        profileWithDocuments(full, R"({"id": "a", "kind": "award", "title": "Old Medal"},
        {"id": "p", "kind": "publication", "title": "Ice", "status": "under-review"})");
    const Profile now = profileWithDocuments(
        full, R"({"id": "a", "kind": "award", "title": "Old Medal", "notes": "Edited"},
        {"id": "p", "kind": "publication", "title": "Ice", "status": "accepted"},
        {"kind": "award", "title": "New Prize"}, {"id": "h", "kind": "award", "title": "Hidden Cup"})");
    const News news = newsSince(then, today(), VariantId("f"), now, {today()});
    QCOMPARE(news.changes.size(), 2);
    const QByteArray text = exported(news.request, "txt");
    QVERIFY2(text.startsWith("New since March 1, 2026") && text.contains("New Prize")
                 && text.contains("Accepted") && !text.contains("Old Medal")
                 && !text.contains("Hidden Cup"),
             text.constData());
}

CURSUS_TEST(PacketCommandsTest)
#include "packet_commands_test.moc"
