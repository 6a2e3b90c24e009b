#include "merge/part_merge.h"

#include "merge/rebase.h"

#include <QJsonArray>
#include <QSet>

#include <algorithm>

namespace cursus {
namespace {

using Page = Ledger::Page;
using Digests = QMap<QString, QString>;

enum class Verdict {
    /// Both have one value.
    Agreed,
    Ours,
    Theirs,
    /// A conflict that this computer meets for the first time.
    Conflict,
    /// A conflict that the two computers have settled in opposite ways, and that this one loses.
    Yield,
};

bool takesTheirs(Verdict verdict)
{
    return verdict == Verdict::Theirs || verdict == Verdict::Yield;
}

struct Side
{
    explicit Side(const Copy &copy)
        : profile(copy.profile)
        , parts(partsOf(copy.profile))
        , ledger(stamped(copy.ledger, copy.profile))
    {
    }

    Profile profile;
    Parts parts;
    Ledger ledger;
};

/// One part as one copy has it.
struct Version
{
    Version(const Side &side, const QString &key)
        : part(side.parts.value(key))
        , page(side.ledger.pages.value(key))
    {
    }

    /// Whether the cell is as it was when the part came into this copy.
    bool isOriginal(const QString &cell) const { return !page.changed.contains(cell); }
    bool isUnedited() const { return part.entry && !part.entry->edited.isValid(); }

    Part part;
    Page page;
};

class PartMerger
{
public:
    PartMerger(const Copy &ours, const Copy &theirs, const std::optional<Profile> &base)
        : m_ours(ours)
        , m_theirs(theirs)
        , m_base(base ? partsOf(*base) : Parts())
    {
    }

    MergedParts merge();

private:
    void mergePart(const QString &key);
    Verdict judge(const QString &cell, const Version &ours, const Version &theirs,
                  const std::optional<Digests> &base) const;
    Stamps joined(const Stamps &ours, const Stamps &theirs) const;
    bool isDeleted(const QString &key, const Side &holder, const Side &other) const;
    void restore(const QString &key);
    void restoreWhatIsNeeded();
    std::optional<Digests> baseOf(const QString &key) const;

    Side m_ours;
    Side m_theirs;
    Parts m_base;
    MergedParts m_merged;
};

std::optional<Digests> PartMerger::baseOf(const QString &key) const
{
    const auto part = m_base.constFind(key);
    return part == m_base.cend() ? std::nullopt : std::optional(digestsOf(part->cells()));
}

/// For one value that both have: the stamps that neither copy has replaced.
Stamps PartMerger::joined(const Stamps &ours, const Stamps &theirs) const
{
    Stamps all = ours + theirs;
    all.sort();
    all.removeDuplicates();
    Stamps current = all;
    current.removeIf([&](const QString &stamp) {
        return (!theirs.contains(stamp) && m_theirs.ledger.hasSeenAny({stamp}))
               || (!ours.contains(stamp) && m_ours.ledger.hasSeenAny({stamp}));
    });
    return current.isEmpty() ? all : current;
}

/// Whether there is evidence that a copy never chose the value that it has in a cell.
bool isUnchosen(const QString &cell, const Version &version, const std::optional<Digests> &base)
{
    if (!version.isOriginal(cell))
        return false;
    const QString digest = version.page.digests.value(cell);
    if (!base || !std::ranges::all_of(version.page.created, isFoundingStamp))
        return digest.isEmpty() || version.isUnedited();
    return cell == Part::orderCell ? !isReordered(base->value(cell), digest)
                                   : base->value(cell) == digest;
}

Verdict PartMerger::judge(const QString &cell, const Version &ours, const Version &theirs,
                          const std::optional<Digests> &base) const
{
    const QString ourDigest = ours.page.digests.value(cell);
    const QString theirDigest = theirs.page.digests.value(cell);
    const bool isOrder = cell == Part::orderCell;
    if (isOrder ? !isReordered(ourDigest, theirDigest) : ourDigest == theirDigest)
        return Verdict::Agreed;

    const Stamps ourStamps = ours.page.stampsOf(cell);
    const Stamps theirStamps = theirs.page.stampsOf(cell);
    const bool theyKnowOurs = m_theirs.ledger.hasSeenAny(ourStamps);
    const bool weKnowTheirs = m_ours.ledger.hasSeenAny(theirStamps);
    if (theyKnowOurs != weKnowTheirs)
        return theyKnowOurs ? Verdict::Theirs : Verdict::Ours;

    // Where nobody is asked, every computer must come to the same answer.
    const bool isTheirsLater =
        std::pair(theirStamps.last(), theirDigest) > std::pair(ourStamps.last(), ourDigest);
    const Verdict later = isTheirsLater ? Verdict::Theirs : Verdict::Ours;
    // Of the parts that have an order, only a CV has a name. The user is asked about its sections
    // if both copies have moved some, and never about any other order.
    const bool isSectionOrder =
        ours.part.settings.contains("name") && !ours.isOriginal(cell) && !theirs.isOriginal(cell);
    const bool isSilent =
        isMembership(cell) || isBookkeepingCell(cell) || (isOrder && !isSectionOrder);
    if (theyKnowOurs)
        return isTheirsLater && !isSilent ? Verdict::Yield : later;

    const bool isOursUnchosen = isUnchosen(cell, ours, base);
    const bool isTheirsUnchosen = isUnchosen(cell, theirs, base);
    if (isOursUnchosen != isTheirsUnchosen)
        return isOursUnchosen ? Verdict::Theirs : Verdict::Ours;
    // Hiding beats showing, and a value beats none.
    const bool isOneEmpty = ourDigest.isEmpty() || theirDigest.isEmpty();
    if (isMembership(cell) || (isOursUnchosen && isOneEmpty))
        return ourDigest.isEmpty() ? Verdict::Theirs : Verdict::Ours;
    return isSilent ? later : Verdict::Conflict;
}

/// The fields of two kinds do not mix. Where they would, one copy's whole entry must be chosen.
void keepToOneKind(QMap<QString, Verdict> &verdicts, const Entry &ours, const Entry &theirs)
{
    const Verdict onKind = verdicts.value("kind");
    const Kind &kind = *(takesTheirs(onKind) ? theirs : ours).kind;
    const Entry &other = takesTheirs(onKind) ? ours : theirs;
    bool mixes = false;
    for (const auto &[cell, verdict] : std::as_const(verdicts).asKeyValueRange()) {
        const bool isFromOther =
            verdict != Verdict::Agreed && takesTheirs(verdict) != takesTheirs(onKind);
        const QString key = cell.section(u'\t', -1);
        mixes = mixes || verdict == Verdict::Conflict
                || (isFromOther && other.kind->field(key) && !kind.field(key));
    }
    for (Verdict &verdict : verdicts) {
        if (mixes && verdict != Verdict::Agreed)
            verdict = onKind == Verdict::Yield ? Verdict::Yield : Verdict::Conflict;
    }
}

/// The part that has their value in the cells for which `isTheirs` holds, and ours in the others.
template <class IsTheirs>
Part combined(const Version &ours, const Version &theirs, const QMap<QString, Verdict> &verdicts,
              IsTheirs isTheirs)
{
    const bool isAllOurs = std::ranges::none_of(verdicts, isTheirs);
    if (ours.part.asset)
        return isAllOurs ? ours.part : theirs.part;
    Part part = ours.part;
    if (!isAllOurs || !part.entry) {
        Cells cells = ours.part.cells();
        const Cells theirCells = theirs.part.cells();
        for (const auto &[cell, verdict] : verdicts.asKeyValueRange()) {
            if (cell == Part::orderCell) {
                QStringList leading = cells.value(cell).toVariant().toStringList();
                QStringList following = theirCells.value(cell).toVariant().toStringList();
                if (verdict == Verdict::Agreed ? following > leading : isTheirs(verdict))
                    leading.swap(following);
                cells.insert(cell, QJsonArray::fromStringList(interleave(leading, following)));
            } else if (isTheirs(verdict) && theirCells.contains(cell)) {
                cells.insert(cell, theirCells.value(cell));
            } else if (isTheirs(verdict)) {
                cells.remove(cell);
            }
        }
        part = ours.part.withCells(cells);
    }
    if (part.entry && theirs.part.entry->edited > part.entry->edited) {
        Entry entry = *part.entry;
        entry.edited = theirs.part.entry->edited;
        part.entry = share(entry);
    }
    return part;
}

void PartMerger::mergePart(const QString &key)
{
    const Version ours(m_ours, key);
    const Version theirs(m_theirs, key);
    const bool isAlike = ours.page.digests == theirs.page.digests;
    const std::optional<Digests> base = isAlike ? std::nullopt : baseOf(key);
    QMap<QString, Verdict> verdicts;
    for (const QString &cell : ours.page.digests.keys() + theirs.page.digests.keys()
                                   + ours.page.changed.keys() + theirs.page.changed.keys())
        verdicts.insert(cell, judge(cell, ours, theirs, base));
    if (ours.part.entry && ours.part.entry->kind != theirs.part.entry->kind)
        keepToOneKind(verdicts, *ours.part.entry, *theirs.part.entry);

    Page page{.created = joined(ours.page.created, theirs.page.created)};
    for (const auto &[cell, verdict] : std::as_const(verdicts).asKeyValueRange()) {
        const Page &winner = takesTheirs(verdict) ? theirs.page : ours.page;
        const Stamps stamps = verdict == Verdict::Agreed
                                  ? joined(ours.page.stampsOf(cell), theirs.page.stampsOf(cell))
                                  : winner.stampsOf(cell);
        if (stamps != page.created)
            page.changed.insert(cell, stamps);
    }
    const Part part = combined(ours, theirs, verdicts, takesTheirs);
    page.digests = isAlike ? ours.page.digests : digestsOf(part.cells());
    m_merged.parts.insert(key, part);
    m_merged.ledger.pages.insert(key, page);

    if (std::ranges::contains(verdicts, Verdict::Conflict)) {
        const auto isTheirsOrOpen = [](Verdict verdict) {
            return takesTheirs(verdict) || verdict == Verdict::Conflict;
        };
        m_merged.conflicts.insert(key, {part, combined(ours, theirs, verdicts, isTheirsOrOpen)});
    } else if (std::ranges::contains(verdicts, Verdict::Yield)) {
        const auto isOnlyTheirs = [](Verdict verdict) { return verdict == Verdict::Theirs; };
        m_merged.conflicts.insert(key,
                                  {combined(ours, theirs, verdicts, isOnlyTheirs), part, true});
    }
}

/// For a part that only `holder` has: whether the other copy deleted it, knowing all its edits.
bool PartMerger::isDeleted(const QString &key, const Side &holder, const Side &other) const
{
    const Version held(holder, key);
    for (const auto &[cell, stamps] : held.page.changed.asKeyValueRange()) {
        if (!isBookkeepingCell(cell) && !other.ledger.hasSeenAny(stamps))
            return false;
    }
    if (other.ledger.hasSeenAny(held.page.created))
        return true;
    if (!std::ranges::all_of(held.page.created, isFoundingStamp))
        return false;
    const std::optional<Digests> base = baseOf(key);
    if (!base)
        return held.isUnedited() && other.profile.deletions.contains(held.part.entry->id);
    return std::ranges::all_of(base->keys() + held.page.digests.keys(), [&](const QString &cell) {
        return isBookkeepingCell(cell) || base->value(cell) == held.page.digests.value(cell);
    });
}

/// Keeps a part that only one copy has, and the section and the CV that it is in.
void PartMerger::restore(const QString &key)
{
    const Side &holder = m_ours.parts.contains(key) ? m_ours : m_theirs;
    if (m_merged.parts.contains(key) || !holder.parts.contains(key))
        return;
    const Part part = holder.parts.value(key);
    m_merged.parts.insert(key, part);
    m_merged.ledger.pages.insert(key, holder.ledger.pages.value(key));
    restore(part.settings.value(Part::parentCell).toString());
    restore(part.settings.value(Part::variantCell).toString());
}

void PartMerger::restoreWhatIsNeeded()
{
    QStringList needed;
    for (const Part &part : std::as_const(m_merged.parts)) {
        // A picture, a theme or a citation style that one copy removed and the other began to use.
        const QString photo = part.entry ? part.entry->fields.text(key::photo) : QString();
        if (!photo.isEmpty() || !part.settings.isEmpty())
            needed += {part.settings.value(Part::parentCell).toString(), "asset/" + photo,
                       "asset/" + part.settings.value("closing\tsignature").toString(),
                       "asset/theme:" + part.settings.value("theme").toString(),
                       "asset/style:" + part.settings.value("citationStyle").toString()};
        for (const auto &figure : part.settings.value("figures").toArray())
            needed.append("asset/" + figure.toObject().value("picture").toString());
        for (const auto &attached : part.settings.value("parts").toArray())
            needed.append("asset/" + attached.toObject().value("attachment").toString());
    }
    for (const QString &key : std::as_const(needed))
        restore(key);

    // A CV that an edit has saved from deletion keeps all its sections.
    for (const auto &[holder, other] : {std::pair(&m_ours, &m_theirs), {&m_theirs, &m_ours}}) {
        for (const auto &[key, part] : std::as_const(holder->parts).asKeyValueRange()) {
            const QString variant = part.settings.value(Part::variantCell).toString();
            if (m_merged.parts.contains(variant) && !other->parts.contains(variant))
                restore(key);
        }
    }
}

MergedParts PartMerger::merge()
{
    for (const QString &key : m_ours.parts.keys()) {
        if (m_theirs.parts.contains(key))
            mergePart(key);
    }
    for (const auto &[holder, other] : {std::pair(&m_ours, &m_theirs), {&m_theirs, &m_ours}}) {
        for (const QString &key : holder->parts.keys()) {
            if (!other->parts.contains(key) && !isDeleted(key, *holder, *other))
                restore(key);
        }
    }
    restoreWhatIsNeeded();

    Stamps &seen = m_merged.ledger.seen;
    std::ranges::set_union(m_ours.ledger.seen, m_theirs.ledger.seen, std::back_inserter(seen));
    return m_merged;
}

} // namespace

MergedParts mergeParts(const Copy &ours, const Copy &theirs, const std::optional<Profile> &base)
{
    return PartMerger(ours, theirs, base).merge();
}

} // namespace cursus
