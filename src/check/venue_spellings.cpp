#include "check/venue_spellings.h"

#include "base/plain_text.h"

#include <QHash>
#include <QRegularExpression>

namespace cursus {

namespace {

struct Word
{
    QString letters;
    bool hasStop = false;
};

QList<Word> wordsOf(const QString &venue)
{
    static const QRegularExpression word(R"(([\p{L}\p{N}+#]+)(\.?))");
    static const QStringList small{"the", "of",  "and", "for", "on",  "in",
                                   "de",  "der", "des", "und", "fur", "et"};
    QList<Word> words;
    for (const QRegularExpressionMatch &match : word.globalMatch(folded(venue))) {
        if (!small.contains(match.captured(1)))
            words.append({match.captured(1), match.capturedLength(2) > 0});
    }
    return words;
}

bool isNumber(const Word &word)
{
    static const QRegularExpression number(R"(\d|^[ivx]+$)");
    return word.letters.contains(number);
}

/// One letter is missing, or two have changed places. An ending is no slip: Gene is not Genes.
bool isSlip(const QString &shorter, const QString &longer)
{
    constexpr qsizetype fewestLetters = 6;
    const qsizetype at = std::ranges::mismatch(shorter, longer).in1 - shorter.begin();
    if (shorter.size() < fewestLetters || at == shorter.size())
        return false;
    QString mended = longer;
    if (shorter.size() < longer.size())
        mended.remove(at, 1);
    else if (at + 1 < mended.size())
        std::swap(mended[at], mended[at + 1]);
    return mended == shorter;
}

/// For two names of equally many words. They may differ by one slip only.
bool areOneVenue(const QList<Word> &left, const QList<Word> &right)
{
    bool hasSlip = false;
    for (qsizetype i = 0; i < left.size(); ++i) {
        const bool isLeftShorter = left[i].letters.size() < right[i].letters.size();
        const Word &shorter = isLeftShorter ? left[i] : right[i];
        const Word &longer = isLeftShorter ? right[i] : left[i];
        if (shorter.letters == longer.letters)
            continue;
        if (isNumber(shorter) || isNumber(longer))
            return false;
        // A last word of one letter names a series, as in Physical Review B.
        const bool mayBeCut =
            shorter.hasStop
            || (left.size() > 1 && shorter.letters.size() + 2 < longer.letters.size()
                && (shorter.letters.size() > 1 || i + 1 < left.size()));
        if (mayBeCut && longer.letters.startsWith(shorter.letters))
            continue;
        if (hasSlip || !isSlip(shorter.letters, longer.letters))
            return false;
        hasSlip = true;
    }
    return true;
}

} // namespace

QList<std::pair<QString, QString>> findRespellings(const QStringList &venues)
{
    constexpr qsizetype mostTried = 64;
    QHash<QString, QList<std::pair<QString, QList<Word>>>> byInitials;
    QList<std::pair<QString, QString>> pairs;
    for (const QString &venue : venues) {
        const QList<Word> words = wordsOf(venue);
        QString initials;
        for (const Word &word : words)
            initials += isNumber(word) ? word.letters : word.letters.left(1);
        auto &earlier = byInitials[initials];
        const auto found = std::ranges::find_if(earlier, [&](const auto &other) {
            return other.second.size() == words.size() && areOneVenue(other.second, words);
        });
        if (found != earlier.end())
            pairs.append({venue, found->first});
        else if (!words.isEmpty() && earlier.size() < mostTried)
            earlier.append({venue, words});
    }
    return pairs;
}

} // namespace cursus
