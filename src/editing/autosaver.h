#pragma once

#include "editing/open_profile.h"
#include "editing/worker_thread.h"

#include <QFutureWatcher>
#include <QTimer>

namespace cursus {

/// Keeps an open profile and the library in step, on a thread of its own. It saves within half a
/// second of an edit, and once a second looks for other writers' changes or tries again.
class Autosaver : public QObject
{
    Q_OBJECT

public:
    Autosaver(OpenProfile &open, const StoredProfile &stored, const QString &libraryPath,
              QObject *parent = nullptr);
    ~Autosaver() override;

    bool hasUnsavedEdits() const;
    /// Why the last try failed; empty if it did not.
    const std::optional<Problem> &problem() const { return m_problem; }

    /// Saves now and waits for it.
    Result<> flush();

signals:
    void stateChanged();

private:
    void start();
    void finish();

    OpenProfile &m_open;
    QString m_libraryPath;
    StoredProfile m_base;
    /// What the running save was given; empty if none is running.
    std::optional<Profile> m_sent;
    std::optional<Problem> m_problem;
    QTimer m_soon;
    QTimer m_regularly;
    QFutureWatcher<Result<StoredProfile>> m_running;
    /// Used on the worker's thread only.
    std::optional<Library> m_library;
    WorkerThread m_worker;
};

} // namespace cursus
