#include "compose/typography.h"

#include <QRegularExpression>

namespace cursus {
namespace {

bool staysAsTyped(const Span &span)
{
    return span.code || span.isFormula() || (!span.link.isEmpty() && !span.text.contains(u' '));
}

/// Of the same length, with a letter for each character that must not change.
QString proseOf(const RichText &text)
{
    static const QRegularExpression address(R"((?:https?://|www\.)\S*[^\s"'.,;)]|`[^`]+`)");
    QString prose;
    for (const Span &span : text.spans())
        prose += staysAsTyped(span) ? QString(span.text.size(), u'x') : span.text;
    for (const QRegularExpressionMatch &match : address.globalMatch(QString(prose)))
        std::ranges::fill_n(prose.begin() + match.capturedStart(), match.capturedLength(), u'x');
    return prose;
}

/// By position in the text, what replaces the character there.
using Changes = std::map<qsizetype, QString>;

void setDashes(const QString &prose, Changes &changes)
{
    static const QRegularExpression spaced(R"((?<=\S )--?(?= \S))");
    // A range rises and stands alone, unlike most codes, dates and telephone numbers.
    static const QString startsAlone = R"((?<![\w.,:/#+-]))";
    static const QString followsNoCode = R"((?<!No\. |\p{Lu}\p{Lu} |\d |\) ))";
    static const QString number = R"(([1-9]\d{0,3}))";
    static const QString endsAlone = R"((?![\w/-]|[.,:]\d))";
    static const QRegularExpression range(startsAlone + followsNoCode + number + "(-)" + number
                                          + endsAlone);
    for (const QRegularExpressionMatch &match : spaced.globalMatch(prose)) {
        changes.insert_or_assign(match.capturedEnd() - 1, QString());
        changes.insert_or_assign(match.capturedStart(), "–");
    }
    for (const QRegularExpressionMatch &match : range.globalMatch(prose)) {
        const bool isTelephone = match.capturedLength(1) == 3 && match.capturedLength(3) == 4;
        if (match.capturedView(1).toInt() < match.capturedView(3).toInt() && !isTelephone)
            changes.insert_or_assign(match.capturedStart(2), "–");
    }
}

/// Only marks that pair up are quotation marks. So 5'-UTR and a 12" disc keep theirs.
void curlQuotes(const QString &prose, const Vocabulary &words, Changes &changes)
{
    static const QRegularExpression apostrophe(R"((?<=\p{L})'|(?<=\d)'(?=s\b)|(?<!\S)'(?=\d\d))");
    static const QRegularExpression outer(R"re((?<![\p{Latin}\d])"(?=\S)[^"]*(?<=\S)")re");
    static const QString opening = R"((?<![\p{L}\d])'(?=[^\s\d]))";
    static const QString wordsWithApostrophes = R"((?:[^']|(?<=\p{L})'(?=\p{L})){1,300})";
    static const QString closing = R"((?<=\S)'(?![\p{L}\d]))";
    static const QRegularExpression inner(opening + wordsWithApostrophes + closing);
    for (const QRegularExpressionMatch &match : apostrophe.globalMatch(prose))
        changes.insert_or_assign(match.capturedStart(), "’");
    for (const auto &[pairs, word] : {std::pair(&outer, "quotes"), {&inner, "innerQuotes"}}) {
        const QStringList marks = words.word(QString::fromLatin1(word)).split("%1");
        for (const QRegularExpressionMatch &match : pairs->globalMatch(prose)) {
            changes.insert_or_assign(match.capturedStart(), marks.first());
            changes.insert_or_assign(match.capturedEnd() - 1, marks.last());
        }
    }
}

} // namespace

RichText withFineTypography(const RichText &text, const Vocabulary &words)
{
    const auto hasPlainMark = [](const Span &span) {
        return span.text.contains(u'-') || span.text.contains(u'\'') || span.text.contains(u'"');
    };
    if (std::ranges::none_of(text.spans(), hasPlainMark))
        return text;
    const QString prose = proseOf(text);
    Changes changes;
    setDashes(prose, changes);
    if (prose.contains(u'\'') || prose.contains(u'"'))
        curlQuotes(prose, words, changes);
    return text.withCharactersReplaced(changes);
}

RichText withTies(const RichText &text)
{
    static const QString abbreviation = R"((?:pp?|S|[Vv]ol|Bd|[Nn][or]|p[aá]gs?|Dr|Prof)\.\K )";
    static const QString initial = R"(\p{Lu}\.\K (?=\p{Lu}))";
    static const QString term = R"(\p{Lu}\p{Ll}{2,13}\.?\K (?=(?:19|20)\d\d\b))";
    static const QString others = R"(et\K (?=al\b))";
    static const QString unit = R"(\d\K (?=(?:[KÅ%]|°C|[nµmck]m|[kMGT]?eV)(?!\w)))";
    static const QString citation = R"(\S\K (?=\[(?:\p{Lu}{0,3}\d+|[a-z])[\],]))";
    static const QRegularExpression tie(
        R"((?<![\p{L}\d])(?:)" + QStringList{abbreviation, initial, term, others}.join(u'|') + ")|"
        + unit + u'|' + citation);
    Changes changes;
    for (const QRegularExpressionMatch &match : tie.globalMatch(proseOf(text)))
        changes.insert_or_assign(match.capturedStart(), QChar(QChar::Nbsp));
    return text.withCharactersReplaced(changes);
}

RichText keptWhole(const RichText &text)
{
    constexpr qsizetype longest = 26;
    if (text.toString().size() > longest)
        return text;
    return text.restyled([](Span &span) { span.text.replace(u' ', QChar::Nbsp); });
}

} // namespace cursus
