#pragma once

#include "formats/building/entry_builder.h"
#include "reading/text/line.h"

namespace cursus::reading {

/// Which fields the entries of one section have at which places, voted over all of them. Within one
/// CV they are set alike, so the clear entries settle the doubtful ones.
class SectionPattern
{
public:
    void vote(const QString &place, const QString &field, double weight);
    /// From 0 to 1, and less where few have voted.
    double support(const QString &place, const QString &field) const;

private:
    QHash<QString, QHash<QString, double>> m_votes;
};

/// Places the parts of the lines that name an entry, whose dates have been taken out. What has no
/// place becomes its text. The entry goes by `pattern`, and votes in it. Returns false if another
/// reading would have named the entry otherwise and is nearly as good.
bool readHead(EntryBuilder &entry, const RichText &head, SectionPattern &pattern);

/// Puts "Thesis: …" into its field. Returns false if it has no such label, or the field is not
/// free.
bool readLabelled(EntryBuilder &entry, const RichText &text);

} // namespace cursus::reading
