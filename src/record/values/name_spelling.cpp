#include "record/values/name_spelling.h"

#include "base/plain_text.h"
#include "base/writing.h"
#include "record/values/typed_names.h"

#include <QRegularExpression>

#include <algorithm>

namespace cursus {

namespace {

/// Sources split "Van der Pell" in every possible way, so the particles are not compared.
QString withoutParticles(const QString &family)
{
    static const QRegularExpression particles(
        R"(^(?:(?:v[ao]n|de[lnrs]?|d[aiou]|dos|l[ae]|te[nr]|zu|della)\s+)+)",
        QRegularExpression::CaseInsensitiveOption);
    return family.contains(u' ') ? QString(family).remove(particles) : family;
}

QStringList wordsAndInitials(const QString &given)
{
    static const QRegularExpression gap(R"([\s.\-‐]+)");
    constexpr int mostJoinedInitials = 3;
    QStringList words;
    for (const QString &word : given.split(gap, Qt::SkipEmptyParts)) {
        const bool isInitials =
            word.size() <= mostJoinedInitials && word == word.toUpper() && word != word.toLower();
        words += isInitials ? folded(word).split(QString()) : QStringList{folded(word)};
    }
    words.removeAll(QString());
    return words;
}

/// People write more than their name into a header: "Ila Voss (she/her)", "Ila Voss PhD FRS",
/// "Ila Voss (林小雪)", "VOSS Ila", "Ilana “Ila” Voss". Gives the name alone, the one in a second
/// script, and the one with the nickname.
Names undecoratedFormsOf(const PersonName &name)
{
    static const QRegularExpression secondScript(
        R"((?<=[\p{Latin}.])[\s/|,(（]+((?:[^\P{L}\p{Latin}]+ ?)+)[)）]?(?=$|[\s,(]))");
    static const QRegularExpression latinAfter(
        R"(^([^\P{L}\p{Latin}][^\p{Latin}(（]*)[(（]?(\p{Latin}[^()（）]+)[)）]?$)");
    static const QRegularExpression aside(
        R"(\s*[(（\[][^()（）\[\]]*[)）\]]|,? \p{L}+(?:/\p{L}+)+$)");
    static const QRegularExpression honours(
        R"((?:,? (?:Ph\.? ?D|D\.?Phil|M\.?D|J\.?D|Ed\.?D|[BMD]\.?Sc|MBA|MPH|CSc|DrSc|[CM]Eng)"
        R"(|FRS[ACE]?|FBA|FREng|FMedSci|S?FHEA|FRC[PS]|FInstP|[OMCDK]BE)\.?)+$)");
    static const QRegularExpression capitalsFirst(
        R"(^(\p{Lu}[\p{Lu}'’ -]*\p{Lu}) (\p{Lu}\p{Ll}.*)$)");
    static const QRegularExpression nickname(R"( [“"‘(](\p{Lu}\p{Ll}+)[”"’)]( \p{L}.*)$)");
    constexpr qsizetype longestName = 200;
    const QString whole = name.toString().left(longestName);
    QString text = whole;
    Names forms;
    if (const auto match = latinAfter.match(text); match.hasMatch()) {
        forms.append({.literal = match.captured(1).trimmed()});
        text = match.captured(2);
    } else if (const auto second = secondScript.match(text); second.hasMatch()) {
        forms.append({.literal = second.captured(1).trimmed()});
        text.remove(second.capturedStart(), second.capturedLength());
    }
    if (const auto match = nickname.match(text); match.hasMatch()) {
        forms.append(parseName(match.captured(1) + match.captured(2).remove(honours)));
        text = text.first(match.capturedStart()) + match.captured(2);
    }
    text = parseTitledName(text.remove(aside).remove(honours)).name.toString();
    if (const auto match = capitalsFirst.match(text); match.hasMatch())
        forms.append({.given = match.captured(2), .family = match.captured(1)});
    if (text != whole)
        forms.append(parseName(text));
    return forms;
}

Names variantsOf(const PersonName &name)
{
    Names spellings{name};
    // "María García López" has two family names, which one line of text does not show.
    if (const QString last = name.given.section(u' ', -1);
        last != name.given && last.size() > 2 && !last.endsWith(u'.'))
        spellings.append({.given = name.given.section(u' ', 0, -2),
                          .family = last + u' ' + name.particleAndFamily()});

    static const std::pair<QChar, QString> umlauts[] = {
        {u'ä', "ae"}, {u'ö', "oe"}, {u'ü', "ue"}, {u'ø', "oe"}, {u'å', "aa"},
        {u'Ä', "Ae"}, {u'Ö', "Oe"}, {u'Ü', "Ue"}, {u'Ø', "Oe"}, {u'Å', "Aa"}};
    PersonName ascii = name;
    for (const auto &[letter, pair] : umlauts) {
        ascii.given.replace(letter, pair);
        ascii.family.replace(letter, pair);
    }
    if (ascii != name)
        spellings.append(ascii);
    return spellings;
}

/// Some sources give every name as one string.
PersonName inParts(const PersonName &name)
{
    return name.literal.isEmpty() ? name : parseName(name.literal);
}

bool isWrittenFamilyFirst(const PersonName &name)
{
    return !name.family.isEmpty() && isEastAsian(name.family.front().unicode());
}

} // namespace

Names spellingsOf(const PersonName &name)
{
    Names spellings = variantsOf(name);
    for (const PersonName &form : undecoratedFormsOf(name))
        spellings += variantsOf(form);
    return spellings;
}

QString NameSpelling::keyOf(const PersonName &name)
{
    const PersonName parts = inParts(name);
    const QString given = isWrittenFamilyFirst(parts) ? parts.given : QString();
    return matchForm(parts.literal + withoutParticles(parts.family) + given).remove(u'#');
}

NameSpelling::NameSpelling(const PersonName &name)
    : m_family(keyOf(name))
{
    const PersonName parts = inParts(name);
    m_given = isWrittenFamilyFirst(parts) ? QStringList() : wordsAndInitials(parts.given);
    m_suffix = matchForm(parts.suffix);
    m_isDouble = m_given.size() > 1 && parts.given.section(u' ', 0, 0).contains(u'-');
}

/// "Ila K." is like "Ila", "I." and "I. Karin", but not like "Ida" or "Ila M.".
NameSpelling::Likeness NameSpelling::likenessTo(const NameSpelling &other) const
{
    const QStringList &left = m_given;
    const QStringList &right = other.m_given;
    if (m_family.isEmpty() || m_family != other.m_family || left.isEmpty() != right.isEmpty()
        || (!m_suffix.isEmpty() && !other.m_suffix.isEmpty() && m_suffix != other.m_suffix))
        return Likeness::None;

    // "Xiao-Ming" is also written "Xiaoming".
    if (left.isEmpty()
        || (left.first().size() > 1 && left.join(QString()) == right.join(QString())))
        return Likeness::Full;
    // "Wei" is not short for "Wei-Ming", though "W." may be.
    const auto isHalf = [](const QStringList &given) {
        return given.size() == 1 && given.first().size() > 1;
    };
    if ((m_isDouble && isHalf(right)) || (other.m_isDouble && isHalf(left)))
        return Likeness::None;
    for (qsizetype i = 0; i < std::min(left.size(), right.size()); ++i) {
        const bool hasInitial = left[i].size() == 1 || right[i].size() == 1;
        if (hasInitial ? left[i].front() != right[i].front() : left[i] != right[i])
            return Likeness::None;
    }
    return left.first() == right.first() && left.first().size() > 1 ? Likeness::Full
                                                                    : Likeness::Initials;
}

} // namespace cursus
