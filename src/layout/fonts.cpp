#include "layout/fonts.h"

#include <QDir>
#include <QFontDatabase>
#include <QResource>

#include <mutex>

namespace cursus {
namespace {

/// Qt thickens a font that has no bold face only below 64 pixels, and the pages are designed at a
/// larger size.
void allowThickeningAtAnySize()
{
    qputenv("QT_NO_SYNTHESIZED_BOLD_LIMIT", "1");
}
Q_CONSTRUCTOR_FUNCTION(allowThickeningAtAnySize)

} // namespace

QStringList bundledFamilies()
{
    return QDir(":/fonts").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
}

int addBundledFont(const QString &path)
{
    // Given the path, Qt would copy the file, and again for each thread that uses it.
    return QFontDatabase::addApplicationFontFromData(QResource(path).uncompressedData());
}

void loadBundledFamily(const QString &family)
{
    static std::mutex mutex;
    static QStringList unloaded = bundledFamilies();
    const std::scoped_lock lock(mutex);
    if (unloaded.removeOne(family)) {
        for (const QFileInfo &file : QDir(":/fonts/" + family).entryInfoList(QDir::Files))
            addBundledFont(file.filePath());
    }
}

bool isSansSerif(const QString &family)
{
    static const QStringList known{"Lato",   "Arial",    "Helvetica", "Calibri",       "Inter",
                                   "Roboto", "Segoe UI", "Verdana",   "TeX Gyre Heros"};
    return family.contains("Sans") || known.contains(family);
}

QFont designFont(const QString &family, int size)
{
    QFont font(family);
    font.setPixelSize(size);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleHint(QFont::Serif, QFont::NoSubpixelAntialias);
    return font;
}

FontKey keyOf(const QRawFont &font)
{
    return {font.familyName(), font.styleName(), font.weight(), font.style() != QFont::StyleNormal,
            qRound(font.pixelSize())};
}

const QRawFont &FontCache::font(const FontKey &key)
{
    QRawFont &raw = m_fonts[key];
    if (!raw.isValid()) {
        QFont font = designFont(key.family, key.size);
        font.setWeight(QFont::Weight(key.weight));
        font.setItalic(key.italic);
        font.setStyleName(key.style);
        font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::NoFontMerging));
        raw = QRawFont::fromFont(font);
    }
    return raw;
}

} // namespace cursus
