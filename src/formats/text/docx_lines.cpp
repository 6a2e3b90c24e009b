#include "formats/text/docx_lines.h"

#include "base/plain_text.h"
#include "base/tree.h"
#include "base/xml_tree.h"
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QSet>

namespace cursus::text {

namespace {

constexpr QLatin1StringView bodyPath("word/document.xml");

class PartReader
{
public:
    PartReader(const Tree &styles, const Tree &relationships)
        : m_defaults(styles["docDefaults"]["rPrDefault"]["rPr"])
    {
        for (const Tree &style : styles.all("style"))
            m_styles.insert(style["styleId"].text, style);
        for (const Tree &relationship : relationships.children)
            m_targets.insert(relationship["Id"].text, relationship["Target"].text);
    }

    Lines read(const Tree &container);
    /// Of all that has been read.
    Lines hiddenLines() const { return m_hidden; }

private:
    /// The lines of one paragraph, and those of the text boxes that are anchored in it.
    struct Content
    {
        QList<RichText> lines{{}};
        Lines boxes;
        /// The instruction of the field that is open. Word writes pasted links as fields.
        QString field;
        QString paragraphStyle;
        QString hidden;
    };

    Lines readParagraph(const Tree &paragraph);
    Lines readRow(const Tree &row);
    void gather(const Tree &node, Span style, Content &content);
    bool isHidden(const Tree &run, const QString &paragraphStyle) const;
    Span styleOfRun(const Tree &properties, Span style) const;

    Tree m_defaults;
    QHash<QString, Tree> m_styles;
    QHash<QString, QString> m_targets;
    Lines m_hidden;
    /// Of the table and the row that are being read.
    QString m_tableStyle;
    bool m_isInHiddenRow = false;
};

bool isOn(const Tree &property)
{
    static const QStringList off{"0", "false", "off"};
    return !off.contains(property["val"].text);
}

/// Hidden or struck out, by the run itself or by the nearest style that says either way.
bool PartReader::isHidden(const Tree &run, const QString &paragraphStyle) const
{
    constexpr qsizetype mostLayers = 32;
    QList<const Tree *> layers{&run["rPr"]};
    for (const QString &id : {run["rPr"]["rStyle"]["val"].text, paragraphStyle, m_tableStyle}) {
        for (auto style = m_styles.constFind(id);
             style != m_styles.cend() && layers.size() < mostLayers;
             style = m_styles.constFind((*style)["basedOn"]["val"].text))
            layers.append(&(*style)["rPr"]);
    }
    layers.append(&m_defaults);
    return m_isInHiddenRow
           || std::ranges::any_of(std::array{"vanish", "strike", "dstrike"}, [&](const char *name) {
                  const auto layer = std::ranges::find_if(
                      layers, [&](const Tree *properties) { return properties->has(name); });
                  return layer != layers.end() && isOn((**layer)[name]);
              });
}

Span PartReader::styleOfRun(const Tree &properties, Span style) const
{
    for (const Tree &layer :
         {m_styles.value(properties["rStyle"]["val"].text)["rPr"], properties}) {
        for (const auto &[name, flag] : {std::pair("b", &Span::bold), {"i", &Span::italic}}) {
            if (layer.has(name))
                style.*flag = isOn(layer[name]);
        }
        style.superscript = style.superscript || layer["vertAlign"]["val"].text == "superscript";
        style.subscript = style.subscript || layer["vertAlign"]["val"].text == "subscript";
    }
    return style;
}

void PartReader::gather(const Tree &node, Span style, Content &content)
{
    static const QStringList skipped{"pPr", "rPr", "del", "moveFrom", "Fallback"};
    static const QRegularExpression linkField(R"re(^\s*HYPERLINK\s+"([^"]{1,2000})")re");
    static const QHash<QString, QString> signs{
        {"tab", "\t"}, {"ptab", "\t"}, {"noBreakHyphen", "-"}};
    if (node.name == "r" && !node.has("fldChar") && isHidden(node, content.paragraphStyle)) {
        for (const Tree &child : node.children)
            content.hidden += child.name == "t" ? child.text : signs.value(child.name);
        return;
    }
    if (node.name == "r")
        style = styleOfRun(node["rPr"], style);
    if (node.name == "hyperlink")
        style.link = m_targets.value(node["id"].text);

    if (node.name == "instrText")
        content.field += node.text;
    if (node.name == "fldChar" && node["fldCharType"].text != "separate")
        content.field.clear();
    if (const auto match = linkField.match(node.name == "t" ? content.field : node["instr"].text);
        match.hasMatch())
        style.link = match.captured(1);

    if (node.name == "t" || signs.contains(node.name)) {
        style.text =
            signs.value(node.name, node.text).replace(QChar::Nbsp, u' ').remove(QChar::SoftHyphen);
        content.lines.last() += style;
    } else if (node.name == "br" || node.name == "cr") {
        content.lines.emplace_back();
    } else if (node.name == "txbxContent") {
        content.boxes += read(node);
    } else if (!skipped.contains(node.name)) {
        for (const Tree &child : node.children)
            gather(child, style, content);
    }
}

Lines PartReader::readParagraph(const Tree &paragraph)
{
    static const QRegularExpression headingName(R"(^heading (\d)$)",
                                                QRegularExpression::CaseInsensitiveOption);
    const Tree &own = paragraph["pPr"];
    const Tree style = m_styles.value(own["pStyle"]["val"].text);
    const QString name = style.has("name")
                             ? style["name"]["val"].text
                             : own["pStyle"]["val"].text.trimmed().replace("Heading", "heading ");
    const Tree &list = (own.has("numPr") ? own : style["pPr"])["numPr"];

    Line line{.isIndented = own["ind"]["left"].text.toInt() > own["ind"]["hanging"].text.toInt()};
    if (const auto match = headingName.match(name); match.hasMatch())
        line.heading = match.captured(1).toInt() + 1;
    else if (QStringList{"title", "name"}.contains(name, Qt::CaseInsensitive))
        line.heading = 1;
    else if ((list.has("numId") && list["numId"]["val"].text != "0")
             || name.startsWith("List Bullet"))
        line.listDepth = list["ilvl"]["val"].text.toInt() > 0 ? 2 : 1;

    Content content{.paragraphStyle = own["pStyle"]["val"].text};
    gather(paragraph, line.heading > 0 ? Span() : styleOfRun(style["rPr"], {}), content);
    if (!isBlank(content.hidden))
        m_hidden.append({.text = content.hidden.simplified(), .isHidden = true});
    Lines lines;
    for (const RichText &text : std::as_const(content.lines)) {
        line.isIndented = line.isIndented || text.toString().startsWith(u'\t');
        line.text = text.trimmed();
        if (!text.isBlank())
            lines.append(std::exchange(line, {.isIndented = line.listDepth > 0}));
    }
    return lines + content.boxes;
}

Lines PartReader::readRow(const Tree &row)
{
    const Tree &own = row["trPr"];
    const bool isGone = own.has("del") || (own.has("hidden") && isOn(own["hidden"]));
    const QScopedValueRollback hidden(m_isInHiddenRow, m_isInHiddenRow || isGone);
    QList<Lines> cells;
    for (const Tree &cell : row.children)
        cells.append(read(cell));
    return rowOf(cells);
}

Lines PartReader::read(const Tree &container)
{
    Lines lines;
    bool isAfterBlank = false;
    for (const Tree &child : container.children) {
        const qsizetype hiddenBefore = m_hidden.size();
        Lines more;
        if (child.name == "p") {
            more = readParagraph(child);
        } else if (child.name == "tr") {
            more = readRow(child);
        } else if (child.name == "tbl") {
            const QScopedValueRollback style(m_tableStyle, child["tblPr"]["tblStyle"]["val"].text);
            more = read(child);
        } else if (child.name != "del") {
            more = read(child);
        }
        if (!more.isEmpty())
            more.first().afterGap = more.first().afterGap || isAfterBlank;
        isAfterBlank = more.isEmpty()
                       && (isAfterBlank || (child.name == "p" && m_hidden.size() == hiddenBefore));
        lines += more;
    }
    return lines;
}

Result<Tree> treeAt(const Members &members, const QString &path)
{
    if (!members.paths.contains(path))
        return Tree();
    return members.readText(path)
        .and_then(treeFromXml)
        .transform_error([&](const Problem &problem) { return Problem{problem.cause, path}; });
}

Result<Lines> linesAt(const Members &members, const QString &path, const Tree &styles)
{
    return treeAt(members, "word/_rels/" + path.section(u'/', -1) + ".rels")
        .and_then([&](const Tree &relationships) {
            return treeAt(members, path).transform([&](const Tree &part) {
                PartReader reader(styles, relationships);
                const Lines shown = reader.read(part);
                return shown + reader.hiddenLines();
            });
        });
}

} // namespace

bool isDocx(const Members &members)
{
    return members.paths.contains(bodyPath);
}

Result<Lines> linesFromDocx(const Members &members)
{
    static const QRegularExpression sidePart(
        R"(^word/(?:(header)|footer|footnotes|endnotes)\d?\.xml$)");
    static const QRegularExpression pageNumber(
        R"(\b(?:page|seite)? ?\d{1,3}(?: (?:of|von|/) \d{1,3})?\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    const auto styles = treeAt(members, "word/styles.xml");
    auto lines =
        styles.and_then([&](const Tree &tree) { return linesAt(members, bodyPath, tree); });
    if (!lines)
        return lines;

    // A page's header often has the name and the contacts, and as often only repeats them.
    QSet<QString> seen{{}};
    for (const Line &line : std::as_const(*lines))
        seen.insert(matchForm(line.plain()));
    Lines above;
    for (const QString &path : members.paths.filter(sidePart)) {
        const auto side = linesAt(members, path, *styles);
        if (!side)
            return side;
        for (const Line &line : *side) {
            if (const QString form = matchForm(line.plain().remove(pageNumber));
                !seen.contains(form)) {
                seen.insert(form);
                (sidePart.match(path).hasCaptured(1) ? above : *lines)
                    .append({.text = line.text, .afterGap = true, .isHidden = line.isHidden});
            }
        }
    }
    return above + *lines;
}

} // namespace cursus::text
