// Measures Cursus beside Typst, and prints the tables of docs/performance.md.

#include "bench/processes.h"
#include "bench/screen.h"
#include "bench/workload.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTemporaryDir>

#include <print>

using namespace cursus::bench;

namespace {

QString program(const QString &name)
{
    return QCoreApplication::applicationDirPath() + u'/' + name;
}

/// Runs each command in turn, round after round, so that a slow spell hits all alike.
QList<Cost> sideBySide(const QList<QStringList> &commands, int rounds)
{
    QList<QList<Cost>> costs(commands.size());
    for (int round = 0; round <= rounds; ++round) {
        for (qsizetype i = 0; i < commands.size(); ++i)
            costs[i].append(run(commands[i]));
    }
    QList<Cost> medians;
    // The first round only brings the files into memory.
    for (const QList<Cost> &each : std::as_const(costs))
        medians.append(medianOf(each.sliced(1)));
    return medians;
}

/// Of the last command.
QStringList printedLines()
{
    return QString::fromUtf8(readFile("output")).split(u'\n', Qt::SkipEmptyParts);
}

/// What the probe printed, a number on each line.
QList<double> probed()
{
    QList<double> numbers;
    for (const QString &line : printedLines())
        numbers.append(line.toDouble());
    return numbers;
}

class Bench
{
public:
    void exports();
    void window();
    void statement();
    void appImage();
    void stalls();
    void growth();

    bool allHold = true;

private:
    void enter(int publications);
    void makeLibrary(const QString &theme = "classic");
    void launch(const QString &measure, const QString &file, double target);
    void stall(const char *activity, int publications, double target);
    const char *verdict(double value, double target);
    void compare(const QString &measure, double ours, double theirs, const char *unit,
                 double target);

    QTemporaryDir m_folder;
    Screen m_screen{m_folder.path()};
    const QStringList m_export{"export", "resume.json", "papers.bib", "--style",
                               "ieee",   "-o",          "cv.pdf"};
    const QStringList m_compile{"typst", "compile", "--ignore-system-fonts", "cv.typ", "typst.pdf"};
};

void Bench::enter(int publications)
{
    const QDir folder(m_folder.filePath(QString::number(publications)));
    if (!folder.exists())
        writeWorkload(folder, publications);
    QDir::setCurrent(folder.path());
    qputenv("CURSUS_LIBRARY", QFile::encodeName(folder.filePath("library.sqlite")));
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(folder.filePath("settings")));
}

/// Beside its backups, a missing library would count as damaged.
void removeLibrary(const QString &path)
{
    QFile::remove(path);
    QDir(path + ".backups").removeRecursively();
}

/// The profile "Ila Voss", whose references are in IEEE style.
void Bench::makeLibrary(const QString &theme)
{
    removeLibrary("library.sqlite");
    writeFile("style.json", R"({"format": "cursus", "version": 1, "person": {"name": "Ila Voss"},
        "variants": [{"name": "Full", "complete": true, "citationStyle": "ieee",
                      "theme": ")"
                                + theme.toUtf8() + R"("}]})");
    run({program("cursus"), "import", "--strict", "style.json", "resume.json", "papers.bib"});
}

const char *Bench::verdict(double value, double target)
{
    allHold = allHold && value <= target;
    return value <= target ? "" : " MISSED";
}

void Bench::compare(const QString &measure, double ours, double theirs, const char *unit,
                    double target)
{
    std::println("| {} | {:.0f} {} | {:.0f} {} | {:.2f}{} | {} |", measure.toStdString(), ours,
                 unit, theirs, unit, ours / theirs, verdict(ours / theirs, target), target);
}

void Bench::exports()
{
    for (const auto &[size, target] : {std::pair(10, 0.5), {300, 0.33}, {3000, 0.25}}) {
        enter(size);
        const QList<Cost> costs =
            sideBySide({QStringList{program("cursus")} + m_export, m_compile}, size > 300 ? 7 : 21);
        compare(QString("PDF of %1 publications").arg(size), costs[0].milliseconds,
                costs[1].milliseconds, "ms", target);
        if (size < 3000)
            continue;
        compare("Its peak memory", costs[0].megabytes, costs[1].megabytes, "MB", 0.33);
        compare("Its size", double(QFile("cv.pdf").size()) / 1000,
                double(QFile("typst.pdf").size()) / 1000, "kB", 1);
    }
}

void Bench::launch(const QString &measure, const QString &file, double target)
{
    enter(300);
    makeLibrary();
    QList<double> launches;
    QList<Cost> compiles;
    while (launches.size() < 11) {
        launches.append(m_screen.timeUntilShown({file}));
        compiles.append(run(m_compile));
    }
    compare(measure, medianOf(launches), medianOf(compiles).milliseconds, "ms", target);
}

/// Each run mounts the image afresh, so none finds the files unpacked in memory.
void Bench::appImage()
{
    const QString file = qEnvironmentVariable("CURSUS_APPIMAGE");
    if (!QFileInfo("/dev/fuse").isWritable())
        qWarning("This system has no FUSE, so the AppImage unpacks itself, which is slower.");
    enter(300);
    const QList<Cost> costs = sideBySide({QStringList{file} + m_export, m_compile}, 21);
    compare("AppImage: PDF of 300 publications", costs[0].milliseconds, costs[1].milliseconds, "ms",
            0.7);
    launch("AppImage: launch, against one compile", file, 1.25);
}

void Bench::window()
{
    launch("Launch, against one compile", program("cursus"), 1);
    const double recompile = medianOf(recompileTimes("cv-plain.typ", 25));
    run({program("cursus"), "list", "themes"});
    for (const QString &theme : printedLines()) {
        makeLibrary(theme);
        run({program("probe_program"), "keystrokes"});
        compare("Keystroke in " + theme, medianOf(probed()), recompile, "ms", 0.33);
    }
}

void Bench::statement()
{
    // About ten pages.
    enter(130);
    makeLibrary();
    run({program("probe_program"), "keystrokes"});
    const double inCv = medianOf(probed());
    run({program("probe_program"), "statement"});
    const double inStatement = medianOf(probed());
    std::println("\n| Keystroke in ten pages | Time | Ratio | Target |\n|---|---|---|---|\n| CV | "
                 "{:.1f} ms | | |\n"
                 "| Statement | {:.1f} ms | {:.2f}{} | 1.1 |",
                 inCv, inStatement, inStatement / inCv, verdict(inStatement / inCv, 1.1));
}

void Bench::stalls()
{
    constexpr double twoFrames = 1000.0 / 30;
    std::println("\n| Activity | Publications | Longest stall | Target |\n|---|---|---|---|");
    for (const char *activity : {"typing", "scrolling", "searching", "importing"})
        stall(activity, 3000, twoFrames);
    for (const char *activity : {"sorting and filtering the table", "editing all at once",
                                 "replacing", "renaming venues", "merging two", "opening"})
        stall(activity, 3000, 50);
    stall("opening", 30'000, 250);
}

void Bench::stall(const char *activity, int publications, double target)
{
    enter(publications);
    QList<double> longest;
    while (longest.size() < 3) {
        makeLibrary();
        run({program("probe_program"), QString::fromLatin1(activity)});
        longest += probed();
    }
    std::println("| {} | {} | {:.0f} ms{} | {:.0f} ms |", activity, publications, medianOf(longest),
                 verdict(medianOf(longest), target), target);
}

/// A PDF holds a fifth of the publications, which keeps it within the limits on reading PDFs.
void writeInput(const QString &name, int publications)
{
    if (QFile::exists(name))
        return;
    const QDir source(name.endsWith(".pdf") ? QString("smaller") : QString("."));
    if (!source.exists())
        writeWorkload(source, publications / 5);
    run({program("cursus"), "export", source.filePath("resume.json"), source.filePath("papers.bib"),
         "--theme", "compact", "-o", name});
}

void Bench::growth()
{
    const QString cursus = program("cursus");
    const QStringList profile{"--profile", "Ila Voss"};
    QList<std::pair<QString, QStringList>> steps{
        {"import", {cursus, "import", "--library", "new.sqlite", "resume.json", "papers.bib"}},
        {"merge", QStringList{cursus, "import", "--library", "new.sqlite", "more.bib"} + profile},
        {"open", QStringList{cursus, "list", "variants"} + profile},
        {"save", {program("probe_program"), "save"}},
        {"search", {program("probe_program"), "search"}}};
    enter(3000);
    run({cursus, "list", "formats"});
    for (const QString &format : printedLines())
        steps.append({"export " + format,
                      QStringList{cursus, "export", "--format", format, "-o", "-"} + profile});
    // Cursus's own exports are the inputs, because they grow with the workload.
    const QStringList inputs{"in.pdf", "in.docx", "in.tex", "in.html", "in.xlsx"};
    for (const QString &input : inputs)
        steps.append({"import " + input.section(u'.', 1),
                      {cursus, "export", input, "--format", "json", "-o", "-"}});

    QMap<int, QMap<QString, QList<Cost>>> costs;
    for (int round = 0; round < 3; ++round) {
        for (const int size : {3000, 30'000}) {
            enter(size);
            makeLibrary();
            removeLibrary("new.sqlite");
            for (const QString &input : inputs)
                writeInput(input, size);
            for (const auto &[name, command] : std::as_const(steps)) {
                Cost cost = run(command);
                if (command.first() != cursus)
                    cost.milliseconds = medianOf(probed());
                costs[size][name].append(cost);
            }
        }
    }
    std::println("\n| Step | 3000 | 30000 | Time | Memory | Target |\n|---|---|---|---|---|---|");
    for (const auto &[name, command] : std::as_const(steps)) {
        constexpr double target = 12;
        const Cost small = medianOf(costs[3000][name]);
        const Cost large = medianOf(costs[30'000][name]);
        const double time = large.milliseconds / small.milliseconds;
        const double memory = large.megabytes / small.megabytes;
        std::println("| {} | {:.0f} ms | {:.0f} ms | {:.1f}×{} | {:.1f}×{} | {}× |",
                     name.toStdString(), small.milliseconds, large.milliseconds, time,
                     verdict(time, target), memory, verdict(memory, target), target);
    }
}

} // namespace

int main(int argc, char *argv[])
try {
    const QCoreApplication application(argc, argv);
    const QStringList chosen = QCoreApplication::arguments().sliced(1);
    if (chosen.size() == 3 && chosen.first() == "workload") {
        writeWorkload(chosen[1], chosen[2].toInt());
        return 0;
    }
    const QStringList parts{"export", "window", "appimage", "stalls", "growth"};
    if (std::ranges::any_of(chosen, [&](const QString &part) { return !parts.contains(part); })) {
        std::println(
            stderr,
            "Usage: bench [export] [window] [appimage] [stalls] [growth] | workload FOLDER N");
        return 2;
    }

    const auto wants = [&](const QString &part) {
        return chosen.isEmpty() || chosen.contains(part);
    };
    Bench bench;
    // A run takes long, and each line should show as it is measured.
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    if (wants("export") || wants("window") || wants("appimage"))
        std::println("| Measure | Cursus | Typst | Ratio | Target |\n|---|---|---|---|---|");
    if (wants("export"))
        bench.exports();
    if (wants("window"))
        bench.window();
    if (wants("appimage"))
        bench.appImage();
    if (wants("window"))
        bench.statement();
    if (wants("stalls"))
        bench.stalls();
    if (wants("growth"))
        bench.growth();
    return bench.allHold ? 0 : 1;
} catch (const std::exception &error) {
    qFatal("%s", error.what());
}
