#pragma once

#include "base/problem.h"
#include "record/profile.h"

#include <functional>

// Native JSON as Cursus itself lays it out. It is written and read an entry at a time, because a
// large profile as one tree of JSON values takes many times the memory of the profile.

namespace cursus {

/// True if the bytes begin as printBackupJson() begins.
bool isBackupJson(QByteArrayView start);

/// Hands over the text piece by piece.
void printBackupJson(const Profile &profile, const std::function<void(const QByteArray &)> &write);
QByteArray printBackupJson(const Profile &profile);

/// Relies on the layout, so it is for what is too large to have been edited by hand.
Result<Warned<Profile>> readBackupJson(const QByteArray &utf8);

} // namespace cursus
