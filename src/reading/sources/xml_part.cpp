#include "reading/sources/xml_part.h"

namespace cursus::reading {

Result<Tree> readXmlPart(const Members &members, const QString &path,
                         Result<Tree> (*parse)(const QString &xml))
{
    if (!members.paths.contains(path))
        return Tree();
    Result<Tree> tree = members.readText(path).and_then(parse);
    if (!tree)
        return std::unexpected(Problem{tree.error().cause, path});
    return tree;
}

} // namespace cursus::reading
