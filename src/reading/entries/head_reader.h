#pragma once

#include "formats/building/entry_builder.h"
#include "reading/entries/doubt.h"
#include "reading/text/line.h"

namespace cursus::reading {

/// Which fields the entries of one section have at which places, voted over all of them. Within one
/// CV they are set alike, so the clear entries settle the doubtful ones.
class SectionPattern
{
public:
    void vote(const QString &place, const QString &field, double weight);
    /// From -1 to 1: below 0 where the place is known for another field, and near 0 where few have
    /// voted.
    double support(const QString &place, const QString &field) const;

    /// Most entries have two words with no space between them, so that is where fields meet.
    bool runsWordsTogether() const
    {
        return m_runTogether > 2 && 3 * m_runTogether >= 2 * m_entries;
    }
    void countEntry(bool hasWordsRunTogether);

private:
    int m_entries = 0;
    int m_runTogether = 0;
    QHash<QString, QHash<QString, double>> m_votes;
};

/// Places the parts of the lines that name an entry, whose dates have been taken out. What has no
/// place becomes its text. The entry goes by `pattern`, and votes in it. There is a doubt if
/// another reading names the entry or its organization otherwise, and is nearly as good.
MaybeDoubt readHead(EntryBuilder &entry, const RichText &head, SectionPattern &pattern, Rank rank);

/// Puts "Thesis: …" into its field. Returns false if it has no such label, or the field is not
/// free.
bool readLabelled(EntryBuilder &entry, const RichText &text);

} // namespace cursus::reading
