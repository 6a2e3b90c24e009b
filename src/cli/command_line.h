#pragma once

#include "cli/console.h"
#include "workflows/environment.h"

namespace cursus {

/// What the window opens with.
struct WindowRequest
{
    Environment environment;
    QStringList files;
};

/// Tells from the arguments alone, before there is an application object, what was asked for.
/// `arguments` leave out the program's name.
std::optional<WindowRequest> windowRequestOf(const QStringList &arguments);

/// Runs anything that is not a request for the window: a command, `--help` or `--version`.
/// `language` is that of the messages.
ExitCode runCommandLine(const QStringList &arguments, const QString &language);

} // namespace cursus
