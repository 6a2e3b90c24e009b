#pragma once

#include "base/problem.h"
#include "record/profile.h"

// Themes of the user's own: files, and assets of a profile.

namespace cursus {

/// A theme as a built-in one and the keys that differ from it.
struct ThemeSource
{
    QString base;
    QJsonObject keys;
};

/// Fails with the key of any fault.
Result<ThemeSource> readThemeFile(const QByteArray &bytes);
QByteArray writeThemeFile(const ThemeSource &source);

/// The built-in themes, then the profile's own.
QStringList themeNames(const Profile &profile);
bool hasOwnTheme(const Profile &profile, const QString &name);

/// Gives the variant the theme as it is, without overrides.
void useTheme(Variant &variant, const QString &name);

/// Keeps the theme in the profile, and returns its name, which no other theme has.
QString addOwnTheme(Profile &profile, const QString &name, const ThemeSource &source);
/// The variants that used it get the usual theme.
void removeOwnTheme(Profile &profile, const QString &name);

/// The variant's theme with its overrides.
Result<ThemeSource> themeSourceOf(const Profile &profile, const Variant &variant);

} // namespace cursus
