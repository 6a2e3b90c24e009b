#include "editing/autosaver.h"

using namespace std::chrono_literals;

namespace cursus {

Autosaver::Autosaver(OpenProfile &open, const StoredProfile &stored, const QString &libraryPath,
                     QObject *parent)
    : QObject(parent)
    , m_open(open)
    , m_libraryPath(libraryPath)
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

Autosaver::~Autosaver()
{
    m_worker.run([this] { m_library.reset(); });
}

bool Autosaver::hasUnsavedEdits() const
{
    return m_open.profile() != m_base.profile;
}

Result<> Autosaver::flush()
{
    // Once for a save that is already running, and once for the edits made since.
    for (int round = 0; round < 2 && (m_sent || hasUnsavedEdits()); ++round) {
        start();
        m_running.waitForFinished();
        finish();
    }
    if (m_problem && hasUnsavedEdits())
        return std::unexpected(*m_problem);
    return {};
}

void Autosaver::start()
{
    if (m_sent)
        return;
    m_sent = m_open.profile();
    m_running.setFuture(
        m_worker.run([this, base = m_base, edited = *m_sent]() -> Result<StoredProfile> {
            if (!m_library) {
                auto opened = Library::open(m_libraryPath, Library::IfMissing::Fail);
                if (!opened)
                    return std::unexpected(opened.error());
                m_library = std::move(*opened);
            }
            auto saved = m_library->save(base, edited);
            // A new connection finds a file that has come back, or that can be written again.
            if (!saved)
                m_library.reset();
            return saved;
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
            m_base = {saved->key, -1, sent};
        }
        if (hasUnsavedEdits() && !m_soon.isActive())
            m_soon.start();
    }
    emit stateChanged();
}

} // namespace cursus
