#include "reading/sources/odt_lines.h"

#include "base/plain_text.h"
#include "base/xml_tree.h"
#include "reading/sources/paragraphs.h"
#include "reading/sources/xml_part.h"

#include <QRegularExpression>

namespace cursus::reading {
namespace {

/// In ems of an ordinary size of type.
double emsOf(const QString &length)
{
    static const QRegularExpression form(R"(^(-?[\d.]+)(cm|mm|in|pt)$)");
    static const QHash<QString, double> points{{"cm", 28.35}, {"mm", 2.835}, {"in", 72}, {"pt", 1}};
    const QRegularExpressionMatch match = form.match(length);
    return match.captured(1).toDouble() * points.value(match.captured(2)) / 11;
}

/// Reads the paragraphs and tables of a part, in the styles that it has learnt so far.
class OdtReader
{
public:
    void learnStyles(const Tree &document);
    Lines read(const Tree &container, int listDepth = 0);

    /// The hidden words and the comments of all that has been read.
    Lines hidden;

private:
    struct Content
    {
        QList<RichText> lines{{}};
        Lines frames;
        QString hidden;
        /// The styles of its first words, the innermost first.
        QStringList firstStyles;
    };

    /// The value that the first of these styles has, or inherits.
    QString property(const QStringList &styles, const char *name) const;
    Lines readParagraph(const Tree &paragraph, int listDepth);
    void gather(const Tree &node, QStringList styles, QString link, Content &content);

    QHash<QString, Tree> m_styles;
    /// The space under the last paragraph, in ems.
    double m_spaceAfter = 0;
};

void OdtReader::learnStyles(const Tree &document)
{
    for (const Tree &style :
         document["styles"].all("style") + document["automatic-styles"].all("style"))
        m_styles.insert(style.attribute("name"), style);
}

QString OdtReader::property(const QStringList &styles, const char *name) const
{
    constexpr int mostAncestors = 32;
    for (const QString &own : styles) {
        auto style = m_styles.constFind(own);
        for (int count = 0; style != m_styles.cend() && count < mostAncestors; ++count) {
            for (const char *group : {"text-properties", "paragraph-properties"}) {
                if ((*style)[group].has(name))
                    return (*style)[group][name].text;
            }
            style = m_styles.constFind(style->attribute("parent-style-name"));
        }
    }
    return {};
}

void OdtReader::gather(const Tree &node, QStringList styles, QString link, Content &content)
{
    static const QHash<QString, QString> signs{{"tab", "\t"}, {"s", " "}};
    styles.prepend(node.attribute("style-name"));
    if (node.name == "a")
        link = node.attribute("href");
    const QString struck = property(styles, "text-line-through-style");
    const bool isHidden =
        property(styles, "display") == "none" || (!struck.isEmpty() && struck != "none");
    for (const Tree &child : node.elements()) {
        const QString text =
            child.name.isEmpty()
                ? QString(child.text).replace(u'\n', u' ')
                : signs.value(child.name).repeated(std::clamp(child.attribute("c").toInt(), 1, 8));
        if (!text.isEmpty() && isHidden) {
            content.hidden += text;
        } else if (!text.isEmpty()) {
            const QString position = property(styles, "text-position");
            if (content.firstStyles.isEmpty() && !isBlank(text))
                content.firstStyles = styles;
            content.lines.last() +=
                Span{.text = QString(text).replace(QChar::Nbsp, u' ').remove(QChar::SoftHyphen),
                     .bold = property(styles, "font-weight") == "bold",
                     .italic = property(styles, "font-style") == "italic",
                     .superscript = position.startsWith("super"),
                     .subscript = position.startsWith("sub"),
                     .link = link};
        } else if (child.name == "line-break") {
            content.lines.emplace_back();
        } else if (child.name == "annotation") {
            for (const Tree &paragraph : child.all("p"))
                content.hidden += u' ' + paragraph.flattened();
        } else if ((child.name == "frame" || child.name == "note") && isHidden) {
            for (const Line &line : read(child))
                content.hidden += u' ' + line.plain();
        } else if (child.name == "frame" || child.name == "note") {
            content.frames += read(child);
        } else {
            gather(child, styles, link, content);
        }
    }
}

Lines OdtReader::readParagraph(const Tree &paragraph, int listDepth)
{
    Content content;
    gather(paragraph, {}, {}, content);
    if (!isBlank(content.hidden))
        hidden.append({.text = content.hidden.simplified(), .isHidden = true});
    const auto length = [&](const char *name) {
        return emsOf(property({paragraph.attribute("style-name")}, name));
    };
    const int level =
        paragraph.name == "h" ? std::max(paragraph.attribute("outline-level").toInt(), 1) + 1 : 0;
    const Line layout{.heading = level,
                      .listDepth = level > 0 ? 0 : std::min(listDepth, 2),
                      .gap = std::max(length("margin-top"), m_spaceAfter),
                      .indent = length("margin-left") + length("text-indent"),
                      .size = emsOf(property(content.firstStyles, "font-size")),
                      .face =
                          property(content.firstStyles, "color").remove("#000000")
                          + property(content.firstStyles, "text-underline-style").remove("none")};
    m_spaceAfter = length("margin-bottom");
    return linesOfParagraph(layout, content.lines) + content.frames;
}

Lines OdtReader::read(const Tree &container, int listDepth)
{
    Lines lines;
    bool isAfterBlank = false;
    for (const Tree &child : container.elements()) {
        Lines more;
        if (child.name == "p" || child.name == "h") {
            more = readParagraph(child, listDepth);
        } else if (child.name == "table-row") {
            QList<Lines> cells;
            for (const Tree &cell : child.elements())
                cells.append(read(cell));
            more = rowOf(cells);
        } else if (child.name != "tracked-changes" && child.attribute("display") != "none") {
            more = read(child, listDepth + (child.name == "list" ? 1 : 0));
        }
        if (!more.isEmpty() && isAfterBlank)
            putAfterBlankLine(more.first());
        isAfterBlank = more.isEmpty() && (isAfterBlank || child.name == "p");
        lines += more;
    }
    return lines;
}

} // namespace

bool isOdt(const Members &members)
{
    return members.paths.contains("mimetype")
           && members.read("mimetype")
                  .value_or(QByteArray())
                  .startsWith("application/vnd.oasis.opendocument.text");
}

Result<Lines> linesFromOdt(const Members &members)
{
    const auto styles = readXmlPart(members, "styles.xml", treeFromMixedXml);
    const auto content = readXmlPart(members, "content.xml", treeFromMixedXml);
    if (!styles || !content)
        return std::unexpected(content.error_or(styles.error_or(Problem())));
    OdtReader reader;
    reader.learnStyles(*styles);
    const Tree &page = (*styles)["master-styles"]["master-page"];
    const Lines header = reader.read(page["header"]);
    const Lines footer = reader.read(page["footer"]);
    reader.learnStyles(*content);
    const Lines body = reader.read((*content)["body"]);
    return wholeDocument(header, body + reader.hidden, footer);
}

} // namespace cursus::reading
