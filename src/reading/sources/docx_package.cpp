#include "reading/sources/docx_package.h"

#include "base/xml_tree.h"
#include "reading/sources/xml_part.h"

#include <QDir>

namespace cursus::reading {

Result<DocxPart> DocxPart::read(const Members &members, const QString &path)
{
    const QString folder = path.left(path.lastIndexOf(u'/') + 1);
    const auto content = readXmlPart(members, path, treeFromXml);
    const QString listPath = folder + "_rels/" + path.sliced(folder.size()) + ".rels";
    const auto listed = readXmlPart(members, listPath, treeFromXml);
    if (!content || !listed)
        return std::unexpected(content.error_or(listed.error_or(Problem())));
    DocxPart part{*content};
    for (const Tree &relationship : listed->elements()) {
        QString target = relationship.attribute("Target");
        if (!target.contains(u':') && relationship.attribute("TargetMode") != "External")
            target = QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : folder + target);
        part.relationships.insert(relationship.attribute("Id"),
                                  {relationship.attribute("Type").section(u'/', -1), target});
    }
    return part;
}

QString DocxPart::targetOfType(const QString &type) const
{
    const auto found = std::ranges::find(relationships, type, &Relationship::type);
    return found == relationships.end() ? QString() : found->target;
}

QString docxBodyPath(const Members &members)
{
    const QString named =
        DocxPart::read(members, {}).value_or(DocxPart()).targetOfType("officeDocument");
    const QString path = named.isEmpty() ? QString("word/document.xml") : named;
    return path.startsWith("word/") && members.paths.contains(path) ? path : QString();
}

} // namespace cursus::reading
