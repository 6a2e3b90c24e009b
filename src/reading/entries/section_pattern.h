#pragma once

#include <QHash>
#include <QString>

namespace cursus::reading {

/// Which fields the entries of one section have at which places, voted over all of them. Within one
/// CV they are set alike, so the clear entries settle the doubtful ones.
class SectionPattern
{
public:
    /// `place` is a Segment's. A vote for no field only weakens the others.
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

} // namespace cursus::reading
