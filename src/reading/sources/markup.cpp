#include "reading/sources/markup.h"

#include "base/limits.h"
#include "base/plain_text.h"
#include "reading/sources/hidden_markup.h"

#include <QRegularExpression>
#include <QTextDocument>
#include <QTextList>
#include <QTextTable>

namespace cursus::reading {

namespace {

/// A style sheet that a page links to could be any file on this computer.
class ClosedDocument : public QTextDocument
{
public:
    ClosedDocument()
    {
        setLayoutEnabled(false);
        setUndoRedoEnabled(false);
    }

protected:
    QVariant loadResource(int, const QUrl &) override { return {}; }
};

RichText textOfBlock(const QTextBlock &block)
{
    RichText text;
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        const QTextCharFormat format = part.fragment().charFormat();
        if (format.fontStrikeOut())
            continue;
        text +=
            Span{.text = part.fragment()
                             .text()
                             .remove(QChar::ObjectReplacementCharacter)
                             .replace(QChar::Nbsp, u' '),
                 .bold = format.fontWeight() >= QFont::DemiBold
                         && block.blockFormat().headingLevel() == 0,
                 .italic = format.fontItalic(),
                 .code = format.fontFixedPitch(),
                 .superscript = format.verticalAlignment() == QTextCharFormat::AlignSuperScript,
                 .subscript = format.verticalAlignment() == QTextCharFormat::AlignSubScript,
                 .link = format.anchorHref().startsWith(u'#') ? QString() : format.anchorHref()};
    }
    return text;
}

bool leadsOnlyWithinPage(const QTextBlock &block)
{
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        if (!part.fragment().charFormat().anchorHref().startsWith(u'#')
            && !matchForm(part.fragment().text()).isEmpty())
            return false;
    }
    return block.blockFormat().headingLevel() == 0;
}

void addBlock(Lines &lines, const QTextBlock &block)
{
    const RichText text = textOfBlock(block);
    const QString plain = text.toString();
    const QTextList *list = block.textList();
    Line line{.heading = block.blockFormat().headingLevel(),
              .listDepth = list ? std::min(list->format().indent(), 2) : 0,
              .afterGap = !list,
              .gap = list ? 0 : 1,
              .isMenu = leadsOnlyWithinPage(block)};
    for (qsizetype from = 0, to = 0; from < plain.size(); from = to + 1) {
        to = plain.indexOf(QChar::LineSeparator, from);
        if (to < 0)
            to = plain.size();
        line.text = sliced(text, from, to).trimmed();
        if (!line.text.isBlank()) {
            lines.append(line);
            line = {.gap = 0, .indent = list ? 1.0 : 0};
        }
    }
}

void addFrame(Lines &lines, QTextFrame::iterator content);

/// The first line of each cell joins the row's line, and their other lines follow it.
void addTable(Lines &lines, const QTextTable &table)
{
    for (int row = 0; row < table.rows(); ++row) {
        QList<Lines> cells;
        for (int column = 0; column < table.columns(); ++column)
            addFrame(cells.emplace_back(), table.cellAt(row, column).begin());
        lines += rowOf(cells);
    }
}

void addFrame(Lines &lines, QTextFrame::iterator content)
{
    for (; !content.atEnd(); ++content) {
        if (const auto *table = qobject_cast<QTextTable *>(content.currentFrame()))
            addTable(lines, *table);
        else if (content.currentFrame())
            addFrame(lines, content.currentFrame()->begin());
        else
            addBlock(lines, content.currentBlock());
    }
}

Lines linesOfDocument(const QTextDocument &document)
{
    Lines lines;
    addFrame(lines, document.rootFrame()->begin());
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QString struck;
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            if (part.fragment().charFormat().fontStrikeOut())
                struck += part.fragment().text();
        }
        if (!isBlank(struck))
            lines.append({.text = struck.simplified(), .isHidden = true});
    }
    return lines;
}

/// Counts the elements that must be closed, which are those that can nest without end.
Result<> checkNesting(const QString &html)
{
    static const QRegularExpression tag(
        R"(<(/?)(?:div|table|[uod]l|blockquote|span|b|i|em|strong|font|center)(?=[\s>]))",
        QRegularExpression::CaseInsensitiveOption);
    int depth = 0;
    for (const QRegularExpressionMatch &match : tag.globalMatch(html)) {
        depth = std::max(0, depth + (match.capturedLength(1) > 0 ? -1 : 1));
        if (depth > limits::nesting)
            return std::unexpected(limits::tooDeep(
                QString::number(html.first(match.capturedStart()).count(u'\n') + 1)));
    }
    return {};
}

/// Qt goes through a whole list for each item that it adds, so a longer one is handed to it in
/// parts.
constexpr int mostItemsInList = 100;

QString withLongListsParted(const QString &html)
{
    static const QRegularExpression tag(R"(<(?:(/?)([ou]l)|li)(?=[\s>]))",
                                        QRegularExpression::CaseInsensitiveOption);
    // The tag of each list that is open, and how many items it has.
    QList<std::pair<QString, int>> lists;
    QString parted;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : tag.globalMatch(html)) {
        if (match.capturedLength(1) > 0) {
            lists.resize(std::max<qsizetype>(lists.size() - 1, 0));
        } else if (match.hasCaptured(2)) {
            lists.append({match.captured(2), 0});
        } else if (!lists.isEmpty() && ++lists.last().second % mostItemsInList == 0) {
            parted += html.sliced(copied, match.capturedStart() - copied)
                      + QString("</%1><%1>").arg(lists.last().first);
            copied = match.capturedStart();
        }
    }
    return parted + html.sliced(copied);
}

/// The few tags that people write in Markdown become its own signs.
QString withoutExtensions(QString markdown)
{
    static const QList<std::pair<QRegularExpression, QString>> forms{
        {QRegularExpression(R"((?<!\\)</?(?:b|strong)>)"), "**"},
        {QRegularExpression(R"((?<!\\)</?(?:i|em)>)"), "*"},
        {QRegularExpression(R"((?<!\\)</?(?:s|del|strike)>)"), "~~"},
        // Pandoc's and Kramdown's attributes, of which a template may print one with a year
        {QRegularExpression(
             R"re((?m)^:{3,} ?\{[^{}\n]{0,80}="([^"\n]{0,12}\b(?:19|20)\d\d\b[^"\n]{0,20})".*\n)re"),
         R"(\1 · )"},
        {QRegularExpression(R"((?m)^:{3,}.*$|\{[:.#][^{}\n]{0,200}\})"), {}},
        {QRegularExpression(R"((?<!\\)<br ?/?>)"), " \u2028 "},
        {QRegularExpression(R"((?<!\\)</?(?:su[bp]|u|small|center|(?:span|div)\b[^<>\n]{0,200})>)"),
         {}}};
    for (const auto &[tag, sign] : forms)
        markdown.replace(tag, sign);
    return markdown;
}

void setMarkdown(QTextDocument &document, const QString &markdown)
{
    // GitHub's dialect without its underlining, which would take "_this_" from italics.
    constexpr int underline = 0x4000;
    const auto dialect =
        QTextDocument::MarkdownFeatures::fromInt(QTextDocument::MarkdownDialectGitHub & ~underline);
    document.setMarkdown(markdown, dialect | QTextDocument::MarkdownNoHTML);
}

} // namespace

bool looksLikeHtml(const QString &text)
{
    static const QRegularExpression tag(
        R"(<(?:!doctype html|html|head|body|h[1-6]|p|div|ul|table)[\s>])",
        QRegularExpression::CaseInsensitiveOption);
    // The source of a site's page has front matter before it.
    static const QRegularExpression start(R"(\A\s*(?:---\n(?:.*\n){0,100}?---\s*)?<)");
    static const QRegularExpression markdownHeading(R"(\n#{1,3} \S)");
    return text.contains(start) && text.contains(tag)
           && !(text.startsWith("---") && text.contains(markdownHeading));
}

bool looksLikeMarkdown(const QString &text)
{
    static const QRegularExpression sign(
        R"(^#{1,6} \S|\*\*\w[^*\n]{0,200}\*\*|\]\((?:https?|mailto):|^\|? ?:?-{3,}:? ?\|)",
        QRegularExpression::MultilineOption);
    // Two signs are enough, and counting them all would take quadratic time.
    const qsizetype first = text.indexOf(sign);
    return first >= 0 && text.indexOf(sign, first + 1) >= 0;
}

Result<Lines> linesFromHtml(const QString &html)
{
    static const QRegularExpression unseen(
        R"(<(script|style|svg|template)\b.*?(?:</\1\s*>|\z)|\s(?:col|row)span\s*=\s*["']?\d+["']?)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    // Qt knows HTML 4, and would run these into the text around them.
    static const QRegularExpression newerBlock(
        R"((?<=<|</)(?:section|article|header|footer|nav|main|aside|figure|figcaption|details|summary)(?=[\s>]))",
        QRegularExpression::CaseInsensitiveOption);
    // Style sheets set such neighbours apart.
    static const QRegularExpression neighbours(
        R"(((?<=\w)</(?:span|a|time)>)(?=<(?:span|a|time)\b[^<>]{0,200}>[\p{Lu}\d]))");
    static const QRegularExpression struck(R"((?<=<|</)(?:del|strike)(?=[\s>]))",
                                           QRegularExpression::CaseInsensitiveOption);
    QString known = html;
    const Lines hidden = takeHiddenElements(known);
    known.remove(unseen)
        .replace(newerBlock, "div")
        .replace(struck, "s")
        .replace(neighbours, R"(\1 · )");
    return checkNesting(known).transform([&] {
        ClosedDocument document;
        document.setHtml(withLongListsParted(known));
        return linesOfDocument(document) + hidden;
    });
}

Result<Lines> linesFromMarkdown(const QString &markdown)
{
    static const QRegularExpression ownBlock(R"(^\s*(?:#|[-*+>|]\s|\||\d+[.)]\s|[-=*_]{3}|```|$))");
    static const QRegularExpression closed(R"(^\s*(?:#|\||[-=*_]{3,}\s*$|```|$))");
    static const QRegularExpression outerItem(R"(^(?:[-*+]|\d+[.)])\s)");
    // More levels of quotes and lists than limits::nesting.
    static const QRegularExpression marks(R"(^(?:\s*(?:>|[-*+]\s|\d+[.)]\s)){129})");
    // People mean the line breaks that they type, which Markdown would make spaces.
    QString shown = markdown;
    Lines hidden = takeFrontMatter(shown);
    hidden += takeHiddenElements(shown);
    QString kept;
    bool isOpen = false;
    int items = 0;
    for (int number = 1; const QString &line : withoutExtensions(shown).split(u'\n')) {
        if (line.contains(marks))
            return std::unexpected(limits::tooDeep(QString::number(number)));
        // A rule ends the list.
        if (line.contains(outerItem) && ++items % mostItemsInList == 0)
            kept += "\n\n***\n";
        const bool joins = isOpen && !line.contains(ownBlock) && !line.contains(" | ");
        kept += joins ? " \u2028 " + line.trimmed() : u'\n' + line;
        isOpen = !line.contains(closed);
        ++number;
    }
    ClosedDocument document;
    setMarkdown(document, kept);
    return linesOfDocument(document) + hidden;
}

RichText inlineMarkdown(const QString &markdown)
{
    static const QRegularExpression anySign(R"([*_`\[])");
    // What RenderCV hands to its typesetter as mathematics stays as it is.
    static const QRegularExpression formula(R"(\$\$.+?\$\$)");
    const QString text = markdown.simplified();
    if (!text.contains(anySign) || text.contains(formula))
        return text;
    // After a first word, nothing can make the text a heading or a list.
    ClosedDocument document;
    setMarkdown(document, "a " + text);
    return sliced(textOfBlock(document.firstBlock()), 2, text.size() + 2);
}

} // namespace cursus::reading
