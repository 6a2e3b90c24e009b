#include "cli/command_line.h"

#include "base/text_decoding.h"
#include "base/tr.h"
#include "cli/command.h"
#include "record/kind.h"

#include <QFileInfo>

#include <algorithm>

namespace cursus {
namespace {

QList<Command> commands()
{
    return {exportCommand(), importCommand(), refreshCommand(), findCommand(),
            listCommand(),   citeCommand(),   checkCommand(),   reportCommand()};
}

QList<QCommandLineOption> commonOptions()
{
    return {{"library", Tr::tr("The library; else CURSUS_LIBRARY, else your own."), "FILE"},
            {"strict", Tr::tr("Fail on any warning.")},
            {{"h", "help"}, Tr::tr("Show this help.")}};
}

/// The position of the first argument that is no option, which names the command; -1 if none.
qsizetype firstOperand(const QStringList &arguments)
{
    static const QStringList withValue{"--library", "-platform", "-style"};
    for (qsizetype i = 0; i < arguments.size(); ++i) {
        if (!arguments[i].startsWith(u'-'))
            return i;
        if (withValue.contains(arguments[i]))
            ++i;
    }
    return -1;
}

std::optional<Command> commandOf(const QStringList &arguments)
{
    const QList<Command> all = commands();
    const auto found =
        std::ranges::find(all, arguments.value(firstOperand(arguments)), &Command::name);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

Environment environmentFor(const QCommandLineParser &parser)
{
    Environment environment = Environment::ofThisProcess();
    if (parser.isSet("library"))
        environment.libraryPath = parser.value("library");
    return environment;
}

Result<WindowRequest> parseWindowRequest(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    // The last two are Qt's own.
    parser.addOptions({commonOptions().first(), {"platform", {}, "NAME"}, {"style", {}, "NAME"}});
    const QString first = arguments.value(firstOperand(arguments));
    if (!first.isEmpty() && !QFileInfo::exists(first))
        return failure(Tr::tr("“%1” is neither a command nor a file").arg(first));
    if (!parser.parse(QStringList{"cursus"} + arguments))
        return failure(parser.errorText());
    return WindowRequest{environmentFor(parser), parser.positionalArguments()};
}

QString helpLine(const QString &term, const QString &meaning)
{
    constexpr int termWidth = 22;
    return "  " + term.leftJustified(termWidth) + u' ' + meaning;
}

QStringList helpOn(const QList<QCommandLineOption> &options)
{
    QStringList lines{{}, Tr::tr("Options:")};
    for (const QCommandLineOption &option : options) {
        QStringList names;
        for (const QString &name : option.names())
            names.append((name.size() == 1 ? QString("-") : QString("--")) + name);
        lines.append(helpLine(names.join(", ") + u' ' + option.valueName(), option.description()));
    }
    return lines;
}

QStringList generalHelp()
{
    QStringList lines{
        Tr::tr("Usage: %1").arg("cursus [FILE...]"),
        Tr::tr("   or: %1").arg("cursus COMMAND ..."),
        {},
        Tr::tr("Without a command, Cursus opens its window and offers to import the files."),
        {},
        Tr::tr("Commands, which need no display and each take --help:")};
    for (const Command &command : commands())
        lines.append(helpLine(command.name, command.summary));
    return lines
           + helpOn(commonOptions() << QCommandLineOption("version", Tr::tr("Show the version.")))
           + QStringList{
               {},
               Tr::tr("Exit codes: 0 done; 1 failed, with nothing changed; 2 wrong usage;\n"
                      "3 written in full, but over the page limit, or “check” found something.")};
}

ExitCode run(const Command &command, QStringList arguments, const QString &language)
{
    arguments.removeAt(firstOperand(arguments));
    QCommandLineParser parser;
    parser.addOptions(command.options + commonOptions());
    if (!parser.parse(QStringList{"cursus"} + arguments))
        return console::refuseUsage(parser.errorText(), command.name);
    if (parser.isSet("help")) {
        const QString usage =
            Tr::tr("Usage: %1").arg("cursus " + command.name + u' ' + command.operands);
        return console::printLines(QStringList{usage, {}, command.summary}
                                   + helpOn(command.options + commonOptions()));
    }
    Invocation call{command.name, parser, environmentFor(parser)};
    call.environment.language = language;
    if (call.environment.libraryPath.isEmpty())
        return call.refuse(Tr::tr("the library’s file name is empty"));
    if (parser.optionNames().contains("kind") && !findKind(parser.value("kind").toLower()))
        return call.refuse(Tr::tr("there is no kind of entry “%1”").arg(parser.value("kind")));
    if (parser.optionNames().contains("encoding") && !isEncoding(parser.value("encoding")))
        return call.refuse(Tr::tr("this system has no encoding “%1”; use “Locale” for the system’s "
                                  "own encoding")
                               .arg(parser.value("encoding")));
    return command.run(call);
}

} // namespace

std::optional<WindowRequest> windowRequestOf(const QStringList &arguments)
{
    if (commandOf(arguments))
        return std::nullopt;
    const auto request = parseWindowRequest(arguments);
    return request ? std::optional(*request) : std::nullopt;
}

ExitCode runCommandLine(const QStringList &arguments, const QString &language)
{
    if (const auto command = commandOf(arguments))
        return run(*command, arguments, language);
    if (arguments.contains("--help") || arguments.contains("-h")
        || arguments == QStringList{"help"})
        return console::printLines(generalHelp());
    if (arguments.contains("--version") || arguments.contains("-v"))
        return console::printLines({"cursus " + QCoreApplication::applicationVersion()});
    return console::refuseUsage(parseWindowRequest(arguments).error_or(Problem()).cause, {});
}

} // namespace cursus
