#include "cli/command_line.h"
#include "core/tr.h"
#include "gui/window_launch.h"

#include <QApplication>
#include <QSettings>
#include <QThreadPool>

using namespace cursus;

namespace {

/// Without one, Qt would abort.
bool hasDisplay(const QStringList &arguments)
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY")
           || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") || arguments.contains("-platform");
#else
    Q_UNUSED(arguments)
    return true;
#endif
}

} // namespace

int main(int argc, char *argv[])
{
    QCoreApplication::setApplicationName("cursus");
    QCoreApplication::setApplicationVersion(CURSUS_VERSION);
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments.append(QString::fromLocal8Bit(argv[i]));

    if (const auto request = windowRequestOf(arguments)) {
        if (!hasDisplay(arguments))
            return int(console::fail({Tr::tr("there is no display for the window; “cursus --help” "
                                             "lists the commands that need none")}));
        const QApplication application(argc, argv);
        installTranslations();
        QSettings settings(QSettings::IniFormat, QSettings::UserScope, "cursus", "cursus");
        const WindowLaunch launch(request->environment, request->files, settings);
        QApplication::exec();
        QThreadPool::globalInstance()->waitForDone();
        return int(launch.window() ? ExitCode::Done : ExitCode::Failed);
    }

    // A command needs fonts but no display. Qt sees no arguments, lest it take `--style` as its
    // own.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Standard error is for the command's own warnings, not for Qt's remarks on locales and fonts.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &message) {
        if (type == QtCriticalMsg || type == QtFatalMsg)
            console::fail({message});
    });
    int nameOnly = 1;
    const QGuiApplication application(nameOnly, argv);
    installTranslations();
    return int(runCommandLine(arguments));
}
