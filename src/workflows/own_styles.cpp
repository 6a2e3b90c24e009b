#include "workflows/own_styles.h"

#include "cite/citation_style.h"
#include "workflows/files.h"
#include <QFileInfo>

namespace cursus {

namespace {

constexpr QLatin1StringView stylePrefix("style:");

/// The file's content and its title, if it is a style that works.
Result<std::pair<QByteArray, QString>> readStyleFile(const QString &path)
{
    return readFile(path).and_then([&](const QByteArray &bytes) {
        return CitationStyle::fromCsl(bytes)
            .transform([&](const CitationStyle &style) { return std::pair(bytes, style.title()); })
            .transform_error([&](const Problem &problem) {
                return Problem{problem.cause, problem.place, path};
            });
    });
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
    return readStyleFile(path).transform([&](const std::pair<QByteArray, QString> &file) {
        QString name = file.second.isEmpty() ? QFileInfo(path).completeBaseName() : file.second;
        if (CitationStyle::names().contains(name, Qt::CaseInsensitive))
            name += ".csl";
        profile.assets.insert(stylePrefix + name,
                              {"application/vnd.citationstyles.style+xml", file.first});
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
    return isFile ? readStyleFile(option).transform([](const auto &file) { return file.first; })
                  : QByteArray();
}

} // namespace cursus
