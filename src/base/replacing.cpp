#include "base/replacing.h"

namespace cursus {

QString withEachReplaced(const QString &text, const QRegularExpression &pattern,
                         const std::function<QString(const QRegularExpressionMatch &)> &replacement)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        result += text.sliced(done, match.capturedStart() - done) + replacement(match);
        done = match.capturedEnd();
    }
    return result + text.sliced(done);
}

} // namespace cursus
