#include "reading/entries/section_pattern.h"

#include <numeric>

namespace cursus::reading {

void SectionPattern::vote(const QString &place, const QString &field, double weight)
{
    m_votes[place][field] += weight;
}

void SectionPattern::countEntry(bool hasWordsRunTogether)
{
    ++m_entries;
    m_runTogether += hasWordsRunTogether ? 1 : 0;
}

double SectionPattern::support(const QString &place, const QString &field) const
{
    const QHash<QString, double> votes = m_votes.value(place);
    const double all = std::accumulate(votes.begin(), votes.end(), 0.0);
    const double against = all - votes.value(field) - votes.value({});
    return (votes.value(field) - (0.2 * against)) / (all + 1);
}

} // namespace cursus::reading
