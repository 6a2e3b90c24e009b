#include "cli/command.h"

#include "base/tr.h"
#include "store/backups.h"
#include "workflows/files.h"

#include <QFileInfo>

namespace cursus {

ReadOptions Invocation::readOptions() const
{
    return {.kind = findKind(parser.value("kind").toLower()),
            .encoding = parser.value("encoding"),
            .language = environment.language};
}

Result<Library> Invocation::library() const
{
    auto library = Library::open(environment.libraryPath, Library::IfMissing::Pretend);
    if (library)
        backUp(*library);
    return library;
}

void Invocation::backUp(Library &library) const
{
    const auto kept = Backups(environment.libraryPath).keepHouse(library, QDate::currentDate());
    if (!kept)
        console::warn({Tr::tr("today’s backup was not made: %1").arg(kept.error().cause),
                       {},
                       environment.libraryPath});
}

Result<StoredProfile> Invocation::storedProfile() const
{
    const QString name = parser.value("profile");
    const auto found = library().and_then([&](Library &&opened) { return opened.find(name); });
    if (!found)
        return std::unexpected(found.error());
    if (!*found) {
        return failure(
            Tr::tr("there is no profile “%1”; “cursus list profiles” shows the names").arg(name),
            {}, environment.libraryPath);
    }
    return **found;
}

Result<Upkeep> Invocation::upkeepOf(const StoredProfile &stored) const
{
    auto opened = Library::open(environment.libraryPath);
    if (!opened)
        return std::unexpected(opened.error());
    return Upkeeps(*opened).of(stored.key);
}

Result<> Invocation::checkRead(const Incoming &incoming) const
{
    if (!incoming.errors.isEmpty())
        return std::unexpected(incoming.errors.first());
    return console::warn(incoming.warnings + incoming.merges, isStrict());
}

Result<> Invocation::checkSource(const QStringList &files) const
{
    if (files.isEmpty() != parser.isSet("profile"))
        return failure(Tr::tr("name either files or, with --profile, a profile of the library"));
    return {};
}

Result<Profile> Invocation::source(const QStringList &files) const
{
    if (files.isEmpty())
        return storedProfile().transform(
            [](const StoredProfile &stored) { return stored.profile; });
    const Incoming incoming = readFiles(files, readOptions());
    return checkRead(incoming).transform([&] { return *incoming.profile; });
}

Result<Variant> Invocation::variantOf(const Profile &profile) const
{
    if (!parser.isSet("variant"))
        return profile.fullVariant();
    if (const Variant *named = profile.variantNamed(parser.value("variant")))
        return *named;
    QStringList names;
    for (const Variant &variant : profile.variants)
        names.append(variant.name);
    return failure(Tr::tr("the profile has no variant “%1”; it has: %2")
                       .arg(parser.value("variant"), names.join(", ")));
}

Result<> Invocation::checkOutput() const
{
    if (parser.value("output").isEmpty())
        return failure(Tr::tr("name the output with -o, or use “-o -” for standard output"));
    return {};
}

Result<const OutputFormat *> Invocation::outputFormat() const
{
    if (parser.isSet("format")) {
        const QString name = parser.value("format");
        if (const OutputFormat *format = outputFormatNamed(name))
            return format;
        return failure(
            Tr::tr("there is no format “%1”; “cursus list formats” shows the names").arg(name));
    }
    const QString output = parser.value("output");
    const QString fileName = QFileInfo(output).fileName().toLower();
    if (fileName == "resume.json" || fileName.endsWith(".resume.json"))
        return failure(
            Tr::tr("“%1” could mean JSON Resume or a backup with your private notes. Add "
                   "“--format jsonresume” for the first, or “--format json” for the second")
                .arg(output));
    if (const OutputFormat *format = outputFormatForPath(output))
        return format;
    return failure(
        Tr::tr("the format is not clear from the name “%1”; give it with --format. To write a "
               "packet as a folder, end the name with a slash")
            .arg(output));
}

ExitCode Invocation::deliver(const QList<NamedExport> &files) const
{
    const auto pathOf = [](const NamedExport &file) {
        return file.fileName == "-" ? QString() : file.fileName;
    };
    Warnings warnings;
    for (const NamedExport &file : files) {
        const auto isOutput = [&](const QString &path) { return isSameFile(path, pathOf(file)); };
        if (isOutput(environment.libraryPath) || std::ranges::any_of(operands(), isOutput))
            return console::fail({Tr::tr("the output would replace an input file or the library"),
                                  {},
                                  file.fileName});
        warnings += inFile(file.content.warnings, pathOf(file));
    }
    if (const auto allowed = console::warn(warnings, isStrict()); !allowed)
        return console::fail(allowed.error());

    ExitCode code = ExitCode::Done;
    for (const NamedExport &file : files) {
        if (pathOf(file).isEmpty()) {
            if (console::print(file.content.bytes) != ExitCode::Done)
                return ExitCode::Failed;
        } else if (const auto written = writeFile(file.fileName, file.content.bytes); !written) {
            return console::fail(written.error());
        }
        for (const Problem &overrun : overrunWarningsOf(file.content, pathOf(file))) {
            console::warn(overrun);
            code = ExitCode::NeedsAttention;
        }
    }
    return code;
}

QCommandLineOption outputOption()
{
    return {{"o", "output"}, Tr::tr("The file to write; - for standard output."), "OUT"};
}

QCommandLineOption styleOption()
{
    return {"style", Tr::tr("One of “list styles”, or a .csl file, for references."), "NAME|FILE"};
}

QCommandLineOption kindOption()
{
    return {"kind", Tr::tr("The kind of entry in a spreadsheet, or in a text without headings."),
            "KIND"};
}

QCommandLineOption encodingOption()
{
    return {"encoding", Tr::tr("The encoding of the text files that are not in UTF-8."), "NAME"};
}

} // namespace cursus
