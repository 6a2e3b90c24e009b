#include "merge/refusals.h"

#include "base/plain_text.h"
#include "merge/facts.h"
#include "merge/fingerprint.h"
#include "record/values/agreement.h"

#include <algorithm>

namespace cursus {
namespace {

struct Trace
{
    QList<EntryId> looseIds;
    QStringList marks;
};

template <class Print>
Trace traceOf(const Print &print)
{
    constexpr qsizetype digestLength = 4;
    Trace trace{print.looseIds()};
    for (const QString &mark : print.marks())
        trace.marks.append(mark.isEmpty() ? mark : derivedIdText({mark}).first(digestLength));
    return trace;
}

Trace traceOf(const Kind &kind, const Fields &fields)
{
    return &kind == &publicationKind() ? traceOf(Fingerprint(fields))
                                       : traceOf(Facts(kind, fields));
}

} // namespace

QList<EntryId> refusalsOf(const Entry &entry)
{
    QList<Fields> records{entry.fields};
    for (const Origin &origin : entry.origins())
        records.append(origin.imported);
    QList<EntryId> ids{entry.id};
    for (const Fields &fields : std::as_const(records)) {
        const Trace trace = traceOf(*entry.kind, fields);
        for (const EntryId &loose : trace.looseIds) {
            const EntryId id(loose.toString() + u'/' + trace.marks.join(u'.'));
            if (!ids.contains(id))
                ids.append(id);
        }
    }
    return ids;
}

void deleteEntries(Profile &profile, const QList<EntryId> &ids, const QDateTime &now)
{
    const QSet<EntryId> doomed(ids.begin(), ids.end());
    for (const EntryPtr &entry : std::as_const(profile.entries)) {
        if (!doomed.contains(entry->id))
            continue;
        for (const EntryId &id : refusalsOf(*entry))
            profile.deletions.insert(id, now);
    }
    profile.entries.removeIf([&](const EntryPtr &entry) { return doomed.contains(entry->id); });
}

QList<EntryId> formerIdsOf(const Entry &entry, const QString &owner)
{
    QStringList parts{entry.kind->key, matchForm(entry.caption()), entry.fields.text(key::type)};
    if (entry.kind == &customKind())
        parts.append(matchForm(entry.fields.text(key::category)));
    for (const DateRange &range : entry.dates()) {
        const auto &first = range.start ? range.start : range.end;
        parts.append(first ? first->toIso() : matchForm(range.literal));
    }
    QList<EntryId> ids{EntryId::derived({owner, parts.join(u'|'), "0"})};
    if (entry.kind == &publicationKind())
        ids += Fingerprint(entry.fields).looseIds();
    return ids;
}

Refusals::Refusals(const Profile &profile)
{
    for (const EntryId &id : profile.deletions.keys() + profile.declinedImports) {
        m_ids.insert(id);
        if (const QStringList parts = id.toString().split(u'/'); parts.size() == 2)
            m_marksByLooseId[EntryId(parts.first())].append(parts.last().split(u'.'));
    }
}

bool Refusals::include(const Entry &entry, const QString &owner) const
{
    if (m_ids.isEmpty())
        return false;
    if (m_ids.contains(entry.id))
        return true;
    const Trace trace = traceOf(*entry.kind, entry.fields);
    QList<QStringList> refused;
    for (const EntryId &loose : trace.looseIds)
        refused += m_marksByLooseId.value(loose);
    if (refused.isEmpty())
        return std::ranges::any_of(formerIdsOf(entry, owner),
                                   [&](const EntryId &id) { return m_ids.contains(id); });
    return std::ranges::any_of(refused, [&](const QStringList &marks) {
        return std::ranges::equal(marks, trace.marks, agree);
    });
}

} // namespace cursus
