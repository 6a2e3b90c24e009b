#include "workflows/importing.h"

#include "lookup/lookup.h"
#include "workflows/files.h"
#include "workflows/import.h"

namespace cursus {

Result<Warned<Profile>> readProfile(const QByteArray &bytes, const std::optional<QDir> &folder)
{
    const ReadOptions options;
    const auto read = startReading(bytes, folder, options).and_then(acceptGuesses);
    if (!read)
        return std::unexpected(read.error());
    return Warned<Profile>{completed(*read, {}, options.language).value, read->warnings};
}

Incoming readFiles(const QStringList &paths, const ReadOptions &options)
{
    const Import import = Import::ofFiles(paths, options).withGuesses();
    if (const auto *failed = std::get_if<Failed>(&import.state()))
        return {.errors = failed->errors};
    return std::get<NeedsDestination>(import.state()).incoming;
}

QList<Result<Reading>> readingsOf(const LookupOutcome &outcome)
{
    QList<Result<Reading>> readings;
    for (const Problem &unknown : outcome.unknown)
        readings.append(std::unexpected(unknown));
    if (!outcome.publications.isEmpty()) {
        readings.append(Reading{.profile = {.entries = outcome.publications},
                                .warnings = outcome.postponed,
                                .isBibliography = true});
    }
    return readings;
}

Result<Warned<QList<Fields>>> readPublications(const QStringList &paths, const ReadOptions &options)
{
    Warned<QList<Fields>> all;
    for (const QString &path : paths) {
        const auto reading = startReading(path, options).and_then(acceptGuesses);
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

Profile sampleProfile()
{
    return readProfile(readFile(":/sample.json").value()).value().value;
}

} // namespace cursus
