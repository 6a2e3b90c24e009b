#include "formats/text/segments.h"

#include "formats/text/lexicon.h"
#include "formats/text/remainder.h"

namespace cursus::text {

namespace {

/// The text with filler for the commas and stops that must not cut it.
QString protectedForm(const RichText &head)
{
    QString form;
    int depth = 0;
    const bool isStyledThroughout = head.spans().size() == 1;
    for (const Span &span : head.spans()) {
        const bool isSetOff =
            !isStyledThroughout && (span.bold || span.italic || !span.link.isEmpty());
        for (qsizetype i = 0; i < span.text.size(); ++i) {
            const QChar c = span.text[i];
            depth = c == u'\n' ? 0 : std::max(0, depth + int(c == u'(') - int(c == u')'));
            const bool isInside = depth > 0
                                  || (isSetOff && i + 2 < span.text.size()
                                      && (c == u',' || c == u'.') && !isOrganization(span.text));
            form += isInside && c != u'(' ? QChar(u'x') : c;
        }
    }
    return form;
}

void addWithAside(QList<Segment> &segments, const RichText &text, bool afterComma)
{
    static const QRegularExpression aside = exactCase(R"((?:^| )\(([^()]*(?:\([^()]*\))?)\)$)");
    static const QRegularExpression acronym = exactCase(R"(^(?:\S*\p{Lu}\S*\p{Lu}\S*|Hons\.?)$)");
    const QRegularExpressionMatch match = aside.match(text.toString());
    const QString inside = match.captured(1);
    if (!match.hasMatch()
        || (inside.contains(acronym) && degreeLength(inside) == 0 && !isRole(inside)
            && match.capturedStart() > 0)) {
        if (!text.isBlank())
            segments.append({text, afterComma});
        return;
    }
    addWithAside(segments, bare(sliced(text, 0, match.capturedStart())), afterComma);
    if (const RichText words = bare(sliced(text, match.capturedStart(1), match.capturedEnd(1)));
        !words.isBlank())
        segments.append({words, false, true});
}

} // namespace

QList<Segment> segmentsOf(const RichText &head)
{
    static const QRegularExpression separator = exactCase(
        R"([\t\n]| [|·•—–-] |(?<=\w)—(?=\p{Lu})|; |(, )(?!(?:Inc|Ltd|LLC|Jr)\b)|(?<=\p{Ll}{4}|\)|\b\p{Lu}{2})(?<!Prof|Dept|Univ|Inst|Assoc|Asst|Dipl|phil|habil)\. )");
    const QString form = protectedForm(head);
    QList<Segment> segments;
    qsizetype from = 0;
    bool afterComma = false;
    for (const QRegularExpressionMatch &match : separator.globalMatch(form)) {
        addWithAside(segments, bare(sliced(head, from, match.capturedStart())), afterComma);
        from = match.capturedEnd();
        afterComma = match.hasCaptured(1);
    }
    addWithAside(segments, bare(sliced(head, from, form.size())), afterComma);
    return segments;
}

} // namespace cursus::text
