#pragma once

#include "select/filled_section.h"
#include "select/shown_entries.h"
#include "select/students.h"

namespace cursus {

/// What one CV shows, in its language. It holds nothing hidden and nothing private, so no later
/// step can leak either.
struct Selection
{
    EntryPtr person;
    QList<FilledSection> sections;
    /// How the CV looks. Its own sections, texts and lists of hidden things are cleared.
    Variant variant;
    std::optional<Asset> photo;
    std::optional<Asset> signature;
    QDate today;
    Students students;
    /// The pictures of the sections' figures, by name.
    QMap<QString, Asset> pictures;
    /// The works that the sections' texts cite, in the order of their first citation.
    QList<EntryPtr> cited;

    /// Each entry of this kind once, in the order of the sections.
    QList<EntryPtr> entriesOf(const Kind &kind) const;
};

/// `since` leaves out what ended before that year.
Selection select(const Profile &profile, const Variant &variant, QDate today,
                 std::optional<int> since = {});
Selection select(const Profile &profile, const Variant &variant, QDate today,
                 std::optional<int> since, ShownEntries &shown);

} // namespace cursus
