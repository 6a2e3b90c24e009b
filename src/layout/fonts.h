#pragma once

#include "layout/pages.h"

#include <QFont>
#include <QRawFont>

namespace cursus {

/// The families that are built into the program.
QStringList bundledFamilies();

/// Makes a font file among the resources known to Qt, and returns its id there.
int addBundledFont(const QString &path);

/// Makes a built-in family known to Qt. Any other name, and a second call, do nothing.
void loadBundledFamily(const QString &family);

/// For the formats that carry no fonts, and take the reader's own of the same sort.
bool isSansSerif(const QString &family);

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
