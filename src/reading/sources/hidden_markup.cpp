#include "reading/sources/hidden_markup.h"

#include "base/limits.h"
#include "reading/sources/page_style.h"

#include <QRegularExpression>

namespace cursus::reading {
namespace {

constexpr auto acrossLines = QRegularExpression::DotMatchesEverythingOption;

void addHidden(Lines &lines, const QString &words)
{
    if (const QString text = words.simplified(); !text.isEmpty())
        lines.append({.text = text, .isHidden = true});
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
        // HTML
        R"((?|^[ \t]*+<!--(.*?)(?:-->(?:[ \t]*+\n)?|\z)|<!--(.*?)(?:-->|\z))"
        // Obsidian
        R"(|%%(?=[^%])([^\n]{1,2000}?|\n.{1,5000}?\n)%%)"
        // Liquid
        R"(|\{%-? ?comment ?-?%\}(.*?)(?:\{%-? ?endcomment ?-?%\}|\z))"
        // The definition of a link that leads nowhere, as in "[//]: # (words)"
        R"re(|^\[[^\]\n]{0,100}\]: ?(?:#|<>) ?[("']([^\n]*)[)"'][ \t]*(?:\n|\z)))re",
        acrossLines | QRegularExpression::MultilineOption);
    Lines hidden;
    for (const QRegularExpressionMatch &match : comment.globalMatch(markdown))
        addHidden(hidden, match.captured(1));
    markdown.remove(comment);
    return hidden;
}

Lines takeFrontMatter(QString &markdown)
{
    static const QRegularExpression matter(
        R"(\A---\n([\w-]++:.*+\n(?:(?:[\w-]++:|[# \t]|- ).*+\n|\n){0,200}+)---\n)");
    static const QRegularExpression naming(R"(^(?:title|author|name): *["']?(.*?)["']?$)");
    static const QRegularExpression introducing(
        R"(^(?:subtitle|position|affiliation|e-?mail|phone|mobile|address|location|website|homepage)"
        R"(|url|orcid|github|linkedin|twitter):)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = matter.match(markdown);
    QString shown;
    Lines hidden;
    for (const QString &line : match.captured(1).split(u'\n')) {
        if (line.contains(naming) || line.contains(introducing))
            shown += QString(line).replace(naming, R"(\1)") + u'\n';
        else
            addHidden(hidden, line);
    }
    markdown.replace(0, match.capturedLength(), shown);
    return hidden;
}

Lines takeHiddenElements(QString &html)
{
    static const QRegularExpression tag(
        R"(<!--.*?(?:-->|\z)|<(script|style)\b.*?(?:</\1\s*>|\z)|<(/?)([a-z][\w-]*+)([^<>]*+)>)",
        QRegularExpression::CaseInsensitiveOption | acrossLines);
    // The page's body is hidden only until a script has run.
    static const QStringList ignored{"br",   "hr",  "img",    "input", "link",
                                     "meta", "wbr", "source", "html",  "body"};
    PageStyle style(html);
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
        if (isClosing) {
            style.leave(name);
        } else if (style.enter(name, match.captured(4)) && !open) {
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

} // namespace cursus::reading
