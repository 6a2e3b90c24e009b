#include "workflows/pipeline.h"

#include "base/tr.h"
#include "record/documents.h"
#include "workflows/own_styles.h"
#include "workflows/packets.h"

#include <QFontDatabase>
#include <QThreadPool>

namespace cursus {

Result<CitationStyle> Pipeline::style(const CvRequest &request)
{
    const Variant &variant = request.variant;
    const QByteArray file = request.styleFile.isEmpty()
                                ? ownStyle(request.profile, variant.citationStyle)
                                : request.styleFile;
    if (const std::tuple source(variant.citationStyle, variant.language, file);
        source != m_styleSource) {
        m_styleSource = source;
        m_style = file.isEmpty() ? CitationStyle::named(variant.citationStyle, variant.language)
                                 : CitationStyle::fromCsl(file, variant.language);
    }
    return m_style;
}

Pipeline &Pipeline::pipelineOf(const VariantId &other)
{
    std::unique_ptr<Pipeline> &pipeline = m_others[other.toString()];
    if (!pipeline)
        pipeline = std::make_unique<Pipeline>();
    return *pipeline;
}

Result<EntryNumbers> Pipeline::numbersCitedBy(const CvRequest &request)
{
    const Variant *cited = request.profile.variant(request.variant.numbersFrom);
    if (!request.variant.isProse() || !cited || !cited->isCv())
        return EntryNumbers();
    CvRequest cv = request;
    cv.variant = *cited;
    Profile record = request.profile;
    record.variants.removeIf([](const Variant &variant) { return !variant.isCv(); });
    if (const std::tuple source(record, cited->id, request.environment.today, request.since,
                                request.styleFile);
        source != m_numbersSource) {
        m_numbersSource = source;
        m_numbers = pipelineOf(cited->id).document(cv).transform(
            [](const Document &document) { return entryNumbersIn(document.sections); });
    }
    return m_numbers;
}

Result<Document> Pipeline::compose(const CvRequest &request, const EntryDesign &design)
{
    if (request.variant.isPacket())
        return failure(Tr::tr("a packet can be one PDF, or a folder with a file for each part"));
    return style(request).and_then([&](const CitationStyle &parsed) {
        return numbersCitedBy(request).transform([&](const EntryNumbers &numbers) {
            const Selection selection = select(request.profile, request.variant,
                                               request.environment.today, request.since, m_shown);
            return m_composer.compose(selection, parsed, design, numbers);
        });
    });
}

Result<int> Pipeline::attachedPages(const PacketPart &part, const Profile &profile)
{
    const QByteArray file = profile.assets.value(part.attachment).data;
    for (const auto &[known, count] : std::as_const(m_attached)) {
        if (known == file)
            return count;
    }
    const auto count = checkAttachment(file, nameOf(part, profile));
    if (count)
        m_attached.append({file, *count});
    return count;
}

Result<Pages> Pipeline::packetPages(const CvRequest &request)
{
    const Profile &profile = request.profile;
    Pages packet = emptyPacket(request);
    Length whole{.title = request.variant.name, .limits = {request.variant.maxPages}};
    for (const PacketPart &part : partsOf(request.variant, profile)) {
        const QString name = nameOf(part, profile);
        if (part.document.isNull()) {
            const auto count = attachedPages(part, profile);
            if (!count)
                return std::unexpected(count.error());
            appendPart(packet, standInFor(name, *count, packet.paper), name,
                       profile.assets.value(part.attachment).data);
            whole.pages += *count;
            continue;
        }
        const auto own = pipelineOf(part.document).pages(requestForPart(request, part));
        if (!own)
            return failure(name + ": " + own.error().cause, own.error().place);
        appendPart(packet, *own, name);
        whole.pages += double(own->pages.size());
    }
    if (packet.parts.isEmpty())
        return failure(Tr::tr("the packet has no parts yet"));
    packet.lengths = {whole};
    packet.overruns += whole.overruns();
    packet.warnings += warningsAbout(request);
    return packet;
}

Result<Document> Pipeline::document(const CvRequest &request)
{
    return compose(request, request.theme().value_or(Theme()));
}

Result<Document> Pipeline::plainDocument(const CvRequest &request)
{
    Theme theme = request.theme().value_or(Theme());
    theme.ties = false;
    return compose(request, theme);
}

Result<Pages> Pipeline::pages(const CvRequest &request)
{
    if (request.variant.isPacket())
        return packetPages(request);
    const auto theme = request.theme();
    if (!theme)
        return std::unexpected(theme.error());
    const PageSetup setup{*theme, request.paper(), request.variant.maxPages};
    return document(request).transform(
        [&](const Document &composed) { return m_typesetter.typeset(composed, setup); });
}

Result<Pages> Pipeline::firstPage(const CvRequest &request)
{
    if (request.variant.isPacket()) {
        CvRequest themed = request;
        passThemeToParts(themed.profile, request.variant);
        const QList<CvRequest> documents = documentsOf(themed);
        return documents.isEmpty() ? Pages{.paper = request.paper()} : firstPage(documents.first());
    }
    return request.theme().and_then([&](const Theme &theme) {
        return document(request).transform([&](const Document &whole) {
            return m_typesetter.typeset(startOf(whole), {theme, request.paper()});
        });
    });
}

void prepareForPages(const QString &citationStyle, const QString &language)
{
    QThreadPool::globalInstance()->start([=] {
        if (!citationStyle.isEmpty())
            std::ignore = CitationStyle::named(citationStyle, language);
        QFontDatabase::families();
    });
}

} // namespace cursus
