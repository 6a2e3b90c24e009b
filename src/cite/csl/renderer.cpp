#include "cite/csl/renderer.h"

#include "base/limits.h"
#include "cite/csl/dates.h"
#include "cite/csl/numbers.h"
#include "record/identifier.h"

#include <QScopedValueRollback>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace cursus::csl {

namespace {

using Element = Node::Element;

QString linkFor(const QString &variable, const QString &value)
{
    if (variable == u"DOI")
        return Identifier{Identifier::Scheme::Doi, value}.url();
    if (variable == u"PMID")
        return Identifier{Identifier::Scheme::Pmid, value}.url();
    if (variable == u"PMCID")
        return "https://www.ncbi.nlm.nih.gov/pmc/articles/" + value;
    return variable == u"URL" ? value : QString();
}

/// "Voss21", "VoMa21", "VoMP21" or "VMPR21"
QString citationLabelOf(const CslItem &item)
{
    // By the number of authors, how many letters each gives.
    static const QList<QList<int>> lengths{{}, {4}, {2, 2}, {2, 1, 1}, {1, 1, 1, 1}};
    const Names names = item.names.value(u"author"_s, item.names.value(u"editor"_s)).mid(0, 4);
    QString label = names.isEmpty() ? item.text(u"title"_s).left(4) : QString();
    for (qsizetype i = 0; i < names.size(); ++i)
        label += QString(names[i].literal + names[i].family).left(lengths[names.size()][i]);
    const int year = item.dates.value(u"issued"_s).from[0];
    return year > 0 ? label + QString::asprintf("%02d", year % 100) : label;
}

/// With leading zeros, so that numbers sort by their value.
QString padded(const QString &text)
{
    constexpr int digits = 12;
    const qsizetype length =
        std::ranges::find_if_not(text, [](QChar c) { return c.isDigit(); }) - text.begin();
    return length > 0 && length < digits ? QString(digits - length, u'0') + text : text;
}

bool isLabelPlural(const Node &label, bool isContentPlural)
{
    const QString rule = label[u"plural"_s];
    return rule == u"always" || (rule != u"never" && isContentPlural);
}

} // namespace

Renderer::Renderer(const Style &style, const Context &context, const Locale &locale,
                   const CslItem &item, const Circumstances &circumstances)
    : m_style(style)
    , m_context(context)
    , m_locale(locale)
    , m_item(item)
    , m_circumstances(circumstances)
    , m_isEnglish((item.texts.contains(u"language"_s) ? item.text(u"language"_s) : locale.dialect())
                      .startsWith(u"en"_s, Qt::CaseInsensitive))
    , m_implicitYearSuffix(style.placesYearSuffix ? QString() : circumstances.yearSuffix)
{
}

Output Renderer::renderLayout()
{
    QList<Output> fields;
    renderChildren(m_context.layout, fields);
    const auto first = std::ranges::find_if_not(fields, &Output::isEmpty);
    if (m_context.options.contains(u"second-field-align"_s) && first != fields.end()
        && m_circumstances.number > 0)
        first->append({.role = Piece::Role::Break});

    // A layout's formatting takes in its affixes, and its suffix belongs in its last block.
    const Decoration &decoration = m_context.layout.decoration;
    Output output = joined(fields, {});
    while (!output.isEmpty() && output.last().role == Piece::Role::Break)
        output.removeLast();
    return decorated(decorated(output, {decoration.prefix, decoration.suffix}, true),
                     {.look = decoration.look}, true);
}

QString Renderer::sortKey(const Node &key)
{
    m_sortKey = &key;
    if (key.macro)
        return plainText(renderGroup(*key.macro, {}));
    const QString variable = key.variables.value(0);
    if (m_item.names.contains(variable)) {
        const QString rule = "demote-non-dropping-particle";
        return NameFormat(nullptr, nullptr, {{rule, m_context.options.value(rule)}}, m_locale)
            .sortKey(m_item.names.value(variable));
    }
    if (m_item.dates.contains(variable))
        return dateSortKey(nullptr, m_item.dates.value(variable));
    const QString text = valueOf(variable).toString();
    return isNumeric(text) ? padded(text) : text;
}

void Renderer::renderChildren(const Node &parent, QList<Output> &outputs)
{
    for (const Node &child : parent.children) {
        if (child.element != Element::Choose) {
            outputs.append(render(child));
            continue;
        }
        // The delimiter around a choice also stands between the elements of its branch.
        if (const Node *branch = chosenBranch(child))
            renderChildren(*branch, outputs);
    }
}

Output Renderer::render(const Node &node)
{
    Output output;
    switch (node.element) {
    case Element::Text:
        output = renderText(node);
        break;
    case Element::Date:
        output = renderDateElement(node);
        break;
    case Element::Number:
        output = renderNumber(node);
        break;
    case Element::Names:
        output = renderNames(node);
        break;
    case Element::Label:
        output = renderLabel(node);
        break;
    case Element::Group:
        output = renderGroup(node, node.delimiter);
        break;
    default:
        break;
    }
    return decorated(std::move(output), node.decoration, m_isEnglish);
}

/// Empty if it calls variables and all of them are empty.
Output Renderer::renderGroup(const Node &content, const QString &delimiter)
{
    const int called = m_called;
    const int filled = m_filled;
    QList<Output> outputs;
    renderChildren(content, outputs);
    if (m_called > called && m_filled == filled)
        return {};
    const Output output = joined(outputs, delimiter);
    if (!output.isEmpty() && content.element != Element::Group)
        ++m_filled;
    return output;
}

Output Renderer::renderText(const Node &node)
{
    if (node.macro)
        return renderGroup(*node.macro, {});
    if (!node.variables.isEmpty())
        return renderVariable(node);
    const QString term = node[u"term"_s];
    if (term == u"no date" && m_circumstances.noDateTerm)
        return variableText(*m_circumstances.noDateTerm, "status");
    // Some styles take any article without a volume for a preprint.
    if (m_circumstances.isForCv && m_item.type == u"article-journal"
        && (term == u"preprint" || node[u"value"_s] == u"Preprint"))
        return {};
    if (term == u"no date")
        ++m_filled;
    return literal(term.isEmpty() ? node[u"value"_s].replace(u'\'', u'’')
                                  : m_locale.term(term, node.form, node[u"plural"_s] == u"true"));
}

Output Renderer::renderVariable(const Node &node)
{
    const QString &variable = node.variables.first();
    const RichText value = valueOf(variable, node.form);
    if (variable == u"year-suffix")
        return literal(value.toString());
    if (!use(variable, !value.isBlank()))
        return {};

    const QString text = value.toString();
    m_written += text.size();
    if (const QString link = linkFor(variable, text); !link.isEmpty())
        return {{.span = {.text = text, .link = link, .keepCase = true}, .variable = variable}};
    if (variable == u"page")
        return variableText(
            formatPages(text, m_context.options.value(u"page-range-format"_s), m_locale), variable);
    return variableText(m_sortKey && isNumeric(text) ? padded(text) : value, variable);
}

Output Renderer::renderNumber(const Node &node)
{
    const QString variable = node.variables.value(0);
    const QString text = valueOf(variable).toString();
    if (variable == u"page" && node.form.isEmpty())
        return renderVariable(node);
    if (!use(variable, !text.isEmpty()))
        return {};
    m_written += text.size();
    return variableText(
        m_sortKey ? padded(text) : formatNumber(text, node.form, variable, m_locale), variable);
}

Output Renderer::renderLabel(const Node &node)
{
    const QString variable = node.variables.value(0);
    const QString text = valueOf(variable).toString();
    if (text.isEmpty() || m_usedUp.contains(variable))
        return {};
    const bool isMany = isLabelPlural(node, isPlural(variable, text));
    return literal(m_locale.term(variable, node.form, isMany));
}

Output Renderer::renderDateElement(const Node &node)
{
    const QString variable = node.variables.value(0);
    const auto date = m_item.dates.constFind(variable);
    Output output;
    if (date != m_item.dates.cend() && !m_usedUp.contains(variable)) {
        QString noSuffix;
        QString &yearSuffix = variable == u"issued" ? m_implicitYearSuffix : noSuffix;
        output = m_sortKey ? literal(dateSortKey(&node, *date))
                           : renderDate(node, *date, m_locale, yearSuffix);
    }
    use(variable, !output.isEmpty());
    for (Piece &piece : output)
        piece.variable = variable;
    return output;
}

NameFormat Renderer::nameFormat(const NameElements &elements) const
{
    NameFormat format(elements.name, elements.etAl, m_context.options, m_locale);
    Shortening &shortening = format.shortening;
    if (m_circumstances.isForCv)
        shortening = shortening.forCv(m_circumstances.maxAuthors);
    if (m_sortKey) {
        const QHash<QString, QString> &key = m_sortKey->attributes;
        shortening = {
            key.value(u"names-min"_s, QString::number(shortening.from)).toInt(),
            key.value(u"names-use-first"_s, QString::number(shortening.keepFirst)).toInt(),
            key.contains(u"names-use-last"_s) ? key.value(u"names-use-last"_s) == u"true"
                                              : shortening.keepLast};
    }
    return format;
}

Output Renderer::renderNames(const Node &node)
{
    NameElements elements{node.child(Element::Name), node.child(Element::EtAl),
                          node.child(Element::Label)};
    // Both point into the node's children, which are in the style's order.
    elements.isLabelFirst = elements.label && elements.name && elements.label < elements.name;
    if (m_substituted && node.children.empty())
        elements = *m_substituted;

    QStringList roles = node.variables;
    roles.removeIf([this](const QString &role) { return !use(role, m_item.names.contains(role)); });
    if (roles.isEmpty()) {
        const Node *substitute = node.child(Element::Substitute);
        return substitute ? renderSubstitute(*substitute, elements) : Output();
    }
    const bool isOneForBoth =
        roles.contains(u"editor"_s) && roles.contains(u"translator"_s)
        && m_item.names.value(u"editor"_s) == m_item.names.value(u"translator"_s);
    if (isOneForBoth)
        roles.removeAll("translator");

    const NameFormat format = nameFormat(elements);
    QList<Output> lists;
    qsizetype count = 0;
    for (const QString &role : std::as_const(roles)) {
        const Names &names = *m_item.names.constFind(role);
        count += ShownNames(names, format.shortening).indexes.size();
        lists.append(renderNameList(
            isOneForBoth && role == u"editor" ? u"editortranslator"_s : role, names, elements));
    }
    constexpr qint64 usualNameLength = 16;
    m_written += count * usualNameLength;
    if (format.isCount())
        return literal(m_sortKey ? padded(QString::number(count)) : QString::number(count));
    return joined(lists, node.attributes.value(u"delimiter"_s,
                                               m_context.options.value(u"names-delimiter"_s)));
}

Output Renderer::renderNameList(const QString &role, const Names &names,
                                const NameElements &elements)
{
    const NameFormat format = nameFormat(elements);
    if (m_sortKey)
        return literal(format.sortKey(names) + u' ');
    if (format.omits(names) && !m_circumstances.isForCv)
        return {};

    Output list =
        m_leadingNames.isEmpty() ? withRepeatsReplaced(format, names) : format.render(names);
    for (Piece &piece : list)
        piece.variable = role;
    if (!elements.label)
        return list;
    const QString term =
        m_locale.term(role, elements.label->form, isLabelPlural(*elements.label, names.size() > 1));
    const Output label = decorated(literal(term), elements.label->decoration, true);
    return elements.isLabelFirst ? label + list : list + label;
}

Output Renderer::withRepeatsReplaced(const NameFormat &format, const Names &names)
{
    const ShownNames shown(names, format.shortening);
    for (const qsizetype index : shown.indexes)
        m_leadingNames.append(names[index].toString());
    const QStringList &previous = m_circumstances.previousNames;
    const auto dash = m_context.options.constFind("subsequent-author-substitute");
    if (previous.isEmpty() || dash == m_context.options.cend())
        return format.render(names);

    const QString rule =
        m_context.options.value(u"subsequent-author-substitute-rule"_s, "complete-all");
    qsizetype repeated = std::ranges::mismatch(m_leadingNames, previous).in2 - previous.begin();
    if (rule.startsWith(u"complete"_s) && m_leadingNames != previous)
        repeated = 0;
    if (rule == u"complete-all" && repeated > 0)
        return {{.span = {*dash}}};
    if (rule == u"partial-first")
        repeated = std::min<qsizetype>(repeated, 1);
    return format.render(names, QStringList(repeated, *dash));
}

Output Renderer::renderSubstitute(const Node &substitute, const NameElements &elements)
{
    const QScopedValueRollback inside(m_substituted, &elements);
    for (const Node &candidate : substitute.children) {
        const Node *branch =
            candidate.element == Element::Choose ? chosenBranch(candidate) : nullptr;
        if (const Output output = branch ? renderSubstitute(*branch, elements) : render(candidate);
            !output.isEmpty()) {
            ++m_filled;
            if (m_leadingNames.isEmpty())
                m_leadingNames.append(plainText(output));
            return output;
        }
    }
    return {};
}

const Node *Renderer::chosenBranch(const Node &choice) const
{
    const auto branch =
        std::ranges::find_if(choice.children, [this](const Node &node) { return holds(node); });
    return branch == choice.children.end() ? nullptr : &*branch;
}

bool Renderer::holds(const Node &branch) const
{
    // An item has one type, so a style that asks for all of several means any.
    const auto isOwnType = [this](const Node::Condition &condition) {
        return condition.test == Node::Condition::Test::Type && holds(condition);
    };
    const auto test = [&](const Node::Condition &condition) {
        return condition.test == Node::Condition::Test::Type
                   ? std::ranges::any_of(branch.conditions, isOwnType)
                   : holds(condition);
    };
    const QString match = branch["match"];
    if (match == u"any" && !branch.conditions.isEmpty())
        return std::ranges::any_of(branch.conditions, test);
    return match == u"none" ? std::ranges::none_of(branch.conditions, test)
                            : std::ranges::all_of(branch.conditions, test);
}

bool Renderer::holds(const Node::Condition &condition) const
{
    using enum Node::Condition::Test;
    const QString &name = condition.value;
    switch (condition.test) {
    case Type:
        return m_item.type == name;
    case Variable:
        return m_item.names.contains(name) || m_item.dates.contains(name)
               || !valueOf(name).isBlank();
    case IsNumeric:
        return isNumeric(valueOf(name).toString());
    case IsUncertainDate:
        return m_item.dates.value(name).circa;
    case Position:
        // A style without a bibliography lends its first, full note.
        return name == u"first" && m_context.layout.line == m_style.citation.layout.line;
    case Never:
        break;
    }
    return false;
}

RichText Renderer::valueOf(const QString &variable, const QString &form) const
{
    if (form == u"short") {
        if (const auto brief = m_item.texts.constFind(variable + "-short");
            brief != m_item.texts.cend())
            return *brief;
    }
    if (const auto found = m_item.texts.constFind(variable); found != m_item.texts.cend())
        return *found;
    if (variable == u"citation-number" && m_circumstances.number > 0)
        return QString::number(m_circumstances.number);
    if (variable == u"year-suffix")
        return m_circumstances.yearSuffix;
    if (variable == u"page-first")
        return firstPageOf(m_item.text(u"page"_s));
    if (variable == u"citation-label" && m_circumstances.number > 0)
        return citationLabelOf(m_item) + m_implicitYearSuffix;
    if (variable == u"event-title")
        return m_item.texts.value(u"event"_s);
    return {};
}

bool Renderer::use(const QString &variable, bool isFilled)
{
    // A style that repeats a long field thousands of times gets no more of it.
    constexpr qint64 mostWritten = 4 * limits::fieldBytes;
    ++m_called;
    if (!isFilled || m_usedUp.contains(variable) || m_written > mostWritten)
        return false;
    ++m_filled;
    if (m_substituted)
        m_usedUp.insert(variable);
    return true;
}

} // namespace cursus::csl
