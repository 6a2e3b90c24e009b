#include "check/slips.h"

namespace cursus {

QStringList commonSlipsOf(const QString &word)
{
    QStringList slips;
    for (qsizetype i = 1; i + 1 < word.size(); ++i) {
        QString slip = word;
        if (word[i] == word[i + 1])
            slip.remove(i, 1);
        else
            std::swap(slip[i], slip[i + 1]);
        slips.append(slip);
    }
    for (qsizetype i = 1; i < word.size(); ++i)
        slips.append(QString(word).insert(i, word[i]));
    return slips;
}

QStringList slipsOf(const QString &word)
{
    constexpr QStringView vowels = u"aeiouyáàâäéèêíîóôöúü";
    constexpr QStringView consonants = u"bcdfghjklmnpqrstvwxzçñß";
    static const QString letters = vowels.toString() + consonants.toString();
    QStringList slips = commonSlipsOf(word);
    for (qsizetype i = 1; i + 1 < word.size(); ++i) {
        if (!vowels.contains(word[i]))
            continue;
        for (const QChar vowel : vowels)
            slips.append(QString(word).replace(i, 1, vowel));
    }
    for (qsizetype i = 1; i < word.size(); ++i) {
        for (const QChar letter : letters)
            slips.append(QString(word).insert(i, letter));
    }
    for (qsizetype i = 1; i + 1 < word.size(); ++i) {
        slips.append(QString(word).remove(i, 1));
        if (vowels.contains(word[i]))
            continue;
        for (const QChar consonant : consonants)
            slips.append(QString(word).replace(i, 1, consonant));
    }
    slips.removeDuplicates();
    slips.removeAll(word);
    // Dictionaries often have a rare word with -ise or with -ize, and not with both.
    slips.removeIf([&](const QString &slip) {
        return QString(slip).replace(u'z', u's') == QString(word).replace(u'z', u's');
    });
    return slips;
}

} // namespace cursus
