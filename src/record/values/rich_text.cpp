#include "record/values/rich_text.h"

#include "base/plain_text.h"
#include "maths/plain_form.h"

#include <QRegularExpression>

#include <algorithm>

namespace cursus {

QString Span::plainForm() const
{
    const auto isFigure = [](QChar c) { return c.isDigit() || c == u'+' || c == u'−'; };
    if (subscript || (superscript && (italic || std::ranges::any_of(text, isFigure))))
        return maths::plainScript(text, superscript);
    return text;
}

Span Span::showing(const Formula &shown) const
{
    Span span = *this;
    span.text = shown.text();
    span.formula = shown;
    return span;
}

bool Span::hasSameStyle(const Span &other) const
{
    return bold == other.bold && italic == other.italic && code == other.code
           && superscript == other.superscript && subscript == other.subscript && link == other.link
           && keepCase == other.keepCase && smallCaps == other.smallCaps
           && underline == other.underline && !isFormula() && !other.isFormula();
}

RichText::RichText(const QString &plain)
    : RichText(Span{.text = plain})
{
}

RichText::RichText(const Span &span)
{
    *this += span;
}

RichText RichText::join(const QList<RichText> &parts, const QString &separator)
{
    RichText result;
    for (const RichText &part : parts) {
        if (part.isBlank())
            continue;
        if (!result.m_spans.isEmpty())
            result += separator;
        result += part.trimmed();
    }
    return result;
}

QString RichText::toString() const
{
    QString text;
    for (const Span &span : m_spans)
        text += span.text;
    return text;
}

bool RichText::isBlank() const
{
    return std::ranges::all_of(m_spans,
                               [](const Span &span) { return cursus::isBlank(span.text); });
}

bool RichText::isPlain() const
{
    return std::ranges::all_of(m_spans, [](const Span &span) { return span.hasSameStyle({}); });
}

RichText &RichText::operator+=(const Span &span)
{
    if (span.text.isEmpty())
        return *this;
    if (span.isFormula() && span.text != span.formula.text()) {
        Span changed = span;
        changed.formula = {};
        return *this += changed;
    }
    if (!m_spans.isEmpty() && m_spans.constLast().hasSameStyle(span))
        m_spans.last().text += span.text;
    else
        m_spans.append(span);
    return *this;
}

RichText &RichText::operator+=(const RichText &other)
{
    if (m_spans.isEmpty())
        return *this = other;
    for (const Span &span : other.m_spans)
        *this += span;
    return *this;
}

RichText RichText::trimmed() const
{
    RichText result = *this;
    QList<Span> &spans = result.m_spans;
    while (!spans.isEmpty() && spans.constFirst().text.front().isSpace()) {
        if (spans.first().text.removeFirst().isEmpty())
            spans.removeFirst();
    }
    while (!spans.isEmpty() && spans.constLast().text.back().isSpace()) {
        if (spans.last().text.removeLast().isEmpty())
            spans.removeLast();
    }
    return result;
}

RichText RichText::simplified() const
{
    bool followsSpace = true;
    const RichText result = restyled([&](Span &span) {
        QString text(span.text.size(), Qt::Uninitialized);
        QChar *end = text.data();
        for (const QChar character : std::as_const(span.text)) {
            const bool isSpace = character.isSpace() && character != QChar::Nbsp;
            if (!isSpace || !followsSpace)
                *end++ = isSpace ? QChar(u' ') : character;
            followsSpace = isSpace;
        }
        text.truncate(end - text.constData());
        span.text = text;
    });
    return result.trimmed();
}

RichText RichText::withCharactersReplaced(const std::map<qsizetype, QString> &replacements) const
{
    if (replacements.empty())
        return *this;
    auto next = replacements.begin();
    qsizetype start = 0;
    return restyled([&](Span &span) {
        const QString before = span.text;
        qsizetype done = 0;
        QString text;
        text.reserve(before.size());
        for (; next != replacements.end() && next->first < start + before.size(); ++next) {
            text += QStringView(before).sliced(done, next->first - start - done);
            text += next->second;
            done = next->first - start + 1;
        }
        span.text = text.append(QStringView(before).sliced(done));
        start += before.size();
    });
}

RichText RichText::unprotected() const
{
    return restyled([](Span &span) { span.keepCase = false; });
}

RichText RichText::bold() const
{
    return restyled([](Span &span) { span.bold = true; });
}

RichText RichText::emphasised() const
{
    return restyled([](Span &span) { span.italic = !span.italic; });
}

RichText RichText::linked(const QString &url) const
{
    return restyled([&](Span &span) {
        if (span.link.isEmpty())
            span.link = url;
    });
}

QStringList numbersOf(const LongText &text)
{
    constexpr int letters = 26;
    QStringList numbers;
    int outer = 0;
    int inner = 0;
    for (const Block &block : text) {
        if (block.level == Block::Level::SubBullet) {
            inner = block.isNumbered ? inner + 1 : 0;
            // After "z." comes "aa.".
            const QChar letter(u'a' + (inner - 1) % letters);
            numbers.append(inner > 0 ? QString(1 + (inner - 1) / letters, letter) + u'.'
                                     : QString());
        } else {
            outer = block.isNumbered && block.isBullet() ? outer + 1 : 0;
            inner = 0;
            numbers.append(outer > 0 ? QString::number(outer) + u'.' : QString());
        }
    }
    return numbers;
}

LongText longTextFromLines(const QString &text)
{
    static const QRegularExpression lineEnd("[\r\n]+");
    static const QRegularExpression bulletSign(R"(^(?:[•▪◦●]\s*|-\s+(?!\d)))");
    LongText blocks;
    for (const QString &untrimmed : text.split(lineEnd)) {
        const QString line = untrimmed.trimmed();
        const qsizetype signLength = bulletSign.match(line).capturedLength();
        if (line.size() > signLength) {
            blocks.append({line.sliced(signLength),
                           signLength > 0 ? Block::Level::Bullet : Block::Level::Paragraph});
        }
    }
    return blocks;
}

} // namespace cursus
