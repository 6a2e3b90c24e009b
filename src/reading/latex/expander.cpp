#include "reading/latex/expander.h"

#include "base/limits.h"
#include "base/tr.h"

#include <QFile>
#include <QRegularExpression>

namespace cursus::reading {
namespace {

constexpr qint64 leastAllowance = 4'000'000;
constexpr qint64 allowanceForLetter = 40;
constexpr qint64 mostAllowance = 100'000'000;

Token commandNamed(const QString &name, int depth = 0)
{
    return {Token::Type::Command, name, depth};
}

Tokens groupOf(const QString &text)
{
    Tokens tokens{{Token::Type::Open}};
    for (const QChar letter : text)
        tokens.append({Token::Type::Letter, letter});
    return tokens << Token{Token::Type::Close};
}

/// A star makes no difference, except that it gives a table a width.
QString environmentNamed(QString name)
{
    return name == "tabular*" ? QString("tabularx") : name.remove(u'*');
}

/// Their commands are in commands.tex, by what they mean and not by how they are set.
bool isKnownPackage(const QString &name)
{
    static const QRegularExpression known(
        "^(?:moderncv.*|awesome-cv|altacv|res|fontawesome.*|academicons|tweaklist|etaremune|"
        "enumitem|titlesec|hyperref|url|bibentry|multibib)$");
    return name.section(u'/', -1).contains(known);
}

} // namespace

Expander::Expander(const QString &source, const LatexProject &project)
    : m_project(project)
    , m_allowance(leastAllowance + (allowanceForLetter * source.size()))
{
    QFile known(":/reading/commands.tex");
    if (known.open(QIODevice::ReadOnly))
        learn(QString::fromUtf8(known.readAll()), Definer::Fixed);
    m_stream.putBack(tokenize(source));
}

void Expander::learn(const QString &source, Definer definer)
{
    TokenStream stream;
    stream.putBack(tokenize(source));
    while (!stream.isEmpty()) {
        if (stream.peek().type == Token::Type::Open) {
            stream.takeArgument();
            continue;
        }
        const Token token = stream.take();
        if (token.type != Token::Type::Command
            || m_macros.readDefinition(token.text, stream, definer))
            continue;
        if (token.text == "newif")
            m_switches.insert(stream.take().text.mid(2), false);
        else if (token.text == "RequirePackage" || token.text == "usepackage")
            learnPackages(stream, "sty");
        else if (token.text == "LoadClass")
            learnPackages(stream, "cls");
    }
}

/// Only those that the project has itself.
void Expander::learnPackages(TokenStream &stream, const QString &extension)
{
    constexpr qsizetype mostPackages = 100;
    stream.takeOption();
    for (const QString &name : textOf(stream.takeArgument()).remove(u' ').split(u',')) {
        if (isKnownPackage(name) || m_learned.contains(name) || m_learned.size() >= mostPackages)
            continue;
        if (const auto source = m_project.read(name, extension); source && *source) {
            m_learned.insert(name);
            learn(**source, Definer::Class);
        }
    }
}

std::optional<QString> Expander::readFile(const QString &name, const QString &extension)
{
    const auto source = m_project.read(name, extension);
    if (!source) {
        const Problem missing{
            Tr::tr("“%1” is not in the document’s folder, so what it holds is missing").arg(name)};
        if (!m_warnings.contains(missing) && m_warnings.size() < 100)
            m_warnings.append(missing);
    } else if (!*source) {
        m_failure = source->error();
    } else {
        return **source;
    }
    return std::nullopt;
}

void Expander::input(const QString &name)
{
    // These come with TeX, and hold no text.
    if (name.startsWith("glyphtounicode") || name.isEmpty())
        return;
    if (m_openFiles.contains(name) || m_openFiles.size() >= limits::nesting) {
        m_failure = Problem{Tr::tr("“%1” takes itself in, in a cycle").arg(name)};
    } else if (const auto source = readFile(name, "tex")) {
        m_allowance += m_learned.contains(name) ? 0 : allowanceForLetter * source->size();
        m_learned.insert(name);
        m_openFiles.append(name);
        m_stream.putBack(tokenize(*source + u' ') << commandNamed("cv@endfile"));
    }
}

std::optional<Token> Expander::next()
{
    while (!m_stream.isEmpty() && !m_failure) {
        if (m_stream.traffic() > std::min(m_allowance, mostAllowance)) {
            m_failure = Problem{
                Tr::tr("the document’s macros expand too far, or call each other without end")};
            break;
        }
        const Token token = m_stream.take();
        if (token.type != Token::Type::Command
            || !(m_macros.readDefinition(token.text, m_stream, Definer::Document)
                 || expandCondition(token.text) || expandBuiltIn(token)
                 || expandMacro(token.text, token.depth)))
            return token;
    }
    return std::nullopt;
}

bool Expander::expandMacro(const QString &name, int depth)
{
    static const QRegularExpression sectioning(
        "(sub)?(?:section|heading|rubrique)(?:title|header|head)?$",
        QRegularExpression::CaseInsensitiveOption);
    const Macro *macro = m_macros.find(name);
    const bool couldBeHeading =
        macro ? macro->definer >= Definer::Class && macro->parameters.size() == 1
              : !name.contains(u'@') && m_stream.isAtGroup();
    if (const auto match =
            couldBeHeading && depth == 0 ? sectioning.match(name) : QRegularExpressionMatch();
        match.hasMatch()) {
        // However the macro sets its heading, its name says that it is one.
        m_stream.putBack(
            {commandNamed(match.hasCaptured(1) ? QString("subsection") : QString("section"), 1)});
        return true;
    }
    if (!macro)
        return false;
    if (depth >= limits::nesting) {
        // A class may loop by a test that is not understood here.
        if (macro->definer == Definer::Document)
            m_failure = Problem{Tr::tr("the macro “\\%1” calls itself without end").arg(name)};
        return true;
    }
    m_stream.putBack(macro->expand(m_stream, depth + 1));
    if (depth == 0 && macro->definer >= Definer::Class) {
        m_stream.putBack(Tokens{commandNamed("cv@used")} + groupOf(name)
                         + groupOf(QString::number(macro->parameters.size())));
    }
    return true;
}

bool Expander::expandBuiltIn(const Token &command)
{
    const QString &name = command.text;
    if (name == "begin") {
        beginEnvironment(command.depth);
    } else if (name == "end") {
        const QString environment = environmentNamed(takeText());
        m_stream.putBack({{Token::Type::Close}});
        if (!expandMacro("endcv@" + environment, command.depth + 1))
            expandMacro("end" + environment, command.depth + 1);
    } else if (name == "input" || name == "include" || name == "subfile") {
        QString file = m_stream.isAtGroup() ? takeText() : QString();
        for (const bool isBare = file.isEmpty();
             isBare && m_stream.peek().type == Token::Type::Letter;)
            file += m_stream.take().text;
        input(file);
    } else if (name == "import" || name == "subimport") {
        const QString folder = takeText();
        input(QDir(folder).filePath(takeText()));
    } else if (name == "cv@endfile") {
        m_openFiles = m_openFiles.mid(0, m_openFiles.size() - 1);
    } else if (name == "documentclass" || name == "usepackage" || name == "RequirePackage") {
        learnPackages(m_stream, name == "documentclass" ? QString("cls") : QString("sty"));
    } else if (name == "penalty") {
        while (m_stream.peek().type == Token::Type::Letter
               && (m_stream.peek().text[0].isDigit() || m_stream.peek().is(u'-')))
            m_stream.take();
    } else if (name == "csname") {
        Tokens letters;
        while (!m_stream.isEmpty() && !m_stream.peek().isCommand(u"endcsname"))
            letters.append(m_stream.take());
        m_stream.take();
        m_stream.putBack({commandNamed(flattened(letters), command.depth + 1)});
    } else {
        return false;
    }
    return true;
}

void Expander::beginEnvironment(int depth)
{
    static const QStringList unseen{"comment",      "tikzpicture", "picture",
                                    "filecontents", "format",      "CCSXML"};
    const QString name = environmentNamed(takeText());
    if (unseen.contains(name)) {
        while (!m_stream.isEmpty()) {
            if (m_stream.take().isCommand(u"end") && environmentNamed(takeText()) == name)
                break;
        }
        return;
    }
    if (!expandMacro("cv@" + name, depth) && !expandMacro(name, depth))
        m_stream.putBack(
            {commandNamed(name.contains("section", Qt::CaseInsensitive) ? QString("cvsection")
                                                                        : QString("cv@unknown"),
                          depth + 1)});
    m_stream.putBack({{Token::Type::Open}});
}

bool Expander::isTexCondition(const QString &name) const
{
    static const QRegularExpression own(
        "^if(?:|x|true|false|num|dim|odd|case|cat|defined|csname|[hvm]mode|void|pdf|pdftex|xetex|"
        "luatex|PDFTeX|XeTeX|LuaTeX|@.*)$");
    return name.startsWith("if") && (m_switches.contains(name.mid(2)) || name.contains(own));
}

bool Expander::expandCondition(const QString &name)
{
    static const QRegularExpression setter("^(?:(?:bool|toggle)|(.+))(true|false)$");
    if (name == "newif") {
        m_switches.insert(m_stream.take().text.mid(2), false);
    } else if (name == "else" || name == "or") {
        skipBranch(false);
    } else if (const auto isTrue = takeTest(name)) {
        if (!*isTrue)
            skipBranch(true);
    } else if (const auto isFirst = takeTestOfBranches(name)) {
        const Tokens first = m_stream.takeArgument();
        const Tokens second = m_stream.takeArgument();
        m_stream.putBack(*isFirst ? first : second);
    } else if (name == "setbool" || name == "setboolean" || name == "settoggle") {
        const QString flag = takeText();
        m_switches.insert(flag, takeText() == "true");
    } else if (const auto match =
                   name.endsWith(u'e') ? setter.match(name) : QRegularExpressionMatch();
               match.hasMatch()
               && (!match.hasCaptured(1) || m_switches.contains(match.captured(1)))) {
        m_switches.insert(match.hasCaptured(1) ? match.captured(1) : takeText(),
                          match.captured(2) == "true");
    } else {
        return name == "fi";
    }
    return true;
}

/// For the conditions that end in `\fi`. Those on numbers and modes count as false.
std::optional<bool> Expander::takeTest(const QString &name)
{
    if (!isTexCondition(name))
        return std::nullopt;
    if (name == "ifdefined")
        return m_macros.find(m_stream.take().text) != nullptr;
    if (name != "ifx" && name != "if")
        return name == "iftrue" || m_switches.value(name.mid(2));
    // "\ifx&#1&" and "\if\relax\detokenize{#1}\relax" ask whether an argument is empty.
    const Token first = m_stream.take();
    if (m_stream.peek().isCommand(u"detokenize")) {
        m_stream.take();
        const bool isEmpty = flattened(m_stream.takeArgument()).isEmpty();
        m_stream.take();
        return isEmpty;
    }
    const Token second = m_stream.take();
    if (first.type != Token::Type::Command || second.type != Token::Type::Command)
        return first.type == second.type && first.text == second.text;
    return flattened({first}) == flattened({second});
}

/// For the conditions whose two branches are arguments.
std::optional<bool> Expander::takeTestOfBranches(const QString &name)
{
    static const QStringList askIfEmpty{"ifempty",    "ifstrempty", "ifblank",
                                        "ifdefempty", "@ifmtarg",   "IfNoValueTF"};
    if (!name.contains(u"if", Qt::CaseInsensitive))
        return std::nullopt;
    if (askIfEmpty.contains(name))
        return flattened(m_stream.takeArgument()).isEmpty();
    if (name == "IfValueTF" || name == "IfBooleanTF")
        return !flattened(m_stream.takeArgument()).isEmpty();
    if (name == "@ifstar")
        return false;
    if (name == "ifthenelse")
        return holds(m_stream.takeArgument());
    if (name == "ifbool" || name == "iftoggle")
        return m_switches.value(takeText());
    if (name == "@ifundefined")
        return m_macros.find(takeText()) == nullptr;
    if (name == "ifstrequal" || name == "ifdefstring" || name == "IfStrEq") {
        const QString first = takeText();
        return first == takeText();
    }
    return std::nullopt;
}

/// The tests of the package ifthen.
bool Expander::holds(const Tokens &test) const
{
    TokenStream stream;
    stream.putBack(test);
    bool result = false;
    bool isNegated = false;
    bool needsBoth = false;
    while (!stream.isEmpty()) {
        const QString word = stream.take().text.toLower();
        std::optional<bool> value;
        if (word == "not") {
            isNegated = !isNegated;
        } else if (word == "and" || word == "or") {
            needsBoth = word == "and";
        } else if (word == "isempty") {
            value = flattened(stream.takeArgument()).isEmpty();
        } else if (word == "boolean") {
            value = m_switches.value(textOf(stream.takeArgument()));
        } else if (word == "isundefined") {
            value = m_macros.find(stream.takeArgument().value(0).text) == nullptr;
        } else if (word == "equal") {
            const QString first = flattened(stream.takeArgument());
            value = first == flattened(stream.takeArgument());
        }
        if (value) {
            const bool own = *value != std::exchange(isNegated, false);
            result = needsBoth ? result && own : result || own;
        }
    }
    return result;
}

void Expander::skipBranch(bool stopsAtElse)
{
    for (int depth = 0; !m_stream.isEmpty() && !m_stream.peek().isCommand(u"cv@endfile");) {
        const Token token = m_stream.take();
        if (token.type != Token::Type::Command)
            continue;
        if (depth == 0 && (token.text == "fi" || (token.text == "else" && stopsAtElse)))
            return;
        if (isTexCondition(token.text))
            ++depth;
        else if (token.text == "fi")
            --depth;
    }
}

/// Replaces only macros without parameters, and those only a few levels deep.
QString Expander::flattened(const Tokens &tokens) const
{
    constexpr int mostRounds = 4;
    constexpr qsizetype longest = 2000;
    Tokens flat = tokens.mid(0, longest);
    for (int round = 0; round < mostRounds; ++round) {
        Tokens next;
        for (const Token &token : std::as_const(flat)) {
            const Macro *macro =
                token.type == Token::Type::Command ? m_macros.find(token.text) : nullptr;
            if (next.size() < longest)
                next += macro && macro->parameters.isEmpty() && token.text.size() > 1
                            ? macro->body.mid(0, longest)
                            : Tokens{token};
        }
        flat = next;
    }
    return textOf(flat);
}

QString Expander::takeText()
{
    return flattened(m_stream.takeArgument());
}

} // namespace cursus::reading
