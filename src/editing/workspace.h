#pragma once

#include "editing/autosaver.h"

#include <map>

namespace cursus {

/// The library as the window has it open: which profile is in front, and those that were before.
/// A profile stays open once it has been, and so keeps its undo history and goes on saving.
class Workspace : public QObject
{
    Q_OBJECT

public:
    /// Runs on the storage thread, and finds or makes a profile to open. It may find none.
    using Loader = std::function<Result<std::optional<StoredProfile>>(Library &)>;

    /// `today` moves on as the computer's date does.
    Workspace(Storage &storage, QDate today, QObject *parent = nullptr);

    Storage &storage() { return m_storage; }

    /// Null until a profile is opened, and after the last is deleted.
    OpenProfile *current();
    ProfileKey currentKey() const { return m_current; }

    // Each future is finished when the profile is in front. Of several, the last asked for wins.
    QFuture<Result<>> open(ProfileKey key);
    QFuture<Result<>> open(const Loader &load);
    /// Opens the first profile if the library has none of this key.
    QFuture<Result<>> openOrFirst(ProfileKey key);
    /// Adds the profile to the library and opens it.
    QFuture<Result<>> create(const Profile &profile);
    /// Moves the profile in front to the trash, and opens another if there is one.
    QFuture<Result<>> removeCurrent();
    /// True from any of these calls until its future is finished.
    bool isOpening() const { return m_openings > 0; }

    /// The open profiles with edits that the library does not hold yet.
    QList<Profile> unsaved() const;
    /// Why saving fails, if it does.
    std::optional<Problem> problem() const;
    /// Saves all now. The future is that of the profile in front.
    QFuture<Result<>> save();
    /// Saves all now and blocks until that is done, for a window that is closing.
    Result<> flush();

signals:
    void currentChanged();
    void openingChanged(bool isOpening);
    /// Comes before the open profiles change with the day.
    void todayChanged(QDate today);
    void saveStateChanged();
    void backupFailed(const QString &cause);

private:
    struct Session
    {
        Session(const StoredProfile &stored, Storage &storage, QDate today);

        OpenProfile open;
        Autosaver saver;
    };

    void bringToFront(ProfileKey key);
    void beginOpening();
    void endOpening();
    void followCalendar();
    void keepHouse();

    Storage &m_storage;
    QDate m_today;
    QDate m_computersDate = QDate::currentDate();
    std::map<ProfileKey, Session> m_sessions;
    ProfileKey m_current{};
    /// How many openings are under way, and how many were ever asked for.
    int m_openings = 0;
    int m_requests = 0;
    QTimer m_calendarWatch;
    QTimer m_hourly;
};

} // namespace cursus
