#include "maths/tex_parser.h"

#include "maths/alphabets.h"
#include "maths/chemistry.h"
#include "maths/symbols.h"
#include "maths/tex_commands.h"
#include "maths/tex_tokens.h"
#include "maths/units.h"

#include <QHash>
#include <QRegularExpression>

namespace cursus::maths {
namespace {

using Type = Node::Type;

/// What is nested deeper shows as it was typed.
constexpr int deepestNesting = 40;

Node wordsNode(const QString &text, Alphabet alphabet = Alphabet::Upright)
{
    return text.isEmpty() ? Node() : Node{.type = Type::Words, .text = text, .alphabet = alphabet};
}

Spacing spacingOfCharacter(const QString &character)
{
    if (character == u'/' || character == u'.' || character == u'|')
        return Spacing::Ordinary;
    if (character == u':')
        return Spacing::Relation;
    const Symbol *symbol = symbolOf(character);
    return symbol ? symbol->spacing : Spacing::Ordinary;
}

Node characterNode(const QString &character, Spacing spacing, const LetterStyle &style)
{
    if (style.isText)
        return wordsNode(character, style.alphabet.value_or(Alphabet::Upright));
    const auto [letter, own] = splitAlphabet(character);
    const Alphabet alphabet =
        letter == character ? style.alphabet.value_or(usualAlphabetOf(letter)) : own;
    const bool isLatin = letter.front().script() == QChar::Script_Latin;
    if ((alphabet == Alphabet::Upright && (isLatin || letter.front().isDigit())) || letter == u'°')
        return wordsNode(letter);
    return {.type = Type::Symbol, .text = letter, .spacing = spacing, .alphabet = alphabet};
}

/// Digits in a row make one number, and upright letters one word.
void appendAtom(Node &row, const Node &atom)
{
    const auto isPlainWords = [](const Node &node) {
        return node.type == Type::Words && node.spacing == Spacing::Ordinary;
    };
    Node *last = row.parts.isEmpty() ? nullptr : &row.parts.last();
    if (last && isPlainWords(*last) && isPlainWords(atom) && last->alphabet == atom.alphabet
        && last->isNumber() == atom.isNumber())
        last->text += atom.text;
    else
        row.parts.append(atom);
}

Node unwrapped(const Node &row)
{
    return row.type == Type::Row && row.parts.size() == 1 ? row.parts.first() : row;
}

/// Braces make an ordinary atom of whatever they hold.
Node asOrdinary(Node node)
{
    node.spacing = Spacing::Ordinary;
    return node;
}

Node accented(const Node &base, const QString &mark)
{
    constexpr QChar stroke(0x338);
    // Unicode has most of the struck relations, such as ≠, as characters of their own.
    const QString composed = (base.text + mark).normalized(QString::NormalizationForm_C);
    if (base.type == Type::Symbol && mark == stroke && composed.size() == 1)
        return {.type = Type::Symbol, .text = composed, .spacing = base.spacing};
    return {.type = Type::Accent, .text = mark, .parts = {base}, .spacing = base.spacing};
}

Node scripted(const Node &base, const Node &lowered, const Node &raised)
{
    return {.type = Type::Scripts, .parts = {base, lowered, raised}, .spacing = base.spacing};
}

/// Reads one stretch of TeX by recursive descent, and notes its faults in `result`.
class TexParser
{
public:
    TexParser(QStringView source, ParsedTex &result, int depth = 0)
        : m_rest(source)
        , m_result(result)
        , m_depth(depth)
    {
    }

    Node readAll(const LetterStyle &style);
    /// Empty, and nothing is taken, unless the text begins with a command that takes arguments.
    std::optional<Node> readConstruct(const LetterStyle &style);
    QStringView rest() const { return m_rest; }

private:
    Node inner(QStringView source, const LetterStyle &style) const;
    Node readRow(LetterStyle style);
    Node readNestedRow(const LetterStyle &style);
    Node readArgument(const LetterStyle &style);
    void readScript(Node &row, const LetterStyle &style);
    Node readAtom(const LetterStyle &style);
    Node readCharacter(const LetterStyle &style);
    Node readCommand(const LetterStyle &style);
    std::optional<Node> readStructure(const QString &name, const LetterStyle &style);
    std::optional<Node> readStacked(const QString &name, const LetterStyle &style);
    Node readFenced(const LetterStyle &style);
    Node readFence(Spacing spacing);
    Node readKern(const QString &name);
    Node readUnknown(const QString &name);
    QString takeCommand();
    void skipSpaces();

    QStringView m_rest;
    ParsedTex &m_result;
    int m_depth;
};

Node TexParser::inner(QStringView source, const LetterStyle &style) const
{
    return TexParser(source, m_result, m_depth + 1).readAll(style);
}

Node TexParser::readAll(const LetterStyle &style)
{
    Node row = readNestedRow(style);
    while (!m_rest.isEmpty()) {
        // Only a \right without its \left ends a row early.
        m_result.isWellFormed = false;
        takeCommand();
        row.parts.append(readFence(Spacing::Closing));
        row.parts += readNestedRow(style).parts;
    }
    return unwrapped(row);
}

Node TexParser::readNestedRow(const LetterStyle &style)
{
    if (m_depth > deepestNesting) {
        m_result.isWellFormed = false;
        const QString asTyped = m_rest.toString();
        m_rest = {};
        return {.parts = {wordsNode(asTyped)}};
    }
    ++m_depth;
    const Node row = readRow(style);
    --m_depth;
    return row;
}

Node TexParser::readRow(LetterStyle style)
{
    Node row;
    while (true) {
        if (!style.isText)
            skipSpaces();
        const QString name = commandAt(m_rest).toString();
        if (m_rest.isEmpty() || name == "right")
            return row;
        if (m_rest.front() == u'$') {
            m_rest = m_rest.sliced(1);
            m_result.isWellFormed = false;
            style = style.isText ? LetterStyle() : LetterStyle{Alphabet::Upright, true};
        } else if (!style.isText && (m_rest.front() == u'^' || m_rest.front() == u'_')) {
            readScript(row, style);
        } else if (name == "over" || name == "choose") {
            takeCommand();
            return {.parts = {{.type = name == "over" ? Type::Fraction : Type::Binomial,
                               .parts = {unwrapped(row), unwrapped(readNestedRow(style))}}}};
        } else if (const auto alphabet = alphabetDeclaredBy(name)) {
            takeCommand();
            style.alphabet = alphabet;
        } else if (!name.isEmpty() && isWithoutEffect(name)) {
            takeCommand();
        } else {
            appendAtom(row, readAtom(style));
        }
    }
}

Node TexParser::readArgument(const LetterStyle &style)
{
    skipSpaces();
    if (m_rest.isEmpty() || QStringView(u"}^_").contains(m_rest.front())) {
        m_result.isWellFormed = false;
        return {};
    }
    if (m_rest.front() == u'{' || m_depth > deepestNesting) {
        const qsizetype available = m_rest.size();
        const QStringView content = takeArgument(m_rest);
        const bool hasBothBraces = available - m_rest.size() == content.size() + 2;
        m_result.isWellFormed &= hasBothBraces;
        return inner(content, style);
    }
    ++m_depth;
    const Node atom = readAtom(style);
    --m_depth;
    return atom;
}

void TexParser::readScript(Node &row, const LetterStyle &style)
{
    const bool isRaised = m_rest.front() == u'^';
    m_rest = m_rest.sliced(1);
    const Node script = readArgument(style);
    // These signs stand high by themselves.
    if (isRaised && (script.text == u'∘' || script.text == u'°') && script.type != Type::Accent)
        return appendAtom(row, wordsNode("°"));
    const auto isPrime = [](const Node &node) { return node.text == u'′'; };
    const QList<Node> signs = script.type == Type::Row ? script.parts : QList{script};
    if (isRaised && !signs.isEmpty() && std::ranges::all_of(signs, isPrime)) {
        row.parts += signs;
        return;
    }

    const qsizetype place = isRaised ? 2 : 1;
    if (row.parts.isEmpty() || row.parts.last().type == Type::Space) {
        row.parts.append(scripted({}, {}, {}));
    } else if (row.parts.last().type != Type::Scripts) {
        row.parts.last() = scripted(row.parts.last(), {}, {});
    } else if (!row.parts.last().parts[place].isEmpty()) {
        m_result.isWellFormed = false;
        row.parts.append(scripted({}, {}, {}));
    }
    row.parts.last().parts[place] = script;
}

Node TexParser::readAtom(const LetterStyle &style)
{
    if (m_rest.front() == u'{') {
        const Node group = asOrdinary(readArgument(style));
        // A script after the group is no second one of what it holds.
        return group.type == Type::Scripts ? Node{.parts = {group}} : group;
    }
    if (const auto construct = readConstruct(style))
        return *construct;
    return commandAt(m_rest).isEmpty() ? readCharacter(style) : readCommand(style);
}

Node TexParser::readCharacter(const LetterStyle &style)
{
    static const QHash<QString, QString> inMaths{{"-", "−"}, {"*", "∗"}, {"'", "′"}};
    const bool isDash = style.isText && m_rest.startsWith(u"--");
    const QString character = m_rest.left(m_rest.front().isHighSurrogate() ? 2 : 1).toString();
    m_rest = m_rest.sliced(isDash ? 2 : character.size());
    if (QStringView(u"}#&%\\^_").contains(character))
        m_result.isWellFormed = false;
    if (character == u'~' || character.front().isSpace())
        return {.type = Type::Space, .width = widthOfSpace(" ").value_or(0)};
    if (style.isText)
        return characterNode(isDash ? QString("–") : character, Spacing::Ordinary, style);
    const QString sign = inMaths.value(character, character);
    return characterNode(sign, spacingOfCharacter(sign), style);
}

Node TexParser::readCommand(const LetterStyle &style)
{
    const QString name = takeCommand();
    if (const auto width = widthOfSpace(name))
        return {.type = Type::Space, .width = *width};
    if (name == "left")
        return readFenced(style);
    if (name == "kern" || name == "mkern" || name == "mskip" || name == "hskip" || name == "hspace"
        || name == "mspace")
        return readKern(name);
    if (isFunctionName(name))
        return {.type = Type::Words, .text = name, .spacing = Spacing::Operator};
    if (const QString expansion = expansionOf(name); !expansion.isNull())
        return inner(expansion, {});
    if (const Symbol *symbol = symbolNamed(name)) {
        if (symbol->use == Symbol::Use::Text)
            return wordsNode(symbol->character);
        return characterNode(symbol->character, symbol->spacing, style);
    }
    // The packages for Greek letters have \upmu for an upright one and \varGamma for a leaning one.
    const bool isUpright = name.startsWith("up", Qt::CaseInsensitive);
    const Symbol *greek = symbolNamed(name.mid(isUpright ? 2 : 3));
    if (greek && greek->character.front().script() == QChar::Script_Greek
        && (isUpright || name.startsWith("var"))) {
        const QString letter = name.front() == u'U' ? greek->character.toUpper() : greek->character;
        return characterNode(letter, Spacing::Ordinary,
                             {isUpright ? Alphabet::Upright : Alphabet::Italic});
    }
    return readUnknown(name);
}

std::optional<Node> TexParser::readConstruct(const LetterStyle &style)
{
    if (commandAt(m_rest).isEmpty())
        return std::nullopt;
    const QStringView start = m_rest;
    const QString name = takeCommand();
    if (name == "ce" || name == "ch")
        return inner(texOfChemistry(takeArgument(m_rest)), {});
    if (isQuantityCommand(name) && (m_rest.startsWith(u'{') || m_rest.startsWith(u'[')))
        return inner(takeQuantity(name, m_rest), {});
    if (const auto own = styleOfArgument(name))
        return asOrdinary(readArgument(*own));
    if (const auto spacing = spacingGivenBy(name)) {
        if (m_rest.startsWith(u'*'))
            m_rest = m_rest.sliced(1);
        Node atom = readArgument(name == "operatorname" ? LetterStyle{Alphabet::Upright} : style);
        atom.spacing = *spacing;
        return atom;
    }
    if (const Symbol *symbol = symbolNamed(name); symbol && symbol->use == Symbol::Use::Accent)
        return accented(readArgument(style), symbol->character);
    const auto structure = readStructure(name, style);
    if (!structure)
        m_rest = start;
    return structure;
}

std::optional<Node> TexParser::readStructure(const QString &name, const LetterStyle &style)
{
    static const QStringList fractions{"frac", "tfrac", "dfrac", "cfrac", "nicefrac", "sfrac"};
    static const QStringList binomials{"binom", "tbinom", "dbinom"};
    if (fractions.contains(name) || binomials.contains(name))
        return Node{.type = fractions.contains(name) ? Type::Fraction : Type::Binomial,
                    .parts = {readArgument(style), readArgument(style)}};
    if (name == "sqrt") {
        const Node degree = inner(takeOption(m_rest), style);
        return Node{.type = Type::Root, .parts = {readArgument(style), degree}};
    }
    if (name == "underline" || name == "underbrace")
        return accented(readArgument(style), underline);
    if (name == "pmod")
        return inner(R"(\ (\mathrm{mod}\ )" + takeArgument(m_rest).toString() + u')', style);
    if (name == "phantom" || name == "vphantom" || name == "hphantom") {
        takeArgument(m_rest);
        return Node();
    }
    return readStacked(name, style);
}

/// In a line of text, what stands over or under something is set as its script.
std::optional<Node> TexParser::readStacked(const QString &name, const LetterStyle &style)
{
    const LetterStyle text{Alphabet::Upright, true};
    if (name == "textsuperscript")
        return scripted({}, {}, readArgument(text));
    if (name == "textsubscript")
        return scripted({}, readArgument(text), {});
    if (name == "overset" || name == "stackrel" || name == "underset") {
        const Node script = readArgument(style);
        const Node base = readArgument(style);
        return name == "underset" ? scripted(base, script, {}) : scripted(base, {}, script);
    }
    if (name == "xrightarrow" || name == "xleftarrow") {
        const Node under = inner(takeOption(m_rest), style);
        return scripted(inner("\\long" + name.sliced(1), style), under, readArgument(style));
    }
    if (name == "prescript") {
        const Node raised = readArgument(style);
        const Node lowered = readArgument(style);
        return Node{.parts = {scripted({}, lowered, raised), readArgument(style)}};
    }
    return std::nullopt;
}

Node TexParser::readFenced(const LetterStyle &style)
{
    const Node open = readFence(Spacing::Opening);
    const Node content = unwrapped(readNestedRow(style));
    m_result.isWellFormed &= takeCommand() == "right";
    return {.type = Type::Fenced, .parts = {open, content, readFence(Spacing::Closing)}};
}

Node TexParser::readFence(Spacing spacing)
{
    static const QHash<QString, QString> shorthands{{"<", "⟨"}, {">", "⟩"}};
    const QStringView token = takeArgument(m_rest);
    if (token.isEmpty() || token == u'.')
        return {};
    Node fence = inner(shorthands.value(token.toString(), token.toString()), {});
    m_result.isWellFormed &= fence.type == Type::Symbol && !fence.text.front().isLetter();
    fence.spacing = spacing;
    return fence;
}

Node TexParser::readKern(const QString &name)
{
    static const QRegularExpression length(R"(^\*?\{?\s*(-?[\d.]+)\s*(em|mu|pt|ex|mm|cm)\s*\}?)");
    static const QHash<QString, double> ems{{"em", 1},    {"mu", 1.0 / 18}, {"pt", 0.1},
                                            {"ex", 0.43}, {"mm", 0.28},     {"cm", 2.8}};
    constexpr qsizetype longestLength = 40;
    const QRegularExpressionMatch match = length.matchView(m_rest.left(longestLength));
    if (!match.hasMatch() || match.captured().contains(u'{') != match.captured().contains(u'}'))
        return readUnknown(name);
    m_rest = m_rest.sliced(match.capturedLength());
    const double width = match.captured(1).toDouble() * ems.value(match.captured(2));
    return {.type = Type::Space, .width = std::clamp(width, -0.5, 2.0)};
}

Node TexParser::readUnknown(const QString &name)
{
    m_result.unknownCommands.append(u'\\' + name);
    const QStringView start = m_rest;
    while (m_rest.startsWith(u'{'))
        takeArgument(m_rest);
    const QStringView arguments = start.chopped(m_rest.size());
    // It stands apart as a function's name does, so that it does not run into the next letter.
    return {.type = Type::Words,
            .text = u'\\' + name + arguments.toString(),
            .spacing = Spacing::Operator};
}

QString TexParser::takeCommand()
{
    const QString name = commandAt(m_rest).toString();
    m_rest = m_rest.mid(name.isEmpty() ? 0 : name.size() + 1);
    if (!name.isEmpty() && isAsciiLetter(name.front()))
        skipSpaces();
    return name;
}

void TexParser::skipSpaces()
{
    while (!m_rest.isEmpty() && m_rest.front().isSpace())
        m_rest = m_rest.sliced(1);
}

} // namespace

ParsedTex parseTex(QStringView source)
{
    ParsedTex result;
    result.tree = TexParser(source, result).readAll({});
    result.unknownCommands.removeDuplicates();
    return result;
}

qsizetype lengthOfFormulaCommand(QStringView text)
{
    ParsedTex unused;
    TexParser parser(text, unused);
    return parser.readConstruct({}) ? text.size() - parser.rest().size() : 0;
}

} // namespace cursus::maths
