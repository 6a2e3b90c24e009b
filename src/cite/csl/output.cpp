#include "cite/csl/output.h"

#include "cite/csl/text_case.h"

#include <algorithm>

namespace cursus::csl {

namespace {

bool isWordCharacter(QChar character)
{
    return character.isLetterOrNumber() || character.isMark();
}

/// The positions of the quotation marks that pair up, with true for those that open.
QMap<qsizetype, bool> pairedQuotes(const QString &text)
{
    QMap<qsizetype, bool> marks;
    QList<qsizetype> open;
    const auto isDouble = [&](qsizetype at) { return QStringView(u"\"“”").contains(text[at]); };
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar mark = text[i];
        if (mark.isLetterOrNumber() || !QStringView(u"\"'“”‘’").contains(mark))
            continue;
        const QChar before = i > 0 ? text[i - 1] : QChar(u' ');
        const QChar after = i + 1 < text.size() ? text[i + 1] : QChar(u' ');
        const bool mayClose =
            mark != u'“' && mark != u'‘' && !before.isSpace() && !isWordCharacter(after);
        const bool mayOpen =
            mark != u'”' && mark != u'’' && !isWordCharacter(before) && !after.isSpace();
        if (mayClose && !open.isEmpty() && isDouble(open.last()) == isDouble(i)) {
            marks.insert(open.takeLast(), true);
            marks.insert(i, false);
        } else if (mayOpen) {
            open.append(i);
        }
    }
    return marks;
}

void inherit(Look &look, const Look &outer)
{
    look.italic = look.italic ? look.italic : outer.italic;
    look.bold = look.bold ? look.bold : outer.bold;
    look.smallCaps = look.smallCaps ? look.smallCaps : outer.smallCaps;
    look.underline = look.underline ? look.underline : outer.underline;
    look.baseline = look.baseline ? look.baseline : outer.baseline;
}

} // namespace

Output literal(const QString &text)
{
    return text.isEmpty() ? Output() : Output{{.span = {text}}};
}

Output variableText(const RichText &text, const QString &variable)
{
    QString masked;
    for (const Span &span : text.spans())
        masked += span.maskedText();
    const QMap<qsizetype, bool> quotes = pairedQuotes(masked);
    Output output;
    qsizetype start = 0;
    for (const Span &span : text.spans()) {
        qsizetype done = 0;
        const auto addUpTo = [&](qsizetype end) {
            if (end == done)
                return;
            output.append({.span = span, .variable = variable});
            if (!span.isFormula())
                output.last().span.text = span.text.sliced(done, end - done).replace(u'\'', u'’');
        };
        for (auto mark = quotes.lowerBound(start);
             mark != quotes.end() && mark.key() < start + span.text.size(); ++mark) {
            addUpTo(mark.key() - start);
            output.append({.role = *mark ? Piece::Role::OpenQuote : Piece::Role::CloseQuote,
                           .variable = variable});
            done = mark.key() - start + 1;
        }
        addUpTo(span.text.size());
        start += span.text.size();
    }
    return output;
}

Output joined(const QList<Output> &parts, const QString &delimiter)
{
    Output output;
    for (const Output &part : parts) {
        if (output.isEmpty()) {
            output = part;
        } else if (!part.isEmpty()) {
            if (!delimiter.isEmpty())
                output.append({.span = {delimiter}});
            output += part;
        }
    }
    return output;
}

Output decorated(Output output, const Decoration &decoration, bool isEnglish)
{
    if (output.isEmpty())
        return output;
    if (decoration.stripPeriods) {
        for (Piece &piece : output) {
            if (!piece.span.isFormula())
                piece.span.text.remove(u'.');
        }
    }
    if (decoration.textCase != TextCase::None
        && (isEnglish || decoration.textCase != TextCase::Title))
        changeCase(output, decoration.textCase);
    if (decoration.quotes) {
        output.prepend({.role = Piece::Role::OpenQuote});
        output.append({.role = Piece::Role::CloseQuote});
    }
    if (decoration.look != Look()) {
        for (Piece &piece : output)
            inherit(piece.look, decoration.look);
    }
    if (!decoration.prefix.isEmpty())
        output.prepend({.span = {decoration.prefix}});
    if (!decoration.suffix.isEmpty())
        output.append({.span = {decoration.suffix}});
    if (decoration.isBlock) {
        output.prepend({.role = Piece::Role::Break});
        output.append({.role = Piece::Role::Break});
    }
    return output;
}

QString plainText(const Output &output)
{
    QString text;
    for (const Piece &piece : output)
        text += piece.span.text;
    return text;
}

} // namespace cursus::csl
