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
    /// `today` moves on as the computer's date does.
    Workspace(Library library, QDate today, QObject *parent = nullptr);

    Library &library() { return m_library; }

    /// Null until a profile is opened, and after the last is deleted.
    OpenProfile *current();
    ProfileKey currentKey() const { return m_current; }

    Result<> open(ProfileKey key);
    /// Adds the profile to the library and opens it.
    Result<> create(const Profile &profile);
    /// Moves the profile in front to the trash, and opens another if there is one.
    Result<> removeCurrent();

    /// The open profiles with edits that the library does not hold yet.
    QList<Profile> unsaved() const;
    /// Why saving fails, if it does.
    std::optional<Problem> problem() const;
    /// Saves all now and waits for it.
    Result<> flush();

signals:
    void currentChanged();
    /// Comes before the open profiles change with the day.
    void todayChanged(QDate today);
    void saveStateChanged();
    void backupFailed(const QString &cause);

private:
    struct Session
    {
        Session(const StoredProfile &stored, const QString &libraryPath, QDate today);

        OpenProfile open;
        Autosaver saver;
    };

    void bringToFront(const StoredProfile &stored);
    void followCalendar();
    void keepHouse();

    Library m_library;
    QDate m_today;
    QDate m_computersDate = QDate::currentDate();
    std::map<ProfileKey, Session> m_sessions;
    ProfileKey m_current{};
    QTimer m_calendarWatch;
    QTimer m_hourly;
    WorkerThread m_housekeeper;
};

} // namespace cursus
