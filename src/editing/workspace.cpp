#include "editing/workspace.h"

#include "store/backups.h"

using namespace std::chrono_literals;

namespace cursus {

Workspace::Session::Session(const StoredProfile &stored, const QString &libraryPath, QDate today)
    : open(stored.profile, today, [] { return QDateTime::currentDateTimeUtc(); })
    , saver(open, stored, libraryPath)
{
}

Workspace::Workspace(Library library, QDate today, QObject *parent)
    : QObject(parent)
    , m_library(std::move(library))
    , m_today(today)
{
    // A timer set for midnight would miss it when the computer sleeps or changes its time zone.
    connect(&m_calendarWatch, &QTimer::timeout, this, &Workspace::followCalendar);
    m_calendarWatch.start(2s);
    connect(&m_hourly, &QTimer::timeout, this, &Workspace::keepHouse);
    m_hourly.start(1h);
    keepHouse();
}

OpenProfile *Workspace::current()
{
    const auto found = m_sessions.find(m_current);
    return found == m_sessions.end() ? nullptr : &found->second.open;
}

Result<> Workspace::open(ProfileKey key)
{
    if (!m_sessions.contains(key))
        return m_library.load(key).transform(
            [this](const StoredProfile &stored) { bringToFront(stored); });
    m_current = key;
    emit currentChanged();
    return {};
}

Result<> Workspace::create(const Profile &profile)
{
    return m_library.create(profile).transform(
        [this](const StoredProfile &stored) { bringToFront(stored); });
}

Result<> Workspace::removeCurrent()
{
    const auto removed = m_sessions.at(m_current).saver.flush().and_then(
        [this] { return m_library.remove(m_current); });
    if (!removed)
        return removed;
    // The window lets go of the profile before it is destroyed.
    const auto session = m_sessions.extract(std::exchange(m_current, {}));
    emit currentChanged();
    return m_library.profiles().and_then([this](const QList<Library::Listing> &others) {
        return others.isEmpty() ? Result<>() : open(others.first().key);
    });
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

Result<> Workspace::flush()
{
    Result<> outcome;
    for (auto &[key, session] : m_sessions) {
        if (const auto saved = session.saver.flush(); !saved)
            outcome = saved;
    }
    return outcome;
}

void Workspace::bringToFront(const StoredProfile &stored)
{
    const Session &session =
        m_sessions.try_emplace(stored.key, stored, m_library.path(), m_today).first->second;
    connect(&session.saver, &Autosaver::stateChanged, this, &Workspace::saveStateChanged);
    m_current = stored.key;
    emit currentChanged();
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
    m_housekeeper
        .run([path = m_library.path()] {
            return Library::open(path, Library::IfMissing::Fail).and_then([&](Library &&library) {
                return Backups(path).keepHouse(library, QDate::currentDate());
            });
        })
        .then(this, [this](const Result<> &outcome) {
            if (!outcome)
                emit backupFailed(outcome.error().cause);
        });
}

} // namespace cursus
