#pragma once

#include "record/section.h"
#include "select/owner_names.h"

namespace cursus {

/// The part of a rule that an entry fails.
enum class Miss { Kind, Category, Type, Status, Tag, PeerReview, Author, Years };

/// Empty if the entry passes every part but `first`, which depends on the other entries.
std::optional<Miss> firstMiss(const Entry &entry, const Rule &rule, const OwnerNames &owner,
                              QDate today);

/// Whether any of an entry's dates lie in these years. Ongoing and undated entries do.
bool isWithinYears(const Entry &entry, std::optional<int> from, std::optional<int> to);

/// An empty entry of this kind with the values that the rule asks for.
Entry newEntryFor(const Rule &rule, const Kind &kind);

} // namespace cursus
