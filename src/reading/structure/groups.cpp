#include "reading/structure/groups.h"

#include "formats/building/found_dates.h"
#include "reading/structure/line_traits.h"
#include "reading/text/lexicon.h"
#include "reading/text/remainder.h"
#include "reading/text/segments.h"

namespace cursus::reading {
namespace {

/// Finds the lines of one passage that lead a group of entries.
class Grouper
{
public:
    explicit Grouper(const Passage &passage)
        : m_lines(passage.lines)
        , m_kind(*passage.topic.kind)
        , m_traits(traitsOf(m_lines, &m_kind))
    {
    }

    /// The end of the entries that this line leads; 0 if it leads none.
    qsizetype endOfGroupAt(qsizetype lead) const;
    bool isYear(qsizetype index) const
    {
        return m_traits[index].isOnlyDate && m_lines[index].plain().size() == 4;
    }

private:
    bool isUnder(qsizetype index, qsizetype lead) const;
    bool namesNoEntry(qsizetype lead) const;
    bool couldNameEntry(qsizetype index) const;

    const Lines &m_lines;
    const Kind &m_kind;
    QList<LineTraits> m_traits;
};

bool Grouper::isUnder(qsizetype index, qsizetype lead) const
{
    const bool isIndented = m_lines[index].indent > m_lines[lead].indent + 0.6
                            && m_traits[index].depth >= m_traits[lead].depth;
    return m_traits[index].depth > m_traits[lead].depth || (isIndented && !m_traits[index].goesOn)
           || (index > lead + 1 && m_lines[index].continues);
}

/// It has only roles, institutions, places and dates.
bool Grouper::namesNoEntry(qsizetype lead) const
{
    Remainder text(m_lines[lead].text);
    text.takeDates();
    const QList<Segment> segments = segmentsOf(text.text());
    const auto isSetting = [](const QString &words) {
        return isRole(words) || isOrganization(words) || isUnit(words);
    };
    return std::ranges::any_of(segments, isSetting, &Segment::plain)
           && std::ranges::all_of(segments, [&](const Segment &segment) {
                  return isSetting(segment.plain()) || segment.isAside
                         || (segment.plain().count(u' ') < 3 && &segment != &segments.first());
              });
}

bool Grouper::couldNameEntry(qsizetype index) const
{
    const QString text = m_lines[index].plain();
    if (m_kind.id == KindId::Skill)
        return text.left(40).contains(u':');
    return !m_traits[index].isBody && !isProse(text);
}

qsizetype Grouper::endOfGroupAt(qsizetype lead) const
{
    constexpr qsizetype longestLead = 160;
    const QString text = m_lines[lead].plain();
    if (text.size() > longestLead || m_lines[lead].cited)
        return 0;
    qsizetype end = lead + 1;
    int items = 0;
    int dated = 0;
    int names = 0;
    for (; end < m_lines.size() && isUnder(end, lead); ++end) {
        if (end > lead + 1 && isUnder(end, lead + 1))
            continue;
        ++items;
        dated += m_traits[end].hasDate ? 1 : 0;
        names += couldNameEntry(end) ? 1 : 0;
    }
    if (items == 0)
        return 0;
    const bool areDated = 3 * dated >= 2 * items;
    const bool areNames = 4 * names >= 3 * items;
    const bool isList = m_traits[lead + 1].depth > 0;
    bool leads = false;
    if (m_kind.id == KindId::Skill) {
        leads = areNames && items > 1 && !text.contains(": ");
    } else if (isYear(lead) && isList) {
        leads = true;
    } else if (m_kind.id == KindId::Teaching) {
        leads = areNames && namesNoEntry(lead) && (items > 1 || areDated || isList);
    } else if (!m_traits[lead].hasDate && isList
               && !m_kind.isOneOf({KindId::Publication, KindId::Talk, KindId::Grant})) {
        const bool isLabel = text.endsWith(u':') || (items > 2 && text.count(u' ') < 4);
        leads = (items > 1 && areDated) || (areNames && isLabel);
    }
    return leads ? end : 0;
}

} // namespace

QList<Passage> groupsOf(const Passage &passage)
{
    const Kind *kind = passage.topic.kind;
    if (!kind
        || kind->isOneOf({KindId::Position, KindId::Education, KindId::Project, KindId::Reference}))
        return {passage};
    const Grouper grouper(passage);
    Passage plain = passage;
    plain.lines.clear();
    QList<Passage> groups{plain};
    plain.lead.clear();
    for (qsizetype i = 0; i < passage.lines.size();) {
        const Line &line = passage.lines[i];
        const qsizetype end = grouper.endOfGroupAt(i);
        if (end == 0) {
            groups.last().lines.append(line);
            ++i;
            continue;
        }
        Passage group = plain;
        group.lead = {line};
        group.lines = passage.lines.sliced(i + 1, end - i - 1);
        if (grouper.isYear(i))
            group.year = readDates(line.plain());
        else
            group.subheading = bare(line.plain().replace(u'\t', ", ")).toString();
        groups << group << plain;
        i = end;
    }
    groups.removeIf(
        [](const Passage &group) { return group.lines.isEmpty() && group.lead.isEmpty(); });
    return groups;
}

} // namespace cursus::reading
