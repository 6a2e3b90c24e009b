#include "editing/workspace.h"

using namespace std::chrono_literals;

namespace cursus {

Workspace::Session::Session(const StoredProfile &stored, Storage &storage, QDate today)
    : open(stored.profile, today, [] { return QDateTime::currentDateTimeUtc(); })
    , saver(open, stored, storage)
{
}

Workspace::Workspace(Storage &storage, QDate today, QObject *parent)
    : QObject(parent)
    , m_storage(storage)
    , m_today(today)
{
    // A timer set for midnight would miss it when the computer sleeps or changes its time zone.
    connect(&m_calendarWatch, &QTimer::timeout, this, &Workspace::followCalendar);
    m_calendarWatch.start(2s);
    connect(&m_hourly, &QTimer::timeout, this, &Workspace::keepHouse);
    m_hourly.start(1h);
    // After the profile that the window asks for first, which should not wait for a backup.
    QTimer::singleShot(0, this, &Workspace::keepHouse);
}

OpenProfile *Workspace::current()
{
    const auto found = m_sessions.find(m_current);
    return found == m_sessions.end() ? nullptr : &found->second.open;
}

QFuture<Result<>> Workspace::open(ProfileKey key)
{
    if (!m_sessions.contains(key))
        return open([key](Library &library) { return library.load(key); });
    ++m_requests;
    bringToFront(key);
    return QtFuture::makeReadyValueFuture(Result<>());
}

QFuture<Result<>> Workspace::open(const Loader &load)
{
    const auto arrive =
        [this, request = ++m_requests](const Result<std::optional<StoredProfile>> &loaded) {
            if (loaded && *loaded && request == m_requests) {
                const StoredProfile &stored = **loaded;
                const auto [session, isNew] =
                    m_sessions.try_emplace(stored.key, stored, m_storage, m_today);
                if (isNew)
                    connect(&session->second.saver, &Autosaver::stateChanged, this,
                            &Workspace::saveStateChanged);
                bringToFront(stored.key);
            }
            endOpening();
            return loaded.transform([](const auto &) {});
        };
    beginOpening();
    return m_storage.run(load).then(this, arrive);
}

QFuture<Result<>> Workspace::openOrFirst(ProfileKey key)
{
    return open([key](Library &library) -> Result<std::optional<StoredProfile>> {
        const auto profiles = library.profiles();
        if (!profiles)
            return std::unexpected(profiles.error());
        if (profiles->isEmpty())
            return std::nullopt;
        const bool isThere = std::ranges::contains(*profiles, key, &Library::Listing::key);
        return library.load(isThere ? key : profiles->first().key);
    });
}

QFuture<Result<>> Workspace::create(const Profile &profile)
{
    return open([profile](Library &library) { return library.create(profile); });
}

QFuture<Result<>> Workspace::removeCurrent()
{
    const ProfileKey key = m_current;
    const auto promise = std::make_shared<QPromise<Result<>>>();
    const auto finish = [this, promise](const Result<> &outcome) {
        endOpening();
        promise->addResult(outcome);
        promise->finish();
    };
    const auto openAnother = [this, key, finish](const Result<> &removed) {
        if (!removed)
            return finish(removed);
        // The window lets go of the profile before it is destroyed.
        const auto session = m_sessions.extract(key);
        if (m_current != key)
            return finish(removed);
        bringToFront({});
        openOrFirst({}).then(this, finish);
    };
    promise->start();
    beginOpening();
    save().then(this, [this, key, finish, openAnother](const Result<> &saved) {
        if (!saved)
            return finish(saved);
        m_storage.run([key](Library &library) { return library.remove(key); })
            .then(this, openAnother);
    });
    return promise->future();
}

QList<Profile> Workspace::unsaved() const
{
    QList<Profile> profiles;
    for (const auto &[key, session] : m_sessions) {
        if (session.saver.hasUnsavedEdits())
            profiles.append(session.open.profile());
    }
    return profiles;
}

std::optional<Problem> Workspace::problem() const
{
    for (const auto &[key, session] : m_sessions) {
        if (session.saver.problem() && session.saver.hasUnsavedEdits())
            return session.saver.problem();
    }
    return std::nullopt;
}

QFuture<Result<>> Workspace::save()
{
    QFuture<Result<>> inFront = QtFuture::makeReadyValueFuture(Result<>());
    for (auto &[key, session] : m_sessions) {
        const QFuture<Result<>> saved = session.saver.save();
        if (key == m_current)
            inFront = saved;
    }
    return inFront;
}

Result<> Workspace::flush()
{
    Result<> outcome;
    for (auto &[key, session] : m_sessions) {
        if (const auto saved = session.saver.flush(); !saved)
            outcome = saved;
    }
    return outcome;
}

void Workspace::bringToFront(ProfileKey key)
{
    m_current = key;
    emit currentChanged();
}

void Workspace::beginOpening()
{
    if (++m_openings == 1)
        emit openingChanged(true);
}

void Workspace::endOpening()
{
    if (--m_openings == 0)
        emit openingChanged(false);
}

void Workspace::followCalendar()
{
    const QDate date = QDate::currentDate();
    const qint64 days = std::exchange(m_computersDate, date).daysTo(date);
    if (days == 0)
        return;
    m_today = m_today.addDays(days);
    emit todayChanged(m_today);
    for (auto &[key, session] : m_sessions)
        session.open.setToday(m_today);
}

void Workspace::keepHouse()
{
    m_storage
        .run([](Library &library) {
            return Backups(library.path()).keepHouse(library, QDate::currentDate());
        })
        .then(this, [this](const Result<> &outcome) {
            if (!outcome)
                emit backupFailed(outcome.error().cause);
        });
}

} // namespace cursus
