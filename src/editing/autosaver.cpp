#include "editing/autosaver.h"

using namespace std::chrono_literals;

namespace cursus {

Autosaver::Autosaver(OpenProfile &open, const StoredProfile &stored, Storage &storage,
                     QObject *parent)
    : QObject(parent)
    , m_open(open)
    , m_storage(storage)
    , m_base(stored)
{
    // The timer is not restarted by further keystrokes, so steady typing is saved too.
    m_soon.setSingleShot(true);
    m_soon.setInterval(250ms);
    connect(&m_open, &OpenProfile::changed, this, [this] {
        if (!m_soon.isActive())
            m_soon.start();
        emit stateChanged();
    });
    connect(&m_soon, &QTimer::timeout, this, &Autosaver::start);
    connect(&m_regularly, &QTimer::timeout, this, &Autosaver::start);
    connect(&m_running, &QFutureWatcherBase::finished, this, &Autosaver::finish);
    m_regularly.start(1s);
}

bool Autosaver::hasUnsavedEdits() const
{
    return m_open.profile() != m_base.profile;
}

QFuture<Result<>> Autosaver::save()
{
    QPromise<Result<>> &promise = m_waiting.emplace_back();
    promise.start();
    const QFuture<Result<>> future = promise.future();
    start();
    return future;
}

Result<> Autosaver::flush()
{
    // Once for a save that is already running, and once for the edits made since.
    for (int round = 0; round < 2 && (m_sent || hasUnsavedEdits()); ++round) {
        start();
        m_running.waitForFinished();
        finish();
    }
    return outcome();
}

Result<> Autosaver::outcome() const
{
    if (m_problem && hasUnsavedEdits())
        return std::unexpected(*m_problem);
    return {};
}

void Autosaver::start()
{
    if (m_sent)
        return;
    m_sent = m_open.profile();
    m_served = std::exchange(m_waiting, {});
    m_running.setFuture(m_storage.run([base = m_base, edited = *m_sent](Library &library) {
        return library.save(base, edited);
    }));
}

void Autosaver::finish()
{
    if (!m_sent || !m_running.future().isFinished())
        return;
    const Profile sent = *std::exchange(m_sent, std::nullopt);
    const Result<StoredProfile> saved = m_running.result();
    m_problem = saved ? std::nullopt : std::optional(saved.error());
    if (saved) {
        m_base = *saved;
        const bool othersWrote = saved->profile != sent;
        if (othersWrote && m_open.profile() == sent) {
            m_open.adopt(saved->profile);
        } else if (othersWrote) {
            // The user has typed on. The next save merges again, and notices any conflict.
            constexpr qint64 noRevision = -1;
            m_base = {saved->key, noRevision, sent};
        }
        if (hasUnsavedEdits() && !m_soon.isActive())
            m_soon.start();
    }
    emit stateChanged();

    std::vector<QPromise<Result<>>> served = std::exchange(m_served, {});
    if (!m_waiting.empty())
        start();
    for (QPromise<Result<>> &promise : served) {
        promise.addResult(outcome());
        promise.finish();
    }
}

} // namespace cursus
