#pragma once

#include <QString>

// Keeping the library and its copies from the computer's other users. On Windows the folder of a
// user's application data does that already.

namespace cursus {

/// Makes an empty file that only its owner can use, unless there is a file of that name.
void createPrivateFile(const QString &path);

/// Makes a folder that only its owner can use, and those above it, unless it exists.
bool createPrivateFolder(const QString &path);

/// Takes from everybody but the owner what they may do with a file or a folder.
void restrictToOwner(const QString &path);

} // namespace cursus
