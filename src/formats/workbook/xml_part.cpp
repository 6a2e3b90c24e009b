#include "formats/workbook/xml_part.h"

#include "base/tr.h"

namespace cursus::workbook {

Result<> forEachElement(const Members &members, const QString &path,
                        const std::function<bool(QXmlStreamReader &)> &visit)
{
    if (!members.paths.contains(path))
        return failure(Tr::tr("the archive is damaged or truncated"), path);
    const auto bytes = members.read(path);
    if (!bytes)
        return std::unexpected(bytes.error());
    QXmlStreamReader xml(*bytes);
    while (!xml.atEnd()) {
        // No spreadsheet declares entities, which could expand without end.
        if (xml.readNext() == QXmlStreamReader::DTD && !xml.entityDeclarations().isEmpty())
            return failure(Tr::tr("the archive is damaged or truncated"), path);
        if (xml.isStartElement() && !visit(xml))
            return {};
    }
    if (xml.hasError())
        return failure(Tr::tr("this is not valid XML: %1").arg(xml.errorString()), path);
    return {};
}

QString attributeOf(const QXmlStreamReader &xml, QLatin1StringView name)
{
    for (const QXmlStreamAttribute &attribute : xml.attributes()) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

} // namespace cursus::workbook
