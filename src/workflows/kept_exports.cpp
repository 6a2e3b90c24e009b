#include "workflows/kept_exports.h"

#include "base/tr.h"
#include "workflows/files.h"

#include <QCryptographicHash>
#include <QDir>

namespace cursus {
namespace {

QString digestOfBytes(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

/// Empty if there is no file. One that cannot be read is like no other.
QString digestOfFile(const QString &path)
{
    QFile file(path);
    if (!file.exists())
        return {};
    return file.open(QIODevice::ReadOnly) ? digestOfBytes(file.readAll()) : QString("unreadable");
}

Result<QList<NamedExport>> filesOf(const KeptExport &kept, const Profile &profile,
                                   const Environment &environment)
{
    const Variant *document = profile.variant(kept.document);
    const OutputFormat *format = outputFormatNamed(kept.format);
    if (!document || !format)
        return failure(Tr::tr("the document that it was exported from no longer exists"));
    return requestWith(kept.options, profile, *document, environment)
        .and_then([&](const CvRequest &request) { return exportsTo(kept.path, request, *format); });
}

bool wouldUndoEdits(const KeptExport &kept, const NamedExport &file)
{
    const QString present = digestOfFile(file.fileName);
    return !present.isEmpty() && present != kept.digests.value(file.fileName)
           && present != digestOfBytes(file.content.bytes);
}

Result<> writeChanged(const KeptExport &kept, const QList<NamedExport> &files, const Upkeep &upkeep,
                      const QString &library)
{
    // Not its parents too: they may be on a drive that is not there.
    if (namesFolder(kept.path))
        QDir().mkdir(kept.path);
    for (const NamedExport &file : files) {
        if (isSameFile(file.fileName, library))
            return failure(Tr::tr("the output would replace an input file or the library"));
        if (const auto allowed = checkNotLinked(file.fileName, upkeep); !allowed)
            return allowed;
        if (digestOfFile(file.fileName) == digestOfBytes(file.content.bytes))
            continue;
        if (const auto written = writeFile(file.fileName, file.content.bytes); !written)
            return written;
    }
    return {};
}

/// An error that names no file gets the export's path.
void addError(Rewritten &result, const KeptExport &kept, Problem error)
{
    if (error.file.isEmpty())
        error.file = kept.path;
    result.errors.append(error);
}

} // namespace

KeptExport keptExportTo(const QString &path, const VariantId &document, const OutputFormat &format,
                        ExportOptions options)
{
    for (const QString &name : QStringList{"theme", "style"}) {
        if (options.contains(name) && QFileInfo(options[name]).isFile())
            options[name] = wholePathOf(options[name]);
    }
    return {wholePathOf(path) + (namesFolder(path) ? QString("/") : QString()), document,
            format.name, options};
}

Result<> checkNotLinked(const QString &path, const Upkeep &upkeep)
{
    const auto isThere = [&](const LinkedFile &link) {
        return link.path == wholePathOf(path) || isSameFile(link.path, path);
    };
    if (std::ranges::any_of(upkeep.links, isThere))
        return failure(Tr::tr("this file is linked to the profile, so an export cannot replace it"),
                       {}, path);
    return {};
}

void noteWritten(KeptExport &kept, const QList<NamedExport> &files, QDate today)
{
    kept.day = today;
    kept.digests.clear();
    for (const NamedExport &file : files)
        kept.digests.insert(wholePathOf(file.fileName), digestOfBytes(file.content.bytes));
}

Result<> noteExported(Library &library, ProfileKey key, const Profile &profile,
                      const QList<NamedExport> &files, QDate today)
{
    const auto renew = [&](Upkeep &upkeep) {
        for (KeptExport &kept : upkeep.exports) {
            QList<NamedExport> own = files;
            own.removeIf([&](const NamedExport &file) {
                return !kept.digests.contains(wholePathOf(file.fileName));
            });
            if (own.size() == kept.digests.size()
                && std::ranges::contains(own, kept.document, &NamedExport::document))
                noteWritten(kept, own, today);
        }
    };
    return Upkeeps(library).change(key, renew).and_then([&](const Upkeep &) {
        return SentFiles(library).note(key, profile, sentFilesOf(files, profile));
    });
}

ExportState stateOf(const KeptExport &kept, const Profile &profile, Environment environment)
{
    for (const auto &[path, digest] : kept.digests.asKeyValueRange()) {
        if (const QString present = digestOfFile(path); present != digest)
            return present.isEmpty() ? ExportState::Missing : ExportState::Edited;
    }
    if (kept.day.isValid())
        environment.today = kept.day;
    const auto files = filesOf(kept, profile, environment);
    if (!files)
        return ExportState::Broken;
    KeptExport again = kept;
    noteWritten(again, *files, environment.today);
    return again.digests == kept.digests ? ExportState::Current : ExportState::OutOfDate;
}

Rewritten rewrite(const Upkeep &upkeep, const Profile &profile, const Environment &environment,
                  IfEdited ifEdited, IfWarned ifWarned)
{
    Rewritten result;
    for (KeptExport kept : upkeep.exports) {
        const auto files = filesOf(kept, profile, environment);
        if (!files) {
            addError(result, kept, files.error());
            continue;
        }
        const auto isEdited = [&](const NamedExport &file) { return wouldUndoEdits(kept, file); };
        if (ifEdited == IfEdited::Leave && std::ranges::any_of(*files, isEdited)) {
            result.edited.append(kept);
            continue;
        }
        Warnings warnings;
        for (const NamedExport &file : *files)
            warnings += inFile(file.content.warnings, file.fileName);
        if (ifWarned == IfWarned::Withhold && !std::ranges::all_of(warnings, &Problem::isNotice)) {
            result.withheld.append(kept);
            result.warnings += warnings;
            continue;
        }
        const auto written = writeChanged(kept, *files, upkeep, environment.libraryPath);
        if (!written) {
            addError(result, kept, written.error());
            continue;
        }
        noteWritten(kept, *files, environment.today);
        result.exports.append(kept);
        result.files += *files;
        result.warnings += warnings;
        for (const NamedExport &file : *files)
            result.overruns += overrunWarningsOf(file.content, file.fileName);
    }
    return result;
}

Result<> noteRewritten(Library &library, ProfileKey key, const Profile &profile,
                       const Rewritten &rewritten)
{
    const auto renew = [&](Upkeep &upkeep) {
        for (const KeptExport &kept : rewritten.exports) {
            if (std::ranges::contains(upkeep.exports, kept.path, &KeptExport::path))
                upkeep.put(kept);
        }
    };
    return Upkeeps(library).change(key, renew).and_then([&](const Upkeep &) {
        return SentFiles(library).note(key, profile, sentFilesOf(rewritten.files, profile));
    });
}

} // namespace cursus
