#pragma once

#include "compose/reports/collaborators.h"

namespace cursus {

/// One appearance of a person in the record.
struct Mention
{
    /// Empty for a journal whose editor the record does not name.
    PersonName name;
    Collaborator::Tie tie = Collaborator::Tie::CoAuthor;
    QDate day;
    /// Only for as long as the tie is recent enough to count.
    bool counts = true;
    QString journal;
    QString remark;
    /// Where the person was at the time, if the entry tells.
    QString affiliation;
};

/// Everybody but the owner whom the record's entries name, before their spellings are matched.
struct Mentions
{
    QList<Mention> all;
    /// The names of the mentions, as they stand together.
    QList<Names> lists;
    Warnings warnings;
};

Mentions mentionsIn(const Profile &profile, const CoaWindows &windows);

} // namespace cursus
