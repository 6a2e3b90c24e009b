#pragma once

#include "reading/text/line.h"

namespace cursus::reading {

/// What one line of a section shows of its part in an entry.
struct LineTraits
{
    /// How deep in lists it is, where a number counts as a bullet.
    int depth = 0;
    bool isNumbered = false;
    /// It describes an entry, as opposed to naming one.
    bool isBody = false;
    /// It goes on from the line before, by its words or the end of those.
    bool goesOn = false;
    bool hasDate = false;
    bool leadsWithDate = false;
    bool isOnlyDate = false;
    /// It begins with a narrow cell of its own, such as a year, a status or a label.
    bool hasSideCell = false;
    /// It says what the entry is: a degree under Education, a role under Experience, a whole
    /// reference under Publications.
    bool namesEntry = false;
    bool namesOrganization = false;
    /// Equal for lines whose first words are set alike.
    QString style;
};

/// True for the kinds whose entries are written as references. False for null.
bool isCitedKind(const Kind *kind);

/// `kind` is null where the heading names none.
QList<LineTraits> traitsOf(const Lines &lines, const Kind *kind);

/// An item under a university may be a degree with its dates, and one under a talk its event. This
/// takes such items out of their lists, since they name an entry and do not describe one.
Lines withNamingItemsRaised(Lines lines, const Kind *kind);

/// Whether a line after an entry's first describes it, as opposed to naming it.
bool isBody(const Line &line, const Kind *kind);

/// Whether the line has no bullet, and stands further in than the item of a list above it.
bool hangsUnderItem(const Lines &lines, qsizetype index);

} // namespace cursus::reading
