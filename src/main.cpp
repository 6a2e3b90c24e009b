#include "base/catalogues.h"
#include "base/tr.h"
#include "cli/command_line.h"
#include "cli/platform.h"
#include "editing/job_pool.h"
#include "editing/thread_priority.h"
#include "editing/window_language.h"
#include "gui/shell/look.h"
#include "gui/shell/window_memory.h"
#include "gui/window_launch.h"

#include <QApplication>
#include <QSettings>

#include <cstdlib>

using namespace cursus;

int main(int argc, char *argv[])
{
    QCoreApplication::setApplicationName("cursus");
    QCoreApplication::setApplicationVersion(CURSUS_VERSION);
    const QStringList arguments = platform::argumentsOf(argc, argv);
    const QString language = qEnvironmentVariable("CURSUS_LANGUAGE");

    if (const auto request = windowRequestOf(arguments)) {
        if (!platform::hasDisplay(arguments))
            return int(console::fail({Tr::tr("there is no display for the window; “cursus --help” "
                                             "lists the commands that need none")}));
        platform::prepareQt(platform::Purpose::Window);
        const QApplication application(argc, argv);
        QSettings settings(QSettings::IniFormat, QSettings::UserScope, "cursus", "cursus");
        installLanguage(bestLanguage({language, WindowMemory::languageIn(settings)}));
        installStyle();
        makePoolsYield();
        WindowLaunch launch(request->environment, request->files, settings);
        QApplication::exec();
        jobPool()->waitForDone();
        return int(launch.window() ? ExitCode::Done : ExitCode::Failed);
    }

    platform::prepareQt(platform::Purpose::Command);
    // Standard error is for the command's own warnings, not for Qt's remarks on locales and fonts.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &message) {
        if (type == QtCriticalMsg || type == QtFatalMsg)
            console::fail({message});
    });
    // Qt sees no arguments, lest it take `--style` as its own.
    int nameOnly = 1;
    const QGuiApplication application(nameOnly, argv);
    // Scripts read what commands print, so these follow neither the system nor the setting.
    const QString messageLanguage = bestLanguage({language});
    installLanguage(messageLanguage);
    // All is written and closed by then. Taking Qt apart, and freeing memory, would only take time.
    std::_Exit(int(runCommandLine(arguments, messageLanguage)));
}
