#include "reading/latex/expander.h"

#include "base/limits.h"
#include "base/tr.h"
#include "reading/latex/row_loops.h"

#include <QFile>
#include <QRegularExpression>

namespace cursus::reading {
namespace {

// How many tokens a document may take and put back before it counts as endless.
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

/// The texts of a drawing's nodes, a line for each that has words.
Tokens labelsOfDrawing(const Tokens &drawing)
{
    static const QRegularExpression word(R"(\p{L}{3})");
    TokenStream stream;
    stream.putBack(drawing);
    Tokens labels;
    bool isInNode = false;
    while (!stream.isEmpty()) {
        if (stream.takeOption())
            continue;
        if (!isInNode || !stream.isAtGroup()) {
            isInNode = stream.take().isCommand(u"node") || isInNode;
            continue;
        }
        isInNode = false;
        if (const Tokens label = stream.takeArgument(); textOf(label).contains(word))
            labels +=
                Tokens{commandNamed("cv@line")} + grouped(label) + Tokens{commandNamed("cv@line")};
    }
    return labels;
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
            m_conditions.declare(stream.take());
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
        if (isKnownPackage(name) || m_packages.contains(name) || m_packages.size() >= mostPackages)
            continue;
        if (const auto source = m_project.read(name, extension); source && *source) {
            m_packages.insert(name);
            learn(**source, Definer::Class);
        }
    }
}

std::optional<QString> Expander::readFile(const QString &name, const QString &extension)
{
    QStringList folders{"."};
    for (const QString &file : std::as_const(m_openFiles))
        folders.append(QFileInfo(file).path());
    if (const Macro *paths = m_macros.find("input@path")) {
        TokenStream list;
        list.putBack(paths->body);
        while (list.isAtGroup() && folders.size() < limits::nesting)
            folders.append(textOf(list.takeArgument()));
    }
    std::optional<Result<QString>> source;
    for (qsizetype i = 0; i < folders.size() && !source; ++i)
        source = m_project.read(QDir(folders[i]).filePath(name), extension);
    if (!source) {
        const Problem missing{
            Tr::tr("“%1” is not in the document’s folder, so its content is missing").arg(name)};
        constexpr qsizetype mostWarnings = 100;
        if (!m_warnings.contains(missing) && m_warnings.size() < mostWarnings)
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
        m_failure = Problem{
            Tr::tr("“%1” includes itself, or the included files are nested too deeply").arg(name)};
    } else if (const auto source = readFile(name, "tex")) {
        m_allowance += m_inputs.contains(name) ? 0 : allowanceForLetter * source->size();
        m_inputs.insert(name);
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
        if (token.type != Token::Type::Command || !expand(token))
            return token;
    }
    return std::nullopt;
}

bool Expander::expand(const Token &command)
{
    const QString &name = command.text;
    return m_macros.readDefinition(name, m_stream, Definer::Document) || m_conditions.expand(name)
           || expandFile(name) || expandBuiltIn(command)
           || (command.depth == 0 && expandHeading(name)) || expandMacro(name, command.depth);
}

/// However a macro sets its heading, its name says that it is one.
bool Expander::expandHeading(const QString &name)
{
    static const QRegularExpression sectioning(
        "(sub)?(?:section|heading|rubrique)(?:title|header|head)?$",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = sectioning.match(name);
    if (!match.hasMatch())
        return false;
    const Macro *macro = m_macros.find(name);
    const qsizetype arguments = macro ? macro->parameters.size() : int(m_stream.isAtGroup());
    // Any further ones are for its bookmark.
    const bool isOnlyHeading = arguments == 1 || (arguments > 1 && name.toLower() == "section");
    const bool isOurs = macro ? macro->definer < Definer::Class : name.contains(u'@');
    if (!isOnlyHeading || isOurs)
        return false;
    m_stream.skip(u'*');
    m_stream.takeOption();
    const Tokens title = m_stream.takeArgument();
    for (qsizetype i = 1; i < arguments && m_stream.isAtGroup(); ++i)
        m_stream.takeArgument();
    const QString command = match.hasCaptured(1) ? QString("subsection") : QString("section");
    m_stream.putBack(Tokens{commandNamed(command, 1)} + grouped(title));
    return true;
}

bool Expander::expandMacro(const QString &name, int depth)
{
    const Macro *macro = m_macros.find(name);
    if (!macro)
        return false;
    if (depth >= limits::nesting) {
        // A class may loop by a test that is not understood here.
        if (macro->definer == Definer::Document)
            m_failure = Problem{Tr::tr("the macro “\\%1” calls itself without end").arg(name)};
        return true;
    }
    Tokens tokens;
    if (depth == 0 && macro->definer >= Definer::Class) {
        tokens = Tokens{commandNamed("cv@used")} + groupOf(name)
                 + groupOf(QString::number(macro->parameters.size()));
    }
    tokens += macro->expand(m_stream, depth + 1);
    if (macro->takesContent) {
        m_macros.define("BODY", {.body = m_stream.takeEnvironment(name)});
        tokens.append({Token::Type::Close});
    }
    m_stream.putBack(tokens);
    return true;
}

bool Expander::expandFile(const QString &name)
{
    if (name == "input" || name == "include" || name == "subfile") {
        QString file = m_stream.isAtGroup() ? takeText() : QString();
        if (file.isEmpty()) {
            while (m_stream.peek().type == Token::Type::Letter)
                file += m_stream.take().text;
        }
        input(file);
    } else if (name == "import" || name == "subimport") {
        const QString folder = takeText();
        input(QDir(folder).filePath(takeText()));
    } else if (name == "cv@endfile") {
        m_openFiles = m_openFiles.mid(0, m_openFiles.size() - 1);
    } else if (name == "documentclass" || name == "usepackage" || name == "RequirePackage") {
        learnPackages(m_stream, name == "documentclass" ? QString("cls") : QString("sty"));
    } else if (name == "cv@rows") {
        repeatForRows();
    } else {
        return false;
    }
    return true;
}

/// Its arguments are a file, the macros for its columns, and what to repeat.
void Expander::repeatForRows()
{
    const QString name = takeText();
    const Tokens assignments = m_stream.takeArgument();
    const Tokens body = m_stream.takeArgument();
    const Macro *database = m_macros.find("cv@database" + name);
    const auto text = readFile(database ? textOf(database->body) : name, "csv");
    if (const auto sheet = table::readSheet(text.value_or(QString())))
        m_stream.putBack(loopOverRows(*sheet, assignments, body));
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
    } else if (name == "cv@define") {
        // Defines the macro that its first argument names.
        const QString defined = takeText();
        m_macros.define(defined, {.body = m_stream.takeArgument()});
    } else if (name == "dimexpr" || name == "numexpr") {
        while (!m_stream.isEmpty() && !m_stream.peek().isCommand(u"relax")
               && m_stream.peek().type != Token::Type::Close)
            m_stream.take();
    } else if (name == "penalty" || name == "parshape") {
        while (m_stream.peek().type == Token::Type::Letter
               && (m_stream.peek().text[0].isDigit() || m_stream.peek().is(u'-')))
            m_stream.take();
    } else if (name == "csname") {
        Tokens letters;
        while (!m_stream.isEmpty() && !m_stream.peek().isCommand(u"endcsname"))
            letters.append(m_stream.take());
        m_stream.take();
        m_stream.putBack({commandNamed(m_macros.flattened(letters), command.depth + 1)});
    } else {
        return false;
    }
    return true;
}

void Expander::beginEnvironment(int depth)
{
    static const QStringList unseen{"comment", "picture", "filecontents", "format", "CCSXML"};
    const QString name = environmentNamed(takeText());
    if (name == "tikzpicture" || unseen.contains(name)) {
        const Tokens content = m_stream.takeEnvironment(name);
        m_stream.putBack(name == "tikzpicture" ? labelsOfDrawing(content) : Tokens());
        return;
    }
    const Macro *own = m_macros.find(name);
    const bool isEntry = own && own->definer >= Definer::Class && own->parameters.size() > 2;
    if (isEntry) {
        expandMacro(name, depth);
        m_stream.putBack({commandNamed("cv@inside")});
    } else {
        const bool isKnown = expandMacro("cv@" + name, depth) || (depth == 0 && expandHeading(name))
                             || expandMacro(name, depth);
        if (!isKnown)
            m_stream.putBack({commandNamed("cv@unknown", depth + 1)});
    }
    m_stream.putBack({{Token::Type::Open}});
}

QString Expander::takeText()
{
    return m_macros.flattened(m_stream.takeArgument());
}

} // namespace cursus::reading
