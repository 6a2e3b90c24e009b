#include "base/all_cores.h"
#include "base/tr.h"
#include "cli/command.h"
#include "workflows/exchange.h"
#include "workflows/kept_exports.h"
#include "workflows/pipeline.h"

#include <QDir>
#include <QScopeGuard>

namespace cursus {
namespace {

/// What the command is asked for, checked as far as that needs no file.
struct ExportOrder
{
    /// Null to export each variant in the format that it last had.
    const OutputFormat *format = nullptr;
    QString output;
    ExportOptions options;
};

/// What is exported.
struct ExportSource
{
    Profile profile;
    /// Empty unless the profile is the library's.
    std::optional<StoredProfile> stored;
};

Result<const OutputFormat *> readExportFormat(const Invocation &call)
{
    if (!call.parser.isSet("all-variants")) {
        const bool isForParts =
            namesFolder(call.parser.value("output")) && call.parser.isSet("variant");
        if (isForParts && !call.parser.isSet("format"))
            return outputFormatNamed("pdf");
        return call.outputFormat();
    }
    if (call.parser.isSet("variant") || call.parser.value("output") == "-")
        return failure(Tr::tr("--all-variants takes a folder for -o, and no --variant"));
    if (!call.parser.isSet("format"))
        return nullptr;
    const auto format = call.outputFormat();
    if (format && (*format)->holdsWholeProfile())
        return failure(
            Tr::tr("one file of this format holds all variants; leave out --all-variants"));
    return format;
}

Result<ExportOrder> readExportOrder(const Invocation &call)
{
    const QCommandLineParser &parser = call.parser;
    const auto format = call.checkSource(call.operands())
                            .and_then([&] { return call.checkOutput(); })
                            .and_then([&] { return readExportFormat(call); });
    if (!format)
        return std::unexpected(format.error());
    ExportOrder order{*format, parser.value("output")};
    if (parser.isSet("keep")
        && (!parser.isSet("profile") || parser.isSet("all-variants") || order.output == "-"
            || order.format->carriesLineage()))
        return failure(Tr::tr("--keep needs --profile, a single document, and a file or a folder "
                              "as the output. It cannot keep a bundle"));
    for (const QString &name : exportOptionNames()) {
        if (parser.isSet(name))
            order.options.insert(name, parser.value(name));
    }
    return checkExportOptions(order.options).transform([&] { return order; });
}

/// Advice only, so that a script with --strict keeps working.
void adviseOnExport(const Invocation &call, const ExportOrder &order)
{
    if (order.format && order.format->holdsWholeProfile()
        && (call.parser.isSet("variant") || call.parser.isSet("since")))
        console::warn(
            {Tr::tr("this format holds the whole profile, with hidden entries and private "
                    "notes; for one CV, use --format jsonresume")});
}

Result<ExportSource> loadExportSource(const Invocation &call)
{
    if (call.parser.isSet("profile")) {
        return call.storedProfile().transform(
            [](const StoredProfile &stored) { return ExportSource{stored.profile, stored}; });
    }
    return call.source(call.operands()).transform([](const Profile &profile) {
        return ExportSource{profile};
    });
}

Result<QList<NamedExport>> exportOne(const Invocation &call, const ExportOrder &order,
                                     const ExportSource &source)
{
    const auto variant = call.variantOf(source.profile);
    if (!variant)
        return std::unexpected(variant.error());
    auto request = requestWith(order.options, source.profile, *variant, call.environment);
    if (!request)
        return std::unexpected(request.error());
    if (source.stored && order.format->carriesLineage()) {
        if (auto library = Library::open(call.environment.libraryPath))
            request->history = noteExport(*library, source.stored->key, source.profile);
    }
    return exportsTo(order.output, *request, *order.format);
}

Result<QList<NamedExport>> exportAll(const Invocation &call, const ExportOrder &order,
                                     const Profile &profile)
{
    QList<CvRequest> requests;
    for (const Variant &variant : profile.variants) {
        const auto request = requestWith(order.options, profile, variant, call.environment);
        if (!request)
            return std::unexpected(request.error());
        requests.append(*request);
    }
    return exportEach(requests, order.format).transform([&](const QList<NamedExport> &files) {
        return inFolder(files, order.output);
    });
}

Result<> prepareOutput(const Invocation &call, const ExportOrder &order, const ExportSource &source,
                       const QList<NamedExport> &files)
{
    if (source.stored && order.output != "-") {
        const auto upkeep = call.upkeepOf(*source.stored);
        if (!upkeep)
            return std::unexpected(upkeep.error());
        if (const auto allowed = checkNotLinked(order.output, *upkeep); !allowed)
            return allowed;
    }
    const bool isFolder = files.value(0).fileName != order.output;
    if (isFolder && !QDir().mkpath(order.output))
        return failure(Tr::tr("this is not a folder, and a folder cannot be created here"), {},
                       order.output);
    return {};
}

Result<> recordExport(const Invocation &call, const ExportOrder &order, const StoredProfile &stored,
                      const QList<NamedExport> &files)
{
    auto library = Library::open(call.environment.libraryPath);
    if (!library)
        return std::unexpected(library.error());
    if (call.parser.isSet("keep")) {
        KeptExport kept = keptExportTo(order.output, call.variantOf(stored.profile)->id,
                                       *order.format, order.options);
        noteWritten(kept, files, call.environment.today);
        const auto noted =
            Upkeeps(*library).change(stored.key, [&](Upkeep &upkeep) { upkeep.put(kept); });
        if (!noted)
            return std::unexpected(noted.error());
    }
    return noteExported(*library, stored.key, stored.profile, files, call.environment.today);
}

ExitCode runExport(const Invocation &call)
{
    const auto order = readExportOrder(call);
    if (!order)
        return call.refuse(order.error().cause);
    if (!order->format || order->format->name == "pdf")
        prepareForPages(order->options.value("style"), order->options.value("language", "en"));
    adviseOnExport(call, *order);
    auto source = loadExportSource(call);
    const auto free = qScopeGuard([&] { discardElsewhere(std::move(source)); });
    if (!source)
        return console::fail(source.error());
    const auto files = call.parser.isSet("all-variants") ? exportAll(call, *order, source->profile)
                                                         : exportOne(call, *order, *source);
    if (!files)
        return console::fail(files.error());
    if (const auto ready = prepareOutput(call, *order, *source, *files); !ready)
        return console::fail(ready.error());

    const ExitCode code = call.deliver(*files);
    const bool isKept = call.parser.isSet("keep");
    const bool isWorthRecording = isKept || !files->value(0).document.isNull();
    if (code == ExitCode::Failed || !source->stored || !isWorthRecording || order->output == "-")
        return code;
    const auto recorded = recordExport(call, *order, *source->stored, *files);
    if (recorded)
        return code;
    // The files are written already, so a library that cannot take them is worth only a warning.
    console::warn(
        {Tr::tr("the library has kept no copy of the export: %1").arg(recorded.error().cause),
         {},
         call.environment.libraryPath});
    return isKept ? ExitCode::NeedsAttention : code;
}

} // namespace

Command exportCommand()
{
    return {"export",
            "(FILE... | --profile NAME) -o OUT",
            Tr::tr("Write a document or a data file."),
            {outputOption(),
             {"profile", Tr::tr("Export this profile of the library."), "NAME"},
             {"format", Tr::tr("One of “list formats”; else by OUT’s extension."), "NAME"},
             {"variant", Tr::tr("The CV, letter, statement or packet; else Full."), "NAME"},
             {"all-variants", Tr::tr("Export every document into the folder OUT.")},
             {"theme", Tr::tr("One of “list themes”, or a theme file."), "NAME|FILE"},
             {"paper", Tr::tr("The paper of a PDF."), "a4|letter"},
             {"language", Tr::tr("The CV’s language, such as de."), "CODE"},
             styleOption(),
             {"max-pages", Tr::tr("Tighten a CV to fit; exit 3 if it does not."), "N"},
             {"since", Tr::tr("Leave out what ended before this year."), "YEAR"},
             {"width", Tr::tr("The columns of plain text; 0 for no wrapping."), "N"},
             {"web-design", Tr::tr("The design of a web page."), "plain|column|bar"},
             {"download", Tr::tr("The CV that a web page’s folder offers as a PDF."), "NAME"},
             {"word-font", Tr::tr("The font of a Word file."), "NAME"},
             {"keep", Tr::tr("Write OUT again at each “cursus refresh”.")},
             kindOption(),
             encodingOption()},
            runExport};
}

} // namespace cursus
