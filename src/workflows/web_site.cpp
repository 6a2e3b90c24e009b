#include "workflows/web_site.h"

#include "base/tr.h"
#include "compose/composer.h"
#include "formats/bibtex/writer.h"
#include "output/bare_picture.h"
#include "output/web/home_page.h"
#include "output/web/page.h"
#include "output/web/plain_page.h"
#include "workflows/files.h"
#include "workflows/pipeline.h"
#include "workflows/shared_document.h"

#include <QDir>
#include <QRegularExpression>
#include <QtConcurrentMap>

namespace cursus {
namespace {

constexpr QLatin1StringView pageName("index.html");
constexpr QLatin1StringView downloadName("cv.pdf");
/// Without it, GitHub Pages would run the page through Jekyll.
constexpr QLatin1StringView jekyllSwitch(".nojekyll");

/// Only the reference, without the abstract and what an import brought along.
QString bibtexOf(const Entry &paper)
{
    Entry reference{.id = paper.id, .kind = paper.kind, .fields = paper.fields};
    for (const QString &key : QStringList{key::text, key::links, key::ownFields, key::distinction})
        reference.fields.remove(key);
    static const QRegularExpression start("^@(?!preamble)", QRegularExpression::MultilineOption);
    const QString file = QString::fromUtf8(bibtex::write({share(reference)}));
    return file.mid(file.indexOf(start)).trimmed();
}

HomeEntries homeEntriesFor(const CvRequest &request, const Selection &selection,
                           const CitationStyle &style, const Theme &theme)
{
    constexpr int longestSide = 720;
    HomeEntries home = homeEntriesOf(selection, wordingFor(selection, style, theme));
    QList<HomeEntry> entries = home.byId.values();
    QtConcurrent::blockingMap(entries, [&](HomeEntry &each) {
        const QByteArray picture =
            request.profile.assets.value(each.entry->fields.text(key::photo)).data;
        each.picture = withoutMetadata(Asset::picture(picture), longestSide);
        if (each.entry->kind == &publicationKind())
            each.paper.bibtex = bibtexOf(*each.entry);
    });
    for (const HomeEntry &each : std::as_const(entries))
        home.byId.insert(each.entry->id, each);
    return home;
}

/// With a smaller portrait, and without the contacts that the variant keeps off the web.
Document forTheWeb(const Document &composed, const Variant &variant)
{
    constexpr int longestPortrait = 640;
    Document document = withBarePictures(composed);
    DocumentHeader &header = document.header;
    header.photo = withoutMetadata(header.photo, longestPortrait);
    header.contacts.removeIf([&](const HeaderContact &contact) {
        return variant.hiddenOnWeb.contains(Contact::Type(contact.type));
    });
    return document;
}

CvRequest downloadOf(const CvRequest &page, const Variant &cv)
{
    CvRequest request{page.profile, cv, page.environment};
    const auto isHidden = [&](const Contact &contact) {
        return page.variant.hiddenOnWeb.contains(contact.type)
               || page.variant.hiddenContacts.contains(contact.id);
    };
    for (const Contact &contact : page.profile.person->fields[key::contacts]) {
        if (isHidden(contact))
            request.variant.hiddenContacts.append(contact.id);
    }
    request.variant.contacts.removeIf(isHidden);
    request.variant.showDetails = cv.showDetails && page.variant.showDetails;
    return request;
}

} // namespace

Result<Exported> exportWebPage(const CvRequest &request, const QString &download)
{
    const Variant &variant = request.variant;
    const auto theme = request.theme();
    if (!theme)
        return std::unexpected(theme.error());
    if (variant.webDesign == WebDesign::Plain || !variant.isCv()) {
        const auto composed = Pipeline().document(request);
        if (!composed)
            return std::unexpected(composed.error());
        const Document document = forTheWeb(*composed, variant);
        return exportedWithoutPages(web::writePlainPage(document, *theme, download), document);
    }

    const auto style = Pipeline().style(request);
    if (!style)
        return std::unexpected(style.error());
    const Selection selection = request.selection();
    const Document document = forTheWeb(Composer().compose(selection, *style, *theme), variant);
    const HomeEntries home = homeEntriesFor(request, selection, *style, *theme);
    return exportedWithoutPages(
        web::writeHomePage(document, home, *theme, {variant.webDesign, download}), document);
}

Result<QList<NamedExport>> exportWebSite(const CvRequest &request)
{
    const Variant *offered = request.profile.variant(request.variant.download);
    const auto page = exportWebPage(request, offered ? QString(downloadName) : QString());
    if (!page)
        return std::unexpected(page.error());
    const QList<NamedExport> files{{pageName, *page, request.variant.id}, {jekyllSwitch}};
    if (!offered)
        return files;
    return outputFormatNamed("pdf")
        ->write(downloadOf(request, *offered))
        .transform([&](const Exported &pdf) {
            return files + QList<NamedExport>{{downloadName, pdf, offered->id}};
        });
}

Result<> checkSiteFolder(const QString &folder, const QList<NamedExport> &files)
{
    const QDir site(folder);
    const QByteArray page = readFile(site.filePath(pageName)).value_or(QByteArray());
    const QByteArray link = QString("href=\"" + downloadName + u'"').toUtf8();
    const bool isOurs = page.contains(web::generatorTag.data());
    for (const NamedExport &file : files) {
        const QFileInfo old(site.filePath(file.fileName));
        const bool wasOurs = isOurs && (file.fileName != downloadName || page.contains(link));
        if (old.exists() && old.size() > 0 && !wasOurs && file.fileName != jekyllSwitch)
            return failure(Tr::tr("Cursus did not write this file, and will not replace it; move "
                                  "it away, or choose another folder"),
                           {}, old.filePath());
    }
    return {};
}

} // namespace cursus
