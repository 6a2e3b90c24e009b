#pragma once

#include "cli/console.h"
#include "store/upkeep.h"
#include "workflows/environment.h"
#include "workflows/export_all.h"
#include "workflows/importing.h"

#include <QCommandLineParser>

namespace cursus {

/// A command's parsed arguments.
struct Invocation
{
    QString command;
    const QCommandLineParser &parser;
    /// With `--library` applied.
    Environment environment;

    QStringList operands() const { return parser.positionalArguments(); }
    /// What `--kind` and `--encoding` say.
    ReadOptions readOptions() const;
    bool isStrict() const { return parser.isSet("strict"); }
    ExitCode refuse(const QString &cause) const { return console::refuseUsage(cause, command); }

    /// Opens the library for reading, and sees to its daily backup.
    Result<Library> library() const;
    /// Makes the day's backup if there is none yet, and warns if that fails.
    void backUp(Library &library) const;
    /// The profile that `--profile` names, from the library.
    Result<StoredProfile> storedProfile() const;
    Result<Upkeep> upkeepOf(const StoredProfile &stored) const;
    /// Prints the warnings and merges of files that have been read. One bad file fails them all.
    Result<> checkRead(const Incoming &incoming) const;

    /// Fails unless either `files` or `--profile` is given.
    Result<> checkSource(const QStringList &files) const;
    /// The files merged, or else the profile that `--profile` names.
    Result<Profile> source(const QStringList &files) const;
    /// The one that `--variant` names, or else Full.
    Result<Variant> variantOf(const Profile &profile) const;

    /// Fails unless `--output` is given.
    Result<> checkOutput() const;
    /// By `--format`, or else by the extension of `--output`.
    Result<const OutputFormat *> outputFormat() const;
    /// Prints the warnings, then writes each file to its path, or "-" to standard output.
    ExitCode deliver(const QList<NamedExport> &files) const;
};

/// One of the commands, with what its help says.
struct Command
{
    QString name;
    QString operands;
    QString summary;
    /// Besides `--library`, `--strict` and `--help`, which all take.
    QList<QCommandLineOption> options;
    ExitCode (*run)(const Invocation &);
};

/// For the commands that read files.
QCommandLineOption kindOption();
QCommandLineOption encodingOption();

QCommandLineOption styleOption();
QCommandLineOption outputOption();

Command checkCommand();
Command citeCommand();
Command exportCommand();
Command findCommand();
Command importCommand();
Command listCommand();
Command refreshCommand();
Command reportCommand();

} // namespace cursus
