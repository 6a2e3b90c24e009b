#include "formats/bibtex/latex_reader.h"

#include "base/limits.h"
#include "formats/bibliography/formula_spans.h"
#include "formats/bibtex/braces.h"
#include "formats/bibtex/exporter_markup.h"
#include "formats/bibtex/latex_commands.h"
#include "formats/bibtex/latex_symbols.h"
#include "maths/tex_parser.h"
#include "maths/tex_tokens.h"

#include <QRegularExpression>

#include <algorithm>

namespace cursus::bibtex {

namespace {

using maths::takeArgument;

QString characterNumbered(QStringView number)
{
    const char32_t code =
        number.startsWith(u'x') ? number.sliced(1).toUInt(nullptr, 16) : number.toUInt();
    const bool isCharacter = code <= QChar::LastValidCodePoint && QChar::isPrint(code);
    return isCharacter ? QString::fromUcs4(&code, 1) : number.toString();
}

/// Only a word that a style could capitalise needs protecting.
bool hasLowerCaseWord(QStringView latex)
{
    static const QRegularExpression word(R"((?:^|[\s{-])\p{Ll}[^\s\p{Lu}-]*+(?!\p{Lu}))");
    return word.matchView(latex).hasMatch();
}

/// Where `close` ends the formula that the text begins inside; -1 if it does not.
qsizetype endOfFormula(QStringView text, QStringView close)
{
    qsizetype depth = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (depth <= 0 && text.sliced(i).startsWith(close))
            return i;
        if (text[i] == u'\\')
            ++i;
        else
            depth += depthChangeOf(text[i]);
    }
    return -1;
}

/// True for a token that is nothing but the command of an accent.
bool isAccentCommand(QStringView token)
{
    const QStringView name = maths::commandAt(token);
    return token.size() == 1 + name.size() && !accentFor(name.toString()).isNull();
}

} // namespace

/// Reads one group, or one argument.
class LatexReader::Scanner
{
public:
    Scanner(LatexReader &reader, RichText &output, QStringView latex)
        : m_reader(reader)
        , m_output(output)
        , m_rest(latex)
    {
    }

    void run();

    /// Braces around a whole title are an exporter's habit, and protect nothing in particular.
    bool isWhole = true;

private:
    Scanner inner(QStringView latex) const;
    void readGroup();
    void readDollar();
    void readFormula(QStringView close);
    void readSign();
    void readCommand();
    void runCommand(const TextCommand &command);
    void readUnknown(const QString &name);
    void readAccent(QChar mark);
    void setStyle(bool Span::*style);
    void add(const QString &text);
    void addFormula(QStringView source);

    LatexReader &m_reader;
    RichText &m_output;
    QStringView m_rest;
    Span m_style;
    int m_depth = 0;
};

LatexReader::Scanner LatexReader::Scanner::inner(QStringView latex) const
{
    Scanner scanner = *this;
    scanner.m_rest = latex;
    scanner.isWhole = false;
    ++scanner.m_depth;
    return scanner;
}

void LatexReader::Scanner::setStyle(bool Span::*style)
{
    // Italics inside italics stand upright.
    if (style == &Span::italic)
        m_style.italic = !m_style.italic;
    else if (style)
        m_style.*style = true;
}

void LatexReader::Scanner::add(const QString &text)
{
    Span span = m_style;
    span.text = text;
    m_output += span;
}

void LatexReader::Scanner::addFormula(QStringView source)
{
    const Formula formula(source.toString());
    m_reader.m_unknown += formula.unknownCommands();
    if (!formula.isNull())
        m_output += bibliography::spanFor(formula, m_style);
    else if (source.contains(u'\\') || source.contains(u'~'))
        add(" ");
}

void LatexReader::Scanner::run()
{
    if (m_depth > limits::nesting)
        m_reader.m_failure = limits::tooDeep({});
    while (!m_rest.isEmpty() && !m_reader.m_failure) {
        const auto special = std::ranges::find_if(m_rest, [](QChar c) {
            return !c.isLetterOrNumber() && QStringView(u"\\{}$~-`'").contains(c);
        });
        const qsizetype plain = special - m_rest.begin();
        if (plain > 0) {
            add(m_rest.first(plain).toString());
            m_rest = m_rest.sliced(plain);
        } else if (m_rest.front() == u'{') {
            readGroup();
        } else if (m_rest.front() == u'\\') {
            readCommand();
        } else if (m_rest.front() == u'$') {
            readDollar();
        } else {
            readSign();
        }
        isWhole = false;
    }
}

void LatexReader::Scanner::readGroup()
{
    const QStringView content = takeArgument(m_rest);
    Scanner group = inner(content);
    group.isWhole = isWhole && m_rest.isEmpty();
    // A group that begins with a command is a special character, which BibTeX does not protect.
    if (!group.isWhole && !content.startsWith(u'\\') && !m_style.keepCase
        && hasLowerCaseWord(content))
        group.m_style.keepCase = true;
    group.run();
}

void LatexReader::Scanner::readDollar()
{
    const QStringView sign = m_rest.first(m_rest.startsWith(u"$$") ? 2 : 1);
    m_rest = m_rest.sliced(sign.size());
    // A dollar sign without a partner is money, and so are those of "$5 and $10".
    const qsizetype partner = m_rest.indexOf(sign);
    const bool isMoney = partner > 0 && m_rest.front().isDigit() && partner + 1 < m_rest.size()
                         && m_rest[partner + 1].isDigit() && !m_rest.first(partner).contains(u'\\');
    if (partner >= 0 && !isMoney)
        readFormula(sign);
    else
        add(sign.toString());
}

void LatexReader::Scanner::readFormula(QStringView close)
{
    const qsizetype end = endOfFormula(m_rest, close);
    addFormula(end < 0 ? m_rest : m_rest.first(end));
    m_rest = end < 0 ? QStringView() : m_rest.sliced(end + close.size());
}

void LatexReader::Scanner::readSign()
{
    static constexpr std::pair<QStringView, QStringView> ligatures[] = {
        {u"---", u"—"}, {u"--", u"–"}, {u"``", u"“"}, {u"''", u"”"},
        {u"`", u"‘"},   {u"~", u" "},  {u"}", u""}};
    const auto *ligature = std::ranges::find_if(
        ligatures, [this](const auto &pair) { return m_rest.startsWith(pair.first); });
    const bool isLigature = ligature != std::end(ligatures);
    add((isLigature ? ligature->second : m_rest.first(1)).toString());
    m_rest = m_rest.sliced(isLigature ? ligature->first.size() : 1);
}

void LatexReader::Scanner::readCommand()
{
    const QStringView start = m_rest;
    const QString name = takeArgument(m_rest).sliced(1).toString();
    const bool isWord = !name.isEmpty() && maths::isAsciiLetter(name.front());
    const QStringView afterName = m_rest;
    while (isWord && m_rest.startsWith(u' '))
        m_rest = m_rest.sliced(1);

    if (const TextCommand *command = textCommandNamed(name)) {
        runCommand(*command);
    } else if (const QChar mark = accentFor(name); !mark.isNull()) {
        readAccent(mark);
    } else if (name == "a" && !m_rest.isEmpty() && QStringView(u"'`=").contains(m_rest.front())) {
        // LaTeX's tabbing redefines these three accents, and has "\a'e" for "\'e".
        const QString accent = m_rest.front();
        m_rest = m_rest.sliced(1);
        readAccent(accentFor(accent));
    } else if (name == "ensuremath") {
        addFormula(takeArgument(m_rest));
    } else if (const qsizetype length = maths::lengthOfFormulaCommand(start); length > 0) {
        addFormula(start.first(length));
        m_rest = start.sliced(length);
    } else if (const QString symbol = symbolFor(name); !symbol.isNull()) {
        add(symbol);
        // TeX drops the space after a command: right in "Gro\ss e", but not meant in "\TeX users".
        if (symbol.size() > 1)
            m_rest = afterName;
    } else if (name == u'(' || name == u'[') {
        readFormula(name == u'(' ? u"\\)" : u"\\]");
    } else if (!isWord) {
        add(QStringView(u"\\,;: \n").contains(name) ? QString(" ") : name);
    } else {
        m_rest = afterName;
        readUnknown(name);
    }
}

void LatexReader::Scanner::runCommand(const TextCommand &command)
{
    using enum TextCommand::Effect;
    if (command.effect == Declaration)
        return setStyle(command.style);
    if (command.effect == Space)
        return add(" ");
    if (command.effect == SkipsArgument) {
        if (m_rest.startsWith(u'*'))
            m_rest = m_rest.sliced(1);
        maths::takeOption(m_rest);
        takeArgument(m_rest);
        if (m_rest.startsWith(u'{'))
            inner(takeArgument(m_rest)).run();
        return;
    }
    Scanner content = inner(takeArgument(m_rest));
    if (command.effect == Verbatim)
        return add(readVerbatim(content.m_rest.toString()));
    content.setStyle(command.style);
    // The braces of \emph{E. coli} protect its case too.
    if (command.style == &Span::italic && hasLowerCaseWord(content.m_rest))
        content.m_style.keepCase = true;
    if (command.effect == Quotation)
        add("“");
    content.run();
    if (command.effect == Quotation)
        add("”");
}

void LatexReader::Scanner::readUnknown(const QString &name)
{
    if (name == "iffalse") {
        const qsizetype end = m_rest.indexOf(u"\\fi");
        m_rest = end < 0 ? QStringView() : m_rest.sliced(end + 3);
        return;
    }
    if (name == "unicode")
        return add(characterNumbered(takeArgument(m_rest)));
    m_reader.m_unknown.append(u'\\' + name);
    const QStringView start = m_rest;
    while (m_rest.startsWith(u'{'))
        takeArgument(m_rest);
    const QStringView arguments = start.chopped(m_rest.size());
    Span typed = m_style;
    typed.keepCase = true;
    typed.text = u'\\' + name + (arguments == u"{}" ? QString() : arguments.toString());
    m_output += typed;
}

void LatexReader::Scanner::readAccent(QChar mark)
{
    // In "\~\^e" the argument of one accent is another, with its own.
    const QStringView start = m_rest;
    QStringView token = takeArgument(m_rest);
    const bool isGroup = start.trimmed().startsWith(u'{');
    QStringView last = token;
    while (!isGroup && isAccentCommand(last)) {
        last = takeArgument(m_rest);
        token = start.chopped(m_rest.size()).trimmed();
    }

    RichText letters;
    Scanner argument(m_reader, letters, token);
    argument.m_depth = m_depth + 1;
    argument.run();
    QString text = letters.toString().replace(u'ı', u'i').replace(u'ȷ', u'j');
    if (text.isEmpty()) {
        // "\~{}" and "\^{}" are the usual ways to write these signs.
        if (mark == accentFor("~"))
            add("~");
        else if (mark == accentFor("^"))
            add("^");
        return;
    }
    // The space in "\'\i n" only ends the command.
    if (token.startsWith(u'\\') && maths::commandAt(token).size() + 1 == token.size()
        && m_rest.startsWith(u' ') && m_rest.data()[-1] != u'}')
        m_rest = m_rest.sliced(1);
    const auto afterFirst = std::find_if(
        text.cbegin() + 1, text.cend(), [](QChar c) { return !c.isMark() && !c.isLowSurrogate(); });
    add(text.insert(afterFirst - text.cbegin(), mark).normalized(QString::NormalizationForm_C));
}

LatexReader::LatexReader(const QString &preamble)
    : m_macros(preamble)
{
}

RichText LatexReader::read(const QString &latex)
{
    // Most names and numbers are nothing but words.
    const auto isPlain = [](QChar c) { return c.isLetterOrNumber() || c == u' ' || c == u'.'; };
    if (!failure() && std::ranges::all_of(latex, isPlain))
        return latex.simplified();
    RichText text;
    const QString source = m_macros.expanded(withExportersMarkupMended(latex)).simplified();
    if (!failure())
        Scanner(*this, text, source).run();
    return text.simplified();
}

QStringList LatexReader::takeUnknownCommands()
{
    m_unknown.removeDuplicates();
    return std::exchange(m_unknown, {});
}

QString readVerbatim(const QString &latex)
{
    static const QRegularExpression markup(R"(\\(?:url|doi|path)(?=\{)|\\(?=[_%&#~$])|[{}\s])");
    QString text = latex;
    if (text.contains(u'\\'))
        text.replace("\\textunderscore", "_")
            .replace("\\textasciitilde", "~")
            .replace("$\\sim$", "~");
    return text.isEmpty() ? text : text.remove(markup);
}

} // namespace cursus::bibtex
