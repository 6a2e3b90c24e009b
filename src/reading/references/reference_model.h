#pragma once

#include "reading/references/reference_words.h"

#include <QHash>
#include <QStringList>

#include <array>
#include <vector>

namespace cursus::reading {

/// The labels that the model gives to words.
enum class ReferencePart { Authors, Title, Venue, Date, Numbers, Editors, Publisher, Place, Other };

/// A linear-chain conditional random field, which labels the words of a reference.
class ReferenceModel
{
public:
    static constexpr size_t partCount = size_t(ReferencePart::Other) + 1;
    /// A number for each part.
    using Scores = std::array<float, partCount>;
    /// The weights of the steps come first: for each joint, a row for each part that a step leaves.
    static constexpr size_t stepRows = (size_t(ReferenceWord::Joint::Break) + 1) * partCount;

    /// Where one word's weights are.
    struct WordRows
    {
        std::vector<int> features;
        size_t firstStep = 0;
    };
    using Rows = std::vector<WordRows>;

    /// How likely each part is at each word, and each step in all.
    struct Beliefs
    {
        std::vector<Scores> parts;
        std::array<Scores, stepRows> steps{};
    };

    /// The one in resources/reading, which tests/training has made.
    static const ReferenceModel &trained();
    /// A line for each feature: its name and its weights in hundredths, between tabs.
    QByteArray toText() const;

    /// Features that the model does not have are left out.
    Rows rowsOf(const QList<ReferenceWord> &words) const;
    /// The `bonuses`, one for each word, are added to what the model makes of it.
    std::vector<ReferencePart> likeliestParts(const Rows &rows,
                                              const std::vector<Scores> &bonuses) const;
    Beliefs beliefsOn(const Rows &rows, const std::vector<Scores> &bonuses = {}) const;

    /// Where in `weights` each feature is. Both are public for the training.
    QHash<QString, int> rowOfFeature;
    std::vector<Scores> weights = std::vector<Scores>(stepRows);

private:
    std::vector<Scores> scoresOf(const Rows &rows, const std::vector<Scores> &bonuses) const;
};

} // namespace cursus::reading
