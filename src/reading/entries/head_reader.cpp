#include "reading/entries/head_reader.h"

#include "reading/entries/slots.h"
#include "reading/text/lexicon.h"
#include "reading/text/line_shapes.h"
#include "reading/text/remainder.h"
#include "reading/text/word_lists.h"

namespace cursus::reading {
namespace {

RichText withoutTitles(const RichText &names)
{
    static const QRegularExpression titles =
        exactCase(R"(\b(?:Prof|Professor|Dr|PD|Mr|Mrs|Ms)\b\.? |\b(?:rer|nat|phil|med)\. ?)");
    return names.toString().remove(titles);
}

using Joint = Segment::Joint;

/// For each segment, the index of its slot; -1 for one that becomes text.
struct Placing
{
    QList<int> slotOf;
    double score = -std::numeric_limits<double>::infinity();
};

/// The best ones, by the slots that are used so far, as bits, and the slot of the last segment.
using Placings = QMap<std::pair<int, int>, Placing>;

class HeadReader
{
public:
    HeadReader(EntryBuilder &entry, const RichText &head, SectionPattern &pattern);

    bool read();

private:
    void cut(qsizetype index, qsizetype end, qsizetype start);
    void cutAtWords();
    void cutOffAwarder();
    void cutOffTown();
    double scoreOf(qsizetype segment, int slot) const;
    double jointScore(qsizetype segment, int slot) const;
    void extend(const Placings &before, qsizetype segment, int slot, Placings &after) const;
    Placing bestPlacing(std::pair<qsizetype, int> banned) const;
    void apply(const Placing &placing);
    void fill(const QString &field, const RichText &text);

    EntryBuilder &m_entry;
    SectionPattern &m_pattern;
    QList<Slot> m_slots;
    QList<Segment> m_segments;
    /// For each segment and slot.
    QList<QList<double>> m_evidence;
};

HeadReader::HeadReader(EntryBuilder &entry, const RichText &head, SectionPattern &pattern)
    : m_entry(entry)
    , m_pattern(pattern)
    , m_slots(slotsOf(entry.kind().id))
    , m_segments(segmentsOf(head))
{
    // A label's value is the segment after it.
    for (qsizetype i = 0; i + 1 < m_segments.size(); ++i) {
        if (m_segments[i + 1].separator.startsWith(u':')
            && readLabelled(m_entry, m_segments[i].text + QString(": ") + m_segments[i + 1].text))
            m_segments.remove(i--, 2);
    }
    m_segments.removeIf(
        [&](const Segment &segment) { return readLabelled(m_entry, segment.text); });
    m_slots.removeIf([&](const Slot &slot) { return !m_entry.isFree(slot.field); });
    cutAtWords();
    if (entry.kind().id == KindId::Award && m_segments.size() == 1)
        cutOffAwarder();
    cutOffTown();
    for (const Segment &segment : std::as_const(m_segments)) {
        QList<double> &row = m_evidence.emplace_back();
        for (const Slot &slot : std::as_const(m_slots))
            row.append(slot.evidence(segment.plain()));
    }
}

/// Leaves out what stands between `end` and `start`, unless the two parts go into one field.
void HeadReader::cut(qsizetype index, qsizetype end, qsizetype start)
{
    const Segment whole = m_segments[index];
    const QString plain = whole.plain();
    m_segments[index].text = sliced(whole.text, 0, end);
    m_segments.insert(index + 1,
                      {sliced(whole.text, start, plain.size()), Joint::Space,
                       plain.sliced(end, start - end), whole.isAside, whole.place + u'+'});
}

/// "Lecturer at Northfield University", "Reviewer for Ice Letters", "Northfield University BSc
/// Geology"
void HeadReader::cutAtWords()
{
    static const WordList at = WordList::named("at");
    static const QRegularExpression of =
        exactCase(R"(\G (?:of|for|on|to|der|des|für|de|du) (?:the )?(?=\p{Lu}))");
    static const QRegularExpression afterAt = exactCase(R"(\G\W{0,2}(?:the )?(?=\p{Lu}))");
    static const QRegularExpression joined = exactCase(
        R"( @ |(?<=Inc\.|Ltd\.|LLC|GmbH) (?=\p{Lu})|(?<=\p{Ll}) (?=(?:[BM]\.?Sc|Ph\.?D|[BM]\.[AS])\b))");
    const bool isService = m_entry.kind().isOneOf({KindId::Membership, KindId::Service});
    for (qsizetype i = 0; i < m_segments.size(); ++i) {
        const QString plain = m_segments[i].plain();
        if (isProse(plain))
            continue;
        const qsizetype role = isService ? roleEnd(plain.left(40)) : 0;
        const WordList::Match word = at.findIn(plain).value(0);
        const QString before = plain.first(word.start);
        const QRegularExpressionMatch next = afterAt.match(plain, word.end);
        if (const auto match = of.match(plain, role); role > 0 && match.hasMatch())
            cut(i, role, match.capturedEnd());
        else if (word.start > 1 && next.hasMatch() && !isOrganization(before.section(u' ', -3))
                 && (isOrganization(plain.sliced(word.end)) || isEvent(plain.sliced(word.end))
                     || roleEnd(before) + 1 == before.size()))
            cut(i, word.start - 1, next.capturedEnd());
        else if (const auto other = joined.match(plain);
                 other.hasMatch() && other.capturedStart() > 0)
            cut(i, other.capturedStart(), other.capturedEnd());
    }
}

/// "Firn Medal of the Union of Ice Sciences"
void HeadReader::cutOffAwarder()
{
    static const QRegularExpression of =
        exactCase(R"( (?:of the|from the|from|by the|der|des|de la|del) (?=\p{Lu}))");
    const QString plain = m_segments.first().plain();
    const QRegularExpressionMatch match = of.match(plain);
    if (match.hasMatch() && isAward(plain.first(match.capturedStart()))
        && isOrganization(plain.sliced(match.capturedEnd())))
        cut(0, match.capturedStart(), match.capturedEnd());
}

/// Text from a PDF has only a space between columns: "Arden University Palo Alto, CA".
void HeadReader::cutOffTown()
{
    for (qsizetype i = m_segments.size() - 1; i > 0; --i) {
        const QString state = m_segments[i].plain();
        const QString text = m_segments[i - 1].plain();
        const qsizetype start =
            m_segments[i].joint == Joint::Comma && state.size() == 2 && isRegion(state)
                ? townStart(text)
                : -1;
        const bool isOnLineAlone =
            m_segments[i - 1].joint == Joint::Break
            && (i + 1 == m_segments.size() || m_segments[i + 1].joint == Joint::Break);
        // Two words are more likely a town than an employer and a town.
        if (start > 0 && isOnLineAlone && text.count(u' ') > 1 && state != "UK"
            && (degreeLength(state) == 0 || isOrganization(text)))
            return cut(i - 1, start - 1, start);
    }
}

/// For beginning a field with the segment.
double HeadReader::scoreOf(qsizetype segment, int slot) const
{
    const Segment &own = m_segments[segment];
    const Slot &wanted = m_slots[slot];
    const bool isNaming = wanted.field == slotsOf(m_entry.kind().id).first().field;
    double score = m_evidence[segment][slot] + wanted.worth
                   + (2.5 * m_pattern.support(own.place, wanted.field));
    if (isNaming && segment == 0)
        score += 0.8;
    if (own.isAside)
        score -= isNaming ? 3 : 0.7;
    if (wanted.field == key::place)
        score += segment == 0 ? -2 : 0.6 * double(segment + 1 == m_segments.size());
    // Of two that are equally good, the earlier one.
    return score - (0.03 * double(segment));
}

/// For going on with a field.
double HeadReader::jointScore(qsizetype segment, int slot) const
{
    static const QRegularExpression goesOn =
        exactCase(R"(^(?:\d+\b|and |or |und |&)|^\S+(?: \S+)? (?:and|&) )");
    const Segment &own = m_segments[segment];
    const Span first = own.text.spans().first();
    const Span before = m_segments[segment - 1].text.spans().last();
    const bool keepsStyle = first.bold == before.bold && first.italic == before.italic;
    const double evidence = m_evidence[segment][slot];
    if (own.joint == Joint::Break && m_slots[slot].field == key::role && evidence > 3
        && own.place.startsWith(m_segments[segment - 1].place.left(2)))
        return 1;
    if (own.joint == Joint::Break || m_segments[segment - 1].isAside)
        return std::min(evidence, 1.0) - 2;
    if (m_slots[slot].field == key::place)
        return own.joint == Joint::Comma ? evidence + 0.5 : -3;
    double score = std::clamp(evidence, -0.5, 0.6) + (m_slots[slot].isLong ? 0.4 : 0.05);
    static const QRegularExpression hasCampuses = exactCase(
        R"(^(?:The )?University of (?:California|Texas|Illinois|Wisconsin|Massachusetts|Maryland|North Carolina|Colorado)$)");
    if (own.isAside)
        return m_slots[slot].field == key::grade ? score : std::min(score, 0.1) - 0.2;
    if (own.joint != Joint::Space && evidence == 0
        && m_segments[segment - 1].plain().contains(hasCampuses))
        score += 0.8;
    const bool explains = own.joint == Joint::Pause && own.plain().front().isLower();
    if (!m_slots[slot].isLong && (own.plain().size() > 50 || explains))
        score -= 2;
    if (!keepsStyle)
        score -= 1;
    else if (first.bold || first.italic)
        score += 1.2;
    if (own.joint == Joint::Comma && own.plain().contains(goesOn))
        score += 1;
    return own.separator.startsWith(u'.') ? score - 0.7 : score;
}

void HeadReader::extend(const Placings &before, qsizetype segment, int slot, Placings &after) const
{
    const double beginning = slot < 0 ? 0 : scoreOf(segment, slot);
    const double goingOn = slot < 0 || segment == 0 ? 0 : jointScore(segment, slot);
    const int bit = slot < 0 ? 0 : 1 << slot;
    for (const auto &[state, placing] : before.asKeyValueRange()) {
        const bool goesOn = state.second == slot;
        if ((state.first & bit) != 0 && !goesOn)
            continue;
        Placing &known = after[{state.first | bit, slot}];
        if (const double score = placing.score + (goesOn ? goingOn : beginning);
            score > known.score)
            known = {placing.slotOf + QList{slot}, score};
    }
}

/// Each slot takes at most one run of segments. `banned` is a segment and a slot that it may not
/// have.
Placing HeadReader::bestPlacing(std::pair<qsizetype, int> banned) const
{
    Placings best{{{0, -1}, {.score = 0}}};
    for (qsizetype segment = 0; segment < m_segments.size(); ++segment) {
        Placings next;
        for (int slot = -1; slot < m_slots.size(); ++slot) {
            if (banned != std::pair(segment, slot))
                extend(best, segment, slot, next);
        }
        best = next;
    }
    return std::ranges::max(best, {}, &Placing::score);
}

void HeadReader::fill(const QString &field, const RichText &text)
{
    static const QRegularExpression in = exactCase(R"(^[\s,:]*(?:(?i:in|of|en|de|der) |[-–] )?)");
    const QString plain = text.toString();
    const qsizetype length = field == key::degree ? degreeLength(plain) : 0;
    if (length > 0 && length < plain.size() && m_entry.isFree(key::field)
        && !plain.sliced(length).startsWith(" (")) {
        m_entry.add(field, plain.first(length));
        m_entry.add(key::field, plain.sliced(length).remove(in));
    } else if (field == key::field && isSchool(plain) && !isSubject(plain)
               && m_entry.isFree(key::unit)) {
        m_entry.add(key::unit, unstyled(text));
    } else {
        m_entry.add(field, field == key::person ? withoutTitles(text) : unstyled(text));
    }
}

void HeadReader::apply(const Placing &placing)
{
    QList<RichText> values(m_slots.size());
    RichText rest;
    for (qsizetype i = 0; i < m_segments.size(); ++i) {
        const Segment &segment = m_segments[i];
        const int slot = placing.slotOf.value(i, -1);
        RichText &value = slot < 0 ? rest : values[slot];
        const bool goesOn = i > 0 && placing.slotOf.value(i - 1, -1) == slot;
        if (goesOn && segment.isAside)
            value += RichText(QString(" (")) + segment.text + QString(")");
        else if (goesOn && segment.joint == Joint::Break && slot >= 0
                 && m_slots[slot].field == key::role)
            value += RichText(QString(" · ")) + segment.text;
        else
            value =
                RichText::join({value, segment.text}, goesOn ? segment.separator : QString(", "));
        if (slot >= 0 && !goesOn && m_evidence[i][slot] >= 2)
            m_pattern.vote(segment.place, m_slots[slot].field, 1);
        else if (!goesOn)
            m_pattern.vote(segment.place, {}, 0.15);
    }
    // A degree gives its last words to the field of study only if that is still free.
    for (qsizetype slot = m_slots.size() - 1; slot >= 0; --slot) {
        if (!values[slot].isBlank())
            fill(m_slots[slot].field, values[slot]);
    }
    m_entry.add(key::text, rest);
}

bool HeadReader::read()
{
    // What comes after so many is no part of a name.
    constexpr qsizetype mostSegments = 24;
    constexpr double leastLead = 0.7;
    const QList<Segment> all = m_segments;
    m_segments = all.mid(0, mostSegments);
    const Placing placing = bestPlacing({-1, -1});
    const QString naming = slotsOf(m_entry.kind().id).first().field;
    const qsizetype named = m_entry.isFree(naming) ? placing.slotOf.indexOf(0) : -1;
    const bool isClear = named < 0 || placing.score - bestPlacing({named, 0}).score >= leastLead;
    m_segments = all;
    apply(placing);
    const bool isEventAlone = m_entry.kind().id == KindId::Talk && !m_entry.isFree(key::event);
    return isClear && (!m_entry.isFree(naming) || isEventAlone);
}

} // namespace

void SectionPattern::vote(const QString &place, const QString &field, double weight)
{
    m_votes[place][field] += weight;
}

double SectionPattern::support(const QString &place, const QString &field) const
{
    const QHash<QString, double> votes = m_votes.value(place);
    return votes.value(field) / std::accumulate(votes.begin(), votes.end(), 1.0);
}

bool readLabelled(EntryBuilder &entry, const RichText &text)
{
    const Label label = labelOf(text.toString());
    const QString field =
        label.field == key::thesis && entry.isFree(key::topic) ? QString(key::topic) : label.field;
    if (!entry.isFree(field))
        return false;
    Remainder value(sliced(text, label.length, text.toString().size()));
    if (field == key::thesis || field == key::topic || field == key::title) {
        const RichText title = value.takeQuoted();
        entry.add(field, unstyled(title.isBlank() ? bare(value.text()) : title));
        if (const RichText rest = bare(value.text());
            !title.isBlank() && !readLabelled(entry, rest))
            entry.add(key::text, rest);
    } else {
        entry.add(field,
                  field == key::advisors ? withoutTitles(bare(value.text())) : bare(value.text()));
    }
    return true;
}

bool readHead(EntryBuilder &entry, const RichText &head, SectionPattern &pattern)
{
    return HeadReader(entry, head, pattern).read();
}

} // namespace cursus::reading
