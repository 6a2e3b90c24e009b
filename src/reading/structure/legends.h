#pragma once

#include "reading/text/line.h"
#include "record/profile.h"

namespace cursus::reading {

/// What the signs beside names mean in one CV. The defaults are Cursus's own signs.
struct Legend
{
    using Mark = bool PersonName::*;

    Mark star = &PersonName::equalContribution;
    Mark dagger = &PersonName::corresponding;
    Mark doubleDagger = &PersonName::student;

    /// Gives the names, whose signs were read as Cursus's own, the marks that this legend means.
    void applyTo(Fields &fields) const;

    bool operator==(const Legend &) const = default;
};

/// Takes out the lines, and the ends of headings, that explain signs, into `taken`.
Lines withoutLegends(const Lines &lines, QStringList &taken);

/// Reads what withoutLegends() has taken.
Legend legendOf(const QStringList &explanations);

/// For a CV without a legend. One author alone cannot have contributed equally, and the owner is
/// not their own student.
bool starsMarkCorrespondingAuthors(const Profile &profile);

} // namespace cursus::reading
