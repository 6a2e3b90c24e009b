#include "output/pdf/embedding.h"

#include "output/pdf/embedded_picture.h"

namespace cursus::pdf {

Embedding::Embedding(const Pages &pages)
{
    for (const Page &page : pages.pages) {
        for (const Line &line : page.lines) {
            for (const GlyphRun &run : line.runs)
                faceFor(run.font).add(run);
            for (const Picture &picture : line.pictures)
                add(picture);
        }
    }
    FontCache fonts;
    for (EmbeddedFace &face : m_faces) {
        face.measure(fonts);
        for (const auto &[glyph, bitmap] : face.bitmaps())
            add(bitmap);
    }
}

void Embedding::add(const Picture &picture)
{
    if (placeOf(picture) == std::ssize(m_pictures))
        m_pictures.push_back(&picture);
}

EmbeddedFace &Embedding::faceFor(const FontKey &font)
{
    if (const auto known = m_places.constFind(font); known != m_places.cend())
        return m_faces[*known];
    FontKey anySize = font;
    anySize.size = 0;
    const size_t place = m_places.value(anySize, m_faces.size());
    if (place == m_faces.size())
        m_faces.emplace_back(font, std::format("/F{}", place));
    m_places.insert(anySize, place);
    m_places.insert(font, place);
    return m_faces[place];
}

const EmbeddedFace &Embedding::face(const FontKey &font) const
{
    return m_faces[m_places.value(font)];
}

/// The number of pictures if it is a new one.
qsizetype Embedding::placeOf(const Picture &picture) const
{
    const auto isSame = [&](const Picture *known) {
        return known->isDrawing == picture.isDrawing && known->image == picture.image;
    };
    return std::ranges::find_if(m_pictures, isSame) - m_pictures.begin();
}

std::string Embedding::nameOf(const Picture &picture) const
{
    return std::format("/Im{}", placeOf(picture));
}

ObjectId Embedding::addTo(File &file) const
{
    std::string fonts;
    for (const EmbeddedFace &face : m_faces)
        fonts += std::format("{} {}", face.name(), face.addTo(file));
    std::string pictures;
    for (const Picture *picture : m_pictures)
        pictures += std::format("{} {}", nameOf(*picture), addPicture(file, *picture));
    return file.add(std::format("<</Font<<{}>>/XObject<<{}>>>>", fonts, pictures));
}

} // namespace cursus::pdf
