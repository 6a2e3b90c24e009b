#pragma once

#include "merge/differences.h"

namespace cursus {

/// An entry after an import has brought it again.
struct UpdatedEntry
{
    Entry entry;
    /// Where the file says something else that was not taken: the entry's value, then the file's.
    QList<FieldChange> untaken;
};

/// True for an entry as other tools' files have it, as opposed to one of Cursus's own copies.
bool isForeign(const Entry &entry);

/// Takes in what the sources of `incoming` say, and remembers it in the entry's origins.
///
/// A newer file from a source changes what that source supplied, unless the user has corrected it.
/// Any other source adds what is missing and says more fully what is there. It overwrites nothing,
/// unless it knows of the work's acceptance or publication.
UpdatedEntry updatedBySource(const Entry &existing, const Entry &incoming);

/// The same for a second record of one file, which is no newer state of the first.
UpdatedEntry updatedByRepeat(const Entry &first, const Entry &repeat);

/// Between two of Cursus's own copies, the one that was edited last wins. The other fills blanks.
UpdatedEntry updatedByCopy(const Entry &existing, const Entry &incoming);

} // namespace cursus
