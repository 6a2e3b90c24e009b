#include "formats/bibtex/name_parser.h"

#include "base/plain_text.h"
#include "formats/bibliography/record.h"
#include "record/values/typed_names.h"
#include <QRegularExpression>
#include <algorithm>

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
        depth = std::max(depth + (character == u'{' ? 1 : character == u'}' ? -1 : 0), 0);
        const bool isGap = character.isSpace() ? after != After::Command
                                               : character == u'~' && after != After::Backslash;
        if (depth == 0 && character == u',' && after != After::Backslash)
            words << "," << QString();
        else if (depth == 0 && isGap)
            words << QString();
        else
            words.last() += character;
        after = character == u'\\'                             ? After::Backslash
                : after != After::Text && character.isLetter() ? After::Command
                                                               : After::Text;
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

/// People set their own name in bold, and DBLP numbers namesakes.
QString withoutDecoration(QString field)
{
    static const QRegularExpression emphasis(
        R"((?:\\(?:textbf|textit|emph|underline|textsc|uline)\s*\{|\{\\(?:bf|bfseries|it|em|sc)\s+)((?:[^{}]++|\{(?1)\})*+)\})");
    static const QRegularExpression number(R"( \d{4}(?= and |$))");
    if (field.contains(u'\\'))
        field.replace(emphasis, R"(\1)");
    return field.remove(number);
}

/// True for "Voss I, Marn TK", where commas stand between whole names.
bool isListWithCommas(const Parts &parts)
{
    static const QRegularExpression initials(R"(^\p{Lu}{1,3}$)");
    constexpr qsizetype mostParts = 3;
    const auto isWholeName = [](const QStringList &part) {
        return part.size() > 1 && part.last().contains(initials);
    };
    return parts.size() > 1 && !parts.first().join(u' ').contains(u'=')
           && (parts.size() > mostParts || std::ranges::all_of(parts, isWholeName));
}

bool isOneGroup(const QString &word)
{
    if (!word.startsWith(u'{') || word.startsWith("{\\"))
        return false;
    int depth = 0;
    const auto close = std::ranges::find_if(word, [&](QChar c) {
        depth += c == u'{' ? 1 : c == u'}' ? -1 : 0;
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
    for (Span span : rich.spans())
        plain += span.superscript
                     ? span.text.removeIf([](QChar c) { return !QStringView(u"*∗†‡").contains(c); })
                     : span.text;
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
    // Groups, and PubMed's "Voss IK", come without braces or commas too.
    const PersonName typed = parseName(text(words));
    const bool hasGroups = std::ranges::any_of(words, isOneGroup);
    if (words.size() == 1
        || (!hasGroups
            && (!typed.literal.isEmpty() || !typed.suffix.isEmpty()
                || !text(words).startsWith(typed.given))))
        return words.size() == 1 ? PersonName{.literal = text(words)} : typed;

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
    static const QRegularExpression keyed(R"(^(?:family|given|prefix)\s?=)");
    static const QRegularExpression suffix(R"(^(?:[JS]n?r\.?|II|III|IV|2nd|3rd|4th)$)");
    parts.removeAll(QStringList());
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
    Parts parts(1);
    const QStringList words = wordsOf(withCommandsClosed(withoutDecoration(field.simplified())))
                              << "and";
    for (const QString &word : words) {
        if (word == ",") {
            parts.append(QStringList());
        } else if (word.compare("and", Qt::CaseInsensitive) != 0) {
            parts.last().append(word);
        } else {
            QStringList texts;
            for (const QStringList &part : std::as_const(parts))
                texts.append(part.join(u' '));
            if (isListWithCommas(parts))
                names += parseNames(latex.plain(texts.join(", ")));
            else
                names.append(bibliography::withMarksRead(reader.read(parts)));
            parts = Parts(1);
        }
    }
    names.removeAll(PersonName());
    return names;
}

} // namespace cursus::bibtex
