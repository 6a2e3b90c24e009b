#include "workflows/own_styles.h"

#include "cite/citation_style.h"
#include "workflows/files.h"

#include <QFileInfo>

namespace cursus {

namespace {

constexpr QLatin1StringView stylePrefix("style:");

struct StyleFile
{
    QByteArray bytes;
    QString title;
};

/// Fails unless it is a style that works.
Result<StyleFile> readStyleFile(const QString &path)
{
    const auto bytes = readFile(path);
    if (!bytes)
        return std::unexpected(bytes.error());
    const auto style = CitationStyle::fromCsl(*bytes);
    if (!style)
        return failure(style.error().cause, style.error().place, path);
    return StyleFile{*bytes, style->title()};
}

} // namespace

QStringList styleNames(const Profile &profile)
{
    QStringList names = CitationStyle::names();
    for (const QString &asset : profile.assets.keys()) {
        if (asset.startsWith(stylePrefix))
            names.append(asset.sliced(stylePrefix.size()));
    }
    return names;
}

QByteArray ownStyle(const Profile &profile, const QString &name)
{
    return profile.assets.value(stylePrefix + name).data;
}

Result<QString> addOwnStyle(Profile &profile, const QString &path)
{
    return readStyleFile(path).transform([&](const StyleFile &file) {
        QString name = file.title.isEmpty() ? QFileInfo(path).completeBaseName() : file.title;
        if (CitationStyle::names().contains(name, Qt::CaseInsensitive))
            name += ".csl";
        profile.assets.insert(stylePrefix + name,
                              {"application/vnd.citationstyles.style+xml", file.bytes});
        return name;
    });
}

void removeOwnStyle(Profile &profile, const QString &name)
{
    profile.assets.remove(stylePrefix + name);
    for (Variant &variant : profile.variants) {
        if (variant.citationStyle == name)
            variant.citationStyle = Variant().citationStyle;
    }
}

Result<QByteArray> readStyleOption(const QString &option, const Profile &profile)
{
    const bool isFile =
        !styleNames(profile).contains(option, Qt::CaseInsensitive)
        && (QFileInfo::exists(option) || option.endsWith(".csl", Qt::CaseInsensitive));
    if (!isFile)
        return QByteArray();
    return readStyleFile(option).transform([](const StyleFile &file) { return file.bytes; });
}

} // namespace cursus
