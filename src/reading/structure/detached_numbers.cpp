#include "reading/structure/detached_numbers.h"

#include "reading/text/patterns.h"

#include <QSet>

namespace cursus::reading {
namespace {

/// "J1 Ila Voss…" becomes "[J1] Ila Voss…", if the label before or after it occurs too, and the
/// series has a first. NIH's grants K23 and K24 are no such series.
Lines withLabelsBracketed(Lines lines)
{
    // A short line is more likely a level in a language, as in "B2 French".
    static const QRegularExpression bare =
        exactCase(R"(^(\p{Lu})([1-9]\d{0,2})(?= [\p{Lu}“"].{40}))");
    QSet<QString> labels;
    for (const Line &line : std::as_const(lines))
        labels.insert(bare.match(line.plain()).captured());
    for (Line &line : lines) {
        const QRegularExpressionMatch label = bare.match(line.plain());
        const auto occurs = [&](int step) {
            return labels.contains(label.captured(1)
                                   + QString::number(label.captured(2).toInt() + step));
        };
        if (label.hasMatch() && labels.contains(label.captured(1) + u'1')
            && (occurs(-1) || occurs(1))) {
            const RichText rest = sliced(line.text, label.capturedEnd() + 1, line.plain().size());
            line.text = RichText::join({QString(u'[' + label.captured() + u']'), rest}, " ");
        }
    }
    return lines;
}

Lines withCountersJoined(const Lines &lines)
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

} // namespace

Lines withDetachedNumbersPlaced(const Lines &lines)
{
    return withLabelsBracketed(withCountersJoined(lines));
}

} // namespace cursus::reading
