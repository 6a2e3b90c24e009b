#pragma once

#include "reading/page/rows.h"
#include "reading/pdf/content_reader.h"

#include <QRectF>

namespace cursus::reading {

/// A rectangle on a page that leads to an address.
struct LinkArea
{
    QRectF area;
    QString target;
};

/// Joins a page's glyphs into words, with their accents, raised letters and links. An icon is left
/// out, unless it begins a line as a bullet would.
Words wordsOf(QList<Glyph> glyphs, const QList<LinkArea> &links);

} // namespace cursus::reading
