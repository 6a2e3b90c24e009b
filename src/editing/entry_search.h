#pragma once

#include "core/record/profile.h"

namespace cursus {

/// Finds entries by the words in any of their fields, ignoring case and accents.
/// It remembers each entry's text, so that searching keeps up with typing.
class EntrySearch
{
public:
    /// The entries, and the person, that hold every word of the query.
    QList<EntryPtr> find(const Profile &profile, const QString &query);

private:
    QHash<EntryId, std::pair<EntryPtr, QString>> m_texts;
};

} // namespace cursus
