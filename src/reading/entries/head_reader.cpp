#include "reading/entries/head_reader.h"

#include "reading/entries/head_segments.h"
#include "reading/entries/slots.h"
#include "reading/text/lexicon.h"
#include "reading/text/remainder.h"

namespace cursus::reading {
namespace {

using Joint = Segment::Joint;

/// What comes after so many is no part of a name.
constexpr qsizetype mostSegments = 24;

/// In place of a slot's index, for a segment that becomes the entry's text.
constexpr int noSlot = -1;

/// One way to give a head's segments to the slots.
struct Placing
{
    /// For each segment, the index of its slot.
    QList<int> slotOf;
    double score = -std::numeric_limits<double>::infinity();
};

/// The best ones, by the slots that are used so far, as bits, and the slot of the last segment.
using Placings = QMap<std::pair<int, int>, Placing>;

/// Scores each segment for each slot, by its words, its neighbours and the section's pattern, and
/// finds the placing with the highest sum by dynamic programming.
class HeadReader
{
public:
    HeadReader(EntryBuilder &entry, const RichText &head, SectionPattern &pattern);

    MaybeDoubt read(Rank rank);

private:
    double scoreForBeginning(qsizetype segment, int slot) const;
    double scoreForSeparator(qsizetype segment, const Slot &slot) const;
    double scoreForGoingOn(qsizetype segment, int slot) const;
    void extend(const Placings &before, qsizetype segment, int slot, Placings &after) const;
    Placing bestPlacing(std::pair<qsizetype, int> banned) const;
    bool isNamedOtherwise() const;
    MaybeDoubt doubtOnRest(const Placing &placing) const;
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
    , m_segments(cutHead(entry, head, pattern))
{
    m_slots.removeIf([&](const Slot &slot) { return !m_entry.isFree(slot.field); });
    m_evidence = evidenceOf(m_segments.mid(0, mostSegments), m_slots);
}

/// For beginning a field with the segment.
double HeadReader::scoreForBeginning(qsizetype segment, int slot) const
{
    const Segment &own = m_segments[segment];
    const Slot &wanted = m_slots[slot];
    const bool isNaming = wanted.field == slotsOf(m_entry.kind().id).first().field;
    // Only some entries have a unit, so it stands where the others have something else.
    const double support = m_pattern.support(own.place, wanted.field);
    double score = m_evidence[segment][slot] + wanted.worth
                   + (2.5 * (wanted.field == key::unit ? std::max(support, 0.0) : support));
    if (isNaming && segment == 0)
        score += 0.8;
    if (own.isAside)
        score -= isNaming ? 3 : 0.7;
    // After a colon, words in lower case go on with what is before it.
    if (isNaming && own.separator.startsWith(u':') && own.plain().front().isLower())
        score -= 2;
    // A journal's publisher may stand in the cell beside it.
    if (wanted.field == key::body && segment > 0 && own.joint == Joint::Break
        && isPublisher(own.plain()) && !isRole(m_segments[segment - 1].plain()))
        score -= 3.5;
    // A place seldom comes first, and often last.
    if (wanted.field == key::place && segment == 0)
        score -= 2;
    else if (wanted.field == key::place && segment + 1 == m_segments.size())
        score += 0.6;
    // Of two that are equally good, the earlier one.
    return score - (0.03 * double(segment));
}

/// "University of California", which "Berkeley" may follow.
bool hasCampuses(const QString &institution)
{
    return institution.contains("University of ") && isRegion(institution.section(" of ", -1));
}

bool readsOnAfterComma(const QString &text, const Slot &slot)
{
    static const QRegularExpression goesOn =
        exactCase(R"(^(?:\d+\b|and |or |und |&)|^\S+(?: \S+)? (?:and|&) )");
    return text.contains(goesOn) || (slot.isLong && text.front().isLower());
}

/// What the sign before a segment says for its going on with the same field.
double HeadReader::scoreForSeparator(qsizetype segment, const Slot &slot) const
{
    const Segment &own = m_segments[segment];
    const auto followsStop = [](const Segment &any) { return any.separator.startsWith(u'.'); };
    if (followsStop(own))
        return -0.7;
    if (own.joint == Joint::Comma && readsOnAfterComma(own.plain(), slot))
        return 1;
    // Where full stops part the fields, a colon leads to a subtitle.
    const bool isSubtitle =
        slot.field == key::title && own.separator.startsWith(u':')
        && std::ranges::any_of(m_segments.mid(segment + 1, mostSegments), followsStop);
    return isSubtitle ? 1.5 : 0;
}

/// For going on with the field of the segment before.
double HeadReader::scoreForGoingOn(qsizetype segment, int slot) const
{
    const Segment &own = m_segments[segment];
    const Span first = own.text.spans().first();
    const Span before = m_segments[segment - 1].text.spans().last();
    const bool keepsStyle = first.bold == before.bold && first.italic == before.italic;
    const double evidence = m_evidence[segment][slot];
    // A second role on the same line.
    if (own.joint == Joint::Break && m_slots[slot].field == key::role && evidence > 3
        && own.place.startsWith(m_segments[segment - 1].place.left(2)))
        return 1;
    const QString above = m_segments[segment - 1].plain();
    // A campus. If a state or a country follows, it may as well be the entry's place.
    if (hasCampuses(above) && own.joint != Joint::Space && !own.isAside
        && ((evidence == 0 && own.joint != Joint::Break) || isTown(own.plain()))
        && m_slots[slot].namesBody)
        return isRegion(m_segments.value(segment + 1).plain()) ? 1 : 2.2;
    if (own.joint == Joint::Break || m_segments[segment - 1].isAside)
        return std::min(evidence, 1.0) - 2;
    if (m_slots[slot].field == key::place)
        return own.joint == Joint::Comma ? evidence + 0.5 : -3;
    double score = std::clamp(evidence, -0.5, 0.6) + (m_slots[slot].isLong ? 0.4 : 0.05);
    if (own.isAside)
        return m_slots[slot].field == key::grade ? score : std::min(score, 0.1) - 0.2;
    const bool explains = own.joint == Joint::Pause && own.plain().front().isLower();
    if (!m_slots[slot].isLong && (own.plain().size() > 50 || explains))
        score -= 2;
    if (own.joint == Joint::Space && own.separator.size() > 2 && !isRole(above))
        score += 0.3;
    else if (!keepsStyle)
        score -= 1;
    else if (first.bold || first.italic)
        score += 1.2;
    return score + scoreForSeparator(segment, m_slots[slot]);
}

/// Adds to `after` each placing of `before` that can give the segment this slot.
void HeadReader::extend(const Placings &before, qsizetype segment, int slot, Placings &after) const
{
    const double beginning = slot == noSlot ? 0 : scoreForBeginning(segment, slot);
    const double goingOn = slot == noSlot || segment == 0 ? 0 : scoreForGoingOn(segment, slot);
    const int bit = slot == noSlot ? 0 : 1 << slot;
    for (const auto &[state, placing] : before.asKeyValueRange()) {
        const auto [usedSlots, lastSlot] = state;
        const bool goesOn = lastSlot == slot;
        if ((usedSlots & bit) != 0 && !goesOn)
            continue;
        Placing &known = after[{usedSlots | bit, slot}];
        if (const double score = placing.score + (goesOn ? goingOn : beginning);
            score > known.score)
            known = {placing.slotOf + QList{slot}, score};
    }
}

/// Each slot takes at most one run of segments. `banned` is a segment and a slot that it may not
/// have.
Placing HeadReader::bestPlacing(std::pair<qsizetype, int> banned) const
{
    Placings best{{{0, noSlot}, {.score = 0}}};
    for (qsizetype segment = 0; segment < m_evidence.size(); ++segment) {
        Placings next;
        for (int slot = noSlot; slot < m_slots.size(); ++slot) {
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
    } else if (field == key::person) {
        m_entry.add(field, withoutTitles(plain));
    } else {
        m_entry.add(field, unstyled(text));
    }
}

void HeadReader::apply(const Placing &placing)
{
    QList<RichText> values(m_slots.size());
    RichText rest;
    for (qsizetype i = 0; i < m_segments.size(); ++i) {
        const Segment &segment = m_segments[i];
        const int slot = placing.slotOf.value(i, noSlot);
        RichText &value = slot == noSlot ? rest : values[slot];
        const bool goesOn = i > 0 && placing.slotOf.value(i - 1, noSlot) == slot;
        if (goesOn && segment.isAside)
            value += RichText(QString(" (")) + segment.text + QString(")");
        else if (goesOn && segment.joint == Joint::Break && slot != noSlot
                 && m_slots[slot].field == key::role)
            value += RichText(QString(" · ")) + segment.text;
        else
            value =
                RichText::join({value, segment.text}, goesOn ? segment.separator : QString(", "));
        if (slot != noSlot && !goesOn && m_evidence[i][slot] >= 2)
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

/// A talk may be known by its event alone, teaching by its role, and service by either.
bool HeadReader::isNamedOtherwise() const
{
    const KindId kind = m_entry.kind().id;
    if (kind == KindId::Talk)
        return !m_entry.isFree(key::event);
    return (kind == KindId::Teaching || kind == KindId::Service) && !m_entry.isFree(key::role);
}

MaybeDoubt HeadReader::doubtOnRest(const Placing &placing) const
{
    qsizetype placed = 0;
    qsizetype left = 0;
    for (qsizetype i = 0; i < m_segments.size(); ++i) {
        const QString text = m_segments[i].plain();
        const bool isPlaced = placing.slotOf.value(i, noSlot) != noSlot;
        const FoundDates date = findDates(text).value(0, {.start = -1});
        if (!isPlaced && !m_segments[i].isAside && date.start == 0 && date.end == text.size())
            return Doubt{Doubt::Cause::Several};
        if (isPlaced)
            placed += text.size();
        else
            left += text.size();
    }
    const bool isFilled = std::ranges::none_of(
        m_slots.mid(0, 2), [this](const Slot &slot) { return m_entry.isFree(slot.field); });
    if (left > 30 && left > (isFilled ? 2 : 1) * placed && placed > 0)
        return Doubt{Doubt::Cause::Leftover};
    return std::nullopt;
}

/// By how much the best placing must beat the second for the field to be beyond doubt. The entry's
/// name matters most. Its organization often has no word that shows what it is.
double safeLeadFor(const QString &field, const Kind &kind)
{
    if (field != kind.identity.first())
        return 0.35;
    return kind.id == KindId::Position ? 0.9 : 0.7;
}

MaybeDoubt HeadReader::read(Rank rank)
{
    const QList<Slot> all = slotsOf(m_entry.kind().id);
    const Placing best = bestPlacing({-1, noSlot});
    // The best of those that have other words in one of the first two slots.
    Placing second;
    QString contested;
    for (int slot = 0; slot < m_slots.size(); ++slot) {
        const qsizetype segment = best.slotOf.indexOf(slot);
        const QString &field = m_slots[slot].field;
        if (segment < 0 || (field != all[0].field && field != all[1].field))
            continue;
        const Placing other = bestPlacing({segment, slot});
        // Whether a university or its institute is the employer makes little difference.
        const bool isUnitInstead = m_slots.value(other.slotOf[segment]).field == key::unit;
        if (other.score > second.score && !isUnitInstead) {
            second = other;
            contested = field;
        }
    }
    const bool isClose = best.score - second.score < safeLeadFor(contested, m_entry.kind());
    apply(isClose && rank == Rank::Second ? second : best);
    if (m_entry.isFree(all[0].field) && !isNamedOtherwise())
        return Doubt{Doubt::Cause::Missing, all[0].field};
    if (isClose)
        return Doubt{.field = contested};
    return doubtOnRest(best);
}

} // namespace

MaybeDoubt readHead(EntryBuilder &entry, const RichText &head, SectionPattern &pattern, Rank rank)
{
    return HeadReader(entry, head, pattern).read(rank);
}

} // namespace cursus::reading
