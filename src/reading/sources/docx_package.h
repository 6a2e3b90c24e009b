#pragma once

#include "base/tree.h"
#include "formats/members.h"

namespace cursus::reading {

/// One XML part of a Word file, with the parts and addresses that it refers to.
struct DocxPart
{
    struct Relationship
    {
        /// The last word of its type, such as "header".
        QString type;
        /// An address, or a path from the top of the package.
        QString target;
    };

    /// Empty, and no failure, if the package has no such part. An empty path gives only the
    /// package's own relationships.
    static Result<DocxPart> read(const Members &members, const QString &path);

    /// Empty if there is none of the type.
    QString targetOfType(const QString &type) const;

    Tree content;
    QMap<QString, Relationship> relationships;
};

/// The path of the main part, as the package names it. Empty if it is no Word file.
QString docxBodyPath(const Members &members);

} // namespace cursus::reading
