// Types into the real window until it is killed. It prints the count of keystrokes after each,
// for kill_test to hold the library against.

#include "gui/editor/entry_form.h"
#include "support/window_driver.h"

#include <QTimer>

#include <iostream>

using namespace cursus;
using namespace std::chrono_literals;

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QSettings settings("settings.ini", QSettings::IniFormat);
    const WindowLaunch launch(Environment::ofThisProcess(), {}, settings);
    if (!QTest::qWaitFor([&] { return launch.window() && launch.window()->workspace().current(); },
                         60'000))
        return 1;
    QWidget *box =
        launch.window()->findChild<EntryForm *>()->findChild<QWidget *>("summary")->focusProxy();

    int count = 0;
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, box, [&] {
        QTest::keyClick(box, 'x');
        std::cout << ++count << ' ' << QDateTime::currentMSecsSinceEpoch() << '\n' << std::flush;
    });
    timer.start(60ms);
    return QApplication::exec();
}
