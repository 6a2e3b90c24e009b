#pragma once

#include "output/pdf/embedded_face.h"

namespace cursus::pdf {

/// The fonts and pictures that some pages use, under the names by which their content calls them.
class Embedding
{
public:
    /// Points into the pages.
    explicit Embedding(const Pages &pages);

    const EmbeddedFace &face(const FontKey &font) const;
    std::string nameOf(const Picture &picture) const;

    /// Returns the resource dictionary for all pages.
    ObjectId addTo(File &file) const;

private:
    EmbeddedFace &faceFor(const FontKey &font);
    void add(const Picture &picture);
    qsizetype placeOf(const Picture &picture) const;

    /// In the order of their first use.
    std::vector<EmbeddedFace> m_faces;
    /// All sizes of a face have one place.
    QHash<FontKey, size_t> m_places;
    std::vector<const Picture *> m_pictures;
};

} // namespace cursus::pdf
