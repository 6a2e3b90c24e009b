#pragma once

#include "record/profile.h"

namespace cursus {

/// Finds entries by the words in any of their fields, ignoring case and accents.
/// It remembers each entry's text, so that searching keeps up with typing.
class EntrySearch
{
public:
    /// The entries, and the person, that hold every word of the query.
    QList<EntryPtr> find(const Profile &profile, const QString &query);

    /// Does ahead of time what the next search of this profile would have to.
    void learn(const Profile &profile);

private:
    using Text = std::pair<EntryPtr, QString>;

    /// The person's, then the entries'.
    QList<Text> m_texts;
};

} // namespace cursus
