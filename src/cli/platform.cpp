#include "cli/platform.h"

#include <QFile>
#include <QFileInfo>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#include <shellapi.h>
#elifdef __GLIBC__
#include <malloc.h>
#endif

namespace cursus::platform {
namespace {

QString writeBytes(FILE *stream, const QByteArray &bytes)
{
    QFile file;
    const bool isWritten = file.open(stream, QIODevice::WriteOnly)
                           && file.write(bytes) == bytes.size() && file.flush();
    return isWritten ? QString() : file.errorString();
}

} // namespace

#ifdef Q_OS_WIN

// Before Windows 10 1903, argv is in a code page that lacks most letters.
QStringList argumentsOf(int argc, char *[])
{
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments.append(QString::fromWCharArray(wide[i]));
    LocalFree(wide);
    return arguments;
}

bool hasDisplay(const QStringList &)
{
    return true;
}

// With Windows' own font engine, Qt writes a PDF without text and breaks lines elsewhere than on
// Linux. The offscreen platform would not see the system's fonts.
void prepareQt(Purpose purpose)
{
    if (purpose == Purpose::Command || qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "windows:fontengine=freetype");
}

QString writeToStream(FILE *stream, const QByteArray &bytes)
{
    const int descriptor = _fileno(stream);
    const auto handle = descriptor < 0 ? INVALID_HANDLE_VALUE : HANDLE(_get_osfhandle(descriptor));
    // A console shows bytes in its own code page, which belongs to the shell.
    if (DWORD ignored = 0; GetConsoleMode(handle, &ignored)) {
        const QString text = QString::fromUtf8(bytes);
        return WriteConsoleW(handle, text.utf16(), DWORD(text.size()), &ignored, nullptr)
                   ? QString()
                   : qt_error_string();
    }
    if (descriptor >= 0)
        _setmode(descriptor, _O_BINARY);
    return writeBytes(stream, bytes);
}

#else

QStringList argumentsOf(int argc, char *argv[])
{
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments.append(QString::fromLocal8Bit(argv[i]));
    return arguments;
}

bool hasDisplay(const QStringList &arguments)
{
    return !qEnvironmentVariableIsEmpty("DISPLAY")
           || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") || arguments.contains("-platform");
}

void prepareQt(Purpose purpose)
{
#ifdef __GLIBC__
    // By itself, the heap of a second thread grows by a system call for every 4 kB.
    mallopt(M_TOP_PAD, 32 << 20);
#endif
    // The AppImage brings fontconfig to systems that have no configuration for it.
    const QString fallback =
        QFileInfo(QFileInfo("/proc/self/exe").symLinkTarget()).path() + "/fonts.conf";
    if (!QFile::exists("/etc/fonts/fonts.conf") && qEnvironmentVariableIsEmpty("FONTCONFIG_FILE")
        && QFile::exists(fallback))
        qputenv("FONTCONFIG_FILE", QFile::encodeName(fallback));
    if (purpose == Purpose::Command) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
    }
}

QString writeToStream(FILE *stream, const QByteArray &bytes)
{
    return writeBytes(stream, bytes);
}

#endif

} // namespace cursus::platform
