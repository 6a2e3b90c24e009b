#include "reading/references/reference_words.h"

#include "base/plain_text.h"
#include "reading/text/lexicon.h"
#include "reading/text/patterns.h"

namespace cursus::reading {
namespace {

/// "Aaa" for "Voss", "A.," for "I.,", "(00)." for "(2020)."
QString shapeOf(const QString &word)
{
    QString shape;
    for (const QChar c : word) {
        QChar sign = c.isDigit() ? u'0' : c;
        if (c.isLetter())
            sign = c.isUpper() ? u'A' : u'a';
        if (!shape.endsWith(QString(2, sign)) && !QStringView(u"*†‡§").contains(c))
            shape += sign;
    }
    return shape.size() > 8 ? shape.left(4) + shape.right(4) : shape;
}

ReferenceWord::Joint jointBetween(const ReferenceWord &before, const ReferenceWord &word)
{
    using enum ReferenceWord::Joint;
    const QString &text = before.text;
    const bool endsQuote =
        QStringView(u"\"”’»").contains(text.back())
        || (text.size() > 1 && QStringView(u"\"”’»").contains(text[text.size() - 2])
            && text.back().isPunct());
    if (word.isAfterBreak || endsQuote || before.isItalic != word.isItalic
        || QStringView(u"\"“‘«„").contains(word.text.front()))
        return Break;
    if (text.endsWith(u'.') && text.size() <= 5 && text.front().isUpper())
        return Initial;
    if (QStringView(u".?!").contains(text.back()))
        return Stop;
    if (QStringView(u",;").contains(text.back()))
        return Comma;
    if (text.endsWith(u':') || text == u'-' || text == u'–')
        return Colon;
    const bool changesKind = text.back().isDigit() != word.text.front().isDigit();
    return text.endsWith(u')') || text.endsWith(u']') || word.text.startsWith(u'(') || changesKind
               ? Bracket
               : Space;
}

/// What has been passed on the way to a word.
struct Progress
{
    bool isInQuotes = false;
    bool isInBrackets = false;
    bool hasHadQuotes = false;
    bool hasHadYear = false;
    bool hasHadIn = false;
    bool hasHadItalics = false;
    int stops = 0;
    int lowerCaseWords = 0;
};

QString flag(const char *name, bool value)
{
    return QLatin1StringView(name) + (value ? u'1' : u'0');
}

/// The first few are seen by the neighbours too. Their names and their order are those of the
/// trained model, which must be trained again after any change.
QStringList ownFeaturesOf(const ReferenceWord &word, Progress &progress)
{
    static const QRegularExpression year = exactCase(R"((?<!\d)(?:1[5-9]|20)\d\d(?!\d))");
    static const QRegularExpression closingQuote = exactCase(R"(["”’»“'][.,;:]?$)");
    const QString &text = word.text;
    QString core = matchForm(text);
    std::ranges::replace_if(core, [](QChar c) { return c.isDigit(); }, u'0');
    const bool isYear = text.contains(year);
    progress.isInQuotes = progress.isInQuotes || QStringView(u"\"“‘«„").contains(text.front());
    progress.isInBrackets = progress.isInBrackets || text.front() == u'(' || text.front() == u'[';
    const QString end = text.back().isLetterOrNumber() ? QString() : text.right(1);
    const QString kind = flag("", isEvent(text)) + flag("", isJournal(text))
                         + flag("", isOrganization(text)) + flag("", isRegion(core));
    const QStringList features{"w=" + core,
                               "s=" + shapeOf(text),
                               "e=" + end,
                               flag("i=", word.isItalic) + flag("b=", word.isBold),
                               flag("y=", isYear),
                               flag("t=", word.isAfterBreak),
                               "k=" + kind,
                               flag("q=", progress.isInQuotes) + flag("h=", progress.hasHadQuotes),
                               flag("p=", progress.isInBrackets),
                               "pre=" + core.left(3),
                               "suf=" + core.right(3),
                               "stops=" + QString::number(std::min(progress.stops, 4)),
                               "lower=" + QString::number(std::min(progress.lowerCaseWords, 3)),
                               flag("year=", progress.hasHadYear),
                               flag("in=", progress.hasHadIn),
                               flag("italics=", progress.hasHadItalics)
                                   + flag("i=", word.isItalic)};
    if (text.size() > 1 && text.contains(closingQuote)) {
        progress.hasHadQuotes = progress.hasHadQuotes || progress.isInQuotes;
        progress.isInQuotes = false;
    }
    progress.isInBrackets = progress.isInBrackets && !text.contains(u')') && !text.contains(u']');
    progress.stops += (end == u'.' || end == u'?') && core.size() > 2 ? 1 : 0;
    progress.lowerCaseWords += text.front().isLower() && core.size() > 3 ? 1 : 0;
    progress.hasHadYear = progress.hasHadYear || isYear;
    progress.hasHadIn = progress.hasHadIn || text == "In" || text == "In:" || text == "in:";
    progress.hasHadItalics = progress.hasHadItalics || word.isItalic;
    return features;
}

/// For each word, how many there are between the punctuation before it and that after it. A name
/// has two or three, and a title more.
QList<int> phraseLengthsOf(const QList<ReferenceWord> &words)
{
    QList<int> lengths;
    for (qsizetype i = 0; i < words.size(); ++i) {
        const QString &text = words[i].text;
        const bool isInitial = text.size() == 2 && text.front().isUpper();
        const bool ends = i + 1 == words.size() || words[i + 1].isAfterBreak
                          || words[i + 1].text == "and"
                          || (!isInitial && QStringView(u".,;:?”").contains(text.back()));
        if (ends) {
            const qsizetype count = i + 1 - lengths.size();
            lengths.insert(lengths.size(), count, int(std::min<qsizetype>(count, 7)));
        }
    }
    return lengths;
}

} // namespace

QList<ReferenceWord> referenceWordsOf(const RichText &reference)
{
    QList<ReferenceWord> words;
    qsizetype at = 0;
    bool isInWord = false;
    bool isAfterBreak = false;
    for (const Span &span : reference.spans()) {
        for (const QChar c : span.maskedText()) {
            if (!c.isSpace() && !isInWord) {
                words.append({.start = at, .isAfterBreak = isAfterBreak});
                isAfterBreak = false;
            }
            isInWord = !c.isSpace();
            isAfterBreak = isAfterBreak || c == u'\t' || c == u'\n';
            if (isInWord)
                words.last().text += c;
            // A sign by itself, as in "Snow & Ice", has a style too.
            if (c.isLetterOrNumber() || (isInWord && words.last().text.size() == 1)) {
                words.last().isItalic = span.italic;
                words.last().isBold = span.bold;
            }
            ++at;
        }
    }
    for (qsizetype i = 1; i < words.size(); ++i)
        words[i].joint = jointBetween(words[i - 1], words[i]);
    return words;
}

QList<QStringList> featuresOf(const QList<ReferenceWord> &words)
{
    constexpr qsizetype seenFromNext = 7;
    constexpr qsizetype seenFromFurther = 3;
    // Where ownFeaturesOf() has these.
    constexpr qsizetype shape = 1;
    constexpr qsizetype lastSign = 2;
    constexpr qsizetype style = 3;
    Progress progress;
    QList<QStringList> own;
    for (const ReferenceWord &word : words)
        own.append(ownFeaturesOf(word, progress));
    const QList<int> lengths = phraseLengthsOf(words);

    QList<QStringList> all;
    for (qsizetype i = 0; i < words.size(); ++i) {
        QStringList features = own[i];
        const QString before = i > 0 ? own[i - 1][lastSign] : QString("start");
        const QString length = "n=" + QString::number(lengths[i]);
        features << "bias" << "at=" + QString::number(10 * i / words.size())
                 << before + own[i][shape] << length << before + length;
        if (i > 0)
            features << own[i - 1][style] + own[i][style] << own[i - 1][shape] + own[i][shape];
        for (const int offset : {-2, -1, 1, 2}) {
            const QString place = QString::number(offset);
            const QStringList seen =
                own.value(i + offset, {"edge"})
                    .mid(0, std::abs(offset) == 1 ? seenFromNext : seenFromFurther);
            for (const QString &feature : seen)
                features.append(place + feature);
        }
        all.append(features);
    }
    return all;
}

} // namespace cursus::reading
