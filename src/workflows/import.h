#pragma once

#include "store/library.h"
#include "workflows/file_reading.h"
#include "workflows/incoming.h"

namespace cursus {

/// All is read, and the next step is Import::plannedFor().
struct NeedsDestination
{
    Incoming incoming;
    /// Set by a plan that was not made, because the file is a bundle of this other profile.
    std::optional<ProfileKey> copy;
};

/// What the import would do.
struct Planned
{
    /// Its profile is ready to be a new one.
    Incoming incoming;
    /// Into the destination. Empty if there is none, or if planning failed; the last of
    /// `incoming.errors` then says why.
    std::optional<ImportPlan> merge;
};

/// No file could be read.
struct Failed
{
    QList<Problem> errors;
};

/// The profile that an import is planned for.
struct Destination
{
    ProfileKey key{};
    /// Empty if the import can only make a new profile.
    std::optional<Profile> profile;
    QDate today;
    /// The CVs to which the new entries belong; empty for all.
    QList<VariantId> home;
    /// The user has not named this profile, but only has it open, and will review the plan. So a
    /// bundle may belong to another profile, and a list of papers may suggest its owner.
    bool isSuggestion = false;
};

/// An import on its way from files to a plan. It stops in each state that needs an answer, which
/// the window asks the user for and a command takes from its guesses.
///
/// It is a plain value that changes nothing in the library, so each step may run on another thread
/// and may be abandoned. A step may be called only in the state that it answers.
class Import
{
public:
    using State =
        std::variant<NeedsEncoding, NeedsColumns, NeedsReview, NeedsDestination, Planned, Failed>;

    static Import ofFiles(const QStringList &paths, const ReadOptions &options);
    static Import ofPastedText(const QString &text, const ReadOptions &options);
    /// For what came over the network.
    static Import ofReadings(const QList<Result<Reading>> &readings, const ReadOptions &options);
    explicit Import(const Incoming &incoming);

    const State &state() const { return m_state; }

    Import withEncoding(const QString &encoding) const;
    Import withColumns(const QList<table::MappedSheet> &sheets) const;
    Import withReview(const Profile &profile, bool isCorrected) const;
    /// Answers these three for every file, as acceptGuesses() does for one.
    Import withGuesses() const;
    Import plannedFor(Library &library, const Destination &destination) const;

private:
    Import(const QStringList &unread, const ReadOptions &options);

    /// The file whose question the state is, if it is one.
    std::optional<FileState> waitingFile() const;
    /// Takes the state of the present file, and reads on until another needs an answer.
    Import proceeding(Result<FileState> file) const;
    Import withAllRead() const;
    Import withState(const State &state) const;

    ReadOptions m_options;
    QStringList m_unread;
    QList<Result<Reading>> m_readings;
    State m_state;
};

} // namespace cursus
