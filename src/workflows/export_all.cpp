#include "workflows/export_all.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "record/documents.h"
#include "workflows/packets.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace cursus {

namespace {

QString allowedInFileNames(QString name)
{
    constexpr qsizetype longest = 80;
    static const QRegularExpression forbidden(R"([\\/:*?"<>|\s\x00-\x1f]+|^\.+)");
    return name.replace(forbidden, " ").left(longest).trimmed();
}

QString ownerAnd(const QString &document, const Profile &profile)
{
    constexpr qsizetype longestOwner = 40;
    const QString owner = profile.person->fields.text(key::name);
    return (owner.isEmpty() ? profile.name : owner).left(longestOwner) + u' ' + document;
}

Result<Exported> exportPart(const CvRequest &packet, const PacketPart &part,
                            const OutputFormat &format)
{
    const QString name = nameOf(part, packet.profile);
    if (part.document.isNull()) {
        const QByteArray file = packet.profile.assets.value(part.attachment).data;
        return checkAttachment(file, name).transform([&](int) { return Exported{file}; });
    }
    return format.write(requestForPart(packet, part)).transform_error([&](Problem problem) {
        problem.cause = name + ": " + problem.cause;
        return problem;
    });
}

/// The first of all formats, unless the variant was last exported as a document.
const OutputFormat &lastFormatOf(const Variant &variant)
{
    const OutputFormat *last = outputFormatNamed(variant.exportFormat);
    return last && !last->isData ? *last : outputFormats().first();
}

} // namespace

Warnings overrunWarningsOf(const Exported &content, const QString &path)
{
    Warnings warnings;
    for (const QString &overrun : content.overruns)
        warnings.append({overrun + u' ' + Tr::tr("Nothing was cut to meet the limit."), {}, path});
    return warnings;
}

QString fileNameFor(const Profile &profile, const Variant &variant, const OutputFormat &format)
{
    const QString name = format.holdsWholeProfile()
                             ? profile.name
                             : ownerAnd(variant.complete ? QString("CV") : variant.name, profile);
    return allowedInFileNames(name)
           + (format.name == "jsonresume" ? QString(".resume.") : QString("."))
           + format.extensions.first();
}

Result<QList<NamedExport>> exportEach(const QList<CvRequest> &requests, const OutputFormat *format)
{
    QList<NamedExport> files;
    QStringList stems;
    for (const CvRequest &request : requests) {
        const Variant &variant = request.variant;
        const OutputFormat &chosen = format ? *format : lastFormatOf(variant);
        const bool isEmptyPacket =
            variant.isPacket() && partsOf(variant, request.profile).isEmpty();
        if (isEmptyPacket || (variant.isPacket() && chosen.name != "pdf")
            || (chosen.isData && !variant.isCv()))
            continue;
        const auto content = chosen.write(request);
        if (!content)
            return failure(variant.name + ": " + content.error().cause, content.error().place,
                           content.error().file);
        const QString name = fileNameFor(request.profile, variant, chosen);
        stems.append(uniqueName(name.section(u'.', 0, -2), stems));
        files.append({stems.last() + u'.' + chosen.extensions.first(), *content,
                      chosen.isData ? VariantId() : variant.id});
    }
    return files;
}

Result<QList<NamedExport>> exportParts(const CvRequest &packet, const OutputFormat &format)
{
    const QList<PacketPart> parts = partsOf(packet.variant, packet.profile);
    if (parts.isEmpty())
        return failure(Tr::tr("the packet has no parts yet"));
    QList<NamedExport> files;
    for (const PacketPart &part : parts) {
        const auto content = exportPart(packet, part, format);
        if (!content)
            return std::unexpected(content.error());
        const QString number = QString::number(files.size() + 1)
                                   .rightJustified(QString::number(parts.size()).size(), u'0');
        const QString name = allowedInFileNames(
            number + u' ' + ownerAnd(nameOf(part, packet.profile), packet.profile));
        const bool isAttached = part.document.isNull();
        files.append({name + u'.' + (isAttached ? QString("pdf") : format.extensions.first()),
                      *content, isAttached ? packet.variant.id : part.document});
    }
    files.first().content.warnings += warningsAbout(packet);
    return files;
}

QList<SentFiles::File> sentFilesOf(const QList<NamedExport> &files, const Profile &profile)
{
    QList<SentFiles::File> sent;
    for (const NamedExport &file : files) {
        if (const Variant *document = profile.variant(file.document);
            document && file.fileName != "-")
            sent.append({document->id, document->label(),
                         QFileInfo(file.fileName).absoluteFilePath(), file.content.bytes});
    }
    return sent;
}

} // namespace cursus
