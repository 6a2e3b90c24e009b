#include "support/scratch.h"

#include "workflows/files.h"

#include <QDir>
#include <QTest>
#include <QUrl>

namespace cursus::test {
namespace {

#ifdef Q_OS_WIN
constexpr QLatin1StringView commandProgram("cursus.com");
#else
constexpr QLatin1StringView commandProgram("cursus");
#endif

Run finish(QProcess &process)
{
    const bool exited =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace

Run runProgram(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, arguments);
    return finish(process);
}

Scratch::Scratch()
    : m_folder(QDir::temp().filePath("Résumés 2026 XXXXXX"))
{
}

QString Scratch::path(const QString &name) const
{
    return m_folder.filePath(name);
}

Library Scratch::library(const Library::Clock &clock) const
{
    return Library::open(libraryPath(), Library::IfMissing::Create, clock).value();
}

QString Scratch::write(const QString &name, const QByteArray &bytes) const
{
    writeFile(path(name), bytes).value();
    return path(name);
}

QByteArray Scratch::read(const QString &name) const
{
    return readFile(path(name)).value_or(QByteArray());
}

void Scratch::start(QProcess &process, const QString &program, const QStringList &arguments) const
{
    QProcessEnvironment environment = process.processEnvironment();
    if (!environment.contains("CURSUS_OPENALEX_SERVICE"))
        environment.insert("CURSUS_OPENALEX_SERVICE", "none:");
#ifdef Q_OS_WIN
    // No Windows program starts without the system's own variables.
    environment.insert(QProcessEnvironment::systemEnvironment());
#endif
    environment.insert("CURSUS_LIBRARY", libraryPath());
    environment.insert("SOURCE_DATE_EPOCH", "1772323200");
    environment.insert("TZ", "America/Denver");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_folder.path());
    process.start(QString(CURSUS_BINARY_DIR "/") + program, arguments);
}

Run Scratch::cursus(const QStringList &arguments) const
{
    QProcess process;
    start(process, commandProgram, arguments);
    return finish(process);
}

Run Scratch::cursusAsking(const QUrl &openAlex, const QStringList &arguments) const
{
    QProcessEnvironment environment;
    environment.insert("CURSUS_OPENALEX_SERVICE", openAlex.toString());
    QProcess process;
    process.setProcessEnvironment(environment);
    start(process, commandProgram, arguments);
    std::ignore = QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, 60'000);
    return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Run Scratch::convertInLibreOffice(const QStringList &files, const QString &format,
                                  const QString &subfolder) const
{
    const QString home =
        "-env:UserInstallation=" + QUrl::fromLocalFile(path("office")).toString(QUrl::FullyEncoded);
    const QStringList options{home,   "--headless", "--convert-to",
                              format, "--outdir",   path(subfolder)};
    return runProgram("soffice", options + files);
}

} // namespace cursus::test
