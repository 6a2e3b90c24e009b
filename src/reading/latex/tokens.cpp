#include "reading/latex/tokens.h"

#include <QRegularExpression>

namespace cursus::reading {
namespace {

bool isNameLetter(QChar letter)
{
    return letter == u'@' || (letter.unicode() < 128 && letter.isLetter());
}

class Tokenizer
{
public:
    explicit Tokenizer(const QString &source)
        : m_source(source)
    {
    }

    Tokens run();

private:
    using enum Token::Type;

    QChar at(qsizetype index) const { return index < m_source.size() ? m_source[index] : QChar(); }
    void readCommand();
    void readAddress();
    /// Takes the white space and the comments that follow, and adds the token that they amount to.
    void readSpace(bool makesSpace);

    const QString &m_source;
    qsizetype m_at = 0;
    Tokens m_tokens;
};

Tokens Tokenizer::run()
{
    static const QHash<QChar, Token::Type> signs{
        {u'{', Open}, {u'}', Close}, {u'&', Cell}, {u'$', Maths}};
    while (m_at < m_source.size()) {
        const QChar letter = at(m_at);
        if (letter == u'\\') {
            readCommand();
        } else if (letter == u'%' || (letter.isSpace() && letter != QChar::Nbsp)) {
            readSpace(letter != u'%');
        } else if (letter == u'#' && (at(m_at + 1).isDigit() || at(m_at + 1) == u'#')) {
            m_tokens.append({Parameter, at(m_at + 1)});
            m_at += 2;
        } else {
            m_tokens.append({signs.value(letter, Letter), letter});
            ++m_at;
        }
    }
    return m_tokens;
}

void Tokenizer::readCommand()
{
    const qsizetype start = ++m_at;
    while (isNameLetter(at(m_at)))
        ++m_at;

    if (m_at == start) {
        m_tokens.append({Command, at(m_at).isSpace() ? QChar(u' ') : at(m_at)});
        m_at += at(m_at) == u'\n' ? 0 : 1;
        return;
    }
    const QString name = m_source.sliced(start, m_at - start);
    // These are other names for TeX's quotation marks, and pair up as those do.
    static const QHash<QString, QString> quotes{{"lq", "`"}, {"rq", "'"}};
    m_tokens.append({quotes.contains(name) ? Letter : Command, quotes.value(name, name)});
    readSpace(false);
    if ((name == "url" || name == "href") && at(m_at) == u'{')
        readAddress();
}

/// In an address, "%" and "~" are letters.
void Tokenizer::readAddress()
{
    constexpr qsizetype longest = 2000;
    const QStringView rest = QStringView(m_source).mid(m_at + 1, longest);
    const QStringView address = rest.left(rest.indexOf(u'}'));
    if (address.size() == rest.size() || address.contains(u'{') || address.contains(u"#1")
        || address.contains(u"#2") || address.startsWith(u'\\'))
        return;
    m_tokens.append({Open});
    for (const QChar letter : address) {
        if (letter == u'~')
            m_tokens.append({Command, "textasciitilde"});
        else if (letter != u'\\' && !letter.isSpace())
            m_tokens.append({Letter, letter});
    }
    m_tokens.append({Close});
    m_at += address.size() + 2;
}

void Tokenizer::readSpace(bool makesSpace)
{
    bool isAtLineStart = false;
    bool hasBlankLine = false;
    for (; m_at < m_source.size(); ++m_at) {
        if (at(m_at) == u'%') {
            m_at = m_source.indexOf(u'\n', m_at);
            if (m_at < 0)
                m_at = m_source.size();
            isAtLineStart = true;
        } else if (at(m_at) == u'\n') {
            hasBlankLine = hasBlankLine || isAtLineStart;
            isAtLineStart = true;
        } else if (!at(m_at).isSpace() || at(m_at) == QChar::Nbsp) {
            break;
        }
    }
    if (hasBlankLine)
        m_tokens.append({Paragraph});
    else if (makesSpace)
        m_tokens.append({Space, " "});
}

} // namespace

Tokens tokenize(const QString &source)
{
    return Tokenizer(source).run();
}

QString textOf(const Tokens &tokens)
{
    QString text;
    for (const Token &token : tokens) {
        const bool isNamedCommand = token.type == Token::Type::Command && token.text.size() != 1;
        const bool isBrace = token.nestingChange() != 0;
        if (token.isCommand(u"textasciitilde"))
            text += u'~';
        else if (!isNamedCommand && !isBrace)
            text += token.text;
    }
    return text.trimmed();
}

Tokens grouped(const Tokens &tokens)
{
    return Tokens{{Token::Type::Open}} + tokens + Tokens{{Token::Type::Close}};
}

QList<Tokens> itemsIn(const Tokens &list)
{
    QList<Tokens> items{{}};
    int depth = 0;
    for (const Token &token : list) {
        depth += token.nestingChange();
        if (depth == 0 && token.is(u','))
            items.emplace_back();
        else
            items.last().append(token);
    }
    return items;
}

Options optionsIn(const Tokens &list)
{
    Options options;
    for (const Tokens &item : itemsIn(list)) {
        const qsizetype sign = std::ranges::find(item, QString("="), &Token::text) - item.begin();
        options.insert(textOf(item.first(sign)), item.mid(sign + 1));
    }
    return options;
}

Token TokenStream::peek(qsizetype ahead) const
{
    return m_reversed.value(m_reversed.size() - 1 - ahead, {Token::Type::Space});
}

Token TokenStream::take()
{
    ++m_traffic;
    return isEmpty() ? Token{Token::Type::Space} : m_reversed.takeLast();
}

void TokenStream::putBack(const Tokens &tokens)
{
    m_traffic += tokens.size();
    std::ranges::reverse_copy(tokens, std::back_inserter(m_reversed));
}

qsizetype TokenStream::spacesAhead() const
{
    constexpr qsizetype most = 8;
    qsizetype count = 0;
    while (count < std::min(most, m_reversed.size()) && peek(count).type == Token::Type::Space)
        ++count;
    return count;
}

void TokenStream::skipSpaces()
{
    while (!isEmpty() && peek().type == Token::Type::Space)
        take();
}

bool TokenStream::takeIf(QChar letter)
{
    if (!peek().is(letter))
        return false;
    take();
    return true;
}

bool TokenStream::skip(QChar letter)
{
    if (!peek(spacesAhead()).is(letter))
        return false;
    skipSpaces();
    take();
    return true;
}

bool TokenStream::isAtGroup() const
{
    return peek(spacesAhead()).type == Token::Type::Open;
}

Tokens TokenStream::takeArgument()
{
    // Authors leave blank lines between the arguments of an entry.
    while (!isEmpty()
           && (peek().type == Token::Type::Space || peek().type == Token::Type::Paragraph))
        take();
    if (isEmpty() || peek().type == Token::Type::Close)
        return {};
    if (const Token first = take(); first.type != Token::Type::Open)
        return {first};
    Tokens tokens;
    for (int depth = 1; !isEmpty();) {
        const Token token = take();
        depth += token.nestingChange();
        if (depth == 0)
            break;
        tokens.append(token);
    }
    return tokens;
}

std::optional<Tokens> TokenStream::takeOption()
{
    if (!skip(u'['))
        return std::nullopt;
    Tokens tokens;
    for (int depth = 0; !isEmpty() && peek().type != Token::Type::Paragraph;) {
        const Token token = take();
        if (depth == 0 && token.is(u']'))
            break;
        depth += token.nestingChange();
        tokens.append(token);
    }
    return tokens;
}

Tokens TokenStream::takeEnvironment(const QString &name)
{
    Tokens content;
    while (!isEmpty()) {
        content.append(take());
        if (!content.last().isCommand(u"end"))
            continue;
        const Tokens ended = takeArgument();
        if (textOf(ended).remove(u'*') == name) {
            content.removeLast();
            break;
        }
        content += grouped(ended);
    }
    return content;
}

void TokenStream::skipLength()
{
    // A command stands as a backslash, and may be a length itself.
    static const QRegularExpression length(
        // A keyword, and then a number with its unit or a factor before a command
        R"(^(?: ?(?:=|width|height|depth|plus|minus)? ?)"
        R"((?:[-+]? ?[\d.]+ ?(?:true ?)?(?:pt|mm|cm|(?:in|em|ex|bp|sp|pc|fil+)(?![a-z])))"
        R"(|[-+]?\d*\.\d+\\))"
        // A keyword before a command, or a count
        R"(| ?(?:=|width|height|depth) ?-?\\| ?= ?-?\d+)+)");
    constexpr qsizetype longest = 60;
    QString ahead;
    for (qsizetype i = 0; i < std::min(longest, m_reversed.size()); ++i) {
        const Token token = peek(i);
        if (token.type != Token::Type::Letter && token.type != Token::Type::Space
            && token.type != Token::Type::Command)
            break;
        ahead += token.type == Token::Type::Command ? QString("\\") : token.text;
    }
    for (qsizetype count = length.match(ahead).capturedLength(); count > 0; --count)
        take();
}

} // namespace cursus::reading
