#pragma once

#include "record/profile.h"

// A profile taken apart for merging two computers' copies. A part is made and deleted as a whole:
// an entry, a CV, a section or a file. A cell is what two people cannot both change without a
// conflict: a field, a setting, or one member of a set such as the hidden entries.

namespace cursus {

/// By name. The names of cells inside an object or a set follow its key after a tab.
using Cells = QMap<QString, QJsonValue>;

/// An entry, a file, or the settings of the profile, a CV or a section.
struct Part
{
    /// The cell with the ids of the parts inside this one, in their order.
    static constexpr QLatin1StringView orderCell{"\torder"};
    /// A section's cells with the keys of its CV and of the section above it.
    static constexpr QLatin1StringView variantCell{"\tvariant"};
    static constexpr QLatin1StringView parentCell{"\tparent"};

    /// One of these three holds the part.
    EntryPtr entry;
    std::optional<Asset> asset;
    Cells settings;

    Cells cells() const;
    /// A part of the same sort, which is not a file, with these cells.
    Part withCells(const Cells &cells) const;
};

/// By a key that is the same in every copy.
using Parts = QMap<QString, Part>;

/// Leaves out what each computer has for itself: the profile's name, and where CVs were exported.
Parts partsOf(const Profile &profile);

/// Takes from `local` what partsOf() leaves out.
Profile profileOf(const Parts &parts, const Profile &local);

/// True for a cell that only says that something is in a set, or that a section is hidden.
bool isMembership(const QString &cell);

/// True for a cell that Cursus keeps for itself, so that a change of it is no edit.
bool isBookkeepingCell(const QString &cell);

} // namespace cursus
