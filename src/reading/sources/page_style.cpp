#include "reading/sources/page_style.h"

#include "base/limits.h"

#include <QRegularExpression>

#include <algorithm>

namespace cursus::reading {
namespace {

/// For the traits of one element, and the selectors that end in one trait.
constexpr qsizetype mostTried = 32;

bool hides(const QString &declarations)
{
    static const QRegularExpression hiding(R"(display\s*:\s*none|visibility\s*:\s*hidden)",
                                           QRegularExpression::CaseInsensitiveOption);
    return declarations.contains(hiding);
}

bool hasAllTraits(const QStringList &wanted, const QStringList &element)
{
    return std::ranges::all_of(wanted, [&](const QString &one) { return element.contains(one); });
}

} // namespace

PageStyle::PageStyle(const QString &html)
{
    static const QRegularExpression sheet(R"(<style\b[^<>]*+>(.*?)(?:</style|\z))",
                                          QRegularExpression::CaseInsensitiveOption
                                              | QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression brace(R"(([^{}]*+)([{}]|\z))");
    for (const QRegularExpressionMatch &style : sheet.globalMatch(html)) {
        QStringList open;
        for (const QRegularExpressionMatch &piece : brace.globalMatch(style.captured(1))) {
            if (piece.captured(2) == "{") {
                open.append(piece.captured(1).section("*/", -1));
                continue;
            }
            const QString declarations = piece.captured(1);
            const QString selectors = open.isEmpty() ? QString() : open.takeLast();
            // What is hidden only on paper or on a narrow screen is still seen.
            if (hides(declarations) && open.isEmpty())
                add(m_hiding, selectors);
            else if (!hides(declarations) && declarations.contains("display"))
                add(m_showing, selectors);
        }
    }
}

void PageStyle::add(Selectors &selectors, const QString &text)
{
    static const QRegularExpression plain(R"(^(?:[.#]?[\w-]++|\[[\w-]++\]|[\s>])++$)");
    static const QRegularExpression combinator(R"([\s>]+)");
    static const QRegularExpression trait(R"([.#\[]?[\w-]+\]?)");
    for (const QString &one : text.split(u',').filter(plain)) {
        Selector selector;
        for (const QString &compound : one.split(combinator, Qt::SkipEmptyParts)) {
            Traits &traits = selector.emplace_back();
            for (const QRegularExpressionMatch &match : trait.globalMatch(compound))
                traits.append(match.captured());
        }
        if (!selector.isEmpty() && selectors.value(selector.last().last()).size() < mostTried)
            selectors[selector.last().last()].append(selector);
    }
}

bool PageStyle::isSelected(const Selectors &selectors) const
{
    const auto selects = [this](const Selector &selector) {
        qsizetype found = 0;
        for (qsizetype i = 0; i + 1 < m_open.size() && found + 1 < selector.size(); ++i)
            found += hasAllTraits(selector[found], m_open[i]) ? 1 : 0;
        return found + 1 == selector.size() && hasAllTraits(selector.last(), m_open.last());
    };
    return std::ranges::any_of(m_open.last(), [&](const QString &trait) {
        return std::ranges::any_of(selectors.value(trait), selects);
    });
}

bool PageStyle::enter(const QString &name, const QString &attributes)
{
    static const QRegularExpression attribute(
        R"re(([\w-]++)(?:\s*+=\s*+(?|"([^"]*+)"|'([^']*+)'|(\S++)))?)re");
    Traits traits{name};
    bool isStyledAway = false;
    for (const QRegularExpressionMatch &match : attribute.globalMatch(attributes)) {
        const QString key = match.captured(1).toLower();
        const QString value = match.captured(2).simplified();
        traits.append(u'[' + key + u']');
        if (key == "id")
            traits.append(u'#' + value);
        else if (key == "class")
            traits += QString(u'.' + value).replace(u' ', " .").split(u' ');
        isStyledAway = isStyledAway || (key == "style" && hides(value));
    }
    if (m_open.size() == limits::nesting)
        m_open.removeLast();
    m_open.append(traits.mid(0, mostTried));
    return isStyledAway || traits.contains("[hidden]") || name == "noscript"
           || (name == "dialog" && !traits.contains("[open]"))
           || (isSelected(m_hiding) && !isSelected(m_showing));
}

void PageStyle::leave(const QString &name)
{
    for (qsizetype i = m_open.size() - 1; i >= 0; --i) {
        if (m_open[i].first() == name)
            return m_open.resize(i);
    }
}

} // namespace cursus::reading
