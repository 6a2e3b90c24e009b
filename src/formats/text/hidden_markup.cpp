#include "formats/text/hidden_markup.h"

#include "core/limits.h"

#include <QRegularExpression>
#include <QSet>

namespace cursus::text {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
constexpr auto acrossLines = QRegularExpression::DotMatchesEverythingOption;

void addHidden(Lines &lines, const QString &words)
{
    if (const QString text = words.simplified(); !text.isEmpty())
        lines.append({.text = text, .isHidden = true});
}

bool hides(const QString &declarations)
{
    static const QRegularExpression hiding(R"(display\s*:\s*none|visibility\s*:\s*hidden)",
                                           anyCase);
    return declarations.contains(hiding);
}

/// The selectors of one class or id that hide an element everywhere, and that no rule shows again.
QSet<QString> hidingSelectorsOf(const QString &html)
{
    static const QRegularExpression sheet(R"(<style\b[^<>]*+>(.*?)(?:</style|\z))",
                                          anyCase | acrossLines);
    static const QRegularExpression brace(R"(([^{}]*+)([{}]|\z))");
    static const QRegularExpression selector(R"(^\w*([.#][\w-]+)$)");
    QSet<QString> hiding;
    QSet<QString> showing;
    for (const QRegularExpressionMatch &style : sheet.globalMatch(html)) {
        QStringList open;
        for (const QRegularExpressionMatch &piece : brace.globalMatch(style.captured(1))) {
            if (piece.captured(2) == "{") {
                open.append(piece.captured(1).section("*/", -1));
                continue;
            }
            const QString declarations = piece.captured(1);
            const QStringList selectors =
                open.isEmpty() ? QStringList() : open.takeLast().split(u',');
            for (const QString &one : selectors) {
                const QString name = selector.match(one.trimmed()).captured(1);
                if (hides(declarations) && open.isEmpty())
                    hiding.insert(name);
                else if (!hides(declarations) && declarations.contains("display"))
                    showing.insert(name);
            }
        }
    }
    return hiding - showing;
}

bool isHidden(const QString &attributes, const QSet<QString> &hidingSelectors)
{
    static const QRegularExpression attribute(
        R"re(([\w-]++)(?:\s*+=\s*+(?|"([^"]*+)"|'([^']*+)'|(\S++)))?)re");
    for (const QRegularExpressionMatch &match : attribute.globalMatch(attributes)) {
        const QString name = match.captured(1).toLower();
        const QString value = match.captured(2);
        if (name == "hidden" || (name == "style" && hides(value))
            || (name == "id" && hidingSelectors.contains(u'#' + value)))
            return true;
        const auto isHiding = [&](const QString &one) {
            return hidingSelectors.contains(u'.' + one);
        };
        if (name == "class" && std::ranges::any_of(value.simplified().split(u' '), isHiding))
            return true;
    }
    return false;
}

/// Follows the tags inside one hidden element, to find where it ends.
class OpenElement
{
public:
    explicit OpenElement(const QString &name)
        : m_open{name}
    {
    }

    enum class End { No, BeforeTag, AfterTag };

    End meet(const QString &name, bool isClosing)
    {
        // HTML lets the next of their kind, or the end of their parent, close these.
        static const QStringList unclosed{"p", "li", "dt", "dd", "tr", "td", "th"};
        if (!isClosing) {
            const bool isAlone = m_open.size() == 1 || name == "tr";
            if (isAlone && name == m_open.first() && unclosed.contains(name)
                && !m_open.contains("table"))
                return End::BeforeTag;
            if (m_open.size() < limits::nesting)
                m_open.append(name);
            return End::No;
        }
        const qsizetype index = m_open.lastIndexOf(name);
        if (index < 0)
            return unclosed.contains(m_open.first()) ? End::BeforeTag : End::No;
        m_open.resize(index);
        return index == 0 ? End::AfterTag : End::No;
    }

private:
    QStringList m_open;
};

} // namespace

Lines takeComments(QString &markdown)
{
    // One that has a line to itself takes the line with it.
    static const QRegularExpression comment(
        R"((?|^[ \t]*+<!--(.*?)(?:-->(?:[ \t]*+\n)?|\z)|<!--(.*?)(?:-->|\z))"
        R"(|\{%-? ?comment ?-?%\}(.*?)(?:\{%-? ?endcomment ?-?%\}|\z))"
        R"re(|^\[[^\]\n]{0,100}\]: ?(?:#|<>) ?[("']([^\n]*)[)"'][ \t]*(?:\n|\z)))re",
        acrossLines | QRegularExpression::MultilineOption);
    Lines hidden;
    for (const QRegularExpressionMatch &match : comment.globalMatch(markdown))
        addHidden(hidden, match.captured(1));
    markdown.remove(comment);
    return hidden;
}

Lines takeHiddenElements(QString &html)
{
    static const QRegularExpression tag(
        R"(<!--.*?(?:-->|\z)|<(script|style)\b.*?(?:</\1\s*>|\z)|<(/?)([a-z][\w-]*+)([^<>]*+)>)",
        anyCase | acrossLines);
    // The page's body is hidden only until a script has run.
    static const QStringList ignored{"br",   "hr",  "img",    "input", "link",
                                     "meta", "wbr", "source", "html",  "body"};
    const QSet<QString> hidingSelectors = hidingSelectorsOf(html);
    QString shown;
    Lines hidden;
    qsizetype done = 0;
    std::optional<OpenElement> open;
    const auto closeAt = [&](qsizetype end) {
        addHidden(hidden, html.sliced(done, end - done).replace(tag, " "));
        done = end;
        open.reset();
    };
    for (const QRegularExpressionMatch &match : tag.globalMatch(html)) {
        const QString name = match.captured(3).toLower();
        const bool isClosing = match.capturedLength(2) > 0;
        if (name.isEmpty() || ignored.contains(name) || match.capturedView(4).endsWith(u'/'))
            continue;
        const auto end = open ? open->meet(name, isClosing) : OpenElement::End::No;
        if (end != OpenElement::End::No)
            closeAt(end == OpenElement::End::AfterTag ? match.capturedEnd()
                                                      : match.capturedStart());
        if (!open && !isClosing && isHidden(match.captured(4), hidingSelectors)) {
            shown += html.sliced(done, match.capturedStart() - done);
            done = match.capturedStart();
            open.emplace(name);
        }
    }
    if (open)
        closeAt(html.size());
    html = shown + html.sliced(done);
    return hidden;
}

} // namespace cursus::text
