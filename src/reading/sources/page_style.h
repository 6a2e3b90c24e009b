#pragma once

#include <QHash>
#include <QStringList>

namespace cursus::reading {

/// Tells which elements of a page its attributes and its own style sheets hide. It is told of each
/// tag in turn.
class PageStyle
{
public:
    explicit PageStyle(const QString &html);

    /// True if the element that begins here is hidden.
    bool enter(const QString &name, const QString &attributes);
    void leave(const QString &name);

private:
    /// An element, or what a selector asks of one: its name, ".class", "#id" and "[attribute]".
    using Traits = QStringList;
    /// The ancestors, and then the element itself.
    using Selector = QList<Traits>;
    /// By the last trait of each.
    using Selectors = QHash<QString, QList<Selector>>;

    static void add(Selectors &selectors, const QString &text);
    /// Whether one of them selects the element that was entered last.
    bool isSelected(const Selectors &selectors) const;

    Selectors m_hiding;
    Selectors m_showing;
    QList<Traits> m_open;
};

} // namespace cursus::reading
