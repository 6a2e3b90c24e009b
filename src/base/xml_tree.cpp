#include "base/xml_tree.h"

#include "base/limits.h"
#include "base/tr.h"

#include <QXmlStreamReader>

namespace cursus {
namespace {

Result<Tree> parseXml(const QString &xml, bool isMixed)
{
    // A declaration must come first, which a blank line before it should not spoil.
    const qsizetype start = std::max<qsizetype>(xml.indexOf(u'<'), 0);
    QXmlStreamReader reader(xml.mid(start));
    const auto line = [&, skipped = xml.first(start).count(u'\n')] {
        return int(reader.lineNumber() + skipped);
    };
    QList<Tree> open{{}};
    // How many more characters the text may expand to.
    qsizetype room = xml.size() + limits::fileBytes;
    while (!reader.atEnd() && room > 0) {
        reader.readNext();
        if (reader.isStartElement()) {
            if (open.size() > limits::nesting)
                return std::unexpected(limits::tooDeep(QString::number(line())));
            open.append({.name = reader.name().toString(), .line = line()});
            for (const QXmlStreamAttribute &attribute : reader.attributes()) {
                open.last().children.append({.name = attribute.name().toString(),
                                             .text = attribute.value().toString(),
                                             .isAttribute = true});
                room -= attribute.value().size();
            }
            // Entities can bring elements too, each of which takes more memory than its letters.
            constexpr qsizetype costOfElement = 4;
            room -= costOfElement;
        } else if (reader.isEndElement()) {
            Tree closed = open.takeLast();
            open.last().children.append(std::move(closed));
        } else if (reader.isCharacters()) {
            if (isMixed)
                open.last().children.append({.text = reader.text().toString()});
            else
                open.last().text += reader.text();
            room -= reader.text().size();
            if (open.last().text.size() > limits::fieldBytes)
                return std::unexpected(limits::tooLong(QString::number(line())));
        }
    }
    if (room <= 0)
        return failure(Tr::tr("the entities expand to too much: the limit is %1 MiB")
                           .arg(limits::fileBytes / limits::mebibyte),
                       QString::number(line()));
    if (reader.hasError())
        return failure(Tr::tr("this is not valid XML: %1").arg(reader.errorString()),
                       QString::number(line()));
    return open.first().children.value(0);
}

} // namespace

Result<Tree> treeFromXml(const QString &xml)
{
    return parseXml(xml, false);
}

Result<Tree> treeFromMixedXml(const QString &xml)
{
    return parseXml(xml, true);
}

QString rootNamespaceOf(const QString &xml)
{
    const QStringView start = QStringView(xml).left(limits::mebibyte).trimmed();
    if (!start.startsWith(u'<'))
        return {};
    QXmlStreamReader reader(start.toString());
    return reader.readNextStartElement() ? reader.namespaceUri().toString() : QString();
}

} // namespace cursus
