#include "reading/structure/outline.h"

#include "formats/building/found_dates.h"
#include "reading/structure/line_style.h"
#include "reading/structure/line_traits.h"
#include "reading/text/lexicon.h"
#include "reading/text/line_shapes.h"
#include "reading/text/patterns.h"

#include <QSet>

namespace cursus::reading {
namespace {

/// A title with what its words say.
struct Candidate
{
    Title title;
    QString style;
    Topic topic;
    /// It has only words that headings have.
    bool isUsual = false;
    /// It has a date, or names a post, a degree or an institution.
    bool couldHeadEntry = false;
};

std::optional<Candidate> candidateFrom(const Line &line)
{
    const std::optional<Title> title = titleOf(line);
    if (!title)
        return std::nullopt;
    const QString main = title->text.section(u'(', 0, 0).trimmed();
    const bool isUsual = isUsualHeading(main);
    const bool couldHeadEntry = !isUsual && !title->style.isNumberedAsPart()
                                && (isRole(main) || isOrganization(main) || degreeLength(main) > 0
                                    || !findDates(main).isEmpty());
    return Candidate{*title, title->style.key(), topicOf(main), isUsual, couldHeadEntry};
}

/// What the lines of one style are like.
struct StyleClass
{
    double prominence = 0;
    int lines = 0;
    /// Those whose words name a topic, and could not head an entry.
    int topical = 0;
    /// The kinds and parts that its usual headings name.
    QSet<std::pair<const Kind *, int>> topics;
    /// How many of the lines are usual headings.
    int usual = 0;
    bool isMarkedUp = false;
    /// Nothing sets it off from the document's ordinary text.
    bool isPlain = false;

    /// Then a line is a heading by its style alone.
    bool isForHeadings() const
    {
        return !isPlain && (usual >= 2 || (isMarkedUp && topical > 0)) && 5 * topical >= 2 * lines;
    }
};

/// The font of most of the text.
QString usualFaceOf(const Lines &lines)
{
    QMap<QString, qsizetype> letters;
    for (const Line &line : lines)
        letters[line.face] += line.text.isPlain() ? line.plain().size() : 0;
    return letters.isEmpty() ? QString() : std::ranges::max_element(letters).key();
}

/// Finds the style that the main headings share, and then judges each line against it.
class Outliner
{
public:
    explicit Outliner(const Lines &lines);

    QList<Passage> outline();

private:
    /// A heading or a subheading that is still open.
    struct Level
    {
        QString style;
        Topic topic;
    };

    QString mainStyle() const;
    bool isHeading(qsizetype index, const Candidate &line) const;
    bool isPlainHeading(qsizetype index, const Candidate &line) const;
    bool isHomePageHeading(qsizetype index, const Candidate &line) const;
    bool isHeadingInOtherStyle(qsizetype index, const Candidate &line) const;
    bool isSubheading(qsizetype index, const Candidate &line) const;
    bool headsShortEntries(qsizetype index, const Candidate &line) const;
    bool leadsList(qsizetype index) const;
    void openSubheading(const Candidate &line, const Line &lead);

    const Lines &m_lines;
    QList<std::optional<Candidate>> m_candidates;
    QMap<QString, StyleClass> m_classes;
    QString m_mainStyle;
    QList<Passage> m_passages{{}};
    QList<Level> m_levels;
};

Outliner::Outliner(const Lines &lines)
    : m_lines(lines)
{
    const QString usualFace = usualFaceOf(lines);
    for (const Line &line : lines) {
        const std::optional<Candidate> &candidate = m_candidates.emplace_back(candidateFrom(line));
        if (!candidate)
            continue;
        const LineStyle &style = candidate->title.style;
        StyleClass &alike = m_classes[candidate->style];
        alike.prominence = style.prominence();
        alike.isMarkedUp = style.heading > 0;
        alike.isPlain = style.heading == 0 && style.face == usualFace && !style.isBold
                        && !style.isItalic && !style.isCapitals && style.numbering == 0
                        && !style.endsInColon && style.size <= 10;
        ++alike.lines;
        alike.topical += candidate->topic.isKnown() && !candidate->couldHeadEntry ? 1 : 0;
        if (candidate->isUsual) {
            ++alike.usual;
            alike.topics.insert({candidate->topic.kind, int(candidate->topic.part)});
        }
    }
    // A CV's first heading is one of the highest.
    const auto first = std::ranges::find_if(m_candidates, [](const std::optional<Candidate> &line) {
        return line && line->isUsual && line->topic.kind;
    });
    if (first != m_candidates.end() && m_classes[(*first)->style].isForHeadings())
        m_classes[(*first)->style].prominence += 1.4;
    m_mainStyle = mainStyle();
}

/// Of the styles whose headings name several topics, the one that stands out most.
QString Outliner::mainStyle() const
{
    qsizetype most = 0;
    for (const StyleClass &alike : m_classes)
        most = std::max(most, alike.topics.size());
    const auto rank = [&](const QString &style) {
        const StyleClass &alike = *m_classes.constFind(style);
        const qsizetype topics = alike.topics.size();
        const bool isWide =
            topics > 0 && (3 * topics > most || topics >= 4) && (topics >= 2 || most < 2);
        const bool hasOnlyItsLevel = alike.isMarkedUp && alike.lines > 1 && most == 0;
        return std::tuple(isWide || hasOnlyItsLevel, alike.isForHeadings() || alike.isMarkedUp,
                          alike.prominence, topics);
    };
    const QStringList styles = m_classes.keys();
    if (styles.isEmpty())
        return {};
    const QString best = std::ranges::max(styles, {}, rank);
    const bool couldBeMain = std::get<0>(rank(best));
    return couldBeMain ? best : QString();
}

/// A home page says a few words on the research, and then lists the papers.
bool Outliner::isHomePageHeading(qsizetype index, const Candidate &line) const
{
    static const QRegularExpression vague = anyCase(R"(^misc(?:ellane\w+)?$)");
    return !m_levels.value(0).topic.kind
           && (line.title.text.contains(vague)
               || (line.title.text == "Research" && isProse(m_lines.value(index + 1).plain())));
}

bool Outliner::isPlainHeading(qsizetype index, const Candidate &line) const
{
    static const QRegularExpression titleCase =
        exactCase(R"(^\p{Lu}\p{Ll}+(?: (?:\p{Lu}\p{Ll}+|and|&)){0,2}$)");

    const Topic above = m_levels.value(0).topic;
    const Line next = m_lines.value(index + 1);
    const bool isApart =
        m_lines[index].afterGap && !m_passages.last().lines.isEmpty() && !m_levels.isEmpty();
    if (line.isUsual) {
        const bool isSameKind = above.kind && topicUnder(above, line.title.text).kind == above.kind;
        const bool narrows = isSameKind && (line.topic.isVague || line.topic.kind == above.kind)
                             && !m_passages.last().topic.isVague;
        const bool isLabel =
            above.kind == &kindOf(KindId::Skill) && isSameKind && !m_lines[index].afterGap;
        return !narrows && !isLabel;
    }
    if (isHomePageHeading(index, line))
        return true;
    if (!isApart || line.couldHeadEntry || line.title.text.contains(u','))
        return false;
    if (line.title.text == "Research")
        return true;
    const bool namesOtherKind = line.topic.kind && line.topic.kind != above.kind
                                && !line.topic.isVague && line.title.text.count(u' ') < 5;
    return namesOtherKind
           || (next.afterGap && line.title.text.contains(titleCase) && isProse(next.plain()));
}

bool Outliner::isHeadingInOtherStyle(qsizetype index, const Candidate &line) const
{
    const StyleClass own = m_classes.value(line.style);
    const StyleClass main = m_classes.value(m_mainStyle);
    if (!line.isUsual)
        return own.isPlain && isHomePageHeading(index, line);
    const bool isOwnLevel = own.isForHeadings() && own.prominence < main.prominence;
    const bool standsOutAsMuch = line.title.style.prominence() >= main.prominence - 1.7
                                 && !own.isPlain && !isOwnLevel && line.title.style.listDepth == 0
                                 && !line.title.style.endsInColon && !own.isMarkedUp;
    // A sidebar's headings may be larger than those of the main column that follows it.
    const Level top = m_levels.value(0);
    const bool isAfterSidebar =
        isOwnLevel && own.topics.size() >= 4 && !own.isMarkedUp && line.title.style.size >= 12
        && (top.style == line.style || top.topic.kind == &kindOf(KindId::Skill));
    return standsOutAsMuch || isAfterSidebar || own.prominence > main.prominence
           || (m_levels.isEmpty() && line.topic.kind)
           || (own.isPlain && isHomePageHeading(index, line));
}

bool Outliner::isHeading(qsizetype index, const Candidate &line) const
{
    const StyleClass own = m_classes.value(line.style);
    const bool isInHeader = m_levels.isEmpty();
    if (m_mainStyle.isEmpty() || (line.style == m_mainStyle && own.isPlain))
        return isPlainHeading(index, line);
    if (line.style != m_mainStyle)
        return isHeadingInOtherStyle(index, line);
    if (line.isUsual)
        return true;
    const bool isTopical = line.topic.isKnown() && !line.couldHeadEntry;
    if (isInHeader)
        return index > 0
               && (isTopical
                   || (own.isMarkedUp && !line.couldHeadEntry && !isPersonName(line.title.text)));
    if (own.isMarkedUp)
        return true;
    if (own.isForHeadings() && 10 * own.topical >= 7 * own.lines)
        return findDates(line.title.text.section(u'(', 0, 0)).isEmpty()
               && line.title.text.size() > 3 && !m_lines[index].continues;
    const bool hasRoom = !m_passages.last().lines.isEmpty();
    return hasRoom && !line.couldHeadEntry
           && (isTopical
               || (own.isForHeadings() && m_lines[index].afterGap && line.title.text.size() > 4));
}

/// True if entries follow that are set otherwise than this line.
bool Outliner::leadsList(qsizetype index) const
{
    const Line &line = m_lines[index];
    const Line next = m_lines.value(index + 1);
    const QString text = next.plain();
    const QList<FoundDates> dates = findDates(text);
    const bool isDatedRow =
        !dates.isEmpty() && dates.first().start == 0 && dates.first().end < text.size();
    const auto numberOf = [](const QString &words) { return words.section(u'.', 0, 0).toInt(); };
    const bool isSibling = numberOf(text) > 1 && numberOf(text) == numberOf(line.plain()) + 1;
    const bool isItem =
        next.listDepth > line.listDepth || (numberLength(text) > 0 && !isSibling) || next.cited;
    return isDatedRow || (isItem && !isProse(text))
           || (isItem && m_levels.last().topic.kind->isOneOf({KindId::Publication, KindId::Talk}));
}

bool Outliner::isSubheading(qsizetype index, const Candidate &line) const
{
    if (m_levels.isEmpty() || index + 1 == m_lines.size())
        return false;
    const Line &lead = m_lines[index];
    const StyleClass own = m_classes.value(line.style);
    const Topic topic = m_levels.last().topic;
    const bool isDated = !findDates(line.title.text.section(u'(', 0, 0)).isEmpty();
    if (namesGroup(topic, line.title.text) || line.title.style.isNumberedAsPart())
        return true;
    if (!line.isUsual && hangsUnderItem(m_lines, index))
        return false;
    // No heading is further in than what it heads, unless it is centred.
    const double inset = lead.indent - m_lines[index + 1].indent;
    const bool hangs = own.isPlain && inset > 0.6 && inset < 6;
    const bool isEntry = lead.opensEntry && !own.isMarkedUp;
    if (isDated || ((lead.continues || hangs || isEntry) && !line.isUsual)
        || (hangs && !lead.afterGap))
        return false;
    // Under a post, "Responsibilities:" and "Projects" lead its own details.
    const bool hasLongEntries =
        topic.kind && topic.kind->isOneOf({KindId::Position, KindId::Education, KindId::Project});
    const bool hasLabels =
        topic.kind && topic.kind->isOneOf({KindId::Skill, KindId::Interest, KindId::Language});
    const bool isDetail = hasLongEntries && line.title.style.listDepth > 0 && !line.isUsual;
    const bool isLabel =
        hasLabels && !own.isMarkedUp && topicUnder(topic, line.title.text).kind == topic.kind;
    if (own.isForHeadings() && (own.isMarkedUp || !line.couldHeadEntry || !hasLongEntries)
        && (line.topic.isKnown() || 10 * own.topical >= 6 * own.lines))
        return !isDetail && !isLabel;
    if (hasLabels)
        return false;
    if (hasLongEntries)
        return line.isUsual && (!own.isPlain || (lead.afterGap && line.topic.kind == topic.kind))
               && lead.listDepth == 0 && !line.title.style.endsInColon && !line.topic.isVague;
    return headsShortEntries(index, line);
}

/// Where entries take a line or two, the style of a subheading need not recur.
bool Outliner::headsShortEntries(qsizetype index, const Candidate &line) const
{
    const Line &lead = m_lines[index];
    const StyleClass own = m_classes.value(line.style);
    const Topic topic = m_levels.last().topic;
    const bool isApart = lead.afterGap || m_passages.last().lines.isEmpty() || !own.isPlain;
    if (!topic.kind)
        return line.isUsual && isApart && line.topic.kind;
    if (line.isUsual)
        return lead.listDepth == 0 || leadsList(index);
    const bool namesTopic = line.topic.isKnown() && !line.couldHeadEntry
                            && line.title.text.count(u' ') < 5 && !line.title.text.contains(u',');
    if (namesTopic)
        return isApart && ((lead.listDepth == 0 && !own.isPlain) || leadsList(index));
    const bool isReference = topic.kind->isOneOf({KindId::Publication, KindId::Talk});
    const bool isSetOff = own.isMarkedUp || line.title.style.endsInColon;
    const bool isBrief =
        line.title.text.count(u' ') < (isReference ? 3 : 6) && !line.title.text.contains(u',');
    return (isSetOff || (isApart && isBrief && lead.listDepth == 0))
           && (leadsList(index) || (isSetOff && isBrief && !own.isPlain));
}

void Outliner::openSubheading(const Candidate &line, const Line &lead)
{
    const auto sibling =
        std::ranges::find(m_levels.cbegin() + 1, m_levels.cend(), line.style, &Level::style);
    m_levels.resize(sibling - m_levels.cbegin());
    while (m_levels.size() > 1
           && m_classes.value(m_levels.last().style).prominence
                  < m_classes.value(line.style).prominence)
        m_levels.removeLast();
    const Topic outer = m_levels.last().topic;
    const Topic inner = topicUnder(outer, line.title.text);
    // A word in the name of a university or a course does not change what the entries are.
    const bool isChance = outer.kind && inner.kind != outer.kind
                          && !isUsualHeading(line.title.text.section(u',', 0, 0))
                          && (line.couldHeadEntry || isJournal(line.title.text)
                              || !m_classes.value(line.style).isForHeadings());
    m_levels.append({line.style, isChance ? outer : inner});
    m_passages.append({m_passages.last().heading, line.title.text, m_levels.last().topic, {lead}});
}

QList<Passage> Outliner::outline()
{
    for (qsizetype i = 0; i < m_lines.size(); ++i) {
        const std::optional<Candidate> &line = m_candidates.at(i);
        if (line && isHeading(i, *line)) {
            m_levels = {{line->style, line->topic}};
            m_passages.append({line->title.text, {}, line->topic, {m_lines[i]}});
        } else if (line && isSubheading(i, *line)) {
            openSubheading(*line, m_lines[i]);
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
        const bool isBesideEntry = line.plain().contains(u'\t') && !isCountRow(line.plain());
        return isBesideEntry && isUsualHeading(first) ? first : QString();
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
            result.append(
                {.text = heading, .heading = 2, .afterGap = true, .areas = line.areas.mid(0, 1)});
            line.indent = 0;
            line.text = sliced(line.text, heading.size() + 1, line.plain().size());
        }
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

} // namespace cursus::reading
