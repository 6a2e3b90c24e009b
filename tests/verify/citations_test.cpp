#include "cite/csl/locale.h"
#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"
#include "workflows/files.h"
#include "workflows/importing.h"

#include <QDir>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class CitationsTest : public QObject
{
    Q_OBJECT

private slots:
    void referencesAgreeWithPandoc();
    void pandocReadsOurExports_data();
    void pandocReadsOurExports();
};

namespace {

QStringList linesOf(const QString &text)
{
    QStringList lines;
    for (const QString &line : text.split(u'\n'))
        lines.append(line.simplified());
    lines.removeAll(QString());
    return lines;
}

/// pandoc has its own, newer, locale files. This gives it ours, as the style's last resort.
QByteArray withOurLocale(QByteArray style)
{
    const auto parsed = csl::Style::parse(style).value();
    const QString dialect = csl::Locale(*parsed, parsed->defaultLocale).dialect();
    QString locale =
        QString::fromUtf8(readFile(":/csl/locales/locales-" + dialect + ".xml").value());
    locale = "<locale>"
             + locale.section("</info>", 1)
                   .remove(QRegularExpression(R"(<term name="author".*?</term>)"));
    return style.replace("</style>", locale.toUtf8() + "</style>");
}

int setting(const char *variable, int usual)
{
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

} // namespace

/// A reference agrees if it has the same characters, its number included.
void CitationsTest::referencesAgreeWithPandoc()
{
    const Scratch scratch;
    const QString items = fixture("references.json");
    const QString document = scratch.write("all.md", "---\nnocite: '@*'\n---\n");
    QFileInfoList styles =
        QDir(qEnvironmentVariable("CSL_STYLES")).entryInfoList({"*.csl"}, QDir::Files, QDir::Name);
    QVERIFY(styles.size() > 1000);
    QRandomGenerator random(setting("CURSUS_SEED", 1));

    const QString filter = CURSUS_SOURCE_DIR "/tests/verify/reference_lines.lua";
    const auto pandoc = [&](const QString &style) {
        return linesOf(
            runProgram("pandoc", {document, "--citeproc", "--csl", style, "--bibliography", items,
                                  "-t", "plain", "--lua-filter", filter})
                .out);
    };

    qsizetype all = 0;
    qsizetype agreeing = 0;
    qsizetype agreeingAcrossLocales = 0;
    for (int compared = 0; compared < setting("CURSUS_STYLES", 100) && !styles.isEmpty();) {
        const QString style = styles.takeAt(random.bounded(int(styles.size()))).filePath();
        const Run run = scratch.cursus({"cite", items, "--style", style});
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        const auto isOurs = [ours = linesOf(run.out)](const QString &line) {
            return ours.contains(line);
        };
        const QStringList theirs =
            pandoc(scratch.write("style.csl", withOurLocale(readFile(style).value())));
        // A style with only notes gives pandoc no bibliography to compare with.
        compared += theirs.isEmpty() ? 0 : 1;
        all += theirs.size();
        agreeing += std::ranges::count_if(theirs, isOurs);
        agreeingAcrossLocales += std::ranges::count_if(pandoc(style), isOurs);
    }
    qInfo() << "Of" << all << "references," << agreeing << "agree;" << agreeingAcrossLocales
            << "with pandoc's own locales";
    QCOMPARE_GE(agreeing * 100, all * 98);
}

void CitationsTest::pandocReadsOurExports_data()
{
    QTest::addColumn<QString>("format");
    QTest::addColumn<QString>("reader");
    QTest::newRow("BibTeX") << "bibtex" << "bibtex";
    QTest::newRow("CSL-JSON") << "csl-json" << "csljson";
}

void CitationsTest::pandocReadsOurExports()
{
    QFETCH(QString, format);
    QFETCH(QString, reader);
    const Scratch scratch;
    const QString signs = scratch.write(
        "signs.json", R"([{"type": "book", "title": "Kept <2% on a $40k F# & R_lab {rig} ~ DNA",
        "author": [{"literal": "Moss and Fern"}], "issued": {"date-parts": [[2020]]}}])");
    const Profile profile = readFiles({fixture("references.json"), signs}).profile.value();
    const Run run =
        runProgram("pandoc", {"-f", reader, "-t", "csljson",
                              scratch.write("out", exported(requestFor(profile), format))});
    QVERIFY2(run.exitCode == 0 && run.err.isEmpty(), qPrintable(run.err));

    const auto summariesOf = [](const Profile &some) {
        QStringList lines;
        for (const EntryPtr &entry : some.entries) {
            QStringList parts{QString::number(periodOf(entry->dates())->first.year())};
            for (const QString &key : QStringList{"title", "authors", "editors", "doi", "volume"})
                parts.append(
                    entry->fields.text(key).toLower().remove(QRegularExpression("[\"“”'’]")));
            lines.append(parts.join(u'|'));
        }
        lines.sort();
        return lines;
    };
    QCOMPARE(summariesOf(read(run.out.toUtf8())), summariesOf(profile));
}

CURSUS_TEST(CitationsTest)
#include "citations_test.moc"
