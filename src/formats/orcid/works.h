#pragma once

#include "formats/orcid/values.h"

namespace cursus::orcid {

/// A publication, a talk or a patent, from all of a work's versions and their embedded BibTeX.
EntryBuilder readWork(const QList<Tree> &versions);

/// Each once, though ORCID lists a person again for each role. With a role, only those who have it;
/// without, all but editors and translators.
Names contributorsOf(const Tree &item, const QString &role = {});

} // namespace cursus::orcid
