#include "support/scratch.h"
#include "support/test_list.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class CommandLineTest : public QObject
{
    Q_OBJECT

private slots:
    void scriptsKeepWorking_data();
    void scriptsKeepWorking();
};

// What Cursus 1.0 does for scripts. Rows may be added, and none may change.
void CommandLineTest::scriptsKeepWorking_data()
{
    QTest::addColumn<QString>("arguments");
    QTest::addColumn<int>("exitCode");
    QTest::addColumn<QString>("printed");
    const auto row = [](const char *arguments, int exitCode, const QString &printed = {}) {
        QTest::newRow(arguments) << QString::fromUtf8(arguments) << exitCode << printed;
    };
    row("--version", 0, "cursus ");
    row("-h", 0, "export");
    row("export --help", 0, "--output");

    row("export me.json papers.bib -o cv.pdf --paper a4 --theme modern --style ieee --strict", 0);
    row("export me.json -o - --format pdf --paper letter --theme theme.json", 0, "%PDF-");
    row("export me.json --output - --format html", 0, "<html");
    row("export me.json -o - --format txt --language de --width 0", 0, "Auszeichnungen");
    row("export me.json -o - --format md --since 2020 --variant Full", 0, "# Ila Voss");
    row("export me.json -o - --format docx", 0, "PK");
    row("export me.json -o - --format json", 0, R"("format": "cursus")");
    row("export me.json -o - --format cursus", 0, "PK");
    row("export me.json -o - --format jsonresume", 0, R"("basics")");
    row("export papers.bib -o - --format bibtex", 0, "@article{");
    row("export papers.bib -o - --format csl-json", 0, R"("article-journal")");
    row("export talks.csv --kind talk -o - --format txt", 0, "On firn");
    row("export --profile P --library library.sqlite --all-variants -o all", 0);
    row("export me.json -o copy.json --variant Full --strict", 0);
    row("export long.json -o cv.pdf --max-pages 1", 3);

    row("import me.json papers.bib --profile New", 0, "New");
    row("import talks.csv --kind talk --profile P --dry-run", 0, "1 new");
    row("list profiles", 0, "P\n");
    row("list variants --profile P", 0, "Full\n");
    for (const QString &theme : QStringList{"classic", "compact", "margin", "modern"})
        QTest::newRow(qPrintable(theme)) << "list themes" << 0 << theme + u'\n';
    for (const QString &style :
         QStringList{"plain", "acm", "acs", "apa", "chicago", "chicago-notes", "harvard", "ieee",
                     "mla", "nature", "vancouver"})
        QTest::newRow(qPrintable(style)) << "list styles" << 0 << style + u'\n';
    row("list formats", 0, "csl-json\n");
    row("cite papers.bib --style apa", 0, "Voss, I. (2021). Ice. Firn.\n");
    row("check me.json --variant Full", 0);
    row("check twice.json", 3, "Medal");
    row("report coa --profile P --to 2022-01 --format csv -o -", 0, "Name");
    row("report biosketch me.json -o - --format txt", 0, "Ila Voss");
    row("report activity me.json --from 2023-01 --to 2023-12 -o - --format txt", 0, "Medal");

    row("export odd.json -o cv.txt", 0, "odd.json:$.typo: warning: ");
    row("export odd.json -o cv.txt --strict", 1, "odd.json:$.typo: warning: ");
    row("export missing.json -o cv.txt", 1, "missing.json: error: ");
    row("export me.json", 2);
    row("export me.json -o cv.txt --no-such-flag", 2);
}

void CommandLineTest::scriptsKeepWorking()
{
    QFETCH(QString, arguments);
    QFETCH(int, exitCode);
    QFETCH(QString, printed);
    const Scratch scratch;
    const auto writeProfile = [&](const QString &name, const QByteArray &entries,
                                  const QByteArray &more = {}) {
        scratch.write(name, R"({"format": "cursus", "version": 1, "person": {"name": "Ila Voss",
            "contacts": [{"email": "ila@example.org"}]}, "entries": [)"
                                + entries + "]" + more + "}");
    };
    const QByteArray medal = R"({"kind": "award", "title": "Medal", "dates": "2023"})";
    writeProfile("me.json", medal);
    writeProfile("twice.json", medal + ',' + medal);
    writeProfile("long.json", QByteArray(medal + ',').repeated(200) + medal);
    writeProfile("odd.json", medal, R"(, "typo": 1)");
    scratch.write(
        "papers.bib",
        "@article{a, author = {Voss, Ila}, title = {Ice}, journal = {Firn}, year = 2021}");
    scratch.write("talks.csv", "Title,Event,Date\nOn firn,Polar Days,2024\n");
    scratch.write("theme.json", R"({"format": "cursus-theme", "version": 1, "base": "modern"})");
    if (arguments.contains("profile"))
        QCOMPARE(scratch.cursus({"import", "me.json", "--profile", "P"}).exitCode, 0);

    const Run run = scratch.cursus(arguments.split(u' '));
    QVERIFY2(run.exitCode == exitCode, qPrintable(run.err + run.out.left(300)));
    const bool isProblem = printed.contains(": warning") || printed.contains(": error");
    QVERIFY2((isProblem ? run.err : run.out).contains(printed),
             qPrintable(run.err + run.out.left(300)));
}

CURSUS_TEST(CommandLineTest)
#include "command_line_test.moc"
