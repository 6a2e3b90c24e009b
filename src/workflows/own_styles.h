#pragma once

#include "base/problem.h"
#include "record/profile.h"

namespace cursus {

// Citation styles of the user's own: .csl files, and assets of a profile.

/// The built-in styles, then the profile's own.
QStringList styleNames(const Profile &profile);

/// The content of one of the profile's own styles. Empty for any other name.
QByteArray ownStyle(const Profile &profile, const QString &name);

/// Adds a .csl file to the profile under its own title, which is returned. A newer file of that
/// title takes the older one's place.
Result<QString> addOwnStyle(Profile &profile, const QString &path);

/// The CVs that used it return to the default style.
void removeOwnStyle(Profile &profile, const QString &name);

/// For `--style`: the content of the file that it names, or nothing if it names a style.
Result<QByteArray> readStyleOption(const QString &option, const Profile &profile = {});

} // namespace cursus
