#pragma once

#include "core/language/vocabulary.h"
#include "editing/open_profile.h"

#include <functional>

// Everything that a user can do to the present variant and its sections. Each is one undo step.

namespace cursus {

/// The title that the section prints with.
QString titleOf(const Section &section, const Vocabulary &words);

/// Adds a section for a kind of entry, and goes to it. A further section for a kind that has one
/// takes the entries that are added or moved to it; a custom one takes those of its own category.
void addSection(OpenProfile &open, const Kind &kind);

/// Takes the section out of this CV. In Full, which leaves nothing out, its entries then go to
/// another section of their kind, or are deleted if there is none.
void removeSection(OpenProfile &open, const SectionId &id);

/// How many entries removeSection() would delete.
qsizetype entriesLostWith(const OpenProfile &open, const SectionId &id);

/// The entries of a custom section take its new title as their category.
void renameSection(OpenProfile &open, const SectionId &id, const QString &title);

/// Changes in a row under one name merge into one step.
void changeSection(OpenProfile &open, const SectionId &id, const QString &stepName,
                   const std::function<void(Section &)> &change);

void setSectionHidden(OpenProfile &open, const SectionId &id, bool isHidden);

/// Moves the section among its siblings, to stand before the one that is now at `row`.
void moveSection(OpenProfile &open, const SectionId &id, qsizetype row);

/// For the Design view. Changes in a row under one name, and of one `setting`, merge into one step.
void changeVariant(OpenProfile &open, const QString &stepName,
                   const std::function<void(Variant &)> &change, const QString &setting = {});

/// Notes where the variant was last exported, which is no step of the undo history.
void rememberExport(OpenProfile &open, const QString &path, const QString &format);

} // namespace cursus
