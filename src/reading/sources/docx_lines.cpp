#include "reading/sources/docx_lines.h"

#include "base/plain_text.h"
#include "base/tree.h"
#include "formats/bibliography/formula_spans.h"
#include "maths/word_equation_reader.h"
#include "reading/sources/docx_package.h"
#include "reading/sources/markup.h"
#include "reading/sources/paragraphs.h"
#include "reading/sources/plain_lines.h"
#include "reading/text/symbol_font.h"

#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QSet>

namespace cursus::reading {

namespace {

/// Reads the paragraphs and tables of one part of a Word file: its body, a header or its notes.
class PartReader
{
public:
    PartReader(const Members &members, const DocxPart &part, const Tree &styles,
               const Tree &numbering)
        : m_members(members)
        , m_part(part)
        , m_defaults(styles["docDefaults"]["rPrDefault"]["rPr"])
    {
        for (const Tree &style : styles.all("style")) {
            m_styles.insert(style["styleId"].text, style);
            if (style["type"].text == "paragraph" && style["default"].text == "1")
                m_usualStyle = style["styleId"].text;
        }
        for (const Tree &list : numbering.all("abstractNum"))
            m_lists.insert("abstract" + list["abstractNumId"].text, list);
        for (const Tree &list : numbering.all("num"))
            m_lists.insert(list["numId"].text,
                           m_lists.value("abstract" + list["abstractNumId"]["val"].text));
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
        /// The properties of the first run that has words.
        std::optional<Tree> firstRun;
    };

    Lines readParagraph(const Tree &paragraph);
    Lines readRow(const Tree &row);
    Lines readChunk(const Tree &chunk) const;
    Line layoutOf(const Tree &own, const QString &styleId);
    Tree property(const Tree &own, const QString &styleId, const char *group,
                  const char *name) const;
    void addEquation(const Tree &equation, const Span &style, Content &content) const;
    void gather(const Tree &node, Span style, Content &content);
    bool isHidden(const Tree &run, const QString &paragraphStyle) const;
    Span styleOfRun(const Tree &properties, Span style) const;

    const Members &m_members;
    const DocxPart &m_part;
    Tree m_defaults;
    QString m_usualStyle;
    QHash<QString, Tree> m_lists;
    /// The space under the last paragraph, in ems.
    double m_spaceAfter = 0;
    QHash<QString, Tree> m_styles;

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
    const auto isSet = [&](const char *name) {
        const auto layer = std::ranges::find_if(
            layers, [&](const Tree *properties) { return properties->has(name); });
        return layer != layers.end() && isOn((**layer)[name]);
    };
    return m_isInHiddenRow || isSet("vanish") || isSet("strike") || isSet("dstrike");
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

/// A character of any other font of symbols is a bullet.
QString textOfSymbol(const Tree &symbol)
{
    constexpr uint lowByte = 0xff;
    return symbol["font"].text == "Symbol"
               ? symbolFontText(symbol["char"].text.toUInt(nullptr, 16) & lowByte)
               : QString("•");
}

/// Keeps `instruction` that of the field which the node is in. Returns the address if it is a link.
QString followField(const Tree &node, QString &instruction)
{
    static const QRegularExpression linkField(R"re(^\s*HYPERLINK\s+"([^"]{1,2000})")re");
    if (node.name == "instrText")
        instruction += node.text;
    if (node.name == "fldChar" && node["fldCharType"].text != "separate")
        instruction.clear();
    return linkField.match(node.name == "t" ? instruction : node["instr"].text).captured(1);
}

void PartReader::addEquation(const Tree &equation, const Span &style, Content &content) const
{
    const Formula formula(maths::texOfWordEquation(equation));
    const std::function<bool(const Tree &)> hides = [&](const Tree &node) {
        if (node.name != "r")
            return std::ranges::any_of(node.children, hides);
        // A run has Word's properties after those for maths, under the same name.
        const auto properties = node.all("rPr");
        return isHidden({.children = {properties.value(properties.size() - 1)}},
                        content.paragraphStyle);
    };
    if (hides(equation))
        content.hidden += formula.text();
    else
        content.lines.last() += bibliography::spanFor(formula, style);
}

void PartReader::gather(const Tree &node, Span style, Content &content)
{
    static const QStringList skipped{"pPr", "rPr", "del", "moveFrom", "Fallback"};
    static const QHash<QString, QString> signs{
        {"tab", "\t"}, {"ptab", "\t"}, {"noBreakHyphen", "-"}};
    if (node.isAttribute || (node.name == "sdt" && node["sdtPr"].has("showingPlcHdr")))
        return;
    if (node.name == "r" && isHidden(node, content.paragraphStyle)) {
        if (node.has("fldChar") && node["fldChar"]["fldCharType"].text != "separate")
            content.field.clear();
        for (const Tree &child : node.children)
            content.hidden += child.name == "t" ? child.text : signs.value(child.name);
        return;
    }
    if (node.name == "r")
        style = styleOfRun(node["rPr"], style);
    if (node.name == "r" && !content.firstRun && !isBlank(node["t"].text))
        content.firstRun = node["rPr"];
    if (node.name == "hyperlink")
        style.link = m_part.relationships.value(node["id"].text).target;

    if (const QString link = followField(node, content.field); !link.isEmpty())
        style.link = link;

    if (node.name == "t" || signs.contains(node.name)) {
        style.text =
            signs.value(node.name, node.text).replace(QChar::Nbsp, u' ').remove(QChar::SoftHyphen);
        content.lines.last() += style;
    } else if (node.name == "sym") {
        style.text = textOfSymbol(node);
        content.lines.last() += style;
    } else if (node.name == "oMath") {
        addEquation(node, style, content);
    } else if (node.name == "br" || node.name == "cr") {
        content.lines.emplace_back();
    } else if (node.name == "txbxContent") {
        content.boxes += read(node);
    } else if (!skipped.contains(node.name)) {
        for (const Tree &child : node.children)
            gather(child, style, content);
    }
}

/// The paragraph's or the run's own, or else that of the nearest style that has it.
Tree PartReader::property(const Tree &own, const QString &styleId, const char *group,
                          const char *name) const
{
    constexpr int mostStyles = 32;
    const Tree *layer = &own;
    auto style = m_styles.constFind(styleId);
    for (int count = 0; !layer->has(name) && style != m_styles.cend() && count < mostStyles;
         ++count) {
        layer = &(*style)[group];
        style = m_styles.constFind((*style)["basedOn"]["val"].text);
    }
    return layer->has(name) ? (*layer)[name] : m_defaults[name];
}

Line PartReader::layoutOf(const Tree &own, const QString &styleId)
{
    static const QRegularExpression headingName(R"(^heading ?(\d)$)",
                                                QRegularExpression::CaseInsensitiveOption);
    // Twentieths of a point, at an ordinary size of type.
    constexpr double em = 220;
    const Tree style = m_styles.value(styleId);
    const QString name = style.has("name") ? style["name"]["val"].text : styleId.trimmed();
    const Tree list = property(own, styleId, "pPr", "numPr");
    const int level = list["ilvl"]["val"].text.toInt();
    const Tree listLevel = m_lists.value(list["numId"]["val"].text).all("lvl").value(level);
    const Tree indent = own.has("ind") || !listLevel["pPr"].has("ind")
                            ? property(own, styleId, "pPr", "ind")
                            : listLevel["pPr"]["ind"];
    const Tree spacing = property(own, styleId, "pPr", "spacing");
    const auto length = [&](const Tree &lengths, const char *side) {
        return lengths[side].text.toDouble() / em;
    };

    Line line{.gap = std::max(length(spacing, "before"), m_spaceAfter),
              .indent = length(indent, "left") + length(indent, "start") - length(indent, "hanging")
                        + length(indent, "firstLine")};
    m_spaceAfter = length(spacing, "after");
    if (const auto match = headingName.match(name); match.hasMatch())
        line.heading = match.captured(1).toInt() + 1;
    else if (QStringList{"title", "name"}.contains(name, Qt::CaseInsensitive))
        line.heading = 1;
    else if ((list.has("numId") && list["numId"]["val"].text != "0")
             || name.startsWith("List Bullet"))
        line.listDepth = level > 0 ? 2 : 1;
    return line;
}

Lines PartReader::readParagraph(const Tree &paragraph)
{
    const Tree &own = paragraph["pPr"];
    const QString styleId = own.has("pStyle") ? own["pStyle"]["val"].text : m_usualStyle;
    Line line = layoutOf(own, styleId);
    Content content{.paragraphStyle = styleId};
    gather(paragraph, line.heading > 0 ? Span() : styleOfRun(m_styles.value(styleId)["rPr"], {}),
           content);
    if (!isBlank(content.hidden))
        m_hidden.append({.text = content.hidden.simplified(), .isHidden = true});

    const auto ofFirstRun = [&](const char *name) {
        return property(content.firstRun.value_or(Tree()), styleId, "rPr", name);
    };
    line.size = ofFirstRun("sz")["val"].text.toDouble();
    for (const char *name : {"u", "caps", "smallCaps"}) {
        if (const Tree set = ofFirstRun(name);
            !set.name.isEmpty() && isOn(set) && set["val"].text != "none")
            line.face += set.name;
    }
    line.face += QString(ofFirstRun("color")["val"].text).remove("000000").remove("auto");
    return linesOfParagraph(line, content.lines) + content.boxes;
}

/// A web page or a text that the file holds as it was pasted in.
Lines PartReader::readChunk(const Tree &chunk) const
{
    const QString path = m_part.relationships.value(chunk["id"].text).target;
    const QString text =
        m_members.paths.contains(path) ? m_members.readText(path).value_or(QString()) : QString();
    if (path.endsWith(".txt"))
        return linesFromText(text);
    return looksLikeHtml(text) ? linesFromHtml(text).value_or(Lines()) : Lines();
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
        } else if (child.name == "altChunk") {
            more = readChunk(child);
        } else if (child.name != "del" && !child["sdtPr"].has("showingPlcHdr")) {
            more = read(child);
        }
        if (!more.isEmpty() && isAfterBlank)
            putAfterBlankLine(more.first());
        isAfterBlank = more.isEmpty()
                       && (isAfterBlank || (child.name == "p" && m_hidden.size() == hiddenBefore));
        lines += more;
    }
    return lines;
}

/// The ids of the headers or the footers that some page shows.
QSet<QString> shownSideParts(const Tree &node, bool hasEvenPages)
{
    QSet<QString> ids;
    for (const Tree &child : node.children) {
        const QString type = child["type"].text;
        const bool isShown = type == "default" || (type == "even" && hasEvenPages)
                             || (type == "first" && node.has("titlePg") && isOn(node["titlePg"]));
        if (node.name == "sectPr" && isShown)
            ids.insert(child["id"].text);
        else if (child.name != "r")
            ids += shownSideParts(child, hasEvenPages);
    }
    return ids;
}

Lines linesOfPart(const Members &members, const DocxPart &part, const Tree &styles,
                  const Tree &numbering)
{
    PartReader reader(members, part, styles, numbering);
    const Lines shown = reader.read(part.content);
    return shown + reader.hiddenLines();
}

} // namespace

bool isDocx(const Members &members)
{
    return !docxBodyPath(members).isEmpty();
}

Result<Lines> linesFromDocx(const Members &members)
{
    const auto body = DocxPart::read(members, docxBodyPath(members));
    if (!body)
        return std::unexpected(body.error());
    QHash<QString, Tree> shared;
    for (const QString &type : QStringList{"styles", "numbering", "settings"}) {
        const QString named = body->targetOfType(type);
        const auto part =
            DocxPart::read(members, named.isEmpty() ? "word/" + type + ".xml" : named);
        if (!part)
            return std::unexpected(part.error());
        shared.insert(type, part->content);
    }
    const QSet<QString> shown =
        shownSideParts(body->content, shared["settings"].has("evenAndOddHeaders"));
    Lines above;
    Lines below;
    for (const auto &[id, relationship] : body->relationships.asKeyValueRange()) {
        if (!shown.contains(id) && relationship.type != "footnotes"
            && relationship.type != "endnotes")
            continue;
        const auto side = DocxPart::read(members, relationship.target);
        if (!side)
            return std::unexpected(side.error());
        Lines &lines = relationship.type == "header" ? above : below;
        lines += linesOfPart(members, *side, shared["styles"], {});
    }
    return wholeDocument(above, linesOfPart(members, *body, shared["styles"], shared["numbering"]),
                         below);
}

} // namespace cursus::reading
