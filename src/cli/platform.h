#pragma once

#include <QStringList>

#include <cstdio>

namespace cursus::platform {

// What differs between Linux and Windows as a process starts and prints.

/// Without the program's name.
QStringList argumentsOf(int argc, char *argv[]);

/// False where Qt would abort for want of a display.
bool hasDisplay(const QStringList &arguments);

enum class Purpose { Window, Command };

/// Chooses Qt's platform and its font engine, before there is an application object.
void prepareQt(Purpose purpose);

/// A file or a pipe gets the bytes as they are. Returns the cause of a failure, or nothing.
QString writeToStream(FILE *stream, const QByteArray &bytes);

} // namespace cursus::platform
