#include "cli/console.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "cli/platform.h"

namespace cursus::console {
namespace {

Result<> write(FILE *stream, const QByteArray &bytes)
{
    if (const QString cause = platform::writeToStream(stream, bytes); !cause.isEmpty())
        return failure(Tr::tr("the output cannot be written: %1").arg(cause));
    return {};
}

// The words "error", "warning" and "note" are for scripts too, so they are not translated.
void report(Problem problem, const QString &severity)
{
    if (problem.file.isEmpty())
        problem.file = "cursus";
    std::ignore = write(stderr, problem.toString(severity).toUtf8() + '\n');
}

} // namespace

ExitCode print(const QByteArray &bytes)
{
    const auto written = write(stdout, bytes);
    return written ? ExitCode::Done : fail(written.error());
}

ExitCode printLines(const QStringList &lines)
{
    return print(lines.isEmpty() ? QByteArray() : QString(lines.join(u'\n') + u'\n').toUtf8());
}

ExitCode fail(const Problem &problem)
{
    report(problem, "error");
    return ExitCode::Failed;
}

ExitCode refuseUsage(const QString &cause, const QString &command)
{
    report(
        {cause + u'\n' + Tr::tr("Try “%1”.").arg(joinFilled({"cursus", command, "--help"}, " "))},
        "error");
    return ExitCode::WrongUsage;
}

void warn(const Problem &warning)
{
    report(warning, warning.isNotice() ? QString("note") : QString("warning"));
}

Result<> warn(const Warnings &warnings, bool isStrict)
{
    for (const Problem &warning : warnings)
        warn(warning);
    if (isStrict && !std::ranges::all_of(warnings, &Problem::isNotice))
        return failure(Tr::tr("stopped by --strict; nothing was written or changed"));
    return {};
}

} // namespace cursus::console
