#include "formats/text/outline.h"

#include "formats/building/found_dates.h"
#include "formats/text/lexicon.h"
#include "formats/text/line_shapes.h"
#include "formats/text/patterns.h"
#include <QSet>

namespace cursus::text {

namespace {

/// A line that is short enough to be a heading.
struct Candidate
{
    QString title;
    /// Equal for lines that are set alike, and empty for plain ones.
    QString style;
    int number = 0;
    bool isUsual = false;
};

std::optional<Candidate> candidateFrom(const Line &line)
{
    static const QRegularExpression numbering = exactCase(
        R"(^(?:(§) ?\d+|(\d\d?)[.)]?|([IVX]{1,4})[.)]|([A-Z])[.)]|(\d\.\d\.?))\s+(?=\p{L}))");
    static const QRegularExpression noTitle = exactCase(R"([\t@|]|^\[.*\]$|[,;]$|\p{Ll}\.$|://)");
    const QString text = line.plain();
    const QRegularExpressionMatch number = numbering.match(text);
    QString title = text.sliced(number.capturedLength()).trimmed();
    if (title.endsWith(u':'))
        title.chop(1);
    const bool isBold = std::ranges::all_of(line.text.spans(), [](const Span &span) {
        return span.bold || span.text.trimmed().isEmpty();
    });
    const bool isCapitals = title.section(u'(', 0, 0).isUpper() && title != title.toLower();
    const bool isShort = title.size() <= 70 && title.count(u' ') < 8 && !title.contains(noTitle)
                         && !line.continues && linksAlone(line.text).isEmpty();
    if (title.isEmpty()
        || (line.heading == 0 && (!isShort || (line.listDepth > 0 && !isBold && !isCapitals))))
        return std::nullopt;

    // I, V and X are letters too, but more often numerals.
    const QString numberStyle =
        number.hasMatch() ? u'n' + QString::number(number.lastCapturedIndex()) : QString();
    const QString style = line.heading > 0 ? u'h' + QString::number(line.heading)
                                           : numberStyle + (isCapitals ? QString("C") : QString())
                                                 + (isBold ? QString("B") : QString());
    return Candidate{title, style, number.captured(2).toInt(), isUsualHeading(title)};
}

/// The style whose usual headings name the most topics.
QString mainStyleOf(const QList<std::optional<Candidate>> &candidates)
{
    QMap<QString, QSet<std::pair<const Kind *, int>>> topics;
    for (const auto &candidate : candidates) {
        if (candidate && candidate->isUsual) {
            const Topic topic = topicOf(candidate->title);
            topics[candidate->style].insert({topic.kind, int(topic.part)});
        }
    }
    const QStringList styles = topics.keys();
    const bool hasSecondLevel = std::ranges::any_of(
        candidates, [](const auto &line) { return line && line->style == "h2"; });
    if (styles.isEmpty())
        return hasSecondLevel ? QString("h2") : QString();
    return std::ranges::max(styles, {}, [&](const QString &style) {
        return std::pair(topics.value(style).size(), !style.isEmpty());
    });
}

bool couldHeadEntry(const QString &title)
{
    return isRole(title) || isOrganization(title) || degreeLength(title) > 0 || title.contains(u',')
           || !findDates(title).isEmpty();
}

class Outliner
{
public:
    explicit Outliner(const Lines &lines)
        : m_lines(lines)
    {
        for (const Line &line : lines)
            m_candidates.append(candidateFrom(line));
        m_mainStyle = mainStyleOf(m_candidates);
    }

    QList<Passage> outline();

private:
    bool isHeading(qsizetype index, const Candidate &line) const;
    bool isUnusualHeading(qsizetype index, const Candidate &line) const;
    bool isSubheading(qsizetype index, const Candidate &line) const;

    const Lines &m_lines;
    QList<std::optional<Candidate>> m_candidates;
    QString m_mainStyle;
    QList<Passage> m_passages{{}};
    /// That of the last heading, which subheadings narrow.
    Topic m_topic;
    int m_number = 0;
};

bool Outliner::isUnusualHeading(qsizetype index, const Candidate &line) const
{
    static const QRegularExpression titleCase =
        exactCase(R"(^\p{Lu}\p{Ll}+(?: (?:\p{Lu}\p{Ll}+|and|&)){0,2}$)");
    const bool isAfterHeader = m_passages.size() > 1;
    const bool hasRoom = !m_passages.last().lines.isEmpty();
    if (m_mainStyle.startsWith(u'h'))
        return isAfterHeader
               || (index > 0
                   && (topicOf(line.title).isKnown()
                       || !(isPersonName(line.title) || couldHeadEntry(line.title))));
    if (m_mainStyle.startsWith("n2"))
        return line.number == m_number + 1 && findDates(line.title).isEmpty()
               && (m_lines[index].afterGap || topicOf(line.title).isKnown());
    if (m_mainStyle.startsWith(u'n'))
        return true;
    if (couldHeadEntry(line.title)
        && (m_mainStyle != "C" || !topicOf(line.title).isKnown() || isSchool(line.title)))
        return false;
    if (!m_mainStyle.isEmpty() && topicOf(line.title).isKnown())
        return hasRoom && line.title.count(u' ') < 6;
    if (m_mainStyle.contains(u'C'))
        return isAfterHeader && hasRoom && m_lines[index].afterGap && line.title.size() > 4;
    const Line next = m_lines.value(index + 1);
    return isAfterHeader && hasRoom && m_lines[index].afterGap && next.afterGap
           && line.title.contains(titleCase) && isProse(next.plain());
}

bool Outliner::isHeading(qsizetype index, const Candidate &line) const
{
    static const QRegularExpression vague = anyCase(R"(^misc(?:ellane\w+)?$)");
    // A home page says a few words on the research, and then lists the papers.
    const bool isOverview =
        line.title == "Research" && !m_topic.kind && isProse(m_lines.value(index + 1).plain());
    if (isOverview || (line.title.contains(vague) && !m_topic.kind))
        return true;
    const Topic topic = topicOf(line.title);
    const bool narrows =
        narrowed(m_topic, line.title)
        && (!topic.kind || topic.kind == m_topic.kind || topic.kind->id == KindId::Talk);
    if (line.style == m_mainStyle && !(narrows && m_mainStyle.isEmpty()))
        return line.isUsual || isUnusualHeading(index, line);
    // Under a heading that says nothing, such as "Research", a lesser one that does counts.
    const bool isSetOff =
        !line.style.isEmpty() && (m_mainStyle.isEmpty() || line.style.startsWith(u'h'));
    return line.isUsual && !narrows && topic.kind != m_topic.kind
           && (!m_topic.isKnown() || (isSetOff && m_topic.kind != &kindOf(KindId::Skill)));
}

bool Outliner::isSubheading(qsizetype index, const Candidate &line) const
{
    static const QList<KindId> listed{KindId::Publication, KindId::Talk,    KindId::Grant,
                                      KindId::Teaching,    KindId::Service, KindId::Advising,
                                      KindId::Award};
    static const QRegularExpression digit = exactCase(R"(\d)");
    const Line next = m_lines.value(index + 1);
    if (!m_topic.kind || !listed.contains(m_topic.kind->id) || next.text.isBlank()
        || line.title.contains(digit) || line.number > 0 || m_lines[index].listDepth > 0)
        return false;
    if (namesGroup(m_topic, line.title))
        return true;
    const QList<FoundDates> dates = findDates(next.plain());
    const bool leadsDatedRow =
        !dates.isEmpty() && dates.first().start == 0 && dates.first().end < next.plain().size();
    const bool leadsList = leadsDatedRow || next.listDepth > 0 || numberLength(next.plain()) > 0;
    const bool isApart = m_lines[index].afterGap || m_passages.last().lines.isEmpty()
                         || !line.style.isEmpty() || m_lines[index].plain().endsWith(u':');
    if (line.title.count(u' ') < 5 && !isRole(line.title)
        && (line.isUsual || narrowed(m_topic, line.title))
        && (m_topic.kind->id != KindId::Talk || (isApart && !line.title.contains(u','))))
        return m_topic.kind->id != KindId::Publication || line.isUsual || isApart;
    return line.style.startsWith("n4")
           || (leadsList && isApart && !line.title.contains(u',')
               && (leadsDatedRow || !isRole(line.title)));
}

QList<Passage> Outliner::outline()
{
    for (qsizetype i = 0; i < m_lines.size(); ++i) {
        const std::optional<Candidate> &line = m_candidates.at(i);
        if (line && isHeading(i, *line)) {
            m_topic = topicOf(line->title);
            m_number = line->number;
            m_passages.append({line->title, {}, m_topic, {m_lines[i]}});
        } else if (line && isSubheading(i, *line)) {
            m_passages.append({m_passages.last().heading,
                               line->title,
                               narrowed(m_topic, line->title).value_or(m_topic),
                               {m_lines[i]}});
        } else {
            m_passages.last().lines.append(m_lines[i]);
        }
    }
    return m_passages;
}

/// Some CVs have their headings in a column of their own, beside the first entry.
Lines withSideHeadingsApart(const Lines &lines)
{
    const auto sideHeadingOf = [](const Line &line) {
        const QString first = line.plain().section(u'\t', 0, 0);
        return line.plain().contains(u'\t') && isUsualHeading(first) ? first : QString();
    };
    QSet<KindId> kinds;
    for (const Line &line : lines) {
        if (const Kind *kind = topicOf(sideHeadingOf(line)).kind)
            kinds.insert(kind->id);
    }
    // A table of skills has such words too.
    if (!kinds.contains(KindId::Education)
        && !kinds.contains(QSet<KindId>{KindId::Teaching, KindId::Service}))
        return lines;
    Lines result;
    for (Line line : lines) {
        if (const QString heading = sideHeadingOf(line); !heading.isEmpty()) {
            result.append({.text = heading, .heading = 2, .afterGap = true});
            line.text = sliced(line.text, heading.size() + 1, line.plain().size());
        }
        line.isIndented = false;
        result.append(line);
    }
    return result;
}

} // namespace

QList<Passage> outlineOf(const Lines &lines)
{
    const Lines apart = withSideHeadingsApart(lines);
    return Outliner(apart).outline();
}

} // namespace cursus::text
