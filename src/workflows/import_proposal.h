#pragma once

#include "store/stored_profile.h"
#include "workflows/importing.h"

namespace cursus {

/// Where the user is when they import something in the window.
struct Destination
{
    QString libraryPath;
    ProfileKey key{};
    /// Empty if no profile is open.
    std::optional<Profile> profile;
    QDate today;
    /// The CVs to which the incoming entries belong; empty for all.
    QList<VariantId> home;
};

/// What the window offers to do with what was read.
struct Proposal
{
    /// Its profile is ready to be a new one.
    Incoming incoming;
    /// For the open profile.
    std::optional<ImportPlan> merge;
    /// Set in place of those if the file is a bundle of another of the library's profiles.
    std::optional<ProfileKey> copy;
};

/// Opens the library for itself, so it can run on any thread.
Proposal propose(Incoming incoming, const Destination &destination);

} // namespace cursus
