#include "cite/csl/finishing.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace cursus::csl {

namespace {

using Role = Piece::Role;

/// Of two signs that meet, which to drop.
enum class Drop { Neither, First, Second };

Drop dropOf(QChar first, QChar second)
{
    static const QStringList losesSecond{"!.", "!:", "?.", "?:", ":.", ";:", ";.",
                                         "..", "!!", "??", "::", ";;", ",,", "  "};
    static const QStringList losesFirst{":!", ":?", ";!", ";?", " ,", " ."};
    const bool isSpaceAfterSign = second == u' ' && first != u' ';
    if (isSpaceAfterSign || first.isLetterOrNumber() || second.isLetterOrNumber())
        return Drop::Neither;
    const std::array signs{first, second};
    const QStringView pair(signs);
    if (losesSecond.contains(pair))
        return Drop::Second;
    return losesFirst.contains(pair) ? Drop::First : Drop::Neither;
}

/// Settles a comma or a full stop that follows closing quotation marks. It is dropped if the
/// quotation ends in a sign that makes it needless. Otherwise it moves in front of the marks if the
/// locale says so.
void punctuateQuotes(Output &output, bool goesInside)
{
    Output result;
    result.reserve(output.size());
    // How many closing marks stand at the end of `result`.
    qsizetype closing = 0;
    for (Piece &piece : output) {
        QString &text = piece.span.text;
        while (closing > 0 && piece.variable.isEmpty()
               && (text.startsWith(u'.') || text.startsWith(u','))) {
            const QString end = result.value(result.size() - closing - 1).span.text.right(1);
            const bool isNeedless =
                end == u"?" || end == u"!" || end == text.first(1) || (goesInside && end == u",");
            if (!goesInside && !(isNeedless && text.startsWith(u'.')))
                break;
            if (!isNeedless)
                result.insert(result.size() - closing,
                              {.span = {text.first(1)}, .look = piece.look});
            text.removeFirst();
        }
        if (piece.role == Role::Text && text.isEmpty())
            continue;
        closing = piece.role == Role::CloseQuote ? closing + 1 : 0;
        result.append(std::move(piece));
    }
    output = std::move(result);
}

void setQuotationMarks(Output &output, const Locale &locale)
{
    int depth = 0;
    for (Piece &piece : output) {
        QString &text = piece.span.text;
        if (piece.role == Role::OpenQuote) {
            text = locale.term(depth % 2 == 0 ? u"open-quote"_s : u"open-inner-quote"_s);
            ++depth;
        } else if (piece.role == Role::CloseQuote) {
            --depth;
            text = locale.term(depth % 2 == 0 ? u"close-quote"_s : u"close-inner-quote"_s);
        } else if (piece.role == Role::Break) {
            text = " ";
        }
    }
}

void dropDoubledSigns(Output &output)
{
    // The texts since the last formula that are not empty.
    QList<QString *> before;
    for (Piece &piece : output) {
        if (piece.span.isFormula()) {
            before.clear();
            continue;
        }
        QString &text = piece.span.text;
        // The full stop that begins a title, as in ".NET", is the author's.
        const bool beginsWord =
            text.size() > 1 && text[0] == u'.' && text[1].isLetter() && !piece.variable.isEmpty();
        while (!before.isEmpty() && !text.isEmpty() && !beginsWord) {
            const Drop drop = dropOf(before.last()->back(), text.front());
            if (drop == Drop::Second)
                text.removeFirst();
            if (drop != Drop::First)
                break;
            before.last()->removeLast();
            if (before.last()->isEmpty())
                before.removeLast();
        }
        if (!text.isEmpty())
            before.append(&text);
    }
}

/// The "https://doi.org/" that a style writes before an identifier is part of its link.
void extendLinks(Output &output)
{
    static const QRegularExpression resolver(R"(https?://\S*$)");
    for (qsizetype i = 1; i < output.size(); ++i) {
        Piece &before = output[i - 1];
        if (output[i].span.link.isEmpty() || !before.variable.isEmpty())
            continue;
        const QString address = resolver.match(before.span.text).captured();
        before.span.text.chop(address.size());
        output[i].span.text.prepend(address);
    }
}

Span resolved(const Piece &piece)
{
    Span span = piece.span;
    span.italic = span.italic != piece.look.italic.value_or(false);
    span.bold = span.bold || piece.look.bold.value_or(false);
    span.superscript = span.superscript || piece.look.baseline == Look::Baseline::Superscript;
    span.subscript = span.subscript || piece.look.baseline == Look::Baseline::Subscript;
    span.smallCaps = span.smallCaps || piece.look.smallCaps.value_or(false);
    span.underline = span.underline || piece.look.underline.value_or(false);
    span.keepCase = false;
    return span;
}

} // namespace

Reference toReference(Output output, const Locale &locale)
{
    // Once while the quotation marks have no text, so that signs meet across them.
    dropDoubledSigns(output);
    punctuateQuotes(output, locale.option(u"punctuation-in-quote"_s));
    setQuotationMarks(output, locale);
    dropDoubledSigns(output);
    extendLinks(output);

    Reference reference;
    const PersonName *name = nullptr;
    for (const Piece &piece : std::as_const(output)) {
        if (piece.span.text.isEmpty())
            continue;
        if (reference.isEmpty() || piece.name != name
            || piece.variable != reference.last().variable)
            reference.append(
                {{}, piece.variable, piece.name ? std::optional(*piece.name) : std::nullopt});
        name = piece.name;
        reference.last().text += resolved(piece);
    }
    return reference;
}

} // namespace cursus::csl
