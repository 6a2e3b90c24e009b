#include "output/web/plain_page.h"

#include "output/web/markup.h"
#include "output/web/page.h"
#include "output/web/sections.h"

namespace cursus::web {
namespace {

QString plainHeader(const DocumentHeader &header)
{
    const QString identity = identityHtml(header, "p") + list("links", header.contactTexts())
                             + list("links", header.details);
    return block("header",
                 block("div", identity) + image(header.photo, "photo", header.photoDescription));
}

} // namespace

QByteArray writePlainPage(const Document &document, const Theme &theme, const QString &download)
{
    const Sections sections = sectionsOf(document, [](const DocumentSection &section) {
        return entries(section, [&](const NumberedItem &item) {
            return listItem(item, block("div", html(item, section.level)));
        });
    });
    const QString main =
        block("div class=\"summary\"",
              html(document.header.summary) + downloadButton(download, document.language))
        + html(document.opening, document.closing) + sections.html;
    const QString body =
        plainHeader(document.header) + sections.menu
        + block(document.isProse ? QString(R"(main class="prose")") : QString("main"), main)
        + footerOf(document.closing);
    return pageAround(body, "plain", {"text.css", "plain.css"}, document, theme);
}

} // namespace cursus::web
