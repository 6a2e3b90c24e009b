#pragma once

#include "record/profile.h"

#include <QSet>

// Remembering what the user has deleted or declined, so that no import brings it back unasked.
//
// A profile keeps no words of such an entry. It keeps the entry's id and, for other sources'
// records of it, "LOOSE/MARKS": a loose id that all those records give, and short digests of the
// details that would show a record to be of something else.

namespace cursus {

/// What Profile::deletions or Profile::declinedImports gains for this entry.
QList<EntryId> refusalsOf(const Entry &entry);

/// Removes entries, and records that.
void deleteEntries(Profile &profile, const QList<EntryId> &ids, const QDateTime &now);

/// The ids that Cursus 1.0 gave this entry of `owner`'s file, which its libraries still hold.
QList<EntryId> formerIdsOf(const Entry &entry, const QString &owner);

/// All that a profile has refused.
class Refusals
{
public:
    explicit Refusals(const Profile &profile);

    bool include(const Entry &entry, const QString &owner) const;

private:
    QSet<EntryId> m_ids;
    QHash<EntryId, QList<QStringList>> m_marksByLooseId;
};

} // namespace cursus
