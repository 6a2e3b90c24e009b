#include "reading/structure/detached_numbers.h"

#include "reading/text/patterns.h"

namespace cursus::reading {

Lines withDetachedNumbersPlaced(const Lines &lines)
{
    static const QRegularExpression counter = exactCase(R"(^\d\d(?=\p{Lu}\p{L}|$))");
    static const QRegularExpression label = exactCase(R"(^(?:§ ?\d+|\[[A-Z]{0,2}\d{1,3}\])$)");
    Lines placed;
    int count = 0;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        Line line = lines[i];
        const QString text = line.plain();
        const QString digits = counter.match(text).captured();
        // "01" to "09" count for certain, and higher numbers only where they go on from those.
        const bool isCounted =
            digits.startsWith(u'0') || (count >= 9 && digits.toInt() == count + 1);
        if (isCounted)
            count = digits.toInt();
        const QString number = isCounted ? QString(digits + u'.') : label.match(text).captured();
        if (isCounted && text.size() > digits.size()) {
            line.text =
                RichText::join({number, sliced(line.text, digits.size(), text.size())}, " ");
        } else if (!number.isEmpty() && i + 1 < lines.size()
                   && line.indent <= lines[i + 1].indent) {
            line = lines[++i];
            line.text = RichText::join({number, line.text}, " ");
            line.afterGap = lines[i - 1].afterGap;
            line.listDepth = 0;
            line.continues = false;
        }
        placed.append(line);
    }
    return placed;
}

} // namespace cursus::reading
