#pragma once

#include "editing/open_profile.h"
#include "select/vocabulary.h"

#include <functional>

// Everything that a user can do to the sections of the present variant. Each is one undo step.

namespace cursus {

/// The title that the section prints with.
QString titleOf(const Section &section, const Vocabulary &words);

/// Adds a section for a kind of entry, and goes to it. A further section for a kind that has one
/// takes the entries that are added or moved to it; a custom one takes those of its own category.
void addSection(OpenProfile &open, const Kind &kind);

void addSubsection(OpenProfile &open, const SectionId &parent);

/// Adds a section that takes no entries, for others to be put under, before the present one.
void addHeading(OpenProfile &open);

/// Makes the section the last subsection of `parent`, or, if that is null, one of the top level.
void nestSection(OpenProfile &open, const SectionId &id, const SectionId &parent);

/// Takes the section out of this CV. In Full, which leaves nothing out, its entries then go to
/// another section of their kind, or are deleted if there is none.
void removeSection(OpenProfile &open, const SectionId &id);

/// How many entries removeSection() would delete.
qsizetype entriesLostWith(const OpenProfile &open, const SectionId &id);

/// The entries of a custom section take its new title as their category.
void renameSection(OpenProfile &open, const SectionId &id, const QString &title);

/// Changes in a row under one name, and of one `setting`, merge into one step.
void changeSection(OpenProfile &open, const SectionId &id, const QString &stepName,
                   const std::function<void(Section &)> &change, const QString &setting = {});

void setSectionHidden(OpenProfile &open, const SectionId &id, bool isHidden);

/// Moves the section among its siblings, to stand before the one that is now at `row`.
void moveSection(OpenProfile &open, const SectionId &id, qsizetype row);

} // namespace cursus
