#include "cite/csl/text_case.h"

#include <algorithm>

namespace cursus::csl {

namespace {

struct Word
{
    qsizetype start = 0;
    qsizetype size = 0;
    /// First in the text, or after a colon or the end of a sentence.
    bool beginsPhrase = false;
};

/// CSL 1.0.1's list, with the particles of names. Version 1.0.2 adds every long preposition, which
/// only Chicago wants in lower case, and which pandoc capitalises too.
bool isStopWord(const QString &word)
{
    static const QStringList words =
        QString("a about an and as at but by de down for from in into nor of on onto or over so "
                "the till to up van via von with yet")
            .split(u' ');
    return words.contains(word) || word.startsWith("l’") || word.startsWith("d’");
}

QList<Word> wordsOf(const QString &text)
{
    const auto isInWord = [&](qsizetype at) {
        return text[at].isLetterOrNumber() || text[at].isMark() || text[at] == u'’'
               || text[at] == u'\'';
    };
    QList<Word> words;
    bool beginsPhrase = true;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (!isInWord(i)) {
            beginsPhrase = beginsPhrase
                           || (QStringView(u":?!.").contains(text[i]) && i + 1 < text.size()
                               && text[i + 1].isSpace());
        } else if (!words.isEmpty() && words.last().start + words.last().size == i) {
            ++words.last().size;
        } else {
            words.append({i, 1, beginsPhrase});
            beginsPhrase = false;
        }
    }
    return words;
}

bool takesCapital(const QString &text, const QList<Word> &words, qsizetype index, TextCase textCase)
{
    const Word &word = words[index];
    const QString letters = text.sliced(word.start, word.size);
    if (letters != letters.toLower())
        return false;
    if (textCase == TextCase::CapitalizeAll)
        return true;
    if (textCase != TextCase::Title)
        return index == 0;
    // A single letter is a symbol, as in "k-means", and so is a Greek one in "β-lactam".
    if (letters.front().script() == QChar::Script_Greek)
        return false;
    return word.beginsPhrase
           || (word.size > 1 && (index == words.size() - 1 || !isStopWord(letters)));
}

} // namespace

void changeCase(Output &output, TextCase textCase)
{
    const QString whole = plainText(output);
    const bool isAllCapitals = textCase == TextCase::Sentence && whole == whole.toUpper();
    if (textCase == TextCase::Lower || textCase == TextCase::Upper || isAllCapitals) {
        for (Piece &piece : output) {
            if (!piece.span.keepCase && !piece.span.isFormula())
                piece.span.text = textCase == TextCase::Upper ? piece.span.text.toUpper()
                                                              : piece.span.text.toLower();
        }
        if (!isAllCapitals)
            return;
    }

    const QString text = plainText(output);
    const QList<Word> words = wordsOf(text);
    qsizetype next = 0;
    qsizetype start = 0;
    for (Piece &piece : output) {
        Span &span = piece.span;
        for (; next < words.size() && words[next].start < start + span.text.size(); ++next) {
            const bool isFixed = span.keepCase || span.superscript || span.subscript || span.code
                                 || span.smallCaps || span.isFormula();
            if (!isFixed && takesCapital(text, words, next, textCase)) {
                QChar &first = span.text[words[next].start - start];
                first = first.toTitleCase();
            }
        }
        start += span.text.size();
    }
}

} // namespace cursus::csl
