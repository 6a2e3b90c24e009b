#include "reading/pdf/glyph_words.h"

#include <QRegularExpression>

namespace cursus::reading {
namespace {

/// TeX's oldest fonts draw an accent as a glyph of its own, over or under its letter.
void composeAccents(QList<Glyph> &glyphs)
{
    constexpr QStringView spacing = u"`´ˆ˜¯˘˙¨˚˝ˇ¸˛";
    constexpr QStringView combining =
        u"\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328";
    for (qsizetype i = 0; i < glyphs.size(); ++i) {
        const qsizetype accent = glyphs[i].text.size() == 1 ? spacing.indexOf(glyphs[i].text) : -1;
        const double middle = (glyphs[i].left + glyphs[i].right) / 2;
        for (const qsizetype near : {i + 1, i - 1}) {
            if (accent < 0 || near < 0 || near >= glyphs.size())
                continue;
            Glyph &letter = glyphs[near];
            if (letter.text.size() == 1 && letter.text[0].isLetter() && middle > letter.left
                && middle < letter.right) {
                letter.text = letter.text.replace(u'ı', u'i') + combining[accent];
                glyphs[i].font = nullptr;
                break;
            }
        }
    }
    glyphs.removeIf([](const Glyph &glyph) { return !glyph.font; });
}

QString cleanText(const Glyph &glyph)
{
    QString text;
    for (const QChar letter : glyph.text) {
        const bool isLigature = letter >= u'\ufb00' && letter <= u'\ufb06';
        const bool isRadical = letter >= u'\u2f00' && letter <= u'\u2fdf';
        if (isLigature || isRadical)
            text += QString(letter).normalized(QString::NormalizationForm_KC);
        else if (letter == QChar::SoftHyphen || letter == u'\u2010' || letter == u'\u2011')
            text += u'-';
        else if (letter.isSpace())
            text += u' ';
        else if (letter.isPrint() || letter.isSurrogate())
            text += letter;
    }
    return text.remove(QChar::ReplacementCharacter);
}

bool isIcon(const Glyph &glyph)
{
    return glyph.font->hasIcons || glyph.text.startsWith("\\fa")
           || (glyph.text.size() == 1 && glyph.text[0].category() == QChar::Other_PrivateUse);
}

QString linkAt(const Glyph &glyph, const QList<LinkArea> &links)
{
    const QPointF middle((glyph.left + glyph.right) / 2, glyph.baseline - (glyph.size / 4));
    const auto found = std::ranges::find_if(
        links, [&](const LinkArea &link) { return link.area.contains(middle); });
    return found == links.end() ? QString() : found->target;
}

/// "E D U C A T I O N", whose letters are all equally far apart, is one word.
void joinSpacedLetters(Words &words)
{
    constexpr qsizetype fewestLetters = 5;
    const auto isLetter = [&](qsizetype i) {
        const QString text = words[i].text.toString();
        return text.size() == 1 && text[0].isLetter() && text[0].script() == QChar::Script_Latin;
    };
    const auto gapBefore = [&](qsizetype i) {
        return (words[i].left - words[i - 1].right) / words[i].size;
    };
    for (qsizetype start = 0, end = 0; start < words.size(); start = std::max(end, start + 1)) {
        double narrowest = 1;
        for (end = start; end < words.size() && isLetter(end); ++end) {
            if (end == start)
                continue;
            if (gapBefore(end) < 0 || gapBefore(end) > 1.5)
                break;
            narrowest = std::min(narrowest, gapBefore(end));
        }
        for (qsizetype i = start + 1; i < end && end - start >= fewestLetters; ++i) {
            if (gapBefore(i) < narrowest + 0.15)
                words[i - 1].right = words[i].left;
        }
    }
}

/// XeTeX says "i" for a small capital I, which leaves "EDUCATiON".
void mendSmallCapitals(Words &words)
{
    static const QRegularExpression form(R"(^\W*(?=\w{5})[A-Z]{2,}(?:i[A-Z]+)+\W*$)");
    static const QRegularExpression capitals(R"(^\W*[A-Z][A-Zi]+\W*$)");
    QHash<QString, int> damaged;
    for (const Word &word : std::as_const(words))
        damaged[word.face] += word.text.toString().contains(form) ? 1 : 0;
    for (Word &word : words) {
        if (damaged.value(word.face) < 2 || word.text.spans().size() > 1
            || !word.text.toString().contains(capitals))
            continue;
        Span span = word.text.spans().first();
        span.text = span.text.toUpper();
        word.text = span;
    }
}

void extendWord(Word &word, const Glyph &glyph, Span span)
{
    const double rise = (word.baseline - glyph.baseline) / std::max(word.size, glyph.size);
    const bool isSmall = glyph.size < 0.9 * word.size;
    span.superscript = isSmall && rise > 0.15;
    span.subscript = isSmall && rise < -0.1;
    word.text += span;
    word.right = std::max(word.right, glyph.right);
    if (glyph.size > 1.1 * word.size) {
        word.size = glyph.size;
        word.baseline = glyph.baseline;
    }
}

/// Some programs make bold by drawing a glyph twice.
bool repeatsLastGlyph(const Word &word, const Glyph &glyph, const QString &text)
{
    const double em = std::max(word.size, glyph.size);
    return glyph.right < word.right + (0.06 * em) && glyph.left < word.right - (0.15 * em)
           && word.text.spans().last().text.endsWith(text);
}

bool isOnLineOf(const Word &word, const Glyph &glyph)
{
    const double em = std::max(word.size, glyph.size);
    return std::abs(word.baseline - glyph.baseline) < 0.6 * em
           && glyph.left > word.left - (0.2 * em);
}

} // namespace

Words wordsOf(QList<Glyph> glyphs, const QList<LinkArea> &links)
{
    constexpr double narrowestSpace = 0.13;
    composeAccents(glyphs);
    Words words;
    bool isAfterSpace = true;
    for (const Glyph &glyph : std::as_const(glyphs)) {
        const QString text = cleanText(glyph);
        Word *last = words.isEmpty() ? nullptr : &words.last();

        const double em = last ? std::max(last->size, glyph.size) : glyph.size;
        const bool isOnLine = last && isOnLineOf(*last, glyph);
        if (isIcon(glyph)) {
            const bool isDingbat = glyph.font->name.contains("ding", Qt::CaseInsensitive);
            if (!isOnLine && isDingbat)
                words.append({QString("•"), glyph.left, glyph.right, glyph.baseline, glyph.size});
            isAfterSpace = true;
            continue;
        }
        if (text.trimmed().isEmpty()) {
            isAfterSpace =
                isAfterSpace || (!text.isEmpty() && glyph.right - glyph.left > 0.05 * em);
            continue;
        }
        if (isOnLine && repeatsLastGlyph(*last, glyph, text))
            continue;

        Span span{.text = text,
                  .bold = glyph.isBold,
                  .italic = glyph.isItalic,
                  .link = linkAt(glyph, links)};
        // Some designs set a smaller text right after the name, with no space.
        const bool isOtherText =
            last && glyph.size < 0.5 * last->size && last->text.toString().size() > 2;
        if (isOnLine && !isAfterSpace && !isOtherText
            && glyph.left - last->right < narrowestSpace * em) {
            extendWord(*last, glyph, span);
        } else {
            // After a space, the two are apart however close they stand.
            const double left =
                isOnLine ? std::max(glyph.left, last->right + (0.06 * em)) : glyph.left;
            words.append({span, left, glyph.right, glyph.baseline, glyph.size,
                          glyph.font->name + QString::number(glyph.colour, 16), glyph.colour});
        }
        isAfterSpace = false;
    }
    joinSpacedLetters(words);
    mendSmallCapitals(words);
    for (Word &word : words) {
        word.text = word.text.restyled(
            [](Span &span) { span.text = span.text.normalized(QString::NormalizationForm_C); });
    }
    return words;
}

} // namespace cursus::reading
