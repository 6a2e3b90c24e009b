#pragma once

#include "base/id.h"

#include <QList>

namespace cursus {

/// Where the user is in a profile.
struct Place
{
    enum class View { Entries, SectionSettings, Design };

    // Two lists that stand among the sections, and are none.
    static SectionId leftOut() { return SectionId("#left-out"); }
    static SectionId untranslated() { return SectionId("#untranslated"); }
    bool isInList() const { return section == leftOut() || section == untranslated(); }

    /// Null for the header.
    SectionId section;
    /// Profile::personId() for the header.
    EntryId entry;
    /// The key of a field to bring into view.
    QString field;
    View view = View::Entries;
    /// The entry has just been added or clicked on its page, so typing should start in its form.
    bool startsTyping = false;

    /// The same section, with one of these entries in view: the one that is, or else the first.
    Place showingOneOf(const QList<EntryId> &ids) const
    {
        return {section, ids.contains(entry) ? entry : ids.value(0)};
    }

    bool operator==(const Place &) const = default;
};

} // namespace cursus
