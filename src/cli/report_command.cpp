#include "base/tr.h"
#include "cli/command.h"
#include "compose/reports/activity.h"
#include "record/values/typed_dates.h"
#include "workflows/reports.h"
#include <QFileInfo>

namespace cursus {

namespace {

struct ReportOptions
{
    QString report;
    /// Null for the collaborators, which are CSV.
    const OutputFormat *format = nullptr;
    std::optional<PartialDate> from;
    std::optional<PartialDate> to;
};

Result<> readDate(const QCommandLineParser &parser, const QString &name,
                  std::optional<PartialDate> &date)
{
    date = parseDate(parser.value(name));
    if (parser.isSet(name) && !date)
        return failure(Tr::tr("--%1 takes a date such as 2025, 2025-09 or 2025-09-01, not “%2”")
                           .arg(name, parser.value(name)));
    return {};
}

Result<> readReportFormat(const Invocation &call, ReportOptions &options)
{
    if (options.report != "coa")
        return call.outputFormat().transform(
            [&](const OutputFormat *format) { options.format = format; });
    const bool isCsv = call.parser.isSet("format")
                           ? call.parser.value("format").toLower() == "csv"
                           : call.parser.value("output").endsWith(".txt")
                                 || !outputFormatForPath(call.parser.value("output"));
    return isCsv ? Result<>() : failure(Tr::tr("the report “coa” is written as csv only"));
}

Result<ReportOptions> readReportOptions(const Invocation &call)
{
    ReportOptions options{call.operands().value(0)};
    if (!QStringList{"coa", "biosketch", "activity"}.contains(options.report))
        return failure(Tr::tr("say which report: coa, biosketch or activity"));
    return call.checkOutput()
        .and_then([&] { return call.checkSource(call.operands().mid(1)); })
        .and_then([&] { return readReportFormat(call, options); })
        .and_then([&] { return readDate(call.parser, "from", options.from); })
        .and_then([&] { return readDate(call.parser, "to", options.to); })
        .and_then([&]() -> Result<ReportOptions> {
            const QDate last = options.to ? options.to->lastDay() : call.environment.today;
            if (options.from && options.from->firstDay() > last)
                return failure(Tr::tr("--from is after --to, which is today unless you name it"));
            return options;
        });
}

Result<Exported> write(const Profile &profile, const ReportOptions &options,
                       const Environment &environment)
{
    const QDate last = options.to ? options.to->lastDay() : environment.today;
    if (options.report == "coa")
        return writeCollaborators(
            findCollaborators(profile, last, options.from ? options.from->firstDay() : QDate()));
    if (options.report == "biosketch")
        return writeExcerpt(biosketchOf(profile, environment.today).excerpt, *options.format,
                            environment);

    const auto dayOf = [](QDate day) {
        return PartialDate::fromParts(day.year(), day.month(), day.day());
    };
    const auto from = options.from ? options.from : dayOf(last.addYears(-1).addDays(1));
    const auto to = options.to ? options.to : dayOf(last);
    if (!from || !to)
        return failure(Tr::tr("name the dates with --from and --to"));
    return writeExcerpt(activityBetween(profile, *from, *to, environment.today), *options.format,
                        environment);
}

/// Advice only, so that a script with --strict keeps working.
void advise(const Invocation &call, const ReportOptions &options)
{
    static const QStringList workbooks{"xlsx", "xls", "ods"};
    const QString output = call.parser.value("output");
    if (options.report == "biosketch" && (options.from || options.to))
        console::warn(
            {Tr::tr("a biosketch covers the whole career, whatever --from and --to say")});
    if (options.report == "coa" && workbooks.contains(QFileInfo(output).suffix().toLower()))
        console::warn(
            {Tr::tr("this is written as CSV; name it .csv for a spreadsheet program to open it"),
             {},
             output});
}

ExitCode runReport(const Invocation &call)
{
    const auto options = readReportOptions(call);
    if (!options)
        return call.refuse(options.error().cause);
    advise(call, *options);
    const auto file = call.source(call.operands().mid(1)).and_then([&](const Profile &profile) {
        return write(profile, *options, call.environment);
    });
    return file ? call.deliver({{call.parser.value("output"), *file}})
                : console::fail(file.error());
}

} // namespace

Command reportCommand()
{
    return {"report",
            "coa|biosketch|activity (FILE... | --profile NAME) -o OUT",
            Tr::tr("Write NSF’s collaborators, a biosketch worksheet or an activity report."),
            {outputOption(),
             {"profile", Tr::tr("Report on this profile of the library."), "NAME"},
             {"format", Tr::tr("One of “list formats”, or csv for coa; else by OUT’s extension."),
              "NAME"},
             {"from", Tr::tr("The first day; else a year before the last, or 48 months for coa."),
              "DATE"},
             {"to", Tr::tr("The last day; else today."), "DATE"},
             kindOption(),
             encodingOption()},
            runReport};
}

} // namespace cursus
