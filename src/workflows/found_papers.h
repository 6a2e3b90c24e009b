#pragma once

#include "merge/import_plan.h"
#include "workflows/paper_search.h"

namespace cursus {

/// The works as candidates. One that the user has left out or deleted before is Declined. A count
/// of citations is no change to review, and replaces none from another source.
ImportPlan planFoundPapers(const FoundPapers &found, const Profile &profile, QDate today);

/// A sentence for each record whose work is now published, or is retracted.
Warnings newsIn(const ImportPlan &plan, const FoundPapers &found);

/// Notes on those in NSF's table of collaborators who lack an affiliation. Each has the one from
/// their latest work that is in the profile.
QList<Entry> affiliationsFrom(const FoundPapers &found, const Profile &profile, QDate today);

/// Adds the notes, each in place of any with its id.
Profile withColleagues(Profile profile, const QList<Entry> &notes);

} // namespace cursus
