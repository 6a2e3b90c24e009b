#include "reading/references/reference_model.h"

#include <QFile>

#include <cmath>
#include <numeric>

namespace cursus::reading {
namespace {

using Scores = ReferenceModel::Scores;

constexpr float hundredths = 100;

Scores exponentials(Scores scores)
{
    const float most = std::ranges::max(scores);
    for (float &score : scores)
        score = std::exp(score - most) + 1e-12F;
    return scores;
}

void normalise(Scores &scores)
{
    const float sum = std::accumulate(scores.begin(), scores.end(), 0.0F);
    for (float &score : scores)
        score /= sum;
}

} // namespace

const ReferenceModel &ReferenceModel::trained()
{
    static const ReferenceModel model = [] {
        ReferenceModel read;
        read.weights.clear();
        QFile file(":/reading/references.tsv");
        const bool isOpen = file.open(QIODevice::ReadOnly);
        while (isOpen && !file.atEnd()) {
            const QByteArrayList cells = file.readLine().chopped(1).split('\t');
            read.rowOfFeature.insert(QString::fromUtf8(cells.first()), int(read.weights.size()));
            Scores &row = read.weights.emplace_back();
            for (size_t part = 0; part < partCount; ++part)
                row[part] = float(cells.value(qsizetype(part) + 1).toInt()) / hundredths;
        }
        read.weights.resize(std::max(read.weights.size(), stepRows));
        return read;
    }();
    return model;
}

QByteArray ReferenceModel::toText() const
{
    const auto lineOf = [&](const QString &name, size_t row) {
        QByteArray line = name.toUtf8();
        for (const float weight : weights[row]) {
            const long rounded = std::lround(weight * hundredths);
            line += '\t';
            if (rounded != 0)
                line += QByteArray::number(rounded);
        }
        return line.trimmed() + '\n';
    };
    QByteArray text;
    for (size_t row = 0; row < stepRows; ++row)
        text += lineOf("step " + QString::number(row), row);
    QStringList names = rowOfFeature.keys();
    names.sort();
    for (const QString &name : std::as_const(names)) {
        if (const QByteArray line = lineOf(name, rowOfFeature.value(name)); line.contains('\t'))
            text += line;
    }
    return text;
}

ReferenceModel::Rows ReferenceModel::rowsOf(const QList<ReferenceWord> &words) const
{
    Rows rows;
    for (const QStringList &names : featuresOf(words)) {
        rows.push_back({.firstStep = size_t(words[qsizetype(rows.size())].joint) * partCount});
        std::vector<int> &known = rows.back().features;
        for (const QString &name : names) {
            if (const auto found = rowOfFeature.constFind(name); found != rowOfFeature.cend())
                known.push_back(*found);
        }
    }
    return rows;
}

std::vector<Scores> ReferenceModel::scoresOf(const Rows &rows,
                                             const std::vector<Scores> &bonuses) const
{
    std::vector<Scores> scores = bonuses;
    scores.resize(rows.size());
    for (size_t i = 0; i < rows.size(); ++i) {
        for (const int row : rows[i].features)
            std::ranges::transform(scores[i], weights[row], scores[i].begin(), std::plus());
    }
    return scores;
}

/// Viterbi's algorithm.
std::vector<ReferencePart> ReferenceModel::likeliestParts(const Rows &rows,
                                                          const std::vector<Scores> &bonuses) const
{
    std::vector<Scores> best = scoresOf(rows, bonuses);
    const auto bestBefore = [&](size_t word, size_t part) {
        Scores totals = best[word - 1];
        for (size_t from = 0; from < partCount; ++from)
            totals[from] += weights[rows[word].firstStep + from][part];
        const auto most = std::ranges::max_element(totals);
        return std::pair(size_t(most - totals.begin()), *most);
    };
    for (size_t word = 1; word < best.size(); ++word) {
        for (size_t part = 0; part < partCount; ++part)
            best[word][part] += bestBefore(word, part).second;
    }
    std::vector<ReferencePart> parts(best.size());
    for (size_t word = best.size(), part = 0; word-- > 0;) {
        const bool isLast = word + 1 == best.size();
        part = isLast ? std::ranges::max_element(best[word]) - best[word].begin()
                      : bestBefore(word + 1, part).first;
        parts[word] = ReferencePart(part);
    }
    return parts;
}

/// The forward-backward algorithm, scaled at each word.
ReferenceModel::Beliefs ReferenceModel::beliefsOn(const Rows &rows,
                                                  const std::vector<Scores> &bonuses) const
{
    std::vector<Scores> odds = scoresOf(rows, bonuses);
    std::ranges::transform(odds, odds.begin(), exponentials);
    std::array<Scores, stepRows> steps{};
    for (size_t from = 0; from < stepRows; ++from)
        std::ranges::transform(weights[from], steps[from].begin(),
                               [](float weight) { return std::exp(weight); });

    Beliefs beliefs{odds};
    std::vector<Scores> &forward = beliefs.parts;
    for (size_t word = 0; word < odds.size(); ++word) {
        for (size_t part = 0; part < partCount && word > 0; ++part) {
            float sum = 0;
            for (size_t from = 0; from < partCount; ++from)
                sum += forward[word - 1][from] * steps[rows[word].firstStep + from][part];
            forward[word][part] *= sum;
        }
        normalise(forward[word]);
    }
    // Going back, each word's beliefs follow from those of the next.
    for (size_t word = odds.size(); word-- > 1;) {
        Scores earlier{};
        for (size_t part = 0; part < partCount; ++part) {
            Scores ways = forward[word - 1];
            for (size_t from = 0; from < partCount; ++from)
                ways[from] *= steps[rows[word].firstStep + from][part];
            normalise(ways);
            for (size_t from = 0; from < partCount; ++from) {
                earlier[from] += ways[from] * forward[word][part];
                beliefs.steps[rows[word].firstStep + from][part] +=
                    ways[from] * forward[word][part];
            }
        }
        forward[word - 1] = earlier;
    }
    return beliefs;
}

} // namespace cursus::reading
