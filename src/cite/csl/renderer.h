#pragma once

#include "cite/csl/names.h"
#include "record/publication/csl_item.h"

#include <QSet>

namespace cursus::csl {

/// What a reference depends on besides its item and its style.
struct Circumstances
{
    /// Zero leaves the number out, for a CV that numbers its entries itself.
    qsizetype number = 0;
    QString yearSuffix;
    /// The names that led the entry before this one, for a style that replaces them with a dash.
    QStringList previousNames;
    /// Shortens lists of names as a CV does, to `maxAuthors` if that is set.
    bool isForCv = false;
    std::optional<int> maxAuthors;
    /// Stands for "n.d.": a work that is not out yet is "in press", not undated.
    std::optional<QString> noDateTerm;
};

/// Renders one item once, in one layout or sort key of a style.
class Renderer
{
public:
    Renderer(const Style &style, const Context &context, const Locale &locale, const CslItem &item,
             const Circumstances &circumstances);

    /// The pieces refer to the item's names.
    Output renderLayout();
    QString sortKey(const Node &key);

    /// After renderLayout(): the first names that it wrote, for the next entry's circumstances.
    const QStringList &leadingNames() const { return m_leadingNames; }

private:
    /// The children of a names element, which those in its substitute inherit.
    struct NameElements
    {
        const Node *name = nullptr;
        const Node *etAl = nullptr;
        const Node *label = nullptr;
        bool isLabelFirst = false;
    };

    void renderChildren(const Node &parent, QList<Output> &outputs);
    Output render(const Node &node);
    Output renderGroup(const Node &content, const QString &delimiter);
    Output renderText(const Node &node);
    Output renderVariable(const Node &node);
    Output renderNumber(const Node &node);
    Output renderLabel(const Node &node);
    Output renderDateElement(const Node &node);
    Output renderNames(const Node &node);
    Output renderNameList(const QString &role, const Names &names, const NameElements &elements);
    Output renderSubstitute(const Node &substitute, const NameElements &elements);
    Output withRepeatsReplaced(const NameFormat &format, const Names &names);

    NameFormat nameFormat(const NameElements &elements) const;
    const Node *chosenBranch(const Node &choice) const;
    bool holds(const Node &branch) const;
    bool holds(const Node::Condition &condition) const;
    RichText valueOf(const QString &variable, const QString &form = {}) const;
    /// Counts a call of a variable for the group around it. False if it is empty or used up.
    bool use(const QString &variable, bool isFilled);

    const Style &m_style;
    const Context &m_context;
    const Locale &m_locale;
    const CslItem &m_item;
    const Circumstances &m_circumstances;
    bool m_isEnglish;
    QString m_implicitYearSuffix;
    const Node *m_sortKey = nullptr;
    const NameElements *m_substituted = nullptr;
    /// The variables that stood in for missing names, and so print nowhere else.
    QSet<QString> m_usedUp;
    QStringList m_leadingNames;
    /// How many variables were called, and how many had a value. A group compares them before and
    /// after its content.
    int m_called = 0;
    int m_filled = 0;
    /// About how many characters the variables gave.
    qint64 m_written = 0;
};

} // namespace cursus::csl
