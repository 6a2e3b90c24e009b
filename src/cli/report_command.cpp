#include "base/tr.h"
#include "cli/command.h"
#include "compose/reports/activity.h"
#include "record/values/typed_dates.h"
#include "workflows/files.h"
#include "workflows/reports.h"

#include <QFileInfo>

namespace cursus {

namespace {

/// What the command is asked for, checked as far as that needs no file.
struct ReportOptions
{
    QString report;
    /// Null for the collaborators, which are CSV or NSF's workbook.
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

Result<> checkTemplateOutput(const Invocation &call)
{
    const QString output = call.parser.value("output");
    const bool isWorkbook = call.parser.isSet("format")
                                ? call.parser.value("format").toLower() == "xlsx"
                                : output == u'-' || output.endsWith(".xlsx", Qt::CaseInsensitive);
    return isWorkbook ? Result<>()
                      : failure(Tr::tr("the filled-in template is written as xlsx only"));
}

Result<> readReportFormat(const Invocation &call, ReportOptions &options)
{
    const bool hasTemplate = call.parser.isSet("template");
    if (options.report != "coa" && (hasTemplate || call.parser.isSet("affiliations")))
        return failure(Tr::tr("--template and --affiliations are only for the collaborators"));
    if (hasTemplate)
        return checkTemplateOutput(call);
    if (options.report != "coa")
        return call.outputFormat().transform(
            [&](const OutputFormat *format) { options.format = format; });
    const bool isCsv = call.parser.isSet("format")
                           ? call.parser.value("format").toLower() == "csv"
                           : call.parser.value("output").endsWith(".txt")
                                 || !outputFormatForPath(call.parser.value("output"));
    return isCsv ? Result<>()
                 : failure(Tr::tr("the collaborators are written as csv, or with --template into "
                                  "NSF’s workbook"));
}

Result<ReportOptions> readReportOptions(const Invocation &call)
{
    ReportOptions options{call.operands().value(0)};
    if (options.report == "collaborators")
        options.report = "coa";
    if (!QStringList{"coa", "biosketch", "support", "activity"}.contains(options.report))
        return failure(Tr::tr("say which report: collaborators, biosketch, support or activity"));
    const auto read = call.checkOutput()
                          .and_then([&] { return call.checkSource(call.operands().mid(1)); })
                          .and_then([&] { return readReportFormat(call, options); })
                          .and_then([&] { return readDate(call.parser, "from", options.from); })
                          .and_then([&] { return readDate(call.parser, "to", options.to); });
    if (!read)
        return std::unexpected(read.error());
    const QDate last = options.to ? options.to->lastDay() : call.environment.today;
    if (options.from && options.from->firstDay() > last)
        return failure(Tr::tr("--from is later than --to; without --to, the last day is today"));
    return options;
}

Result<> takeAffiliations(const Invocation &call, Warned<QList<Collaborator>> &found)
{
    if (!call.parser.isSet("affiliations"))
        return {};
    const QString path = call.parser.value("affiliations");
    const auto listed = readAffiliations(path, call.readOptions().encoding);
    if (!listed)
        return std::unexpected(listed.error());
    const QMap<qsizetype, QString> taken = newAffiliations(*listed, found.value);
    for (const auto &[place, affiliation] : taken.asKeyValueRange())
        found.value[place].affiliation = affiliation;
    console::warn(makeNotice(
        Tr::tr("%n affiliations are taken from this file", nullptr, int(taken.size())), path));
    return {};
}

Result<Exported> writeCoa(const Invocation &call, const Profile &profile, const CoaWindows &windows)
{
    auto found = findCollaborators(profile, windows.day, windows.workFrom);
    if (const auto taken = takeAffiliations(call, found); !taken)
        return std::unexpected(taken.error());
    if (call.parser.isSet("template"))
        return fillCoaTemplate(call.parser.value("template"), profile, found, windows);
    return writeCollaborators(found);
}

Result<Exported> write(const Invocation &call, const Profile &profile, const ReportOptions &options)
{
    const Environment &environment = call.environment;
    const QDate last = options.to ? options.to->lastDay() : environment.today;
    if (options.report == "coa")
        return writeCoa(call, profile,
                        CoaWindows(last, options.from ? options.from->firstDay() : QDate()));
    if (options.report == "support")
        return writeSupportSheet(supportSheetOf(profile, environment.today), *options.format,
                                 environment);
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
    if (options.report == "support" && (options.from || options.to))
        console::warn({Tr::tr("support is listed as of today, whatever --from and --to say")});
    if (options.report == "coa" && !call.parser.isSet("template")
        && workbooks.contains(QFileInfo(output).suffix().toLower()))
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
    const QString output = call.parser.value("output");
    if (isSameFile(output, call.parser.value("template"))
        || isSameFile(output, call.parser.value("affiliations")))
        return console::fail(
            {Tr::tr("the output would replace an input file or the library"), {}, output});
    advise(call, *options);
    const auto file = call.source(call.operands().mid(1)).and_then([&](const Profile &profile) {
        return write(call, profile, *options);
    });
    return file ? call.deliver({{output, *file}}) : console::fail(file.error());
}

} // namespace

Command reportCommand()
{
    return {
        "report",
        "collaborators|biosketch|support|activity (FILE... | --profile NAME) -o OUT",
        Tr::tr("Write NSF’s collaborators, a worksheet for SciENcv or an activity report."),
        {outputOption(),
         {"profile", Tr::tr("Report on this profile of the library."), "NAME"},
         {"format",
          Tr::tr("One of “list formats”, or csv for collaborators; else by OUT’s extension."),
          "NAME"},
         {"from",
          Tr::tr("The first day; else a year before the last, or 48 months for collaborators."),
          "DATE"},
         {"to", Tr::tr("The last day; else today."), "DATE"},
         {"template",
          Tr::tr("Your copy of NSF’s .xlsx template, to fill in with the collaborators."), "FILE"},
         {"affiliations",
          Tr::tr("An earlier table from which to take the collaborators’ affiliations."), "FILE"},
         kindOption(),
         encodingOption()},
        runReport};
}

} // namespace cursus
