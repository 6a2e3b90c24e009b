#pragma once

#include "workflows/environment.h"

#include <memory>

class QSettings;

namespace cursus {

class MainWindow;

/// Opens the library and the main window, after offering a backup if the library is damaged.
class WindowLaunch
{
public:
    WindowLaunch(const Environment &environment, const QStringList &filesToImport,
                 QSettings &settings);
    ~WindowLaunch();
    Q_DISABLE_COPY_MOVE(WindowLaunch)

    /// Null for as long as the library is not open.
    MainWindow *window() const { return m_window.get(); }

private:
    void offerBackup();
    void openWindow();

    Environment m_environment;
    QStringList m_files;
    QSettings &m_settings;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace cursus
