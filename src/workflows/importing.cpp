#include "workflows/importing.h"

#include "core/json/backup_json.h"
#include "core/json/json_parser.h"
#include "core/limits.h"
#include "core/merge/entry_matching.h"
#include "core/merge/entry_update.h"
#include "core/record/profile_size.h"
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

Result<QByteArray> decodeText(const QByteArray &bytes, const QString &encoding)
{
    if (!encoding.isEmpty())
        return decodeToUtf8From(encoding, bytes);
    return decodeToUtf8(bytes).transform_error([&](Problem problem) {
        if (needsEncoding(bytes))
            problem.cause = Tr::tr("%1. If it is text in another encoding, name that, as in "
                                   "“--encoding windows-1252”")
                                .arg(problem.cause);
        return problem;
    });
}

Result<Warned<InputFile>> decode(const QByteArray &bytes, const QString &encoding = {})
{
    if (isOwnBundle(bytes) || (bytes.size() > limits::fileBytes && isBackupJson(bytes)))
        return Warned<InputFile>{{.bytes = bytes, .isBackup = true}};
    if (ZipReader::isZip(bytes))
        return Members::ofZip(bytes).transform([&](const Members &members) {
            return Warned<InputFile>{{.bytes = bytes, .members = members}};
        });
    const auto text =
        refuseKnownBinary(bytes).and_then([&] { return decodeText(bytes, encoding); });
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
        return Warned<InputFile>{
            {.bytes = *text, .json = json->value, .isBackup = isBackupJson(*text)}, json->warnings};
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

Warnings inFile(Warnings warnings, const QString &path)
{
    for (Problem &warning : warnings)
        warning.file = path;
    return warnings;
}

/// Notes the file in what was read from it, unless that is another tool's account in a backup.
EntryPtr fromFile(const EntryPtr &entry, const Reading &reading, const QString &fileName)
{
    if (reading.native != InputFormat::Native::No || entry->origin.source.isEmpty())
        return entry;
    Entry located = *entry;
    located.origin.file = fileName;
    return share(std::move(located));
}

/// Merges the records of a bibliography that repeat another, and names each such merge.
Warned<QList<EntryPtr>> withoutRepeats(QList<EntryPtr> publications)
{
    const QList<qsizetype> firsts = findFirstRecords(publications);
    Warnings merges;
    for (qsizetype i = 0; i < firsts.size(); ++i) {
        if (firsts[i] == i)
            continue;
        const EntryPtr first = publications[firsts[i]];
        const EntryPtr repeat = std::exchange(publications[i], nullptr);
        const UpdatedEntry merged = updatedByRepeat(*first, *repeat);
        publications[firsts[i]] = share(merged.entry);
        merges.append(makeNotice(describeMerge({.entry = publications[firsts[i]],
                                                .fallback = first,
                                                .record = repeat,
                                                .untaken = merged.untaken})));
    }
    publications.removeAll(nullptr);
    return {publications, merges};
}

/// The whole profile, with the merges that making it took.
Warned<Profile> completed(const Reading &reading, const QString &fileName = {})
{
    Warned<Profile> whole{reading.profile};
    Profile &profile = whole.value;
    profile.person = fromFile(profile.person, reading, fileName);
    for (EntryPtr &entry : profile.entries)
        entry = fromFile(entry, reading, fileName);
    if (reading.isBibliography) {
        const auto unique = withoutRepeats(profile.entries);
        profile.entries = unique.value;
        whole.warnings = unique.warnings;
    }
    completeProfile(profile);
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
        const auto allowed = file.value.isBackup ? Result<>() : checkLimits(read.value);
        return allowed.transform([&] {
            return Reading{.profile = read.value,
                           .warnings = file.warnings + read.warnings,
                           .isBibliography = format->isBibliography,
                           .file = file.value,
                           .native = format->native};
        });
    });
}

Result<Reading> readBytes(const QByteArray &bytes, const std::optional<QDir> &folder,
                          const ReadOptions &options)
{
    const bool asksForEncoding = options.defersReviews && options.encoding.isEmpty()
                                 && !ZipReader::isZip(bytes) && refuseKnownBinary(bytes)
                                 && needsEncoding(bytes);
    if (asksForEncoding)
        return Reading{.review = InputFormat::Review::Encoding, .file = {.bytes = bytes}};
    return decode(bytes, options.encoding).and_then([&](Warned<InputFile> file) {
        file.value.folder = folder;
        return readDecoded(file, options);
    });
}

void add(Incoming &incoming, const Reading &reading, const QString &fileName = {})
{
    auto [profile, merges] = completed(reading, fileName);
    std::optional<Profile> &sum = incoming.profile;
    Result<Profile> next = profile;
    if (sum) {
        const ImportPlan plan = planImport(*sum, profile);
        next = mergeWithinLimits(plan);
        if (plan.person.isMerge())
            merges.append(makeNotice(describeMerge(plan.person)));
        for (const ImportItem &item : plan.entries) {
            if (item.record)
                merges.append(makeNotice(describeMerge(item)));
        }
    }
    if (!next) {
        incoming.errors += inFile({next.error()}, reading.path);
        return;
    }
    sum = *next;
    if (isBlank(sum->name))
        sum->name = profile.name;
    incoming.warnings += inFile(reading.warnings, reading.path);
    incoming.merges += inFile(merges, reading.path);
    incoming.isCorrected = incoming.isCorrected || reading.isCorrected;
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
        return Warned<Profile>{completed(reading).value, reading.warnings};
    });
}

Result<Reading> readPath(const QString &path, const ReadOptions &options)
{
    auto reading = QFileInfo(path).isDir()
                       ? Members::ofFolder(path).and_then([&](const Members &members) {
                             return readDecoded({{.members = members}}, options);
                         })
                       : readInputFile(path).and_then([&](const QByteArray &bytes) {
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
    incoming.isNativeJson = readings.size() == 1 && first.native == InputFormat::Native::Json;
    if (readings.size() == 1 && first.native == InputFormat::Native::Bundle) {
        const BundleHistory history = readBundleHistory(first.file.bytes);
        incoming.lineage = history.lineage;
        incoming.ledger = history.ledger;
    }

    // The first profile's CVs are the ones that count, and a mere list has none of its own.
    std::ranges::stable_partition(read, [](const Reading &reading) {
        return !reading.profile.variants.isEmpty()
               || !reading.profile.person->fields.values().isEmpty();
    });
    // One name must not make a file a newer state of another that is given with it.
    QStringList names;
    for (const Reading &reading : std::as_const(read)) {
        const QString name = QFileInfo(QDir::cleanPath(reading.path)).fileName();
        names.append(name.isEmpty() ? name : uniqueName(name, names));
        add(incoming, reading, names.last());
    }
    return namedIfNameless(incoming, !first.path.isEmpty()
                                         ? QFileInfo(QDir::cleanPath(first.path)).baseName()
                                     : first.isBibliography ? Tr::tr("Publications")
                                                            : Tr::tr("My CV"));
}

Incoming readFiles(const QStringList &paths, const ReadOptions &options)
{
    QList<Result<Reading>> readings;
    for (const QString &path : paths)
        readings.append(readPath(path, options));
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

Result<Warned<QList<Fields>>> readPublications(const QStringList &paths, const ReadOptions &options)
{
    Warned<QList<Fields>> all;
    for (const QString &path : paths) {
        const auto reading = readPath(path, options);
        if (!reading)
            return std::unexpected(reading.error());
        all.warnings += inFile(reading->warnings, path);
        for (const EntryPtr &entry : reading->profile.entries) {
            if (entry->kind == &publicationKind())
                all.value.append(entry->fields);
        }
    }
    return all;
}

Result<Profile> mergeWithinLimits(const ImportPlan &plan)
{
    const Profile sum = applyImport(plan);
    return checkSize(sum).transform([&] { return sum; });
}

Profile sampleProfile()
{
    return readProfile(readFile(":/sample.json").value()).value().value;
}

} // namespace cursus
