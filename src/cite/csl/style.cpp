#include "cite/csl/style.h"

#include "base/limits.h"
#include "base/tr.h"
#include "base/xml_tree.h"

#include <QSet>

#include <algorithm>

namespace cursus::csl {

namespace {

using Element = Node::Element;

Element elementNamed(const QString &name)
{
    static const QHash<QString, Element> elements{
        {"text", Element::Text},      {"key", Element::Text},
        {"date", Element::Date},      {"date-part", Element::DatePart},
        {"number", Element::Number},  {"names", Element::Names},
        {"name", Element::Name},      {"name-part", Element::NamePart},
        {"et-al", Element::EtAl},     {"substitute", Element::Substitute},
        {"label", Element::Label},    {"group", Element::Group},
        {"choose", Element::Choose},  {"if", Element::Branch},
        {"else-if", Element::Branch}, {"else", Element::Branch}};
    return elements.value(name, Element::Other);
}

Decoration decorationOf(const Tree &xml, const QHash<QString, QString> &attributes)
{
    // In the order of TextCase and of Look::Baseline.
    static const QStringList cases{
        "", "lowercase", "uppercase", "capitalize-first", "capitalize-all", "sentence", "title"};
    static const QStringList baselines{"baseline", "sup", "sub"};
    const auto flag = [&](const QString &attribute, const QStringList &on) {
        return attributes.contains(attribute) ? std::optional(on.contains(xml.attribute(attribute)))
                                              : std::nullopt;
    };
    const qsizetype baseline = baselines.indexOf(xml.attribute("vertical-align"));
    return {.prefix = xml.attribute("prefix").replace(u'\'', u'’'),
            .suffix = xml.attribute("suffix").replace(u'\'', u'’'),
            .look = {flag("font-style", {"italic", "oblique"}), flag("font-weight", {"bold"}),
                     flag("font-variant", {"small-caps"}), flag("text-decoration", {"underline"}),
                     baseline < 0 ? std::nullopt : std::optional(Look::Baseline(baseline))},
            .textCase = TextCase(std::max<qsizetype>(cases.indexOf(xml.attribute("text-case")), 0)),
            .quotes = xml.attribute("quotes") == "true",
            .stripPeriods = xml.attribute("strip-periods") == "true",
            .isBlock = attributes.contains("display")};
}

QList<Node::Condition> conditionsOf(const Tree &xml)
{
    using enum Node::Condition::Test;
    static const std::pair<QString, Node::Condition::Test> tests[] = {
        {"type", Type},
        {"variable", Variable},
        {"is-numeric", IsNumeric},
        {"is-uncertain-date", IsUncertainDate},
        {"position", Position},
        {"locator", Never},
        {"disambiguate", Never}};
    QList<Node::Condition> conditions;
    for (const auto &[attribute, test] : tests) {
        for (const QString &value : xml.attribute(attribute).split(u' ', Qt::SkipEmptyParts))
            conditions.append({test, value});
    }
    return conditions;
}

Context contextOf(const Tree &xml, const Tree &style)
{
    Context context{style.attributes()};
    context.options.insert(xml.attributes());
    if (const Tree *layout = xml.element("layout"))
        context.layout = Node(*layout);
    if (const Tree *sort = xml.element("sort"))
        context.sortKeys = Node(*sort).children;
    return context;
}

/// Points each call at its macro, and measures what the calls expand to.
class MacroLinker
{
public:
    explicit MacroLinker(Style &style)
        : m_style(style)
    {
    }

    Result<> link(Node &node)
    {
        return measure(node, 0).transform([](const Extent &) {});
    }

private:
    struct Extent
    {
        /// The most elements that one reference can visit.
        qint64 size = 1;
        int depth = 1;
    };

    Result<Extent> measure(Node &node, int depth);
    Result<Extent> measureCall(Node &node, int depth);

    Style &m_style;
    QHash<QString, Extent> m_known;
    QSet<QString> m_open;
};

Result<MacroLinker::Extent> MacroLinker::measure(Node &node, int depth)
{
    // The largest published styles visit a few thousand.
    constexpr qint64 mostElements = 50'000;
    if (depth > limits::nesting)
        return std::unexpected(limits::tooDeep(QString::number(node.line)));
    if (node.element == Element::Text && node.variables.contains("year-suffix"))
        m_style.placesYearSuffix = true;

    auto extent = node.attributes.contains("macro") ? measureCall(node, depth) : Extent();
    if (!extent)
        return extent;
    for (Node &child : node.children) {
        const auto inner = measure(child, depth + 1);
        if (!inner)
            return inner;
        // A reference takes only one branch of a choice.
        extent->size = node.element == Element::Choose ? std::max(extent->size, inner->size) + 1
                                                       : extent->size + inner->size;
        extent->depth = std::max(extent->depth, inner->depth + 1);
    }
    if (depth + extent->depth > limits::nesting)
        return std::unexpected(limits::tooDeep(QString::number(node.line)));
    if (extent->size > mostElements) {
        return failure(
            Tr::tr("the style’s macros expand too far: the limit is %1 elements").arg(mostElements),
            QString::number(node.line));
    }
    return extent;
}

Result<MacroLinker::Extent> MacroLinker::measureCall(Node &node, int depth)
{
    const QString name = node["macro"];
    const auto macro = m_style.macros.find(name);
    if (macro == m_style.macros.end())
        return failure(Tr::tr("the style has no macro “%1”").arg(name), QString::number(node.line));
    if (m_open.contains(name))
        return failure(Tr::tr("the macro “%1” calls itself, in a cycle").arg(name),
                       QString::number(node.line));
    node.macro = &macro->second;
    if (m_known.contains(name))
        return m_known.value(name);

    m_open.insert(name);
    const auto extent = measure(macro->second, depth + 1);
    m_open.remove(name);
    if (extent)
        m_known.insert(name, *extent);
    return extent;
}

void readInfo(const Tree &info, Style &style)
{
    for (const Tree &item : info.elements()) {
        if (item.name == "title")
            style.title = item.text.simplified();
        else if (item.name == "link" && item.attribute("rel") == "independent-parent")
            style.parent = item.attribute("href").section(u'/', -1);
    }
}

} // namespace

Node::Node(const Tree &xml)
    : element(elementNamed(xml.name))
    , attributes(xml.attributes())
    , decoration(decorationOf(xml, attributes))
    , delimiter(xml.attribute("delimiter"))
    , form(xml.attribute("form"))
    , variables(xml.attribute("variable").split(u' ', Qt::SkipEmptyParts))
    , line(xml.line)
{
    if (element == Element::Branch)
        conditions = conditionsOf(xml);
    for (const Tree &inner : xml.elements())
        children.emplace_back(inner);
}

const Node *Node::child(Element wanted) const
{
    const auto found = std::ranges::find(children, wanted, &Node::element);
    return found == children.end() ? nullptr : &*found;
}

Result<std::shared_ptr<const Style>> Style::parse(const QByteArray &utf8)
{
    const auto root = treeFromXml(QString::fromUtf8(utf8));
    if (!root)
        return std::unexpected(root.error());
    if (root->name != "style")
        return failure(Tr::tr("this XML is not a CSL citation style"), QString::number(root->line));

    const auto style = std::make_shared<Style>();
    style->defaultLocale = root->attribute("default-locale");
    for (const Tree &part : root->elements()) {
        if (part.name == "info")
            readInfo(part, *style);
        else if (part.name == "locale")
            style->locales.push_back(part);
        else if (part.name == "macro")
            style->macros.insert_or_assign(part.attribute("name"), Node(part));
        else if (part.name == "citation")
            style->citation = contextOf(part, *root);
        else if (part.name == "bibliography")
            style->bibliography = contextOf(part, *root);
    }
    if (style->bibliography.layout.children.empty())
        style->bibliography = style->citation;
    if (!style->bibliography.layout.children.empty())
        style->parent.clear();
    else if (style->parent.isEmpty())
        return failure(Tr::tr("the style has no layout for a bibliography"),
                       QString::number(root->line));

    MacroLinker linker(*style);
    QList<Node *> roots{&style->citation.layout, &style->bibliography.layout};
    for (Node &key : style->bibliography.sortKeys)
        roots.append(&key);
    for (Node *node : std::as_const(roots)) {
        if (const auto linked = linker.link(*node); !linked)
            return std::unexpected(linked.error());
    }
    return style;
}

} // namespace cursus::csl
