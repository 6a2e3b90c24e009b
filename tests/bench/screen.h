#pragma once

#include <QFile>
#include <QHash>
#include <QProcess>

namespace cursus::bench {

/// An X server of its own, for every program started from now on, whose pixels can be watched.
class Screen
{
public:
    explicit Screen(const QString &folder);
    ~Screen();
    Q_DISABLE_COPY_MOVE(Screen)

    /// Milliseconds from the program's start until the middle of the screen looks as it does for
    /// good. For the window, that is the sections, the form and the preview's first page.
    double timeUntilShown(const QStringList &command);

private:
    QByteArrayView middle() const;

    QProcess m_server;
    QFile m_frameBuffer;
    QByteArrayView m_pixels;
    /// By program.
    QHash<QString, QByteArray> m_finals;
};

} // namespace cursus::bench
