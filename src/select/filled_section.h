#pragma once

#include "record/profile.h"

namespace cursus {

/// A section with the entries that it takes, in order.
struct FilledSection
{
    Section section;
    QList<EntryPtr> entries;
    QList<FilledSection> subsections;
};

/// Assigns a profile's entries to a variant's sections, hidden ones included, but not those that
/// were written for other variants. A complete variant gains sections for the rest, each at the
/// usual place of its kind and under a stable id.
QList<FilledSection> fillSections(const Profile &profile, const Variant &variant, QDate today);

/// Without a rule of its own, a section is only a heading over its text and its subsections.
bool isHeading(const Section &section);

QList<Section> sectionsOf(const QList<FilledSection> &sections);

/// Each entry of the sections and their subsections once, in their order.
QList<EntryPtr> entriesIn(const QList<FilledSection> &sections);

/// Where a new section for this kind goes: after the last one of its kind, so as to take nothing
/// from it, or else after that of the nearest kind that usually comes before.
qsizetype usualPlace(const QList<Section> &sections, const QString &kind);

/// Looks through subsections too. Null if there is no such section.
const FilledSection *findSection(const QList<FilledSection> &sections, const SectionId &id);

} // namespace cursus
