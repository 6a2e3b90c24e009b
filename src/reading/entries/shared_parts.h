#pragma once

#include "reading/entries/entry_reader.h"
#include "reading/structure/outline.h"

namespace cursus::reading {

/// What a CV says once for several entries in a row: the employer over several roles, the school
/// over its degrees, the year beside the first of its entries, or the role in a subheading.
class SharedParts
{
public:
    explicit SharedParts(const Passage &passage);

    /// For each entry of a passage in turn.
    void applyTo(ReadEntry &read, const Lines &lines);

private:
    void applyTo(Entry &entry, const Lines &lines);
    void shareOrganization(Entry &entry, const Lines &lines);
    void shareYear(Entry &entry, const Lines &lines);

    /// What the subheading says of all the entries under it.
    QString m_role;
    QString m_school;
    QString m_body;
    QString m_level;
    Dates m_dates;
    /// The entry whose first line named only its organization.
    Fields m_leader;
    QString m_lastOrganization;
    Dates m_year;
};

} // namespace cursus::reading
