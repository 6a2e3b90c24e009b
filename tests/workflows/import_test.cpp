#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"
#include "workflows/import.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class ImportTest : public QObject
{
    Q_OBJECT

private slots:
    void stopsAtEachQuestionInTurn();
    void guessesAnswerAllButAnEncoding();
    void failsOnlyIfNoFileIsRead();
};

namespace {

/// A sheet in Windows-1250, a CV as text, and a bibliography.
QStringList threeFiles(const Scratch &scratch)
{
    return {
        scratch.write("grants.csv", "Title,Funder,Amount\nL\xf3"
                                    "d i \x9cnieg,NCN,EUR 500\n"),
        scratch.write("cv.txt", "Ila Voss\nila@example.org\n\nEducation\nPhD in Glaciology, "
                                "University of Northfield, 2015\n\nAwards\nIce Medal, 2019\n"),
        scratch.write("papers.bib", "@article{a, title={Tides}, author={Ila Voss}, year=2020}")};
}

} // namespace

void ImportTest::stopsAtEachQuestionInTurn()
{
    if (!QStringDecoder("windows-1250").isValid())
        QSKIP("Without ICU, as on Windows, Qt lacks this encoding.");
    const Scratch scratch;
    const QStringList paths = threeFiles(scratch);
    Import import = Import::ofFiles(paths, {});
    QCOMPARE(std::get<NeedsEncoding>(import.state()).path, paths[0]);

    import = import.withEncoding("windows-1250");
    QList<table::MappedSheet> sheets = std::get<NeedsColumns>(import.state()).sheets;
    table::Mapping &mapping = sheets.first().mapping;
    QCOMPARE(mapping.kind, &kindOf(KindId::Grant));
    mapping.targets[2] = table::Mapping::unprinted;

    import = import.withColumns(sheets);
    Profile reviewed = reading::finished(std::get<NeedsReview>(import.state()).draft.profile);
    QCOMPARE(reviewed.entries.size(), 2);
    reviewed.entries.removeLast();

    import = import.withReview(reviewed, true);
    QVERIFY(std::get<NeedsDestination>(import.state()).incoming.isCorrected);

    Library library = scratch.library();
    const StoredProfile stored = library.create(newProfile("P")).value();
    import = import.plannedFor(library, {stored.key, stored.profile, today()});
    const Profile merged = applyImport(std::get<Planned>(import.state()).merge.value());
    QCOMPARE(merged.entries.size(), 3);
    QVERIFY(textOf(merged).contains("Lód i śnieg"));
    QVERIFY(!textOf(merged).contains("500"));
    QCOMPARE(library.load(stored.key)->profile, stored.profile);
}

void ImportTest::guessesAnswerAllButAnEncoding()
{
    const Scratch scratch;
    const QStringList paths = threeFiles(scratch);
    const Import import = Import::ofFiles(paths, {}).withGuesses();
    const Incoming &incoming = std::get<NeedsDestination>(import.state()).incoming;
    QCOMPARE(incoming.profile->entries.size(), 3);
    QCOMPARE(incoming.errors.size(), 1);
    QVERIFY(incoming.errors.first().toString().startsWith(paths[0] + ":2: "));
    QVERIFY(incoming.errors.first().cause.contains("--encoding"));
}

void ImportTest::failsOnlyIfNoFileIsRead()
{
    const Scratch scratch;
    const QStringList paths{scratch.write("empty.bib", ""), scratch.path("missing.json")};
    const QList<Problem> errors = std::get<Failed>(Import::ofFiles(paths, {}).state()).errors;
    QCOMPARE(errors.size(), 2);
    QCOMPARE((QStringList{errors[0].file, errors[1].file}), paths);
}

CURSUS_TEST(ImportTest)
#include "import_test.moc"
