#include "bench/screen.h"

#include <QDir>
#include <QElapsedTimer>
#include <QThread>

namespace cursus::bench {

Screen::Screen(const QString &folder)
    : m_frameBuffer(QDir(folder).filePath("Xvfb_screen0"))
{
    m_server.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1440x900x24", "-fbdir", folder,
                            "-nolisten", "tcp", "-noreset"});
    if (!m_server.waitForReadyRead() || !m_frameBuffer.open(QIODevice::ReadOnly))
        qFatal("Xvfb did not start: %s", m_server.readAllStandardError().constData());
    m_pixels = {m_frameBuffer.map(0, m_frameBuffer.size()), m_frameBuffer.size()};
    qputenv("DISPLAY", ':' + m_server.readLine().trimmed());
    qputenv("QT_QPA_PLATFORM", "xcb");
}

Screen::~Screen()
{
    m_server.terminate();
    m_server.waitForFinished();
}

// Clear of the blinking cursor and the pointer above, and of the status line below.
QByteArrayView Screen::middle() const
{
    return m_pixels.sliced(m_pixels.size() / 8 * 5, m_pixels.size() / 4);
}

double Screen::timeUntilShown(const QStringList &command)
{
    const auto whileRunning = [&](const auto &watch) {
        QProcess program;
        program.start(command.first(), command.sliced(1));
        watch();
        program.kill();
        program.waitForFinished();
        QThread::msleep(100);
    };
    QByteArray &finished = m_finals[command.first()];
    if (finished.isEmpty()) {
        whileRunning([&] {
            QThread::sleep(3);
            finished = middle().toByteArray();
        });
    }
    if (middle() == finished)
        qFatal("the window did not show");

    QElapsedTimer clock;
    clock.start();
    double elapsed = 0;
    whileRunning([&] {
        while (middle() != finished) {
            if (clock.hasExpired(30'000))
                qFatal("the window looks different each time");
            QThread::msleep(2);
        }
        elapsed = double(clock.nsecsElapsed()) / 1e6;
    });
    return elapsed;
}

} // namespace cursus::bench
