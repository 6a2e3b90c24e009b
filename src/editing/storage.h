#pragma once

#include "editing/worker_thread.h"
#include "store/backups.h"

namespace cursus {

/// The window's only connection to the library, on a thread of its own. Jobs run in the order in
/// which they were given, and answer with futures.
class Storage
{
public:
    /// What the check at start-up finds if the library cannot be used.
    struct Damage
    {
        /// The file is missing or empty although it has backups.
        bool isLost = false;
        std::optional<Backups::Backup> newestGood;
    };

    explicit Storage(const QString &path);
    ~Storage();
    Q_DISABLE_COPY_MOVE(Storage)

    const QString &path() const { return m_path; }

    /// Checks the library, and opens or creates it unless it is damaged.
    QFuture<Result<std::optional<Damage>>> start();
    /// Puts the backup, or else an empty library, in the place of a damaged one.
    QFuture<Result<>> replace(const std::optional<Backups::Backup> &backup);

    /// Runs `job`, which takes the Library and returns a Result.
    template <class Job>
    auto run(Job job)
    {
        using Outcome = std::invoke_result_t<Job, Library &>;
        return m_thread.run([this, job = std::move(job)]() -> Outcome {
            if (const auto opened = open(Library::IfMissing::Fail); !opened)
                return std::unexpected(opened.error());
            Outcome outcome = job(*m_library);
            // A new connection finds a file that has come back, or that can be written again.
            if (!outcome)
                m_library.reset();
            return outcome;
        });
    }

    /// Blocks until the jobs that were already given are done.
    void waitForDone();

private:
    Result<> open(Library::IfMissing ifMissing);

    QString m_path;
    /// Used on the thread only.
    std::optional<Library> m_library;
    WorkerThread m_thread;
};

} // namespace cursus
