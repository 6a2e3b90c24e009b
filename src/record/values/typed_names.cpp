#include "record/values/typed_names.h"

#include "base/plain_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace cursus {
namespace {

bool matches(const QRegularExpression &pattern, const QString &text)
{
    return pattern.match(text).hasMatch();
}

bool isSuffix(const QString &word)
{
    static const QRegularExpression suffix(R"(^(?:[JS]n?r\.?|II|III|IV|2nd|3rd|4th)[*†‡§]*$)");
    return matches(suffix, word);
}

bool isInitials(const QString &text)
{
    static const QRegularExpression initials(
        R"(^(?:(?:\p{Lu}\.[ -]?)*\p{Lu}\.?|\p{Lu}{2})[*†‡§]*$)");
    return matches(initials, text);
}

bool isParticle(const QString &word)
{
    return word.front().isLower();
}

bool isGroup(const QString &text)
{
    static const QRegularExpression group(
        R"(\b(?:Collaboration|Consortium|Group|Team|Committee|Society|Network|Project|et al)\b)");
    return matches(group, text);
}

/// True for "Voss" and "van der Pell".
bool isFamilyAlone(const QString &text)
{
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    return !words.isEmpty() && std::all_of(words.begin(), words.end() - 1, isParticle);
}

void setFamily(PersonName &name, QStringList words)
{
    QStringList particles;
    while (words.size() > 1 && isParticle(words.first()))
        particles.append(words.takeFirst());
    name.particle = particles.join(u' ');
    name.family = words.join(u' ');
}

/// Knows only the commonest family names of China, Korea and Japan.
bool isEastAsianFamily(const QString &word)
{
    static const QString single = "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何林罗羅高郑鄭"
                                  "梁谢謝宋唐许許韩韓邓鄧冯馮曹彭曾"
                                  "肖田董潘袁蔡蒋余于杜叶葉程魏苏蘇吕丁任卢姚沈钟姜崔谭陆范汪廖김이"
                                  "박최정강조윤장임한오서신권황안송류전홍";
    static const QStringList longer = QString("佐藤 鈴木 高橋 田中 伊藤 渡辺 山本 中村 小林 加藤 "
                                              "吉田 山田 佐々木 山口 松本 井上 木村 斎藤 "
                                              "清水 山崎 池田 橋本 阿部 石川 山下 中島 石井 小川 "
                                              "前田 岡田 長谷川 藤田 後藤 近藤 村上 欧阳")
                                          .split(u' ');
    return word.size() == 1 ? single.contains(word) : longer.contains(word);
}

void setFromWords(PersonName &name, QStringList words)
{
    // Such a name is written family first, unless a Western tool has turned it round.
    if (const PersonName asWritten{.given = words.last(), .family = words.first()};
        words.size() == 2 && asWritten.isFamilyFirst()) {
        const bool isTurned = isEastAsianFamily(words.last()) && !isEastAsianFamily(words.first());
        name.family = isTurned ? words.last() : words.first();
        name.given = isTurned ? words.first() : words.last();
        return;
    }
    if (words.size() > 2 && isSuffix(words.last()))
        name.suffix = words.takeLast();
    if (isInitials(words.last()) && !words.last().contains(u'.') && !isInitials(words.first())) {
        name.given = words.takeLast();
        setFamily(name, words);
        return;
    }
    // A name typed all in lower case has no particles to find.
    const auto family = isParticle(words.first())
                            ? words.end() - 1
                            : std::find_if(words.begin() + 1, words.end() - 1, isParticle);
    name.given = QStringList(words.begin(), family).join(u' ');
    setFamily(name, QStringList(family, words.end()));
}

/// Splits outside braces only.
QStringList split(const QString &line, const QRegularExpression &separatorOrBraces)
{
    QStringList parts;
    qsizetype from = 0;
    for (const QRegularExpressionMatch &match : separatorOrBraces.globalMatch(line)) {
        if (match.capturedView().startsWith(u'{'))
            continue;
        parts.append(line.sliced(from, match.capturedStart() - from).trimmed());
        from = match.capturedEnd();
    }
    parts.append(line.sliced(from).trimmed());
    parts.removeAll(QString());
    return parts;
}

/// Commas stand between names, but also inside "Voss, I." and "Teo Pell, Jr.".
QStringList splitAtCommas(const QString &text)
{
    static const QRegularExpression comma(R"(\{[^{}]*\}|[,，、])");
    const QStringList parts = split(text, comma);
    const bool isOneInverted = parts.size() - std::ranges::count_if(parts, isSuffix) == 2
                               && isFamilyAlone(parts.first()) && !isGroup(text)
                               && !text.contains(u'{')
                               && parts.first().front().script() != QChar::Script_Han;
    if (isOneInverted)
        return {text};

    QStringList names;
    for (const QString &part : parts) {
        if (!names.isEmpty() && (isInitials(part) || isSuffix(part)))
            names.last() += ", " + part;
        else
            names.append(part);
    }
    return names;
}

QString toTypedText(const PersonName &name)
{
    const QString marks = name.markSigns();
    const QString inverted =
        joinFilled({joinFilled({name.particle, name.family}, " "), name.suffix, name.given}, ", ");
    PersonName wanted = name;
    wanted.owner.reset();
    for (const QString &form : {name.toString(), inverted}) {
        if (parseNames(form + marks + u';') == Names{wanted})
            return form + marks;
    }
    return u'{' + name.toString() + u'}' + marks;
}

} // namespace

PersonName parseName(const QString &text)
{
    PersonName name;
    name.equalContribution = text.contains(u'*');
    name.corresponding = text.contains(u'†');
    name.student = text.contains(u'‡');
    name.presenter = text.contains(u'§');
    const QString unmarked =
        QString(text).remove(u'*').remove(u'†').remove(u'‡').remove(u'§').simplified();

    if (unmarked.startsWith(u'{') && unmarked.endsWith(u'}')) {
        name.literal = unmarked.sliced(1, unmarked.size() - 2);
        return name;
    }
    QStringList parts;
    for (const QString &part : unmarked.split(u',')) {
        if (!parts.isEmpty() && name.suffix.isEmpty() && isSuffix(part.trimmed()))
            name.suffix = part.trimmed();
        else if (!isBlank(part))
            parts.append(part.trimmed());
    }
    const QStringList words = parts.value(0).split(u' ');
    if (isGroup(unmarked) || parts.size() > 2 || (parts.size() < 2 && words.size() < 2)) {
        name.suffix.clear();
        name.literal = unmarked;
    } else if (parts.size() == 2) {
        name.given = parts.last();
        setFamily(name, words);
    } else {
        setFromWords(name, words);
    }
    return name;
}

PersonName parseNameAsWritten(const QString &text)
{
    const PersonName name = parseName(text);
    return name.toString() == text.simplified() ? name : PersonName{.literal = text.simplified()};
}

Names parseNames(const QString &line)
{
    static const QRegularExpression between(R"(\{[^{}]*\}|[;\n]|\s(?:and|&)\s|\s(?=et al\b))");
    // As a reference has it after its editors' names.
    static const QRegularExpression editors(
        R"((?:, (?:eds?|Hrsg|Hg)\.| \((?:[Ee]ds?|Hrsg|Hg)\.?\))\.?\s*$)");
    Names names;
    for (const QString &group : split(QString(line).remove(editors), between)) {
        // With semicolons between the names, one comma can only be inside a name.
        if (line.contains(u';') && group.count(u',') == 1) {
            names.append(parseName(group));
            continue;
        }
        for (const QString &text : splitAtCommas(group))
            names.append(parseName(text));
    }
    return names;
}

Names parseEditedNames(const QString &line, const Names &before)
{
    QHash<QString, PersonName> corrected;
    for (const PersonName &name : before)
        corrected.insert(name.toString() + name.markSigns(), name);
    Names names = parseNames(line);
    for (PersonName &name : names) {
        if (name.literal.isEmpty())
            name = corrected.value(name.toString() + name.markSigns(), name);
    }
    return names;
}

QString toTypedText(const Names &names)
{
    QStringList parts;
    Names wanted = names;
    for (PersonName &name : wanted) {
        name.owner.reset();
        parts.append(toTypedText(name));
    }
    if (const QString line = parts.join(", "); parseNames(line) == wanted)
        return line;
    return parts.size() == 1 ? parts.first() + u';' : parts.join("; ");
}

TitledName parseTitledName(const QString &text)
{
    static const QRegularExpression form(
        // 1: the titles before the name, and 2: the name.
        R"(^((?:(?:Dr|Prof|Professor|Doctor|Mr|Mrs|Ms|Mx|Sir|Dame|Rev|PD|(?:Dr|Dipl)\.-Ing)\.?\s+)"
        R"(|(?:Ing|Mgr|Mag|[Dd]oc|prof|Dott|Dra|Ir|(?:RN|MU|Ph|JU)Dr)\.\s+)"
        R"(|(?:rer|nat|med|phil|habil)\.\s*)*)(.+?))"
        // 3: short words with several capitals, each after a comma, other than "II" to "IV".
        R"(((?:,\s*(?!III?\b|IV\b)(?=[\p{L}.]*\p{Lu}[\p{L}.]*\p{Lu})[\p{L}.]{2,8})*)$)");
    constexpr int longestName = 200;
    const QString simple = text.simplified();
    const QRegularExpressionMatch match = form.match(simple.left(longestName));
    if (simple.size() > longestName || !match.hasMatch())
        return {.name = {.literal = simple}};

    const QString untitled = match.captured(2);
    const PersonName name =
        untitled.contains(u',') ? parseName(untitled) : parseNameAsWritten(untitled);
    return {match.captured(1).trimmed(), name, match.captured(3).mid(1).trimmed()};
}

} // namespace cursus
