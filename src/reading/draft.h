#pragma once

#include "reading/entries/entry_reader.h"
#include "reading/page/rows.h"
#include "reading/structure/legends.h"
#include "reading/text/headings.h"
#include "reading/text/line.h"
#include "record/profile.h"

namespace cursus::reading {

/// An entry's origin holds this much of the text that it was read from.
constexpr qsizetype longestSourceKept = 4000;

/// Where in Draft::source() an entry was read.
struct Extent
{
    qsizetype from = 0;
    qsizetype to = 0;
};

/// A CV that has been read from text, while each entry still knows where it came from.
struct Draft
{
    Lines lines;
    /// Has no sections yet.
    Profile profile;
    Legend legend;
    /// For each entry that is flagged.
    QHash<EntryId, Doubt> doubts;
    /// What is in no entry and will not print: menus, legends, headings over nothing.
    QStringList leftOut;
    /// False for one entry that is read again.
    bool hasHeader = true;
    /// Empty unless it is a PDF's.
    QList<Page> pages;

    /// The text of all lines, joined by line ends.
    QString source() const;
    /// Reads the lines of one entry, with the signs beside names as this text means them.
    ReadEntry read(const Lines &stretch, const Topic &topic,
                   const SectionPattern &pattern = {}) const;
    /// The parts of the lines that lie in it.
    Lines linesIn(Extent extent) const;
    /// Reads another stretch, or the same as another kind, for an entry under the same heading.
    ReadEntry reread(const Entry &entry, Extent extent, const Kind &kind) const;
};

Extent extentOf(const Entry &entry);
QString headingOf(const Entry &entry);

/// Notes in an entry where it was read, and gives it an id that the same text gets again.
Entry located(Entry entry, const QString &heading, Extent extent, const QString &text);

/// False if the entry was not read from text, or holds only a part of that.
bool canBeReadAgain(const Entry &entry);
/// A draft of the one entry as it is now, with the text that it was read from.
Draft draftOfEntry(const Entry &entry);

/// The entry without the notes on where it was read.
Entry unlocated(Entry entry);

/// The profile with a section for each heading, and without the notes on where its entries were.
Profile finished(const Profile &drafted);

} // namespace cursus::reading
