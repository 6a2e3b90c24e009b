#pragma once

#include "editing/storage.h"
#include "workflows/environment.h"

#include <QEventLoopLocker>

#include <memory>

class QSettings;

namespace cursus {

class MainWindow;

/// Opens the library and the main window, after offering a backup if the library is damaged.
class WindowLaunch : public QObject
{
    Q_OBJECT

public:
    WindowLaunch(const Environment &environment, const QStringList &filesToImport,
                 QSettings &settings);
    ~WindowLaunch() override;

    /// Null for as long as the library is not open.
    MainWindow *window() const { return m_window.get(); }
    /// True while neither the window nor a message on the library is shown.
    bool isWorking() const { return m_working.has_value(); }

private:
    void start();
    void offerBackup(const Storage::Damage &damage);
    void replaceLibrary(const std::optional<Backups::Backup> &backup);

    Environment m_environment;
    QStringList m_files;
    QSettings &m_settings;
    Storage m_storage;
    /// Keeps the program running while the storage works and no window is shown.
    std::optional<QEventLoopLocker> m_working;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace cursus
