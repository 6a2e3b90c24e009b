#include "formats/bundle.h"

#include "base/limits.h"
#include "base/text_decoding.h"
#include "base/tr.h"
#include "formats/zip_reader.h"
#include "formats/zip_writer.h"
#include "native/backup_json.h"
#include "native/json_parser.h"
#include "native/native_json.h"

#include <KZip>
#include <QBuffer>
#include <QUrl>

namespace cursus {
namespace {

constexpr QLatin1StringView jsonPath("profile.json");
constexpr QLatin1StringView lineagePath("lineage.txt");
constexpr QLatin1StringView ledgerPath("ledger.json");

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
    if (utf8.size() > limits::fileBytes && isBackupJson(utf8))
        return readBackupJson(utf8);
    const auto json = decodeToUtf8(utf8).and_then(parseJson);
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

Result<QByteArray> writeBundle(const Profile &profile, const BundleHistory &history)
{
    Profile withoutData = profile;
    for (Asset &asset : withoutData.assets)
        asset.data.clear();

    QBuffer buffer;
    KZip zip(&buffer);
    zip.setExtraField(KZip::NoExtraField);
    const QDateTime time = zipFileTime();
    const auto add = [&](const QString &path, const QByteArray &data) {
        return zip.writeFile(path, data, zipFileMode, {}, {}, time, time, time);
    };
    bool isWritten = zip.open(QIODevice::WriteOnly)
                     && zip.prepareWriting(jsonPath, {}, {}, 0, zipFileMode, time, time, time);
    qint64 size = 0;
    printBackupJson(withoutData, [&](const QByteArray &piece) {
        isWritten = isWritten && zip.writeData(piece);
        size += piece.size();
    });
    isWritten = isWritten && zip.finishWriting(size);
    for (const auto &[name, asset] : profile.assets.asKeyValueRange())
        isWritten = isWritten && add(pathOf(name), asset.data);
    if (!history.lineage.isEmpty())
        isWritten = isWritten && add(lineagePath, history.lineage.join(u'\n').toUtf8());
    if (history.ledger != Ledger())
        isWritten = isWritten && add(ledgerPath, writeLedger(history.ledger));
    if (!isWritten || !zip.close())
        return failure(zip.errorString());
    return buffer.data();
}

bool startsAsBundle(QByteArrayView start)
{
    // The first member's name follows a header of fixed size.
    constexpr qsizetype headerSize = 30;
    return start.startsWith("PK") && start.mid(headerSize).startsWith(jsonPath);
}

bool isOwnBundle(const QByteArray &bytes)
{
    constexpr qint64 bytesTried = 64;
    ZipReader zip(bytes, limits::backupBytes);
    return startsAsBundle(bytes) && zip.open() && isBackupJson(zip.startOf(jsonPath, bytesTried));
}

BundleHistory readBundleHistory(const QByteArray &bytes)
{
    ZipReader zip(bytes, limits::backupBytes);
    if (!zip.open())
        return {};
    const QString lineage = QString::fromUtf8(zip.startOf(lineagePath, limits::fieldBytes));
    return {lineage.simplified().split(u' ', Qt::SkipEmptyParts),
            readLedger(zip.startOf(ledgerPath, limits::archiveBytes))};
}

Result<Warned<Profile>> readBundle(const QByteArray &bytes)
{
    ZipReader zip(bytes, limits::backupBytes);
    if (const auto opened = zip.open(); !opened)
        return std::unexpected(opened.error());
    if (!zip.contains(jsonPath))
        return failure(Tr::tr("this archive is not a Cursus bundle: it has no profile.json"));

    auto read = zip.read(jsonPath).and_then(readProfileJson);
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
