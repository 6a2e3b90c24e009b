#include "base/plain_text.h"

#include <QRegularExpression>

namespace cursus {

QString folded(const QString &text)
{
    if (std::ranges::all_of(text, [](QChar c) { return c.unicode() < 0x80; }))
        return text.toLower();
    QString result = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    // Only the accents of alphabets go: in Indic scripts and Thai, marks are vowels.
    result.removeIf([](QChar c) { return c.unicode() >= 0x300 && c.unicode() <= 0x36f; });

    // Unicode has no decomposition for letters with a stroke.
    static constexpr QStringView stroked = u"øłđħı";
    static constexpr QStringView plain = u"oldhi";
    for (QChar &character : result) {
        if (character.unicode() < 0x80)
            continue;
        if (const qsizetype index = stroked.indexOf(character); index >= 0)
            character = plain[index];
    }
    return result.replace(u'ß', QLatin1StringView("ss"));
}

QString matchForm(const QString &text)
{
    QString result = folded(text);
    result.removeIf([](QChar c) {
        // A formula's plain form has these where other sources have a hyphen, or nothing.
        return c.isSpace() || (c.isPunct() && c != u'#') || c == u'−' || c == u'^';
    });
    return result;
}

QString joinFilled(const QStringList &parts, const QString &separator)
{
    QString joined;
    for (const QString &part : parts) {
        if (isBlank(part))
            continue;
        if (!joined.isEmpty())
            joined += separator;
        joined += part.trimmed();
    }
    return joined;
}

QStringList splitWords(const QString &line)
{
    static const QRegularExpression word(
        // 1: all that is in quotes, where a doubled quote stands for one.
        R"re(\s*(?:"((?:[^"]|"")*+)"\s*(?=[,;，、；\n]|$))re"
        // 2: all up to the next separator outside brackets.
        R"re(|((?:\([^()]*+\)|[^,;，、；\n])++)))re");
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(line)) {
        const QString text = match.hasCaptured(1) ? match.captured(1).replace("\"\"", "\"")
                                                  : match.captured(2).trimmed();
        if (!text.isEmpty())
            words.append(text);
    }
    return words;
}

QString joinWords(const QStringList &words)
{
    QStringList quoted;
    for (QString word : words) {
        const bool standsAlone = splitWords(word) == QStringList{word}
                                 && word.count(u'(') == word.count(u')') && !word.startsWith(u'"');
        quoted.append(standsAlone ? word : u'"' + word.replace(u'"', "\"\"") + u'"');
    }
    return quoted.join(", ");
}

QString romanNumeral(int number)
{
    static constexpr std::pair<int, QStringView> numerals[] = {
        {1000, u"M"}, {900, u"CM"}, {500, u"D"}, {400, u"CD"}, {100, u"C"}, {90, u"XC"}, {50, u"L"},
        {40, u"XL"},  {10, u"X"},   {9, u"IX"},  {5, u"V"},    {4, u"IV"},  {1, u"I"}};
    QString text;
    for (const auto &[worth, numeral] : numerals) {
        for (; number >= worth; number -= worth)
            text += numeral;
    }
    return text;
}

QString uniqueName(const QString &wanted, const QStringList &taken)
{
    QString name = wanted;
    for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number)
        name = QString("%1 (%2)").arg(wanted, QString::number(number));
    return name;
}

QString baseLanguageOf(const QString &language)
{
    return language.left(language.indexOf(u'-'));
}

} // namespace cursus
