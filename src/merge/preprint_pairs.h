#pragma once

#include "record/profile.h"

namespace cursus {

/// A preprint, and what seems to be its published version.
struct PreprintPair
{
    EntryPtr preprint;
    EntryPtr published;

    /// What Profile::dismissedChecks holds once the user has chosen to keep both.
    QString checkKey() const;
    /// The published version, with the preprint's arXiv id and all that the user gave it.
    Entry merged() const;
};

/// Pairs by arXiv id, or by first author and a title that has changed little. Leaves out the pairs
/// that were dismissed.
QList<PreprintPair> findPreprintPairs(const Profile &profile);

} // namespace cursus
