#include "workflows/file_reading.h"

#include "base/limits.h"
#include "base/tr.h"
#include "formats/table/reader.h"
#include "reading/text/headings.h"
#include "workflows/files.h"
#include "workflows/unread_formats.h"

#include <QLocale>

namespace cursus {
namespace {

Result<> checkLimits(const Profile &profile)
{
    constexpr qsizetype longestCaption = 60;
    for (const EntryPtr &entry : profile.entries) {
        for (const Value &value : entry->fields.values()) {
            const auto *names = std::get_if<Names>(&value);
            if (names && names->size() > limits::authors) {
                return failure(Tr::tr("“%1” has too many authors: the limit is %2")
                                   .arg(entry->caption().left(longestCaption),
                                        QLocale(QLocale::English).toString(limits::authors)));
            }
        }
    }
    return limits::checkEntryCount(profile.entries.size());
}

Result<Reading> withinLimits(const Reading &reading)
{
    return checkLimits(reading.profile)
        .transform([&] { return reading; })
        .transform_error(namingFile(reading.path));
}

/// A kind that the user has named is that of the only sheet, or of those that do not tell theirs.
QList<table::MappedSheet> withGuessedMappings(const QList<table::Sheet> &sheets,
                                              const ReadOptions &options)
{
    QList<table::MappedSheet> mapped;
    for (const table::Sheet &sheet : sheets) {
        const Kind *hint = sheet.name.isEmpty() ? nullptr : reading::topicOf(sheet.name).kind;
        table::Mapping mapping;
        if (!options.kind || sheets.size() > 1)
            mapping = table::guessMappingWithHint(sheet, hint, options.language);
        if (options.kind && !mapping.kind)
            mapping = table::guessMapping(sheet, options.kind, options.language);
        mapped.append({sheet, mapping});
    }
    return mapped;
}

Result<FileState> readDecoded(Warned<InputFile> file, const QString &path,
                              const ReadOptions &options)
{
    file.value.encoding = options.encoding;
    file.value.kind = options.kind;
    file.value.language = options.language;
    const InputFormat *format = formatOf(file.value);
    if (!format)
        return std::unexpected(refusalOf(file.value));
    const auto content = format->read(file.value);
    if (!content)
        return std::unexpected(content.error());

    if (const auto *sheets = std::get_if<QList<table::Sheet>>(&*content))
        return NeedsColumns{path, withGuessedMappings(*sheets, options)};
    if (const auto *draft = std::get_if<Warned<reading::Draft>>(&*content))
        return NeedsReview{path, draft->value, draft->warnings};

    const auto &read = std::get<Warned<Profile>>(*content);
    const bool isBundle = format->native == InputFormat::Native::Bundle;
    const Reading reading{.profile = read.value,
                          .warnings = file.warnings + read.warnings,
                          .isBibliography = format->isBibliography,
                          .path = path,
                          .native = format->native,
                          .bundle = isBundle ? file.value.bytes : QByteArray()};
    if (file.value.isBackup)
        return reading;
    return withinLimits(reading);
}

Result<FileState> readBytes(const QByteArray &bytes, const QString &path,
                            const std::optional<QDir> &folder, const ReadOptions &options)
{
    auto file = decodeInput(bytes, options.encoding);
    if (!file && file.error().code == Problem::Code::UnknownEncoding)
        return NeedsEncoding{path, bytes, file.error()};
    if (!file)
        return std::unexpected(file.error());
    file->value.folder = folder;
    return readDecoded(*file, path, options);
}

} // namespace

Result<FileState> startReading(const QString &path, const ReadOptions &options)
{
    const auto readFolder = [&](const Members &members) {
        return readDecoded({{.members = members}}, path, options);
    };
    const auto readContent = [&](const QByteArray &bytes) {
        return readBytes(bytes, path, QFileInfo(path).dir(), options);
    };
    const auto state = QFileInfo(path).isDir() ? Members::ofFolder(path).and_then(readFolder)
                                               : readInputFile(path).and_then(readContent);
    return state.transform_error(namingFile(path));
}

Result<FileState> startReading(const QByteArray &bytes, const std::optional<QDir> &folder,
                               const ReadOptions &options)
{
    return readBytes(bytes, {}, folder, options);
}

Result<FileState> startReadingPasted(const QString &text, const ReadOptions &options)
{
    return decodeInput(text.toUtf8()).and_then([&](Warned<InputFile> file) {
        file.value.isCv = true;
        return readDecoded(file, {}, options);
    });
}

Result<Reading> readColumns(const NeedsColumns &file)
{
    const auto read = table::read(file.sheets).transform_error(namingFile(file.path));
    if (!read)
        return std::unexpected(read.error());
    return withinLimits({.profile = read->value,
                         .warnings = read->warnings,
                         .path = file.path,
                         .isSpreadsheet = true});
}

Result<Reading> acceptGuesses(const FileState &state)
{
    if (const auto *file = std::get_if<NeedsEncoding>(&state)) {
        return failure(Tr::tr("%1. If it is text in another encoding, name that, as in "
                              "“--encoding windows-1252”")
                           .arg(file->problem.cause),
                       file->problem.place, file->path);
    }
    if (const auto *file = std::get_if<NeedsColumns>(&state))
        return readColumns(*file);
    if (const auto *file = std::get_if<NeedsReview>(&state)) {
        return withinLimits({.profile = reading::finished(file->draft.profile),
                             .warnings = file->warnings,
                             .path = file->path});
    }
    return std::get<Reading>(state);
}

} // namespace cursus
