#include "formats/bibtex/latex_reader.h"

#include "base/limits.h"
#include "formats/bibtex/exporter_markup.h"
#include "formats/bibtex/latex_symbols.h"
#include <QRegularExpression>
#include <algorithm>

namespace cursus::bibtex {

namespace {

bool isAsciiLetter(QChar character)
{
    return character.unicode() < 0x80 && character.isLetter();
}

/// Takes a group's content, a command or one character off the front of the text.
QStringView takeArgument(QStringView &rest)
{
    while (!rest.isEmpty() && rest.front().isSpace())
        rest = rest.sliced(1);
    const bool isGroup = rest.startsWith(u'{');
    qsizetype size = std::min<qsizetype>(
        rest.startsWith(u'\\') || (!rest.isEmpty() && rest.front().isHighSurrogate()) ? 2 : 1,
        rest.size());
    while (rest.startsWith(u'\\') && size < rest.size() && isAsciiLetter(rest[1])
           && isAsciiLetter(rest[size]))
        ++size;
    int depth = isGroup ? 1 : 0;
    for (; depth > 0 && size < rest.size(); ++size) {
        if (rest[size] == u'\\' && size + 1 < rest.size())
            ++size;
        else
            depth += rest[size] == u'{' ? 1 : rest[size] == u'}' ? -1 : 0;
    }
    const QStringView token = rest.first(size);
    rest = rest.sliced(size);
    return isGroup ? token.sliced(1, size - (depth == 0 ? 2 : 1)) : token;
}

/// The style that a command sets, whether it takes an argument or lasts to the end of its group.
bool Span::*styleFor(const QString &command)
{
    static const QHash<QString, bool Span::*> styles{{"emph", &Span::italic},
                                                     {"textit", &Span::italic},
                                                     {"textsl", &Span::italic},
                                                     {"mathit", &Span::italic},
                                                     {"mkbibemph", &Span::italic},
                                                     {"mkbibitalic", &Span::italic},
                                                     {"em", &Span::italic},
                                                     {"it", &Span::italic},
                                                     {"itshape", &Span::italic},
                                                     {"sl", &Span::italic},
                                                     {"textbf", &Span::bold},
                                                     {"mathbf", &Span::bold},
                                                     {"mkbibbold", &Span::bold},
                                                     {"bf", &Span::bold},
                                                     {"bfseries", &Span::bold},
                                                     {"texttt", &Span::code},
                                                     {"tt", &Span::code},
                                                     {"textsuperscript", &Span::superscript},
                                                     {"mkbibsuperscript", &Span::superscript},
                                                     {"textsubscript", &Span::subscript}};
    return styles.value(command);
}

bool isDeclaration(const QString &command)
{
    static const QStringList commands{
        "em",           "it",         "itshape", "sl",         "bf",
        "bfseries",     "tt",         "rm",      "sc",         "sf",
        "cal",          "scshape",    "upshape", "normalfont", "small",
        "footnotesize", "scriptsize", "tiny",    "large",      "relax",
        "protect",      "left",       "right",   "big",        "Big",
        "displaystyle", "boldmath",   "xspace",  "allowbreak", "unskip",
        "nobreak",      "-",          "/",       "!",          "@"};
    return commands.contains(command);
}

QString doubleStruck(QStringView letters)
{
    static constexpr QStringView plain = u"CHNPQRZ";
    static constexpr QStringView struck = u"ℂℍℕℙℚℝℤ";
    const qsizetype index = letters.size() == 1 ? plain.indexOf(letters.front()) : -1;
    return (index < 0 ? letters : struck.sliced(index, 1)).toString();
}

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
    void readMaths(QStringView close);
    void readScript();
    void readSign();
    void readCommand();
    bool readWithArguments(const QString &command);
    void readTerm(QStringView term);
    void readAccent(QChar mark);
    void expand(const Macro &macro);
    void setStyle(bool Span::*style);
    void add(const QString &text);

    LatexReader &m_reader;
    RichText &m_output;
    QStringView m_rest;
    Span m_style;
    bool m_isMaths = false;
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
    if (style)
        m_style.*style = style != &Span::italic || !m_style.italic;
}

void LatexReader::Scanner::add(const QString &text)
{
    Span span = m_style;
    span.text = text;
    m_output += span;
}

void LatexReader::Scanner::run()
{
    if (m_depth > limits::nesting)
        m_reader.m_failure = limits::tooDeep({});
    while (!m_rest.isEmpty() && !m_reader.m_failure) {
        const auto special = std::ranges::find_if(m_rest, [](QChar c) {
            return !c.isLetterOrNumber() && QStringView(u"\\{}$~-`'^_").contains(c);
        });
        const qsizetype plain = special - m_rest.begin();
        if (plain > 0) {
            add(m_rest.first(plain).toString());
            m_rest = m_rest.sliced(plain);
        } else if (m_rest.front() == u'{') {
            readGroup();
        } else if (m_rest.front() == u'\\') {
            readCommand();
        } else if (m_isMaths && (m_rest.front() == u'^' || m_rest.front() == u'_')) {
            readScript();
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

void LatexReader::Scanner::readMaths(QStringView close)
{
    const qsizetype end = m_rest.indexOf(close);
    Scanner maths = inner((end < 0 ? m_rest : m_rest.first(end)).trimmed());
    m_rest = end < 0 ? QStringView() : m_rest.sliced(end + close.size());
    maths.m_isMaths = true;
    maths.m_style.keepCase = m_style.keepCase || hasLowerCaseWord(maths.m_rest);
    maths.run();
}

void LatexReader::Scanner::readScript()
{
    const bool isRaised = m_rest.front() == u'^';
    m_rest = m_rest.sliced(1);
    const QStringView argument = takeArgument(m_rest);
    if (argument == u"\\circ") {
        add("°");
        return;
    }
    Scanner script = inner(argument);
    // These signs stand high by themselves.
    static const QStringList marks{"\\prime", "*", "\\ast"};
    script.m_style.superscript = isRaised && !marks.contains(argument);
    script.m_style.subscript = !isRaised;
    script.run();
}

void LatexReader::Scanner::readSign()
{
    static constexpr std::pair<QStringView, QStringView> ligatures[] = {
        {u"---", u"—"}, {u"--", u"–"}, {u"``", u"“"}, {u"''", u"”"},
        {u"`", u"‘"},   {u"~", u" "},  {u"}", u""}};
    const auto *ligature = std::ranges::find_if(
        ligatures, [this](const auto &pair) { return m_rest.startsWith(pair.first); });
    if (ligature != std::end(ligatures)) {
        add(ligature->second.toString());
        m_rest = m_rest.sliced(ligature->first.size());
        return;
    }
    const QChar sign = m_rest.front();
    m_rest = m_rest.sliced(1);
    // A dollar sign without a partner is money, and so are those of "$5 and $10".
    const qsizetype partner = sign == u'$' ? m_rest.indexOf(u'$') : -1;
    const bool isMoney = partner > 0 && m_rest.front().isDigit() && partner + 1 < m_rest.size()
                         && m_rest[partner + 1].isDigit();
    if (partner >= 0 && !isMoney)
        readMaths(u"$");
    else
        add(m_isMaths && sign == u'-' && m_style.superscript ? QString("−")
            : m_isMaths && sign == u'\''                     ? QString("′")
                                                             : QString(sign));
}

void LatexReader::Scanner::readCommand()
{
    const QString command = takeArgument(m_rest).sliced(1).toString();
    const bool isWord = !command.isEmpty() && isAsciiLetter(command.front());
    const QStringView afterName = m_rest;
    while (isWord && m_rest.startsWith(u' '))
        m_rest = m_rest.sliced(1);

    bool Span::*style = styleFor(command);
    if (const auto macro = m_reader.m_macros.constFind(command);
        macro != m_reader.m_macros.cend()) {
        expand(*macro);
    } else if (command == "iffalse") {
        const qsizetype end = m_rest.indexOf(u"\\fi");
        m_rest = end < 0 ? QStringView() : m_rest.sliced(end + 3);
    } else if (const QChar mark = accentFor(command); !mark.isNull()) {
        readAccent(mark);
    } else if (isDeclaration(command)) {
        setStyle(style);
    } else if (style) {
        Scanner styled = inner(takeArgument(m_rest));
        styled.setStyle(style);
        // The braces of \emph{E. coli} protect its case too.
        styled.m_style.keepCase =
            m_style.keepCase || (style == &Span::italic && hasLowerCaseWord(styled.m_rest));
        styled.run();
    } else if (const QString symbol = symbolFor(command); !symbol.isNull()) {
        add(symbol);
        // TeX drops the space after a command: right in "Gro\ss e", but not meant in "\TeX users".
        if (m_isMaths || symbol.size() > 1)
            m_rest = afterName;
    } else if (!isWord) {
        if (command == "(")
            readMaths(u"\\)");
        else
            add(QStringView(u"\\,;: \n").contains(command) ? QString(" ") : command);
    } else if (!readWithArguments(command)) {
        add(command);
        m_rest = afterName;
    }
}

/// False for an unknown command without an argument.
bool LatexReader::Scanner::readWithArguments(const QString &command)
{
    static const QStringList spaces{"quad",    "qquad",    "space", "newline",         "thinspace",
                                    "enspace", "addspace", "par",   "textvisiblespace"};
    static const QStringList unprinted{
        "noopsort",  "hspace",   "vspace", "label",           "index",          "color",
        "textcolor", "raisebox", "href",   "foreignlanguage", "selectlanguage", "phantom",
        "thanks",    "footnote", "inst",   "orcidlink"};
    if (spaces.contains(command)) {
        add(" ");
        return true;
    }
    if (!m_rest.startsWith(u'{'))
        return false;

    const QStringView argument = takeArgument(m_rest);
    Scanner content = inner(argument);
    if (command == "url" || command == "path" || command == "doi" || command == "nolinkurl") {
        add(readVerbatim(argument.toString()));
    } else if (command == "enquote" || command == "mkbibquote") {
        add("“");
        content.run();
        add("”");
    } else if (command == "frac") {
        readTerm(argument);
        add("/");
        readTerm(takeArgument(m_rest));
    } else if (command == "unicode") {
        add(characterNumbered(argument));
    } else if (command == "mathbb") {
        add(doubleStruck(argument));
    } else if (!unprinted.contains(command)) {
        content.m_isMaths = command == "ensuremath"
                            || (m_isMaths && !command.startsWith("text") && command != "mbox");
        content.run();
        // A second argument, as in \SI{5}{K} or \binom{n}{k}, is another word.
        if (m_rest.startsWith(u'{') && QStringList{"SI", "qty", "binom"}.contains(command))
            add(" ");
    } else if (m_rest.startsWith(u'{')) {
        inner(takeArgument(m_rest)).run();
    }
    return true;
}

/// One side of a fraction.
void LatexReader::Scanner::readTerm(QStringView term)
{
    const bool isSum = term.contains(u'+') || term.indexOf(u'-') > 0;
    add(isSum ? QString("(") : QString());
    inner(term).run();
    add(isSum ? QString(")") : QString());
}

void LatexReader::Scanner::readAccent(QChar mark)
{
    RichText letters;
    Scanner argument(m_reader, letters, takeArgument(m_rest));
    argument.m_depth = m_depth + 1;
    const bool isCommand = argument.m_rest.startsWith(u'\\');
    argument.run();
    QString text = letters.toString().replace(u'ı', u'i').replace(u'ȷ', u'j');
    if (text.isEmpty()) {
        add(mark == accentFor("~")   ? QString("~")
            : mark == accentFor("^") ? QString("^")
                                     : QString());
        return;
    }
    // The space in "\'\i n" only ends the command.
    if (isCommand && !m_isMaths && m_rest.startsWith(u' ') && m_rest.data()[-1] != u'}')
        m_rest = m_rest.sliced(1);
    const auto afterFirst = std::find_if(
        text.cbegin() + 1, text.cend(), [](QChar c) { return !c.isMark() && !c.isLowSurrogate(); });
    add(text.insert(afterFirst - text.cbegin(), mark).normalized(QString::NormalizationForm_C));
}

void LatexReader::Scanner::expand(const Macro &macro)
{
    QList<QStringView> arguments;
    for (int i = 0; i < macro.arguments; ++i)
        arguments.append(takeArgument(m_rest));
    QString text;
    for (qsizetype i = 0; i < macro.body.size() && text.size() <= limits::fieldBytes; ++i) {
        if (macro.body[i] == u'#' && i + 1 < macro.body.size())
            text += arguments.value(macro.body[++i].digitValue() - 1);
        else
            text += macro.body[i];
    }
    m_reader.m_expanded += text.size() + macro.body.size() + 1;
    if (m_reader.m_expanded > limits::fieldBytes * 4 || text.size() > limits::fieldBytes)
        m_reader.m_failure = limits::tooLong({});
    inner(text).run();
}

LatexReader::LatexReader(const QString &preamble)
{
    if (preamble.isEmpty())
        return;
    static const QRegularExpression definition(
        R"(\\(?:(?:re)?newcommand|providecommand|def)\*?\s*\{?\\([A-Za-z]+)\}?\s*(?:\[(\d)\]|((?:#\d){0,9}))\s*(?=\{))");
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : definition.globalMatch(preamble)) {
        if (match.capturedStart() < done)
            continue;
        QStringView rest = QStringView(preamble).sliced(match.capturedEnd());
        const int arguments = match.captured(2).toInt() + int(match.capturedLength(3) / 2);
        m_macros.insert(match.captured(1), {arguments, takeArgument(rest).toString()});
        done = preamble.size() - rest.size();
    }
}

RichText LatexReader::read(const QString &latex)
{
    RichText text;
    const QString source = withExportersMarkupMended(latex).simplified();
    Scanner(*this, text, source).run();
    return text.simplified();
}

QString readVerbatim(const QString &latex)
{
    static const QRegularExpression markup(R"(\\(?:url|doi|path)(?=\{)|\\(?=[_%&#~$])|[{}\s])");
    return QString(latex)
        .replace("\\textunderscore", "_")
        .replace("\\textasciitilde", "~")
        .replace("$\\sim$", "~")
        .remove(markup);
}

} // namespace cursus::bibtex
