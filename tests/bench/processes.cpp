#include "bench/processes.h"

#include "bench/workload.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QThread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>

namespace cursus::bench {

// QProcess cannot tell one child's memory.
Cost run(const QStringList &command)
{
    QByteArrayList words;
    std::vector<char *> arguments;
    for (const QString &word : command)
        arguments.push_back(words.emplaceBack(word.toLocal8Bit()).data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "output",
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);

    QElapsedTimer clock;
    clock.start();
    pid_t child = 0;
    int status = 0;
    rusage usage{};
    if (posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ) != 0
        || wait4(child, &status, 0, &usage) < 0 || status != 0)
        qFatal("this failed: %s", qPrintable(command.join(u' ')));
    posix_spawn_file_actions_destroy(&actions);
    return {double(clock.nsecsElapsed()) / 1e6, double(usage.ru_maxrss) / 1024};
}

QList<double> recompileTimes(const QString &file, int edits)
{
    static const QRegularExpression report(R"(compiled successfully in ([\d.]+) ?(ms|s))");
    QProcess typst;
    typst.setProcessChannelMode(QProcess::MergedChannels);
    typst.start("typst", {"watch", "--ignore-system-fonts", file, "watched.pdf"});
    const auto nextReport = [&] {
        QString printed;
        while (!printed.contains(report)) {
            if (!typst.waitForReadyRead())
                qFatal("typst watch did not compile: %s", qPrintable(printed));
            printed += QString::fromUtf8(typst.readAll());
        }
        const QRegularExpressionMatch match = report.match(printed);
        return match.captured(1).toDouble() * (match.captured(2) == "s" ? 1000 : 1);
    };

    nextReport();
    QByteArray text = readFile(file);
    QList<double> times;
    while (times.size() < edits) {
        QThread::msleep(200);
        typst.waitForReadyRead(0);
        typst.readAll();
        writeFile(file, text.insert(text.indexOf("W00150"), 'x'));
        times.append(nextReport());
    }
    typst.kill();
    typst.waitForFinished();
    return times;
}

double medianOf(QList<double> values)
{
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

Cost medianOf(const QList<Cost> &costs)
{
    QList<double> times;
    QList<double> sizes;
    for (const Cost &cost : costs) {
        times.append(cost.milliseconds);
        sizes.append(cost.megabytes);
    }
    return {medianOf(times), medianOf(sizes)};
}

} // namespace cursus::bench
