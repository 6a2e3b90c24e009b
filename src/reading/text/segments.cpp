#include "reading/text/segments.h"

#include "reading/text/lexicon.h"
#include "reading/text/remainder.h"

namespace cursus::reading {
namespace {

/// The text with filler for what must not cut it, and a mark for each space between two styles.
QString protectedForm(const RichText &head)
{
    QString form;
    int depth = 0;
    const Span *last = nullptr;
    for (const Span &span : head.spans()) {
        for (const QChar c : span.text) {
            if (c == u'\n' || c == u'\t')
                depth = 0;
            else if (c == u'(' || c == u'（')
                ++depth;
            else if (c == u')' || c == u'）')
                depth = std::max(0, depth - 1);
            form += depth > 0 ? QChar(u'x') : c;
            if (!c.isLetter() || depth > 0)
                continue;
            const bool changesStyle =
                last && (last->bold != span.bold || last->italic != span.italic);
            if (changesStyle && form.size() > 3 && form[form.size() - 2] == u' ' && c.isUpper())
                form[form.size() - 2] = QChar::LineSeparator;
            last = &span;
        }
    }
    return form;
}

void addWithAside(QList<Segment> &segments, const Segment &segment)
{
    static const QRegularExpression aside =
        exactCase(R"((?:^| ?)(?!(?<=\w)\(\d\d?\))[(（]([^()（）]*(?:\([^()]*\))?)[)）]$)");
    static const QRegularExpression acronym = exactCase(R"(^(?:\S*\p{Lu}\S*\p{Lu}\S*|Hons\.?)$)");
    const QRegularExpressionMatch match = aside.match(segment.plain());
    const QString inside = match.captured(1);
    const bool isPartOfName = inside.contains(acronym) && !isRole(inside)
                              && match.capturedStart() > 0
                              && (degreeLength(inside) == 0 || degreeLength(segment.plain()) > 0);
    if (!match.hasMatch() || isPartOfName) {
        if (!segment.text.isBlank())
            segments.append(segment);
        return;
    }
    Segment before = segment;
    before.text = bare(sliced(segment.text, 0, match.capturedStart()));
    addWithAside(segments, before);
    const RichText words = bare(sliced(segment.text, match.capturedStart(1), match.capturedEnd(1)));
    if (!words.isBlank())
        segments.append({words, Segment::Joint::Pause, " ", true, segment.place + "()"});
}

/// Where the words begin that only lead over to the next segment, as in "Member of the".
qsizetype startOfLinkingWords(const QString &form, qsizetype from, qsizetype to)
{
    static const QRegularExpression link =
        exactCase(R"((?<=\S)(?: (?:of|for|at|in|on|to|by|from|with|the|an?|as))+$)");
    const qsizetype start = std::max(from, to - 30);
    const qsizetype found = form.sliced(start, to - start).indexOf(link);
    return found < 0 ? to : start + found;
}

/// The separator's three groups are in the order of the first three joints.
Segment::Joint jointOf(const QRegularExpressionMatch &separator)
{
    for (const Segment::Joint joint :
         {Segment::Joint::Break, Segment::Joint::Pause, Segment::Joint::Comma}) {
        if (separator.hasCaptured(int(joint) + 1))
            return joint;
    }
    return separator.capturedLength() == 0 ? Segment::Joint::Capital : Segment::Joint::Space;
}

} // namespace

QList<Segment> segmentsOf(const RichText &head)
{
    static const QRegularExpression separator = exactCase(
        // Break: a tab or a line end with the punctuation before it, or a bar
        R"(((?!(?<=\.\p{Lu}|\bInc|\bLtd|\bJr)\.)[\s,.;:]*[\t\n]\s*|\s[|·•]\s))"
        // Pause: a dash, a colon or a semicolon,
        R"(|(\s[—–-]\s|(?<=\w)—(?=\p{Lu})|(?<!GPA)[;:]\s|[；：。])"
        // the stop after a word that is no abbreviation,
        R"(|(?<=\p{Ll}{4}|\)|\b\p{Lu}{2}|\p{Lu}{4}))"
        R"((?<!Prof|Dept|Univ|Inst|Assoc|Asst|Dipl|phil|habil)\.\s)"
        // or the stop after a short word, if a sentence follows
        R"(|(?<=\p{Ll}{3})\.\s(?=\p{Lu}\p{Ll}+ \p{Ll}{4,} \p{Ll})))"
        // Comma
        R"(|(,\s(?!(?:Inc|Ltd|LLC|Jr)\b)|[，、]))"
        // Space: the mark for a change of style, or a space in Chinese
        R"(|\x{2028}|(?<=\p{Han}) (?=\p{Han}))"
        // Capital
        R"(|(?<=\p{L}\p{Ll}{4})(?=\p{Lu}\p{L}{2})|(?<=\p{Lu}{4})(?=\p{Lu}\p{Ll}{3}))");
    const QString form = protectedForm(head);
    QList<Segment> segments;
    Segment next;
    qsizetype from = 0;
    int line = 0;
    int cell = 0;
    int part = 0;
    const auto addUpTo = [&](qsizetype to) {
        next.text = bare(sliced(head, from, to));
        const Span first = next.text.spans().value(0);
        next.place = QString("%1 %2 %3 %4%5")
                         .arg(line)
                         .arg(cell)
                         .arg(std::min(part, 2))
                         .arg(first.bold)
                         .arg(first.italic);
        addWithAside(segments, next);
    };
    for (const QRegularExpressionMatch &match : separator.globalMatch(form)) {
        const qsizetype end = jointOf(match) == Segment::Joint::Space
                                  ? startOfLinkingWords(form, from, match.capturedStart())
                                  : match.capturedStart();
        addUpTo(end);
        const bool wasEmpty = next.text.isBlank();
        next.joint = wasEmpty ? Segment::Joint::Break : jointOf(match);
        next.separator =
            next.joint == Segment::Joint::Break
                ? QString(", ")
                : form.sliced(end, match.capturedEnd() - end).replace(QChar::LineSeparator, u' ');
        if (match.capturedView().contains(u'\n')) {
            line += segments.isEmpty() ? 0 : 1;
            cell = 0;
        } else if (next.joint == Segment::Joint::Break && !wasEmpty) {
            ++cell;
        }
        part = next.joint == Segment::Joint::Break ? 0 : part + 1;
        from = match.capturedEnd();
    }
    addUpTo(form.size());
    return segments;
}

} // namespace cursus::reading
