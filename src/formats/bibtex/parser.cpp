#include "formats/bibtex/parser.h"

#include "base/limits.h"
#include "base/tr.h"
#include "formats/bibtex/braces.h"
#include "formats/bibtex/mapping.h"

#include <QRegularExpression>

namespace cursus::bibtex {

namespace {

bool isNameCharacter(QChar character)
{
    return !character.isSpace() && !QStringView(u"\"#%'(),={}@").contains(character);
}

class Parser
{
public:
    explicit Parser(const QString &text)
        : m_text(text)
    {
    }

    Result<RawFile> run();

private:
    /// A fault costs one entry, unless it is a limit.
    struct Fault
    {
        Problem problem;
        bool isLimit = false;
    };

    template <class T = void>
    using Step = std::expected<T, Fault>;

    bool findEntry();
    Step<> readEntryEitherWay();
    Step<> readEntry(qsizetype firstLine);
    Step<> readFields(RawEntry &entry, QChar close);
    Step<QString> readValue();
    Step<QString> readPiece();
    Step<QStringView> readDelimited(QChar close);
    QString readName();
    void skipComment();
    void skipSpace();
    bool accept(QChar character);
    void warnOfStrayField(const RawEntry &entry);

    QChar peek() const { return m_at < m_end ? m_text[m_at] : QChar(); }
    QString line();
    std::unexpected<Fault> fault(const QString &cause) const
    {
        return std::unexpected(Fault{{cause}});
    }

    const QString &m_text;
    qsizetype m_at = 0;
    /// Where the next line that begins an entry starts. No fault reaches past it.
    qsizetype m_end = 0;
    qsizetype m_counted = 0;
    qsizetype m_line = 1;
    bool m_hasOpenComment = false;
    bool m_skipsEscapedBraces = false;
    qint64 m_expanded = 0;
    QHash<QString, QString> m_strings;
    RawFile m_file;
};

QString Parser::line()
{
    if (m_at > m_counted)
        m_line += QStringView(m_text).sliced(m_counted, m_at - m_counted).count(u'\n');
    m_counted = std::max(m_at, m_counted);
    return QString::number(m_line);
}

/// Stops at an "@" that is not in a comment, an e-mail address or a word.
bool Parser::findEntry()
{
    static const QRegularExpression entryLine(R"(\n[ \t]*+@[ \t]*+[A-Za-z]++[ \t]*+[{(])");
    bool isLineStart = true;
    for (; m_at < m_text.size(); ++m_at) {
        const QChar character = m_text[m_at];
        if (character == u'%' && isLineStart) {
            m_at = m_text.indexOf(u'\n', m_at);
            if (m_at < 0)
                return false;
        } else if (character == u'@' && (m_at == 0 || !m_text[m_at - 1].isLetterOrNumber())) {
            if (m_at >= m_end) {
                const auto next =
                    entryLine.matchView(m_text, m_at, QRegularExpression::NormalMatch,
                                        QRegularExpression::DontCheckSubjectStringMatchOption);
                m_end = next.hasMatch() ? next.capturedStart() : m_text.size();
            }
            return true;
        } else {
            isLineStart = character == u'\n' || (isLineStart && character.isSpace());
        }
    }
    return false;
}

Result<RawFile> Parser::run()
{
    while (findEntry()) {
        const QString start = line();
        const auto read = readEntryEitherWay();
        if (!read && read.error().isLimit)
            return std::unexpected(read.error().problem);
        if (!read)
            m_file.warnings.append(
                {Tr::tr("this entry is left out: %1").arg(read.error().problem.cause), start});
        if (const auto allowed = limits::checkEntryCount(m_file.entries.size()); !allowed)
            return failure(allowed.error().cause, start);
    }
    return m_file;
}

/// BibTeX counts the brace of "\}", and some exporters do not.
Parser::Step<> Parser::readEntryEitherWay()
{
    const qsizetype start = m_at;
    const qsizetype firstLine = m_line;
    const qsizetype warnings = m_file.warnings.size();
    const auto read = readEntry(firstLine);
    const QStringView text = QStringView(m_text).sliced(start, m_at - start);
    if (read || read.error().isLimit || (!text.contains(u"\\{") && !text.contains(u"\\}")))
        return read;

    const qsizetype end = m_at;
    m_at = start;
    m_file.warnings.resize(warnings);
    m_skipsEscapedBraces = true;
    const bool isRead = readEntry(firstLine).has_value();
    m_skipsEscapedBraces = false;
    if (!isRead) {
        m_at = std::max(m_at, end);
        return read;
    }
    m_file.warnings.append(
        {Tr::tr(
             R"(this entry has a “\{” or a “\}” without its partner, which BibTeX would not read)"),
         QString::number(firstLine)});
    return {};
}

Parser::Step<> Parser::readEntry(qsizetype firstLine)
{
    ++m_at;
    RawEntry entry{.line = firstLine};
    entry.type = readName().toLower();
    skipSpace();
    if (entry.type == "comment") {
        skipComment();
        return {};
    }
    const QChar close = peek() == u'(' ? u')' : u'}';
    if (entry.type.isEmpty() || (!accept(u'{') && !accept(u'('))) {
        // Text between entries may hold an "@", but is not followed by fields.
        constexpr qsizetype charactersTried = 120;
        const QStringView next =
            QStringView(m_text).sliced(m_at, std::min(m_end - m_at, charactersTried));
        if (next.contains(u'=') && !entry.type.isEmpty())
            return fault(Tr::tr("its opening brace is missing"));
        return {};
    }
    if (entry.type == "preamble")
        return readValue().transform([this](const QString &value) { m_file.preamble += value; });

    if (entry.type != "string") {
        const qsizetype start = m_at;
        constexpr qsizetype longestKey = 1000;
        while (m_at < std::min(m_end, start + longestKey) && !QStringView(u",={}").contains(peek())
               && peek() != close)
            ++m_at;
        // What stands before "=" is the first field of an entry without a key.
        if (peek() == u'=')
            m_at = start;
        entry.key = m_text.sliced(start, m_at - start).simplified();
    }
    if (const auto read = readFields(entry, close); !read)
        return read;
    if (entry.type == "string") {
        for (const auto &[name, value] : entry.fields.asKeyValueRange())
            m_strings.insert(name, value);
    } else {
        warnOfStrayField(entry);
        m_file.entries.append(entry);
    }
    return {};
}

Parser::Step<> Parser::readFields(RawEntry &entry, QChar close)
{
    while (true) {
        while (accept(u',')) {
        }
        if (accept(close))
            return {};
        if (m_at >= m_end || peek() == u'@')
            return fault(Tr::tr("a closing brace is missing"));
        const QString name = readName().toLower();
        if (name.isEmpty() || !accept(u'='))
            return fault(
                Tr::tr("a field such as “title = {…}” is expected on line %1").arg(line()));
        const auto value = readValue();
        if (!value)
            return std::unexpected(value.error());
        // The first counts, as in BibTeX. Some exporters repeat a field for each value.
        if (QString &held = entry.fields[name]; held.isEmpty())
            held = *value;
        else if (name == "keywords" && held.size() < limits::fieldBytes)
            held += ", " + *value;
        else if (held != *value && (name == "title" || name == "author" || name == "year"))
            m_file.warnings.append(
                {Tr::tr("the field “%1” appears twice; the first is used").arg(name), line()});
    }
}

Parser::Step<QString> Parser::readValue()
{
    QString value;
    do {
        const auto piece = readPiece();
        if (!piece)
            return piece;
        value += *piece;
        if (value.size() > limits::fieldBytes)
            return std::unexpected(Fault{limits::tooLong(line()), true});
    } while (accept(u'#'));
    return value;
}

Parser::Step<QString> Parser::readPiece()
{
    if (const bool isBraced = accept(u'{'); isBraced || accept(u'"'))
        return readDelimited(isBraced ? u'}' : u'"').transform(&QStringView::toString);

    const QString name = readName();
    if (const auto known = m_strings.constFind(name.toLower()); known != m_strings.cend()) {
        m_expanded += known->size();
        if (m_expanded > limits::fileBytes) {
            return std::unexpected(
                Fault{{Tr::tr("the @strings expand too far: the limit is %1 MiB for a file")
                           .arg(limits::fileBytes / limits::mebibyte),
                       line()},
                      true});
        }
        return *known;
    }
    if (!name.isEmpty() && !name.front().isDigit()
        && !monthNames().contains(name.left(3).toLower()))
        m_file.warnings.append(
            {Tr::tr("no @string defines “%1”, so it is read as text").arg(name), line()});
    return name;
}

Parser::Step<QStringView> Parser::readDelimited(QChar close)
{
    const qsizetype start = m_at;
    for (int depth = 0; m_at < m_end; ++m_at) {
        const QChar character = m_text[m_at];
        // BibTeX would end a quoted value at the accent of \"o, but nobody means that.
        if (m_text[m_at - 1] == u'\\' && (character == u'"' || m_skipsEscapedBraces))
            continue;
        if (character == close && depth == 0) {
            const QStringView content = QStringView(m_text).sliced(start, m_at - start);
            ++m_at;
            return content;
        }
        depth += depthChangeOf(character);
        if (depth < 0)
            break;
        if (depth >= limits::nesting)
            return std::unexpected(Fault{limits::tooDeep(line()), true});
    }
    return fault(close == u'"' ? Tr::tr("a closing quotation mark is missing")
                               : Tr::tr("a closing brace is missing"));
}

QString Parser::readName()
{
    skipSpace();
    const qsizetype start = m_at;
    while (m_at < m_end && isNameCharacter(m_text[m_at]))
        ++m_at;
    return m_text.sliced(start, m_at - start);
}

/// A comment in braces may hold whole entries. One that is never closed ends with its line.
void Parser::skipComment()
{
    if (peek() != u'{' || m_hasOpenComment)
        return;
    qsizetype depth = 0;
    for (qsizetype i = m_at; i < m_text.size(); ++i) {
        depth += depthChangeOf(m_text[i]);
        if (depth == 0) {
            m_at = i;
            return;
        }
    }
    m_hasOpenComment = true;
}

void Parser::skipSpace()
{
    for (bool isComment = false; m_at < m_end; ++m_at) {
        const QChar character = m_text[m_at];
        isComment = character == u'%' || (isComment && character != u'\n');
        if (!isComment && !character.isSpace())
            return;
    }
}

bool Parser::accept(QChar character)
{
    skipSpace();
    if (peek() != character)
        return false;
    ++m_at;
    return true;
}

/// A brace too many ends an entry early, and BibTeX would drop the rest without a word.
void Parser::warnOfStrayField(const RawEntry &entry)
{
    const qsizetype end = m_at;
    accept(u',');
    const QString name = readName();
    if (!name.isEmpty() && accept(u'=')) {
        m_file.warnings.append({Tr::tr("an extra closing brace ends the entry “%1” before its "
                                       "field “%2”")
                                    .arg(entry.key, name),
                                line()});
    } else {
        m_at = end;
    }
}

} // namespace

Result<RawFile> parse(const QString &text)
{
    return Parser(text).run();
}

} // namespace cursus::bibtex
