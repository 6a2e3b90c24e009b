#include "cite/csl/names.h"

#include "base/plain_text.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace cursus::csl {

namespace {

/// A record keeps a dropping particle at the end of the given names: "Ludwig van".
std::pair<QString, QString> splitDroppingParticle(const QString &given)
{
    QStringList words = given.split(u' ', Qt::SkipEmptyParts);
    QStringList particles;
    while (words.size() > 1 && words.last().front().isLower() && words.first().front().isUpper())
        particles.prepend(words.takeLast());
    return {words.join(u' '), particles.join(u' ')};
}

/// With a space between, except after "d’" and "al-".
Output spaced(const QList<Output> &parts)
{
    Output output;
    for (const Output &part : parts) {
        if (!part.isEmpty() && !output.isEmpty()) {
            const QString last = output.last().span.text;
            if (last.isEmpty()
                || !(QStringView(u"’-").contains(last.back()) || last.back().isSpace()))
                output += literal(u" "_s);
        }
        output += part;
    }
    return output;
}

/// "Ph." keeps its letters, and "JRR" is three initials.
QStringList initialsOf(const QString &word, bool isAbbreviated)
{
    constexpr qsizetype mostJoinedInitials = 4;
    if (word.size() <= mostJoinedInitials
        && std::ranges::all_of(word, [](QChar c) { return c.isUpper(); }))
        return word.split(QString(), Qt::SkipEmptyParts);
    if (isAbbreviated && word.size() <= 2)
        return {word};
    const auto letter = std::ranges::find_if(word, [](QChar c) { return c.isLetter(); });
    if (letter == word.end())
        return {word};
    const auto afterAccents =
        std::find_if_not(letter + 1, word.end(), [](QChar c) { return c.isMark(); });
    return {QString(letter, afterAccents - letter)};
}

} // namespace

NameFormat::NameFormat(const Node *name, const Node *etAl, const QHash<QString, QString> &inherited,
                       const Locale &locale)
    : m_name(name)
    , m_etAl(etAl)
    , m_inherited(inherited)
    , m_locale(locale)
    , m_form(name && !name->form.isEmpty() ? name->form : inherited.value(u"name-form"_s))
    , m_delimiter(name && name->attributes.contains(u"delimiter"_s)
                      ? name->delimiter
                      : inherited.value(u"name-delimiter"_s, ", "))
{
    shortening = {option(u"et-al-min"_s).toInt(), option(u"et-al-use-first"_s).toInt(),
                  option(u"et-al-use-last"_s) == u"true"};
}

QString NameFormat::option(const QString &key, const QString &fallback) const
{
    const QString inherited = m_inherited.value(key, fallback);
    return m_name ? m_name->attributes.value(key, inherited) : inherited;
}

bool NameFormat::omits(const Names &names) const
{
    return option(u"et-al-use-first"_s) == u'0' && shortening.from > 0
           && names.size() >= shortening.from;
}

bool NameFormat::isInverted(const PersonName &name, qsizetype position) const
{
    const QString order = option(u"name-as-sort-order"_s);
    return name.literal.isEmpty() && (order == u"all" || (order == u"first" && position == 0));
}

bool NameFormat::delimiterPrecedes(const QString &key, bool followsSeveral,
                                   bool followsInverted) const
{
    const QString rule = option(key, "contextual");
    return rule == u"always" || (rule == u"contextual" && followsSeveral)
           || (rule == u"after-inverted-name" && followsInverted);
}

QString NameFormat::conjunction() const
{
    const QString form = option(u"and"_s);
    if (form == u"symbol")
        return u"&"_s;
    return form == u"text" ? m_locale.term(u"and"_s) : QString();
}

QString NameFormat::givenOf(const QString &given) const
{
    // A hyphen before the word, the word, and a full stop after it.
    static const QRegularExpression token(R"(([-‐]?)([^\s.\-‐]+)(\.?))");
    if (!m_inherited.contains(u"initialize-with"_s)
        && !(m_name && m_name->attributes.contains(u"initialize-with"_s)))
        return given;
    const QString after = option(u"initialize-with"_s);
    const bool initializes = option(u"initialize"_s) != u"false";
    // Most people give one name, such as "Ila".
    const auto isLowerCase = [](QChar c) { return c.isLower(); };
    if (initializes && given.size() > 1 && given.front().isUpper()
        && std::ranges::all_of(QStringView(given).sliced(1), isLowerCase))
        return QString(given.front() + after).trimmed();
    const bool keepsHyphen = option(u"initialize-with-hyphen"_s) != u"false";

    QString result;
    bool followsWord = false;
    for (const QRegularExpressionMatch &match : token.globalMatch(given)) {
        const QString word = match.captured(2);
        const bool isJoined = match.capturedLength(1) > 0 && !result.isEmpty();
        const bool isAbbreviated = match.capturedLength(3) > 0;
        const bool isLower = word.front().isLower();
        if (isJoined && isLower && initializes)
            continue;
        const bool staysWhole =
            (isLower && !result.isEmpty()) || (!initializes && !isAbbreviated && word.size() > 1);
        if (isJoined && (keepsHyphen || staysWhole))
            result = result.trimmed() + u'-';
        else if ((staysWhole || followsWord) && !result.isEmpty() && !result.back().isSpace())
            result += u' ';
        result += staysWhole ? word : initialsOf(word, isAbbreviated).join(after) + after;
        followsWord = staysWhole;
    }
    return result.trimmed();
}

const Decoration *NameFormat::decorationOfPart(const QString &which) const
{
    if (!m_name)
        return nullptr;
    for (const Node &namePart : m_name->children) {
        if (namePart[u"name"_s] == which)
            return &namePart.decoration;
    }
    return nullptr;
}

Output NameFormat::part(const QString &which, const QString &text) const
{
    const Output output = literal(QString(text).replace(u'\'', u'’'));
    const Decoration *own = decorationOfPart(which);
    return own ? decorated(output, {.look = own->look, .textCase = own->textCase}, true) : output;
}

Output NameFormat::affixed(const QString &which, const Output &output) const
{
    const Decoration *own = decorationOfPart(which);
    return own ? decorated(output, {own->prefix, own->suffix}, true) : output;
}

Output NameFormat::renderOne(const PersonName &name, bool inverts) const
{
    if (!name.literal.isEmpty() || name.family.isEmpty())
        return affixed(u"family"_s, part(u"family"_s, name.toString()));
    const Output particle = part(u"family"_s, name.particle);
    const Output family = part(u"family"_s, name.family);
    if (m_form == u"short")
        return affixed(u"family"_s, spaced({particle, family}));
    if (name.isFamilyFirst())
        return affixed(u"family"_s, family) + affixed(u"given"_s, part(u"given"_s, name.given));

    const auto [givenNames, droppingParticle] = splitDroppingParticle(name.given);
    const Output given = part(u"given"_s, givenOf(givenNames));
    const Output dropping = part(u"given"_s, droppingParticle);
    const Output suffix = literal(name.suffix);
    if (!inverts)
        return spaced({affixed(u"given"_s, given),
                       affixed(u"family"_s, spaced({dropping, particle, family, suffix}))});
    const bool demotes =
        option(u"demote-non-dropping-particle"_s, "display-and-sort") == u"display-and-sort";
    return joined({affixed(u"family"_s, demotes ? family : spaced({particle, family})),
                   affixed(u"given"_s, spaced({given, dropping, demotes ? particle : Output()})),
                   suffix},
                  option(u"sort-separator"_s, ", "));
}

Output NameFormat::render(const Names &names, const QStringList &substitutes) const
{
    const ShownNames shown(names, shortening);
    const QString beforeLast = conjunction();
    Output output;
    qsizetype previous = -1;
    bool followsInverted = false;
    for (const qsizetype index : shown.indexes) {
        if (index > previous + 1) {
            output += literal(m_delimiter + "… ");
        } else if (index > 0 && index == shown.indexes.last() && !shown.hasMore
                   && !beforeLast.isEmpty()) {
            const bool isDelimited =
                delimiterPrecedes(u"delimiter-precedes-last"_s, index > 1, followsInverted);
            output += joined(
                {literal(isDelimited ? m_delimiter : u" "_s), literal(beforeLast), literal(u" "_s)},
                {});
        } else if (index > 0) {
            output += literal(m_delimiter);
        }
        followsInverted = isInverted(names[index], index);
        previous = index;
        Output one = index < substitutes.size() ? literal(substitutes[index])
                                                : renderOne(names[index], followsInverted);
        if (m_name)
            one = decorated(one, {.look = m_name->decoration.look}, true);
        for (Piece &piece : one)
            piece.name = &names[index];
        output += one;
    }

    const QString more =
        m_locale.term(m_etAl ? m_etAl->attributes.value(u"term"_s, "et-al") : u"et-al"_s);
    if (shown.hasMore && !more.isEmpty()) {
        const bool isDelimited = delimiterPrecedes(u"delimiter-precedes-et-al"_s,
                                                   shown.indexes.size() > 1, followsInverted);
        output += literal(isDelimited ? m_delimiter : u" "_s);
        output += decorated(literal(more), m_etAl ? m_etAl->decoration : Decoration(), true);
    }
    return m_name ? decorated(output, {m_name->decoration.prefix, m_name->decoration.suffix}, true)
                  : output;
}

QString NameFormat::sortKey(const Names &names) const
{
    static const QRegularExpression article("^(?:an?|the) ",
                                            QRegularExpression::CaseInsensitiveOption);
    // As in pandoc, a family name alone sorts as it prints.
    const bool demotes =
        option(u"demote-non-dropping-particle"_s) != u"never" && m_form != u"short";
    QStringList words;
    for (const qsizetype index : ShownNames(names, shortening).indexes) {
        const PersonName &name = names[index];
        const auto [given, dropping] = splitDroppingParticle(name.given);
        words += {QString(name.literal).remove(article),
                  demotes ? name.family : name.particleAndFamily()};
        if (m_form != u"short")
            words += {dropping, demotes ? name.particle : QString(), givenOf(given), name.suffix};
    }
    return joinFilled(words, " ");
}

} // namespace cursus::csl
