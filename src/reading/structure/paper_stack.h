#pragma once

#include "reading/text/line.h"

namespace cursus::reading {

// A home page gives a paper a line each for its title, its authors and its venue.

/// How many people the line names; 0 if it holds anything else.
qsizetype countOfNames(const QString &line);

/// Has a reference's initials, quotation marks or numbers.
bool isMoreThanTitle(const QString &line);

/// The lines of one such paper.
struct PaperStack
{
    /// Some pages have the venue's short name above the title.
    bool hasBadge = false;

    qsizetype length() const { return hasBadge ? 4 : 3; }
};

/// The stack that begins at this line, if one does. One name alone could be an employer,
/// so it counts only where papers are expected.
std::optional<PaperStack> paperStackAt(const Lines &lines, qsizetype at, bool expectsPapers);

} // namespace cursus::reading
