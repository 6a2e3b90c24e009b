#pragma once

#include "layout/pages.h"

#include <QFont>
#include <QRawFont>

namespace cursus {

/// Makes the fonts that are built into the program known to Qt. Later calls do nothing.
void loadBundledFonts();

/// An unhinted font, whose metrics are the same on every device. `size` is in units.
QFont designFont(const QString &family, int size);

FontKey keyOf(const QRawFont &font);

/// Turns keys back into fonts. A QRawFont belongs to its thread, so each painter has its own.
class FontCache
{
public:
    const QRawFont &font(const FontKey &key);

private:
    QHash<FontKey, QRawFont> m_fonts;
};

} // namespace cursus
