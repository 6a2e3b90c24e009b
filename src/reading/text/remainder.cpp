#include "reading/text/remainder.h"

#include <ranges>

namespace cursus::reading {

namespace {

const QRegularExpression &quoted()
{
    static const QRegularExpression pattern = exactCase(
        R"((?<!\w)(?:[“”][^“”"]{3,400}[”"]|„[^„]{3,400}?[“”"]|"[^"]{3,400}"|«[^»]{3,400}»|»[^«]{3,400}«)"
        R"(|‘.{3,400}?’(?!\p{L}| \p{Ll}{3})|(?<!\S)'\p{Lu}.{3,400}?'(?!\p{L}| \p{Ll}{3})))");
    return pattern;
}

/// Where dates stand on their line, from the least likely place for an entry's own to the most.
enum class DatePosition { InName, InSentence, Apart, ApartAndLast, First, Alone };

DatePosition positionOfDates(const FoundDates &found, const QString &text)
{
    const QString before = text.first(found.start).section(u'\n', -1).remove(u' ');
    const QString after = text.sliced(found.end).section(u'\n', 0, 0).remove(u' ');
    const auto isSeparator = [](QChar sign) {
        return QStringView(u"\t,;.:|·—–()[]").contains(sign);
    };
    const bool isApartBefore = before.isEmpty() || isSeparator(before.back());
    const bool isApartAfter = after.isEmpty() || isSeparator(after.front());
    const bool isLast = std::ranges::all_of(after, isSeparator);
    if (before.isEmpty())
        return isLast ? DatePosition::Alone : DatePosition::First;
    if (isApartBefore && isApartAfter)
        return isLast ? DatePosition::ApartAndLast : DatePosition::Apart;
    // After an acronym, the year is part of a meeting's name.
    static const QRegularExpression word = exactCase(R"(\p{Ll}{4}$)");
    const bool isMoreThanYear = found.end - found.start > 4;
    if (isMoreThanYear || (after.isEmpty() && before.right(4).contains(word)))
        return DatePosition::InSentence;
    return DatePosition::InName;
}

} // namespace

Remainder::Remainder(const RichText &text)
    : m_text(text)
    , m_plain(text.toString())
{
}

QString Remainder::outsideQuotes() const
{
    QString text = m_plain;
    for (const QRegularExpressionMatch &match : quoted().globalMatch(m_plain))
        text.replace(match.capturedStart(), match.capturedLength(),
                     QString(match.capturedLength(), u'x'));
    return text;
}

void Remainder::take(qsizetype from, qsizetype to)
{
    // Brackets go with all that they held, and stay around anything else.
    static const QRegularExpression opening = exactCase(R"([(\[]\s*$|[,;] *$)");
    static const QRegularExpression closing = exactCase(R"(^\s*[)\]]|^[,;] *)");
    const QString open = opening.match(m_plain.first(from).right(3)).captured();
    const QString close = closing.match(m_plain.mid(to, 3)).captured();
    const bool opens = open.startsWith(u'(') || open.startsWith(u'[');
    const bool closes = close.endsWith(u')') || close.endsWith(u']');
    const bool isBalanced = opens == closes;
    if (isBalanced || closes)
        from -= open.size();
    if (isBalanced || opens)
        to += close.size();
    const QString gap = isBalanced ? QString("\t") : QString();
    m_text = sliced(m_text, 0, from) + gap + sliced(m_text, to, m_plain.size());
    m_plain = m_text.toString();
}

QString Remainder::take(const QRegularExpression &pattern)
{
    const QRegularExpressionMatch match = pattern.match(m_plain);
    if (match.hasMatch())
        take(match.capturedStart(), match.capturedEnd());
    return match.captured(match.hasCaptured(1) ? 1 : 0);
}

Dates Remainder::takeDates()
{
    const QString text = outsideQuotes();
    QList<FoundDates> all = findDates(text);
    if (all.isEmpty())
        return {};
    // Of equally likely ones, the last on the first line that has any.
    const qsizetype lineEnd = QString(text + u'\n').indexOf(u'\n', all.first().end);
    const auto nextLine =
        std::ranges::find_if(all, [&](const FoundDates &found) { return found.start > lineEnd; });
    std::ranges::reverse(all.begin(), nextLine);
    const FoundDates best = std::ranges::max(
        all, {}, [&](const FoundDates &found) { return positionOfDates(found, text); });
    // Where several names each have their years, those stay with them.
    const bool isAmongOthers =
        all.size() > 1
        && std::ranges::all_of(text.sliced(best.start, best.end - best.start),
                               [](QChar c) { return c.isDigit() || c == u',' || c == u' '; });
    if (positionOfDates(best, text)
        > (isAmongOthers ? DatePosition::InSentence : DatePosition::InName))
        take(best.start, best.end);
    return best.dates;
}

Dates Remainder::takeMonthOf(const Dates &year)
{
    static const QRegularExpression apart = exactCase(
        // After a separator: "May", "3 May", "May 3" or "May 3–5",
        R"((?<=^|[\t\n(]|[\t,.] ))"
        R"(((?:\d\d? )?\p{Lu}\p{Ll}{2,8}\.?(?: \d\d?(?: ?[-–] ?\d\d?)?)?))"
        // and perhaps a year, before the next separator.
        R"((?:,? \d{4})?(?= ?[\t\n,.)]|$))");
    const DateRange only = year.value(0);
    if (year.size() != 1 || !only.start || only.end || only.ongoing
        || only.start->precision() != PartialDate::Precision::Year)
        return year;
    const QString number = QString::number(only.start->year());
    for (const QRegularExpressionMatch &match : apart.globalMatch(outsideQuotes())) {
        const QString whole = match.captured(1) + u' ' + number;
        const bool hasOtherYear =
            match.capturedEnd(1) < match.capturedEnd() && !match.captured().endsWith(number);
        const FoundDates found = findDates(whole).value(0, {.start = -1});
        if (found.start == 0 && !hasOtherYear && found.dates.first().literal.isEmpty()) {
            take(match.capturedStart(), match.capturedEnd());
            return found.dates;
        }
    }
    return year;
}

Links Remainder::takeLinks()
{
    constexpr qsizetype most = 50;
    static const QRegularExpression address =
        exactCase(R"(<?((?:https?://|www\.)[^\s<>]*[^\s<>.,;:)\]])>?)");
    static const QRegularExpression onlyLink = anyCase(
        R"(^[[(]?(pdf|code|slides|video|link|paper|poster|data|website|bib(?:tex)?|arxiv|preprint)[\])]?$)");
    Links links;
    while (links.size() < most) {
        const QString url = take(address);
        if (url.isEmpty())
            break;
        links.append({.url = url});
    }
    qsizetype end = m_plain.size();
    const QList<Span> spans = m_text.spans();
    for (const Span &span : spans | std::views::reverse) {
        const qsizetype start = end - span.text.size();
        if (const auto match = onlyLink.match(span.text);
            match.hasMatch() && !span.link.isEmpty() && end <= m_plain.size()) {
            links.append({match.captured(1), span.link});
            take(start, end);
        }
        end = start;
    }
    return links;
}

RichText Remainder::takeQuoted()
{
    const QRegularExpressionMatch match = quoted().match(m_plain);
    if (!match.hasMatch())
        return {};
    const RichText inside = sliced(m_text, match.capturedStart() + 1, match.capturedEnd() - 1);
    take(match.capturedStart(), match.capturedEnd());
    return bare(inside);
}

RichText bare(const RichText &text)
{
    static const QRegularExpression abbreviated = exactCase(
        R"((?:\b\p{Lu}|\b(?:Inc|Ltd|Co|Jr|al|Ph\.D|phil|nat|med)|\p{L}\.\p{L}{1,3}|\p{Lu}\.\p{Lu}\p{Ll}{3})\.$)");
    const QString plain = text.toString();
    const auto isEdge = [](QChar c) {
        return c.isSpace() || QStringView(u",;:.|·—–-").contains(c);
    };
    const qsizetype from = std::ranges::find_if_not(plain, isEdge) - plain.begin();
    qsizetype to = plain.rend() - std::ranges::find_if_not(plain.rbegin(), plain.rend(), isEdge);
    if (plain.left(to + 1).right(12).contains(abbreviated) && to < plain.size())
        ++to;
    return sliced(text, from, to).simplified();
}

RichText withoutQuotes(const RichText &text)
{
    static const QRegularExpression quoted = exactCase(R"(^["“„‘'«»] ?(.+?) ?["”“’'»«]$)");
    const RichText whole = bare(text);
    const QRegularExpressionMatch match = quoted.match(whole.toString());
    return match.hasMatch() ? bare(sliced(whole, match.capturedStart(1), match.capturedEnd(1)))
                            : whole;
}

RichText unstyled(const RichText &text)
{
    const bool isAllItalic = std::ranges::all_of(text.spans(), [](const Span &span) {
        return span.italic || span.text.trimmed().isEmpty();
    });
    return text.restyled([&](Span &span) {
        span.bold = false;
        span.italic = span.italic && !isAllItalic;
    });
}

} // namespace cursus::reading
