#pragma once

#include "editing/open_profile.h"
#include "editing/storage.h"

#include <QFutureWatcher>
#include <QTimer>

namespace cursus {

/// Keeps an open profile and the library in step. It saves within half a
/// second of an edit, and once a second looks for other writers' changes or tries again.
class Autosaver : public QObject
{
    Q_OBJECT

public:
    Autosaver(OpenProfile &open, const StoredProfile &stored, Storage &storage,
              QObject *parent = nullptr);

    bool hasUnsavedEdits() const;
    /// Why the last try failed; empty if it did not.
    const std::optional<Problem> &problem() const { return m_problem; }

    /// Saves now. The future is finished when the library holds the edits made so far.
    QFuture<Result<>> save();
    /// Saves now and blocks until that is done, for a window that is closing.
    Result<> flush();

signals:
    void stateChanged();

private:
    void start();
    void finish();
    Result<> outcome() const;

    OpenProfile &m_open;
    Storage &m_storage;
    StoredProfile m_base;
    /// What the running save was given; empty if none is running.
    std::optional<Profile> m_sent;
    std::optional<Problem> m_problem;
    QTimer m_soon;
    QTimer m_regularly;
    QFutureWatcher<Result<StoredProfile>> m_running;
    /// Of save(): those that the running save answers, and those that came after it began.
    std::vector<QPromise<Result<>>> m_served;
    std::vector<QPromise<Result<>>> m_waiting;
};

} // namespace cursus
