#include "workflows/importing.h"

#include "core/json/json_parser.h"
#include "core/limits.h"
#include "core/text_decoding.h"
#include "core/tr.h"
#include "core/values/plain_text.h"
#include "formats/bundle.h"
#include "formats/zip_reader.h"
#include "workflows/files.h"
#include "workflows/format_registry.h"

#include <algorithm>

namespace cursus {
namespace {

QString readableFormats()
{
    QStringList labels;
    for (const InputFormat &format : inputFormats())
        labels.append(format.label);
    return Tr::tr("Cursus reads: %1").arg(labels.join(", "));
}

/// Files that people often try, by their first bytes.
Result<> refuseKnownBinary(const QByteArray &bytes)
{
    const std::pair<QByteArrayView, QString> signatures[] = {
        {"%PDF-", Tr::tr("this is a PDF")},
        {"\x89PNG", Tr::tr("this is a picture")},
        {"\xff\xd8\xff", Tr::tr("this is a picture")},
        {"\xd0\xcf\x11\xe0", Tr::tr("this is an old Word or Excel file")},
        {"SQLite format 3", Tr::tr("this is a database; a Cursus library opens with --library")},
    };
    for (const auto &[signature, what] : signatures) {
        if (bytes.startsWith(signature))
            return failure(what + ". " + readableFormats());
    }
    return {};
}

Result<Warned<InputFile>> decode(const QByteArray &bytes)
{
    if (ZipReader::isZip(bytes))
        return Warned<InputFile>{{bytes}};
    const auto text = refuseKnownBinary(bytes).and_then([&] { return decodeToUtf8(bytes); });
    if (!text)
        return std::unexpected(text.error());
    const char first = QByteArrayView(*text).trimmed().front();
    if (first != '{' && first != '[')
        return Warned<InputFile>{{*text}};
    return parseJson(*text).transform([&](const Warned<QJsonValue> &json) {
        return Warned<InputFile>{{*text, json.value}, json.warnings};
    });
}

Result<> checkLimits(const Profile &profile)
{
    for (const EntryPtr &entry : profile.entries) {
        for (const Value &value : entry->fields.values()) {
            const auto *names = std::get_if<Names>(&value);
            if (names && names->size() > limits::authors) {
                return failure(Tr::tr("“%1” has too many authors: the limit is %2")
                                   .arg(entry->caption().left(60),
                                        QLocale(QLocale::English).toString(limits::authors)));
            }
        }
    }
    return limits::checkEntryCount(profile.entries.size());
}

Result<> addFile(Incoming &incoming, const QString &path, bool isOnlyFile)
{
    const auto bytes = readFile(path);
    const auto read = bytes.and_then(
        [&](const QByteArray &content) { return readProfile(content, QFileInfo(path).dir()); });
    if (!read)
        return std::unexpected(read.error());
    std::optional<Profile> &merged = incoming.profile;
    const auto next =
        merged ? mergeWithinLimits(*merged, planImport(*merged, read->value)) : read->value;
    if (!next)
        return std::unexpected(next.error());

    merged = *next;
    if (isBlank(merged->name))
        merged->name = read->value.name;
    for (const Problem &warning : read->warnings)
        incoming.warnings.append({warning.cause, warning.place, path});
    if (isOnlyFile && ZipReader::isZip(*bytes))
        incoming.lineage = readBundleLineage(*bytes);
    return {};
}

} // namespace

Result<Warned<Profile>> readProfile(const QByteArray &bytes, const std::optional<QDir> &folder)
{
    auto file = decode(bytes);
    if (!file)
        return std::unexpected(file.error());
    file->value.folder = folder;
    const auto format = std::ranges::find_if(inputFormats(), [&](const InputFormat &candidate) {
        return candidate.recognises(file->value);
    });
    if (format == inputFormats().end()) {
        const QString what =
            file->value.json.isNull()
                ? Tr::tr("this text is not JSON")
                : Tr::tr("this JSON is not a profile in a format that Cursus knows");
        return failure(what + ". " + readableFormats(), "1");
    }

    auto read = format->read(file->value);
    if (!read)
        return read;
    if (const auto allowed = checkLimits(read->value); !allowed)
        return std::unexpected(allowed.error());
    completeProfile(read->value);
    read->warnings = file->warnings + read->warnings;
    return read;
}

Incoming readFiles(const QStringList &paths)
{
    Incoming incoming;
    for (const QString &path : paths) {
        if (const auto added = addFile(incoming, path, paths.size() == 1); !added)
            incoming.errors.append({added.error().cause, added.error().place, path});
    }
    if (incoming.profile && isBlank(incoming.profile->name))
        incoming.profile->name = QFileInfo(paths.first()).baseName();
    return incoming;
}

Result<Profile> mergeWithinLimits(const Profile &into, const ImportPlan &plan)
{
    const Profile merged = applyImport(into, plan);
    return limits::checkEntryCount(merged.entries.size()).transform([&] { return merged; });
}

Profile sampleProfile()
{
    return readFiles({":/sample.json"}).profile.value();
}

} // namespace cursus
