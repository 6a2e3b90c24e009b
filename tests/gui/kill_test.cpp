#include "store/backups.h"
#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class KillTest : public QObject
{
    Q_OBJECT

private slots:
    void anEditOlderThanASecondSurvives();
    void aKilledImportIsWholeOrAbsent();
};

namespace {

int killsOfEachSort()
{
    return std::max(8, qEnvironmentVariableIntValue("CURSUS_KILLS")) / 2;
}

} // namespace

void KillTest::anEditOlderThanASecondSurvives()
{
    QRandomGenerator random(1);
    // Typists mostly wait, so several run at once.
    constexpr int atOnce = 4;
    for (int round = 0; round < killsOfEachSort(); round += atOnce) {
        const std::array<Scratch, atOnce> scratches;
        std::array<QProcess, atOnce> typists;
        for (int i = 0; i < atOnce; ++i) {
            QVERIFY(scratches.at(i).library().create(newProfile("P")));
            scratches.at(i).start(typists.at(i), "typist_program", {});
        }
        for (QProcess &typist : typists)
            QVERIFY(typist.waitForReadyRead(60'000));
        QTest::qWait(1100);

        for (int i = 0; i < atOnce; ++i) {
            QTest::qWait(random.bounded(200));
            const qint64 killedAt = QDateTime::currentMSecsSinceEpoch();
            typists.at(i).kill();
            QVERIFY(typists.at(i).waitForFinished());
            int owed = 0;
            for (const QByteArray &line :
                 typists.at(i).readAllStandardOutput().trimmed().split('\n')) {
                if (line.trimmed().split(' ').last().toLongLong() < killedAt - 1000)
                    owed = line.split(' ').first().toInt();
            }
            QCOMPARE_GT(owed, 0);
            QVERIFY(!Backups(scratches.at(i).libraryPath()).isLibraryDamaged());
            QCOMPARE_GE(scratches.at(i)
                            .library()
                            .find("P")
                            ->value()
                            .profile.person->fields.text(key::summary)
                            .size(),
                        owed);
        }
    }
}

void KillTest::aKilledImportIsWholeOrAbsent()
{
    constexpr int entryCount = 1500;
    QRandomGenerator random(2);
    const Scratch source;
    const QString file = source.write("big.json", nativeJson(randomProfile(random, entryCount)));
    int killedInWrite = 0;
    for (int round = 0; round < killsOfEachSort(); ++round) {
        const Scratch scratch;
        QVERIFY(scratch.library().create(newProfile("P")));
        QProcess import;
        scratch.start(import, "cursus", {"import", file, "--profile", "P"});
        // The journal exists from the first write until the commit.
        const QString journal = scratch.libraryPath() + "-journal";
        while (!QFile::exists(journal) && import.state() != QProcess::NotRunning)
            import.waitForFinished(1);
        import.waitForFinished(round == 0 ? 0 : random.bounded(150));
        import.kill();
        import.waitForFinished();
        killedInWrite += QFile::exists(journal) ? 1 : 0;

        QVERIFY(!Backups(scratch.libraryPath()).isLibraryDamaged());
        const qsizetype count = scratch.library().find("P")->value().profile.entries.size();
        QVERIFY2(count == 0 || count == entryCount, qPrintable(QString::number(count)));
    }
    qInfo("%d of %d imports were killed inside their transaction", killedInWrite,
          killsOfEachSort());
    QCOMPARE_GT(killedInWrite, 0);
}

CURSUS_TEST(KillTest)
#include "kill_test.moc"
