#include "workflows/packets.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "layout/typesetter.h"
#include "output/pdf/attachments.h"
#include "record/documents.h"
#include "select/vocabulary.h"
#include "workflows/files.h"

namespace cursus {

CvRequest requestForPart(const CvRequest &packet, const PacketPart &part)
{
    CvRequest request = packet;
    request.variant = *packet.profile.variant(part.document);
    request.variant.paper = packet.paper();
    return request;
}

QList<CvRequest> documentsOf(const CvRequest &packet)
{
    QList<CvRequest> requests;
    for (const PacketPart &part : partsOf(packet.variant, packet.profile)) {
        if (!part.document.isNull())
            requests.append(requestForPart(packet, part));
    }
    return requests;
}

QString nameOf(const PacketPart &part, const Profile &profile)
{
    if (!isBlank(part.name))
        return part.name.simplified();
    const Variant *document = profile.variant(part.document);
    if (!document)
        return part.attachment;
    // The reader knows nothing of "Full", or of the institution in the name of a copied letter.
    if (document->type == Variant::Type::Letter)
        return Vocabulary(document->language).word("coverLetter");
    if (!isBlank(document->title))
        return document->title.simplified();
    return document->isCv() ? Vocabulary(document->language).word("cv") : document->name;
}

Result<int> checkAttachment(const QByteArray &file, const QString &name)
{
    return pdf::countAttachedPages(file).transform_error(namingFile(name));
}

Pages standInFor(const QString &name, int pageCount, Paper paper)
{
    const Document notice{
        .header = {.name = name,
                   .headline = Tr::tr("The %n pages of this PDF go here, as they are.", nullptr,
                                      pageCount)}};
    Pages pages = Typesetter().typeset(notice, {Theme::named("classic").value_or(Theme()), paper});
    Page page = pages.pages.first();
    for (Line &line : page.lines)
        line.entry = {};
    return {.paper = paper, .pages = {page}};
}

Pages emptyPacket(const CvRequest &packet)
{
    const QString owner = packet.profile.person->fields.text(key::name);
    return {.paper = packet.paper(),
            .title = joinFilled({owner, packet.variant.name}, " – "),
            .author = owner,
            .language = packet.variant.language,
            .date = packet.environment.today};
}

void appendPart(Pages &packet, const Pages &pages, const QString &name,
                const QByteArray &attachment)
{
    packet.parts.append({name, pages.language, packet.pages.size(), attachment});
    packet.pages += pages.pages;
    packet.overruns += pages.overruns;
    packet.missing += pages.missing;
    for (Problem warning : pages.warnings) {
        warning.cause = name + ": " + warning.cause;
        packet.warnings.append(warning);
    }
}

Warnings warningsAbout(const CvRequest &packet)
{
    Warnings warnings;
    for (const CvRequest &request : documentsOf(packet)) {
        const Variant *cited = packet.profile.variant(request.variant.numbersFrom);
        if (cited && !std::ranges::contains(packet.variant.parts, cited->id, &PacketPart::document))
            warnings.append({Tr::tr("“%1” cites papers by their numbers in “%2”, which is not in "
                                    "the packet")
                                 .arg(request.variant.name, cited->label())});
    }
    return warnings;
}

} // namespace cursus
