#include "reading/latex/latex_lines.h"

#include "formats/bibtex/latex_symbols.h"
#include "reading/latex/bibliography.h"
#include "reading/latex/expander.h"
#include "reading/latex/formula_tokens.h"
#include "reading/latex/line_writer.h"

#include <QRegularExpression>

namespace cursus::reading {
namespace {

bool isLength(const Tokens &tokens)
{
    static const QRegularExpression length(R"(^[-+]? ?[\d.]* ?(?:pt|pc|bp|mm|cm|in|em|ex)?$)");
    const QString text = textOf(tokens);
    return text.contains(length) && text.count(u'.') < 2 && (text.toInt() == 0) && text != "in"
           && text != "em" && text != "ex";
}

/// A length, or options such as "Numbers=OldStyle".
bool onlySetsText(const Tokens &argument)
{
    static const QRegularExpression options(R"(^[A-Za-z]{3,}[A-Za-z ]*=[^\s=]*(?:,.*)?$)");
    const QString text = textOf(argument);
    return !text.isEmpty() && (isLength(argument) || text.contains(options));
}

/// Follows the commands that remain after expansion. Most are those of commands.tex, named "cv@…".
class LatexInterpreter
{
public:
    LatexInterpreter(const QString &source, const LatexProject &project)
        : m_expander(source, project)
        , m_input(m_expander.stream())
    {
    }

    Result<Warned<Lines>> run();
    Bibliography &bibliography() { return m_bibliography; }

private:
    void switchMaths();
    void writeLetter(const Token &letter);
    void runCommand(const QString &name);
    bool changeSetting(const QString &name);
    bool changeLine(const QString &name);
    bool takeHeaderPart(const QString &name);
    bool takeArguments(const QString &name);
    void breakLine();
    void leaveGap();
    void endDocument();
    void beginList();
    void beginItem();
    void noteUse();
    void writeAccented(QChar accent);
    void writeFields(bool isEntry);
    void writeSymbol();

    Expander m_expander;
    TokenStream &m_input;

    LineWriter m_out;
    Bibliography m_bibliography{m_expander, m_out};
    /// The files of a sidebar, which is read after the rest.
    Tokens m_asides;
    bool m_isInMaths = false;
    bool m_hasEnded = false;
};

Result<Warned<Lines>> LatexInterpreter::run()
{
    while (!m_hasEnded) {
        const std::optional<Token> token = m_expander.next();
        if (!token)
            break;
        switch (token->type) {
        case Token::Type::Letter:
            writeLetter(*token);
            break;
        case Token::Type::Space:
            m_out.space();
            break;
        case Token::Type::Paragraph:
            m_isInMaths = false;
            m_out.endParagraph();
            break;
        case Token::Type::Command:
            runCommand(token->text);
            break;
        case Token::Type::Open:
            m_out.beginGroup();
            break;
        case Token::Type::Close:
            m_out.endGroup();
            break;
        case Token::Type::Cell:
            m_out.nextColumn();
            break;
        case Token::Type::Maths:
            switchMaths();
            break;
        case Token::Type::Parameter:
            break;
        }
    }
    if (m_expander.failure())
        return std::unexpected(*m_expander.failure());
    return Warned<Lines>{m_out.finish(), m_expander.warnings() + m_bibliography.warnings()};
}

void LatexInterpreter::switchMaths()
{
    const Formula formula = m_isInMaths ? Formula() : takeDollarFormula(m_input);
    if (formula.isNull())
        m_isInMaths = !m_isInMaths;
    else
        m_out.write(formula.text(), formula);
}

void LatexInterpreter::writeLetter(const Token &letter)
{
    if (m_isInMaths && (letter.is(u'^') || letter.is(u'_'))) {
        const Token style{Token::Type::Command,
                          letter.is(u'^') ? QString("cv@raised") : QString("cv@lowered")};
        m_input.putBack(grouped(Tokens{style} + m_input.takeArgument()));
    } else if (letter.is(u'~') || letter.is(QChar::Nbsp)) {
        m_out.space();
    } else if (letter.is(u'-') && m_input.takeIf(u'-')) {
        m_out.write(m_input.takeIf(u'-') ? QString("—") : QString("–"));
    } else if (letter.is(u'`')) {
        m_out.write(m_input.takeIf(u'`') ? QString("“") : QString("‘"));
    } else if (letter.is(u'\'')) {
        m_out.write(m_input.takeIf(u'\'') ? QString("”") : QString("’"));
    } else {
        m_out.write(letter.text);
    }
}

void LatexInterpreter::runCommand(const QString &name)
{
    if (changeSetting(name) || changeLine(name) || takeHeaderPart(name) || takeArguments(name)
        || m_bibliography.run(name))
        return;
    if (const Formula formula = takeCommandFormula(name, m_input); !formula.isNull())
        return m_out.write(formula.text(), formula);
    const bool isTabStop =
        m_out.setting().hasTabStops && (name == u'=' || name == u'>' || name == u'`');
    const QString symbol = bibtex::symbolFor(name);
    // A class that is not read may use a symbol's name for an entry, as in \degree{PhD}{2020}.
    const bool takesFields = !m_isInMaths && name.size() > 4 && m_input.isAtGroup()
                             && m_input.peek(1).type != Token::Type::Close
                             && !name.startsWith("text");
    if (isTabStop) {
        m_out.nextColumn();
    } else if (const QChar accent = bibtex::accentFor(name); !accent.isNull()) {
        writeAccented(accent);
    } else if (name.size() == 1 && QStringView(u"&%$#_{}").contains(name)) {
        m_out.write(name);
    } else if (name.size() == 1 && QStringView(u" ,;:>").contains(name)) {
        m_out.space();
    } else if (!symbol.isNull() && !takesFields) {
        m_out.write(symbol);
    } else if (name.size() > 1) {
        // An icon's options, and those of any command that is not known, only say how to set it.
        m_input.takeIf(u'*');
        if (m_input.peek().is(u'['))
            m_input.takeOption();
        m_input.skipLength();
        writeFields(name == "cv@entry");
    }
}

bool LatexInterpreter::changeSetting(const QString &name)
{
    LineWriter::Setting &setting = m_out.setting();
    if (name == "cv@bold" || name == "cv@medium")
        setting.span.bold = name == "cv@bold";
    else if (name == "cv@italic" || name == "cv@upright")
        setting.span.italic = name == "cv@italic";
    else if (name == "cv@raised")
        setting.span.superscript = true;
    else if (name == "cv@lowered")
        setting.span.subscript = true;
    else if (name == "cv@link")
        setting.span.link = m_expander.takeText();
    else if (name == "cv@size")
        setting.size = m_expander.takeText().remove("pt").toDouble() / 10;
    else if (name == "cv@face")
        setting.face = setting.face.right(40) + m_expander.takeText();
    else if (name == "cv@heading")
        setting.heading = m_expander.takeText().toInt();
    else if (name == "cv@header")
        setting.isHeader = true;
    else if (name == "cv@asname")
        setting.isName = true;
    else if (name == "cv@inside")
        setting.isInEntry = true;
    else if (name == "cv@margin")
        setting.isInMargin = true;
    else if (name == "cv@running")
        setting.isRunning = true;
    else if (name == "cv@hidden")
        setting.isHidden = true;
    else if (name == "cv@table")
        setting.isInTable = true;
    else if (name == "cv@tabstops")
        setting.hasTabStops = true;
    else
        return false;
    return true;
}

bool LatexInterpreter::changeLine(const QString &name)
{
    if (name == u'\\')
        breakLine();
    else if (name == "cv@line")
        m_out.endLine();
    else if (name == "cv@par")
        m_out.endParagraph();
    else if (name == "cv@cell")
        m_out.nextCell();
    else if (name == "cv@gap")
        leaveGap();
    else if (name == "cv@list")
        beginList();
    else if (name == "cv@item")
        beginItem();
    else if (name == "cv@used")
        noteUse();
    else if (name == "kill")
        m_out.dropLine();
    else if (name == "cv@start")
        m_out.beginDocument();
    else if (name == "cv@stop")
        endDocument();
    else
        return false;
    return true;
}

/// The commands for the parts of the header.
bool LatexInterpreter::takeHeaderPart(const QString &name)
{
    if (name == "cv@name") {
        // One argument or two.
        Tokens parts = tokenize("\\cv@header\\cv@asname");
        while (m_input.isAtGroup())
            parts += Tokens{{Token::Type::Space}} + m_input.takeArgument();
        m_input.putBack(grouped(parts));
    } else if (name == "cv@address") {
        Tokens parts = tokenize("\\cv@header");
        for (qsizetype count = 0; m_input.isAtGroup() && count < 3; ++count) {
            const Tokens part = m_input.takeArgument();
            if (count > 0 && !part.isEmpty())
                parts += tokenize(", ");
            parts += part;
        }
        m_input.putBack(tokenize("\\cv@line") + grouped(parts) + tokenize("\\cv@line"));
    } else if (name == "cv@profile") {
        const QString site = m_expander.takeText();
        const QString handle = m_expander.takeText();
        m_out.endLine();
        m_out.beginGroup();
        m_out.setting().isHeader = true;
        m_out.write(handle.contains(u'/') ? handle
                                          : "https://" + site + QString(handle).remove(u'@'));
        m_out.endGroup();
        m_out.endLine();
    } else {
        return false;
    }
    return true;
}

/// The commands that a macro with a fixed number of parameters cannot stand for.
bool LatexInterpreter::takeArguments(const QString &name)
{
    static const QRegularExpression wide(
        R"(^$|^[\d.]+ ?(?:cm|in)|^[2-9][\d.]* ?em|^\d\d[\d.]* ?(?:mm|em|ex)|^[2-9]\d[\d.]* ?pt)");
    if (name == "cv@drop") {
        m_input.takeOption();
        m_input.takeOption();
        while (m_input.isAtGroup())
            m_input.takeArgument();
        if (m_input.peek().is(u'['))
            m_input.takeOption();
    } else if (name == "cv@properties") {
        m_input.putBack(tokenize("\\cv@runninghead")
                        + grouped(optionsIn(m_input.takeArgument()).value("pdfauthor")));
    } else if (name == "cv@aside") {
        m_asides += tokenize("\\input") + grouped(m_input.takeArgument());
    } else if (name == "cv@space") {
        if (m_expander.takeText().contains(wide))
            m_out.nextCell();
        m_out.space();
    } else if (name == "symbol" || name == "char") {
        writeSymbol();
    } else if (name == "cv@xspace") {
        if (m_input.peek().type == Token::Type::Letter && !m_input.peek().text.front().isPunct())
            m_out.space();
    } else if (name == "cv@open" || name == "cv@close") {
        m_input.putBack({{name == "cv@open" ? Token::Type::Open : Token::Type::Close}});
    } else {
        return false;
    }
    return true;
}

void LatexInterpreter::breakLine()
{
    if (m_out.setting().heading > 0)
        m_out.space();
    else
        m_out.endRow();
    m_input.takeIf(u'*');
    const std::optional<Tokens> space = m_input.takeOption();
    if (space && !isLength(*space))
        m_input.putBack(Tokens{{Token::Type::Letter, "["}} + *space
                        + Tokens{{Token::Type::Letter, "]"}});
    else if (space && !textOf(*space).startsWith(u'-'))
        m_out.leaveGap();
}

/// Its argument is the height, which may also pull the lines together.
void LatexInterpreter::leaveGap()
{
    if (!m_expander.takeText().startsWith(u'-'))
        m_out.leaveGap();
}

/// The files of a sidebar are read first, and then the end comes again.
void LatexInterpreter::endDocument()
{
    if (m_asides.isEmpty()) {
        m_hasEnded = true;
        return;
    }
    m_asides.append(Token{Token::Type::Command, "cv@stop"});
    m_input.putBack(m_asides);
    m_asides.clear();
}

/// Its argument holds the list's options, or its label.
void LatexInterpreter::beginList()
{
    static const QRegularExpression noLabel(R"(^none$|\blabel=\s*(?:,|$))");
    const Tokens options = m_input.takeArgument();
    const bool hasSign = std::ranges::any_of(options, [](const Token &token) {
        return !bibtex::symbolFor(token.text).isNull() && token.type == Token::Type::Command;
    });
    m_out.endLine();
    LineWriter::Setting &setting = m_out.setting();
    setting.isListMarked = hasSign || !textOf(options).contains(noLabel);
    setting.isInTable = false;
    ++setting.lists;
    setting.markedLists += setting.isListMarked ? 1 : 0;
}

void LatexInterpreter::beginItem()
{
    const std::optional<Tokens> label = m_input.takeOption();
    static const QRegularExpression sign(
        "bullet|circ|diamond|cdot|triangle|square|star|ast$|arrow|^ding$");
    const auto isSign = [](const Token &token) {
        return token.type == Token::Type::Command && token.text.contains(sign);
    };
    const bool isWords = label && textOf(*label).size() > 1 && std::ranges::none_of(*label, isSign);
    m_out.beginItem(!label || (!isWords && !label->isEmpty()));
    if (isWords)
        m_input.putBack(grouped(*label) + tokenize("\\cv@cell"));
}

/// A macro with several parameters that the author uses most likely sets an entry.
void LatexInterpreter::noteUse()
{
    constexpr int fewestFields = 3;
    const QString name = m_expander.takeText();
    const int parameters = m_expander.takeText().toInt();
    if (parameters >= fewestFields && !name.contains("link", Qt::CaseInsensitive))
        m_out.beginEntry();
    if (parameters > 0)
        m_out.noteMacro(name);
}

void LatexInterpreter::writeAccented(QChar accent)
{
    const Tokens argument = m_input.takeArgument();
    const Token first = argument.value(0);
    const bool isDotless = first.isCommand(u"i") || first.isCommand(u"j");
    if (first.type == Token::Type::Letter || isDotless) {
        m_out.write(first.text.isEmpty()
                        ? QString()
                        : QString(first.text + accent).normalized(QString::NormalizationForm_C));
        m_input.putBack(argument.mid(1));
    } else {
        m_input.putBack(argument);
    }
}

/// By its code, which only an engine for Unicode gives the same meaning in every font.
void LatexInterpreter::writeSymbol()
{
    static const QRegularExpression digit(R"(^["\dA-F]$)");
    QString code = m_input.isAtGroup() ? m_expander.takeText() : QString();
    if (code.isEmpty()) {
        while (m_input.peek().text.contains(digit))
            code += m_input.take().text;
    }
    const QChar sign(code.startsWith(u'"') ? code.sliced(1).toUShort(nullptr, 16)
                                           : code.toUShort());
    if (sign.isPrint())
        m_out.write(sign);
}

/// A command that nothing defines keeps its arguments. Several are the fields of an entry: the
/// short ones make its first line, and the long ones its text.
void LatexInterpreter::writeFields(bool isEntry)
{
    constexpr qsizetype mostFields = 9;
    constexpr qsizetype longestField = 240;
    QList<Tokens> fields;
    while (m_input.isAtGroup() && fields.size() < mostFields)
        fields.append(m_input.takeArgument());
    isEntry = isEntry || fields.size() > 2;
    if (isEntry)
        m_out.beginEntry();
    Tokens tokens;
    for (qsizetype i = 0; i < fields.size(); ++i) {
        const Tokens &field = fields[i];
        const bool hasList =
            std::ranges::any_of(field, [](const Token &token) { return token.isCommand(u"item"); });
        const bool isText =
            fields.size() > 2
            && (hasList || field.size() > longestField || (i >= 4 && i + 1 == fields.size()));
        if (i > 0)
            tokens.append({Token::Type::Command, isText ? QString("cv@line") : QString("cv@cell")});
        if (!onlySetsText(field))
            tokens +=
                grouped(isEntry ? Tokens{{Token::Type::Command, "cv@inside"}} + field : field);
    }
    if (isEntry)
        tokens.append({Token::Type::Command, "cv@line"});
    m_input.putBack(tokens);
}

} // namespace

Result<Warned<Lines>> linesFromLatex(const QString &source, const LatexProject &project)
{
    LatexInterpreter first(source, project);
    const Result<Warned<Lines>> lines = first.run();
    if (!lines || first.bibliography().lateResources().isEmpty())
        return lines;
    // LaTeX, too, needs another run when \bibentry comes before \nobibliography.
    LatexInterpreter second(source, project);
    second.bibliography().addResources(first.bibliography().lateResources());
    return second.run();
}

} // namespace cursus::reading
