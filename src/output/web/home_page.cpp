#include "output/web/home_page.h"

#include "layout/contact_icons.h"
#include "output/web/home_sections.h"
#include "output/web/markup.h"
#include "output/web/page.h"
#include "output/web/sections.h"

namespace cursus::web {
namespace {

QString svgOf(const QPainterPath &outline)
{
    constexpr double size = 100;
    QString path;
    for (int i = 0; i < outline.elementCount(); ++i) {
        const QPainterPath::Element step = outline.elementAt(i);
        // In the order of ElementType: a curve's further points follow its first.
        path += QStringView(u"MLC ").at(step.type)
                + QString("%1 %2").arg(qRound(step.x * size)).arg(qRound(step.y * size));
    }
    return R"(<svg viewBox="-6 -6 112 112" aria-hidden="true"><path)" + attribute("d", path)
           + "/></svg>";
}

QString contactsHtml(const DocumentHeader &header)
{
    QString items;
    for (const HeaderContact &contact : header.contacts)
        items += block("li", svgOf(iconOf(contact)) + element("span", html(contact.text)));
    for (const RichText &detail : header.details)
        items += block("li", element("span", html(detail)));
    return block("ul class=\"contacts\"", items);
}

} // namespace

QByteArray writeHomePage(const Document &document, const HomeEntries &home, const Theme &theme,
                         const HomeSetup &setup)
{
    const DocumentHeader &header = document.header;
    const Sections sections = sectionsOf(
        document, [&](const DocumentSection &section) { return homeEntriesHtml(section, home); });
    const QString portrait = image(header.photo, "portrait", header.photoDescription);
    const QString identity = identityHtml(header, "p class=\"affiliation\"");
    const QString biography = block("div class=\"summary\"", html(header.summary));
    const QString reach = contactsHtml(header) + downloadButton(setup.download, document.language);

    QString body;
    if (setup.design == WebDesign::Column) {
        body = block("header", portrait + identity + reach + sections.menu)
               + block("main", biography + sections.html);
    } else {
        const QString hero =
            block("div class=\"hero\"", block("div", identity + biography + reach) + portrait);
        body = block("header",
                     element(R"(a class="brand" href="#")", escaped(header.name)) + sections.menu)
               + block("main", hero + sections.html);
    }
    return pageAround(body + footerOf(document.closing),
                      setup.design == WebDesign::Column ? QString("column") : QString("bar"),
                      {"text.css", "home.css"}, document, theme);
}

} // namespace cursus::web
