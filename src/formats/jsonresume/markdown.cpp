#include "formats/jsonresume/markdown.h"

#include <QRegularExpression>

namespace cursus::jsonresume {
namespace {

RichText withMarkupRead(const QString &line)
{
    static const QRegularExpression markup(
        R"re(\[([^\[\]]{1,500}+)\]\(((?:https?://|mailto:)(?:[^\s()]++|\([^\s()]*+\))++)\))re"
        R"re(|(?<![\w*])\*\*(?!\s)([^*]{1,1000}+)(?<!\s)\*\*(?!\*))re");
    RichText text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : markup.globalMatch(line)) {
        text += line.sliced(done, match.capturedStart() - done);
        text += match.hasCaptured(3) ? withMarkupRead(match.captured(3)).bold()
                                     : withMarkupRead(match.captured(1)).linked(match.captured(2));
        done = match.capturedEnd();
    }
    return text + line.sliced(done);
}

} // namespace

LongText longTextFromMarkdown(const QString &text)
{
    static const QRegularExpression lineBreak("<br ?/?>",
                                              QRegularExpression::CaseInsensitiveOption);
    LongText blocks = longTextFromLines(QString(text).replace(lineBreak, "\n"));
    for (Block &block : blocks)
        block.text = withMarkupRead(block.text.toString());
    return blocks;
}

} // namespace cursus::jsonresume
