#pragma once

#include <QString>

// The numbers and units of the package siunitx.

namespace cursus::maths {

/// Whether the command is one such as `SI`, `qty`, `num` or `ang`.
bool isQuantityCommand(const QString &command);

/// Takes the arguments of such a command, and gives what it prints in plain TeX.
QString takeQuantity(const QString &command, QStringView &rest);

/// The TeX of a unit or a prefix, such as "K" for `kelvin` or `K`. Null for any other command.
QString texOfUnitName(const QString &command);

} // namespace cursus::maths
