#include "formats/bundle.h"

#include "core/json/json_parser.h"
#include "core/json/json_printer.h"
#include "core/json/native_json.h"
#include "core/limits.h"
#include "core/text_decoding.h"
#include "core/tr.h"
#include "formats/zip_reader.h"

#include <QUrl>

namespace cursus {
namespace {

constexpr QLatin1StringView jsonPath("profile.json");
constexpr QLatin1StringView lineagePath("lineage.txt");

/// An asset's name is any text, so it is escaped to one harmless file name.
QString pathOf(const QString &asset)
{
    QString name = QString::fromLatin1(QUrl::toPercentEncoding(asset));
    if (name.isEmpty() || name.startsWith(u'.'))
        name.prepend("%00");
    return "assets/" + name;
}

Result<Warned<Profile>> readProfileJson(const QByteArray &utf8)
{
    const auto json = parseJson(utf8);
    if (!json)
        return std::unexpected(json.error());
    if (!looksLikeNativeJson(json->value))
        return failure(Tr::tr("the bundle’s profile.json is not a Cursus profile"));
    auto read = readNativeJson(json->value.toObject());
    if (read)
        read->warnings = json->warnings + read->warnings;
    return read;
}

} // namespace

Result<QByteArray> writeBundle(const Profile &profile, const QStringList &lineage)
{
    Profile withoutData = profile;
    for (Asset &asset : withoutData.assets)
        asset.data.clear();

    QBuffer buffer;
    KZip zip(&buffer);
    zip.setExtraField(KZip::NoExtraField);
    // A fixed time, so that equal profiles give equal bytes.
    const QDateTime time(QDate(2000, 1, 1), QTime(12, 0));
    const auto add = [&](const QString &path, const QByteArray &data) {
        return zip.writeFile(path, data, 0100644, {}, {}, time, time, time);
    };
    bool isWritten =
        zip.open(QIODevice::WriteOnly) && add(jsonPath, printJson(writeNativeJson(withoutData)));
    for (const auto &[name, asset] : profile.assets.asKeyValueRange())
        isWritten = isWritten && add(pathOf(name), asset.data);
    if (!lineage.isEmpty())
        isWritten = isWritten && add(lineagePath, lineage.join(u'\n').toUtf8());
    if (!isWritten || !zip.close())
        return failure(zip.errorString());
    return buffer.data();
}

QStringList readBundleLineage(const QByteArray &bytes)
{
    ZipReader zip(bytes);
    const auto text = zip.open().and_then([&] { return zip.read(lineagePath); });
    return QString::fromUtf8(text.value_or(QByteArray()).left(limits::fieldBytes))
        .simplified()
        .split(u' ', Qt::SkipEmptyParts);
}

Result<Warned<Profile>> readBundle(const QByteArray &bytes)
{
    ZipReader zip(bytes);
    if (const auto opened = zip.open(); !opened)
        return std::unexpected(opened.error());
    if (!zip.contains(jsonPath))
        return failure(Tr::tr("this archive is not a Cursus bundle: it has no profile.json"));

    auto read = zip.read(jsonPath).and_then(decodeToUtf8).and_then(readProfileJson);
    if (!read)
        return read;
    for (auto [name, asset] : read->value.assets.asKeyValueRange()) {
        if (!asset.data.isEmpty())
            continue;
        const auto data = zip.read(pathOf(name));
        if (!data)
            return std::unexpected(data.error());
        asset.data = *data;
    }
    return read;
}

} // namespace cursus
