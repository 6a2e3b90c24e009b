#pragma once

#include <QString>

// Taking TeX's tokens off the front of a text.

namespace cursus::maths {

bool isAsciiLetter(QChar character);

/// The name of the command that the text begins with, without its backslash; empty if none.
QStringView commandAt(QStringView text);

/// Takes a group's content, a command or one character. A group that is never closed takes the
/// rest.
QStringView takeArgument(QStringView &rest);

/// Takes what stands in square brackets, if anything does.
QStringView takeOption(QStringView &rest);

} // namespace cursus::maths
