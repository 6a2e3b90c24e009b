#include "workflows/importing.h"

#include "core/json/json_parser.h"
#include "core/limits.h"
#include "core/merge/entry_matching.h"
#include "core/text_decoding.h"
#include "core/tr.h"
#include "core/values/plain_text.h"
#include "formats/bundle.h"
#include "formats/zip_reader.h"
#include "lookup/lookup.h"
#include "workflows/files.h"
#include "workflows/input_formats.h"
#include "workflows/unread_formats.h"

#include <QRegularExpression>

#include <algorithm>

namespace cursus {
namespace {

Result<Warned<InputFile>> decode(const QByteArray &bytes)
{
    if (ZipReader::isZip(bytes))
        return Members::ofZip(bytes).transform([&](const Members &members) {
            return Warned<InputFile>{{.bytes = bytes, .members = members}};
        });
    const auto text = refuseKnownBinary(bytes).and_then([&] { return decodeToUtf8(bytes); });
    if (!text)
        return std::unexpected(text.error());
    const char first = QByteArrayView(*text).trimmed().front();
    const auto asText = [&] {
        return QString::fromUtf8(*text).replace("\r\n", "\n").replace(u'\r', u'\n');
    };
    if (first != '{' && first != '[')
        return Warned<InputFile>{{.bytes = *text, .text = asText()}};
    const auto json = parseJson(*text);
    if (json)
        return Warned<InputFile>{{*text, json->value}, json->warnings};
    // A bibliography may begin with any remark, a list of references with "[1]", and Markdown with
    // a link.
    static const QRegularExpression entryLine(
        R"(\n[ \t]*@\w+\s*[{(]|\A\s*\[(?:\w{1,4}\]\s+\p{L}|[^\[\]{}"]+\]\())");
    if (asText().contains(entryLine))
        return Warned<InputFile>{{.bytes = *text, .text = asText()}};
    return std::unexpected(json.error());
}

const InputFormat *formatOf(const InputFile &file)
{
    const auto found = std::ranges::find_if(
        inputFormats(), [&](const InputFormat &format) { return format.recognises(file); });
    return found == inputFormats().end() ? nullptr : &*found;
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

Profile completed(const Reading &reading)
{
    Profile whole = reading.profile;
    if (reading.isBibliography)
        whole.entries = withoutRepeats(whole.entries);
    completeProfile(whole);
    return whole;
}

Result<Reading> readDecoded(Warned<InputFile> file, const ReadOptions &options)
{
    file.value.kind = options.kind;
    const InputFormat *format = formatOf(file.value);
    if (!format)
        return std::unexpected(refusalOf(file.value));
    if (options.defersReviews && format->review != InputFormat::Review::None)
        return Reading{.review = format->review, .file = file.value};
    return format->read(file.value).and_then([&](const Warned<Profile> &read) {
        return checkLimits(read.value).transform([&] {
            return Reading{.profile = read.value,
                           .warnings = file.warnings + read.warnings,
                           .isBibliography = format->isBibliography,
                           .file = file.value};
        });
    });
}

Result<Reading> readBytes(const QByteArray &bytes, const std::optional<QDir> &folder,
                          const ReadOptions &options)
{
    return decode(bytes).and_then([&](Warned<InputFile> file) {
        file.value.folder = folder;
        return readDecoded(file, options);
    });
}

void add(Incoming &incoming, const Reading &reading)
{
    const Profile profile = completed(reading);
    std::optional<Profile> &sum = incoming.profile;
    const auto next = sum ? mergeWithinLimits(*sum, planImport(*sum, profile)) : profile;
    if (!next) {
        incoming.errors.append(next.error());
        return;
    }
    sum = *next;
    if (isBlank(sum->name))
        sum->name = profile.name;
    for (const Problem &warning : reading.warnings)
        incoming.warnings.append({warning.cause, warning.place, reading.path});
    incoming.isCorrected = incoming.isCorrected || reading.isCorrected;
    incoming.repeats += int(reading.profile.entries.size() - profile.entries.size());
}

Incoming namedIfNameless(Incoming incoming, const QString &name)
{
    if (incoming.profile && isBlank(incoming.profile->name))
        incoming.profile->name = name;
    return incoming;
}

} // namespace

Result<Warned<Profile>> readProfile(const QByteArray &bytes, const std::optional<QDir> &folder)
{
    return readBytes(bytes, folder, {}).transform([](const Reading &reading) {
        return Warned<Profile>{completed(reading), reading.warnings};
    });
}

Result<Reading> readPath(const QString &path, const ReadOptions &options)
{
    auto reading = QFileInfo(path).isDir()
                       ? Members::ofFolder(path).and_then([&](const Members &members) {
                             return readDecoded({{.members = members}}, options);
                         })
                       : readFile(path).and_then([&](const QByteArray &bytes) {
                             return readBytes(bytes, QFileInfo(path).dir(), options);
                         });
    if (!reading)
        return failure(reading.error().cause, reading.error().place, path);
    reading->path = path;
    return reading;
}

Result<Reading> readPasted(const QString &text, const ReadOptions &options)
{
    return decode(text.toUtf8()).and_then([&](Warned<InputFile> file) {
        file.value.isCv = true;
        return readDecoded(file, options);
    });
}

Incoming mergeReadings(const QList<Result<Reading>> &readings)
{
    Incoming incoming;
    QList<Reading> read;
    for (const Result<Reading> &reading : readings) {
        if (reading)
            read.append(*reading);
        else
            incoming.errors.append(reading.error());
    }
    if (read.isEmpty())
        return incoming;
    const Reading first = read.first();
    if (readings.size() == 1 && first.file.members.paths.contains("profile.json"))
        incoming.lineage = readBundleLineage(first.file.bytes);

    // The first profile's CVs are the ones that count, and a mere list has none of its own.
    std::ranges::stable_partition(read, [](const Reading &reading) {
        return !reading.profile.variants.isEmpty()
               || !reading.profile.person->fields.values().isEmpty();
    });
    for (const Reading &reading : std::as_const(read))
        add(incoming, reading);
    return namedIfNameless(incoming, !first.path.isEmpty()
                                         ? QFileInfo(QDir::cleanPath(first.path)).baseName()
                                     : first.isBibliography ? Tr::tr("Publications")
                                                            : Tr::tr("My CV"));
}

Incoming readFiles(const QStringList &paths, const Kind *kind)
{
    QList<Result<Reading>> readings;
    for (const QString &path : paths)
        readings.append(readPath(path, {kind}));
    return mergeReadings(readings);
}

QString formatOfPastedText(const QString &text)
{
    const auto file = decode(text.toUtf8());
    for (const InputFormat &format : inputFormats()) {
        if (file && format.review == InputFormat::Review::None && format.recognises(file->value))
            return format.label;
    }
    return {};
}

Incoming incomingFrom(const LookupOutcome &outcome)
{
    Incoming incoming{.errors = outcome.unknown};
    if (!outcome.publications.isEmpty())
        add(incoming, {{.entries = outcome.publications}, outcome.postponed, true});
    return namedIfNameless(incoming, Tr::tr("Publications"));
}

Result<Warned<QList<Fields>>> readPublications(const QStringList &paths, const Kind *kind)
{
    Warned<QList<Fields>> all;
    for (const QString &path : paths) {
        const auto reading = readPath(path, {kind});
        if (!reading)
            return std::unexpected(reading.error());
        for (const Problem &warning : reading->warnings)
            all.warnings.append({warning.cause, warning.place, path});
        for (const EntryPtr &entry : reading->profile.entries) {
            if (entry->kind == &publicationKind())
                all.value.append(entry->fields);
        }
    }
    return all;
}

Result<Profile> mergeWithinLimits(const Profile &into, const ImportPlan &plan)
{
    const Profile sum = applyImport(into, plan);
    return limits::checkEntryCount(sum.entries.size()).transform([&] { return sum; });
}

Profile sampleProfile()
{
    return readProfile(readFile(":/sample.json").value()).value().value;
}

} // namespace cursus
