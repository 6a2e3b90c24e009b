#include "workflows/own_themes.h"

#include "base/plain_text.h"
#include "base/text_decoding.h"
#include "base/tr.h"
#include "layout/prose_theme.h"
#include "layout/theme.h"
#include "native/json_parser.h"
#include "native/json_printer.h"

#include <QCborMap>

namespace cursus {
namespace {

constexpr QLatin1StringView themePrefix("theme:");
constexpr int themeVersion = 2;

} // namespace

Result<ThemeSource> readThemeFile(const QByteArray &bytes)
{
    const auto json = decodeToUtf8(bytes).and_then(parseJson);
    if (!json)
        return std::unexpected(json.error());
    QJsonObject keys = json->value.toObject();
    if (!json->value.isObject() || keys.take("format").toString("cursus-theme") != "cursus-theme")
        return failure(Tr::tr("this is not a Cursus theme"), "$.format");
    if (keys.take("version").toInt(themeVersion) > themeVersion)
        return failure(Tr::tr("the theme is from a newer Cursus"), "$.version");
    const QString base = keys.take("base").toString("classic");
    return Theme::named(base, keys).transform([&](const Theme &) {
        return ThemeSource{base, keys};
    });
}

QByteArray writeThemeFile(const ThemeSource &source)
{
    QCborMap json{{QString("format"), QString("cursus-theme")},
                  {QString("version"), themeVersion},
                  {QString("base"), source.base}};
    for (const QString &key : source.keys.keys())
        json.insert(key, QCborValue::fromJsonValue(source.keys.value(key)));
    return printJson(json);
}

QStringList themeNames(const Profile &profile)
{
    QStringList names = Theme::names();
    for (const QString &asset : profile.assets.keys()) {
        if (asset.startsWith(themePrefix))
            names.append(asset.sliced(themePrefix.size()));
    }
    // An own theme takes the place of a built-in one that came later under its name.
    names.removeDuplicates();
    return names;
}

bool hasOwnTheme(const Profile &profile, const QString &name)
{
    return profile.assets.contains(themePrefix + name);
}

void useTheme(Variant &variant, const QString &name)
{
    variant.theme = name;
    variant.themeOverrides = {};
}

QString addOwnTheme(Profile &profile, const QString &name, const ThemeSource &source)
{
    QString free = uniqueName(name, themeNames(profile));
    profile.assets.insert(themePrefix + free, {"application/json", writeThemeFile(source)});
    return free;
}

void removeOwnTheme(Profile &profile, const QString &name)
{
    profile.assets.remove(themePrefix + name);
    for (Variant &variant : profile.variants) {
        if (variant.theme == name)
            useTheme(variant, Variant().theme);
    }
}

Result<ThemeSource> themeSourceOf(const Profile &profile, const Variant &variant)
{
    const auto own = profile.assets.constFind(themePrefix + variant.theme);
    auto source =
        own == profile.assets.cend() ? ThemeSource{variant.theme} : readThemeFile(own->data);
    if (!source)
        return source;
    if (variant.isProse()) {
        const QJsonObject keys =
            proseKeysFor(Theme::named(source->base, source->keys).value_or(Theme()), variant.type);
        for (auto key = keys.begin(); key != keys.end(); ++key)
            source->keys.insert(key.key(), key.value());
    }
    for (const QString &key : variant.themeOverrides.keys())
        source->keys.insert(key, variant.themeOverrides.value(key));
    return source;
}

} // namespace cursus
