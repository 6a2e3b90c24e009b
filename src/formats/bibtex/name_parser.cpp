#include "formats/bibtex/name_parser.h"

#include "base/plain_text.h"
#include "formats/bibliography/record.h"
#include "formats/bibtex/braces.h"
#include "maths/node.h"
#include "record/values/typed_names.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace cursus::bibtex {

namespace {

/// The words of a name, in the parts that its commas make.
using Parts = QList<QStringList>;

/// Splits outside braces into words, with each comma as a word of its own.
QStringList wordsOf(const QString &field)
{
    QStringList words{QString()};
    int depth = 0;
    // The space in "K\H ov\'ari" ends a command, not a word.
    enum class After { Text, Backslash, Command } after = After::Text;
    for (const QChar character : field) {
        depth = std::max(depth + depthChangeOf(character), 0);
        const bool isGap = character.isSpace() ? after != After::Command
                                               : character == u'~' && after != After::Backslash;
        const bool mayPart = depth == 0 && after != After::Backslash;
        if (mayPart && character == u',')
            words << "," << QString();
        else if (mayPart && character == u';' && !words.last().contains(u'&'))
            words << "and" << QString();
        else if (depth == 0 && isGap)
            words << QString();
        else
            words.last() += character;

        if (character == u'\\')
            after = After::Backslash;
        else if (after != After::Text && character.isLetter())
            after = After::Command;
        else
            after = After::Text;
    }
    words.removeAll(QString());
    return words;
}

/// "Gro\ss and Voss" has a command at the end of a word, so that its space does part two words.
QString withCommandsClosed(QString field)
{
    static const QRegularExpression beforeWord(R"((\\(?:ss|ae|oe|aa|[oli]))(?= (?:and |\p{Lu})))");
    return field.contains(u'\\') ? field.replace(beforeWord, R"(\1{})") : field;
}

/// People set their own name in bold or in colour, and DBLP numbers namesakes.
QString withoutDecoration(QString field)
{
    static const QRegularExpression emphasis(
        // A command with the name as its last argument,
        R"((?:\\(?:textbf|textit|emph|underline|textsc|uline|ul|hl|mkbibbold)"
        R"(|(?:textcolor|colorbox|href)(?:\[\w+\])?\{[^{}]*\})\s*\{)"
        // or a group that begins with a declaration.
        R"(|\{\\(?:(?:bf|bfseries|it|itshape|em|sc|scshape)\s+|color(?:\[\w+\])?\{[^{}]*\}\s*)))"
        // The name, in which braces pair up.
        R"(((?:[^{}]++|\{(?1)\})*+)\})");
    static const QRegularExpression number(R"( \d{4}(?= and |$))");
    constexpr int deepest = 4;
    for (int depth = 0; depth < deepest && field.contains(u'\\'); ++depth)
        field.replace(emphasis, R"(\1)");
    return field.remove(number);
}

/// Mends what people write that BibTeX does not know: a comment, "et al." and "&".
QString inBibtexWords(QString field)
{
    static const QRegularExpression comment(R"((?<![\\\d])%[^\n]*(?:\n|$))");
    static const QRegularExpression others(
        R"((?<! and)(?<!^),? (?:\{?et\.?[ ~]al\.?\}?|u\.[ ~]?a\.)$)");
    static const QRegularExpression ampersand(R"((?<=\.),? \\?& (?=[^,{}]{1,40},))");
    if (field.contains(u'%'))
        field.replace(comment, " ");
    return field.simplified().replace(others, " and others").replace(ampersand, " and ");
}

bool isInitial(const QString &word)
{
    return word.size() == 2 && word.front().isUpper() && word.back() == u'.';
}

/// True for "Voss I, Marn TK" and "Ila Voss, Teo Marn, Uma Pell", where commas stand between whole
/// names. "Ila Voss, Teo Marn" has the form of "García López, María José", so it counts only among
/// names that are written in order.
bool isListWithCommas(const Parts &parts, bool areOthersInOrder)
{
    static const QRegularExpression initials(R"(^(?!III$)\p{Lu}{1,3}$)");
    constexpr qsizetype mostParts = 3;
    const auto endsInInitials = [](const QStringList &part) {
        return part.size() > 1 && part.last().contains(initials);
    };
    const auto isInOrder = [](const QStringList &part) {
        return part.size() > 1 && !part.first().front().isLower() && !isInitial(part.last());
    };
    if (parts.size() < 2 || parts.first().join(u' ').contains(u'='))
        return false;
    return parts.size() > mostParts || std::ranges::all_of(parts, endsInInitials)
           || (std::ranges::all_of(parts, isInOrder)
               && (parts.size() > 2 || areOthersInOrder || isInitial(parts.first().first())));
}

/// What stands between the "and"s.
QList<Parts> splitAtAnds(const QStringList &words)
{
    QList<Parts> all{Parts(1)};
    for (const QString &word : words) {
        if (word == u",")
            all.last().append(QStringList());
        else if (word.compare("and", Qt::CaseInsensitive) == 0)
            all.append(Parts(1));
        else
            all.last().last().append(word);
    }
    for (Parts &parts : all)
        parts.removeAll(QStringList());
    return all;
}

bool isOneGroup(const QString &word)
{
    if (!word.startsWith(u'{') || word.startsWith(u"{\\"_s))
        return false;
    int depth = 0;
    const auto close = std::ranges::find_if(word, [&](QChar c) {
        depth += depthChangeOf(c);
        return depth == 0;
    });
    return word.end() - close == 1;
}

class NameReader
{
public:
    explicit NameReader(LatexReader &latex)
        : m_latex(latex)
    {
    }

    PersonName read(Parts parts);

private:
    QString text(const QStringList &words);
    bool isParticle(const QString &word);
    void setFamily(PersonName &name, const QStringList &words);
    PersonName readInOrder(QStringList words);
    PersonName readKeyed(const Parts &parts);

    LatexReader &m_latex;
};

/// Of what stands high, only marks count: the rest numbers affiliations.
QString NameReader::text(const QStringList &words)
{
    const RichText rich = m_latex.read(words.join(u' '));
    QString plain;
    const auto standsHigh = [](const Span &span) {
        const maths::Node &tree = span.formula.tree();
        return span.superscript
               || (tree.type == maths::Node::Type::Scripts && tree.parts[0].isEmpty());
    };
    for (Span span : rich.spans()) {
        if (standsHigh(span))
            span.text.removeIf([](QChar c) { return !QStringView(u"*∗†‡").contains(c); });
        plain += span.text;
    }
    return plain;
}

bool NameReader::isParticle(const QString &word)
{
    if (word.front().isUpper() || isOneGroup(word))
        return false;
    const QString plain = m_latex.plain(word);
    const auto letter = std::ranges::find_if(plain, [](QChar c) { return c.isLetter(); });
    return letter != plain.end() && letter->isLower();
}

void NameReader::setFamily(PersonName &name, const QStringList &words)
{
    qsizetype particles = 0;
    while (particles + 1 < words.size() && isParticle(words[particles]))
        ++particles;
    name.particle = text(words.first(particles));
    name.family = text(words.sliced(particles));
}

PersonName NameReader::readInOrder(QStringList words)
{
    const QString whole = text(words);
    if (words.size() == 1)
        return {.literal = whole};
    // Groups, and PubMed's "Voss IK", come without braces or commas too.
    const PersonName typed = parseName(whole);
    const bool isPlainlyInOrder =
        typed.literal.isEmpty() && typed.suffix.isEmpty() && whole.startsWith(typed.given);
    if (!isPlainlyInOrder && std::ranges::none_of(words, isOneGroup))
        return typed;

    const bool isAllLower =
        std::ranges::all_of(words, [this](const QString &word) { return isParticle(word); });
    qsizetype given = isAllLower ? words.size() - 1 : 0;
    while (given + 1 < words.size() && !isParticle(words[given]))
        ++given;
    PersonName name{.given = text(words.first(given))};
    setFamily(name, words.sliced(given));
    return bibliography::withCapitalParticle(name);
}

PersonName NameReader::readKeyed(const Parts &parts)
{
    static const QHash<QString, QString PersonName::*> members{{"given", &PersonName::given},
                                                               {"prefix", &PersonName::particle},
                                                               {"family", &PersonName::family},
                                                               {"suffix", &PersonName::suffix}};
    PersonName name;
    for (const QStringList &part : parts) {
        const QString pair = part.join(u' ');
        if (const auto member = members.value(pair.section(u'=', 0, 0).trimmed()))
            name.*member = m_latex.plain(pair.section(u'=', 1));
    }
    return name;
}

PersonName NameReader::read(Parts parts)
{
    static const QRegularExpression keyed(R"(^(?:family|given|prefix|suffix)(?:-i)?\s?=)");
    static const QRegularExpression suffix(R"(^(?:[JS]n?r\.?|II|III|IV|2nd|3rd|4th)$)");
    if (parts.isEmpty())
        return {};
    if (parts.size() == 1 && QStringList{"others", "et al."}.contains(parts.first().join(u' ')))
        return PersonName::others();
    if (parts.first().join(u' ').contains(keyed))
        return readKeyed(parts);
    if (parts.size() == 1)
        return readInOrder(parts.first());

    PersonName name;
    // "Teo Pell, Jr." and "Pell, Teo, Jr." are not BibTeX, but people write them.
    if (text(parts.last()).contains(suffix)) {
        const QString last = text(parts.takeLast());
        name = read(parts);
        name.suffix = last;
        return name;
    }
    setFamily(name, parts.takeFirst());
    name.given = text(parts.takeLast());
    QStringList middle;
    for (const QStringList &part : std::as_const(parts))
        middle.append(text(part));
    name.suffix = middle.join(", ");
    return name;
}

} // namespace

Names readNames(const QString &field, LatexReader &latex)
{
    NameReader reader(latex);
    Names names;
    const QString plain = withoutDecoration(inBibtexWords(latex.macros().expanded(field)));
    const QList<Parts> all = splitAtAnds(wordsOf(withCommandsClosed(plain)));
    const auto hasCommas = [](const Parts &parts) { return parts.size() > 1; };
    const auto isInOrder = [](const Parts &parts) {
        return parts.size() == 1 && parts.first().size() > 1;
    };
    const bool areOthersInOrder = std::ranges::count_if(all, hasCommas) == 1
                                  && hasCommas(all.first()) && std::ranges::any_of(all, isInOrder);
    for (const Parts &parts : all) {
        if (!isListWithCommas(parts, areOthersInOrder)) {
            names.append(bibliography::withMarksRead(reader.read(parts)));
            continue;
        }
        QStringList texts;
        for (const QStringList &part : parts)
            texts.append(part.join(u' '));
        names += parseNames(latex.plain(texts.join(", ")));
    }
    names.removeAll(PersonName());
    return names;
}

} // namespace cursus::bibtex
