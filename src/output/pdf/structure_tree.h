#pragma once

#include "output/pdf/file.h"
#include "output/pdf/marks.h"

namespace cursus::pdf {

/// What the other objects must say of the tags.
struct Structure
{
    ObjectId root;
    /// For each page, the entries of its dictionary that name its tags and its links.
    std::vector<std::string> pageEntries;
};

/// Adds the tags, which say what each mark is, and an annotation for each link. `sheets` are the
/// PDF's pages.
Structure addStructureTree(File &file, const std::vector<ObjectId> &sheets, const Pages &pages,
                           const QList<QList<Mark>> &marks);

} // namespace cursus::pdf
