#pragma once

#include "core/problem.h"
#include "core/record/profile.h"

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

/// The name of the asset that holds one of the profile's own themes.
QString themeAssetName(const QString &theme);

/// The variant's theme with its overrides.
Result<ThemeSource> themeSourceOf(const Profile &profile, const Variant &variant);

} // namespace cursus
