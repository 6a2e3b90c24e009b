#pragma once

#include "compose/document.h"

namespace cursus::web {

// A document's parts as HTML, for the plain page and the home page alike.

/// The title, name, headline and affiliations. `affiliationTag` may carry attributes.
QString identityHtml(const DocumentHeader &header, const QString &affiliationTag);
QString headingTag(int level);
/// Its rows, keywords and links. `level` is that of its section.
QString html(const NumberedItem &numbered, int level);
/// The list's item around that, with the number.
QString listItem(const NumberedItem &numbered, const QString &content);
/// The section's entries as a table, or as a list of the items that `itemHtml` makes.
QString entries(const DocumentSection &section,
                const std::function<QString(const NumberedItem &)> &itemHtml);
QString html(const QList<TextBlock> &blocks, const DocumentClosing &closing);

/// All of a document's sections as HTML.
struct Sections
{
    QString html;
    /// A link to each main section.
    QString menu;
};

Sections sectionsOf(const Document &document,
                    const std::function<QString(const DocumentSection &)> &entriesHtml);
/// "Download CV". Nothing without an address.
QString downloadButton(const QString &address, const QString &language);
QString footerOf(const DocumentClosing &closing);

} // namespace cursus::web
