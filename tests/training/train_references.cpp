// Trains the model that splits references, and measures what Cursus then reads.

#include "base/plain_text.h"
#include "reading/entries/entry_reader.h"
#include "reading/references/reference_words.h"
#include "training/cv_references.h"

#include <QFile>

#include <cmath>
#include <print>

using namespace cursus;
using namespace cursus::reading;

namespace {

constexpr int madeUpCount = 4000;
constexpr int rounds = 14;
/// A feature that fewer words have is dropped, because it would only memorise those words.
constexpr int fewestUses = 16;
/// The made-up references repeat the real ones' words. Leaving features out at random keeps the
/// model from learning them by heart.
constexpr int percentLeftOut = 40;
constexpr float stepSize = 0.25F;
/// Pulls each weight to zero, which most then reach.
constexpr float shrinking = 0.001F;

struct Example
{
    ReferenceModel::Rows rows;
    std::vector<size_t> parts;
};

QList<Example> examplesOf(const QList<LabelledReference> &references, ReferenceModel &model)
{

    QMap<QString, int> uses;
    for (const LabelledReference &reference : references) {
        for (const QStringList &names : featuresOf(referenceWordsOf(wholeTextOf(reference)))) {
            for (const QString &name : names)
                ++uses[name];
        }
    }
    for (const auto &[name, count] : uses.asKeyValueRange()) {
        if (count >= fewestUses) {
            model.rowOfFeature.insert(name, int(model.weights.size()));
            model.weights.emplace_back();
        }
    }
    QList<Example> examples;
    for (const LabelledReference &reference : references) {
        Example &example =
            examples.emplace_back(model.rowsOf(referenceWordsOf(wholeTextOf(reference))));
        for (const Piece &piece : reference)
            example.parts.insert(example.parts.end(), referenceWordsOf(piece.text).size(),
                                 size_t(piece.part));
    }
    return examples;
}

/// Follows the gradient of the log-likelihood, with AdaGrad's step for each weight.
class Trainer
{
public:
    explicit Trainer(ReferenceModel &model)
        : m_model(model)
        , m_squares(model.weights.size())
    {
    }

    void learn(Example example, QRandomGenerator &random)
    {
        for (ReferenceModel::WordRows &word : example.rows)
            std::erase_if(word.features, [&](int) { return random.bounded(100) < percentLeftOut; });
        ReferenceModel::Beliefs errors = m_model.beliefsOn(example.rows);
        for (size_t word = 0; word < example.parts.size(); ++word) {
            errors.parts[word][example.parts[word]] -= 1;
            if (word > 0)
                errors.steps[example.rows[word].firstStep + example.parts[word - 1]]
                            [example.parts[word]] -= 1;
            for (const int row : example.rows[word].features)
                correct(row, errors.parts[word]);
        }
        for (size_t from = 0; from < ReferenceModel::stepRows; ++from)
            correct(from, errors.steps[from]);
    }

private:
    void correct(size_t row, const ReferenceModel::Scores &errors)
    {
        for (size_t part = 0; part < errors.size(); ++part) {
            float &weight = m_model.weights[row][part];
            m_squares[row][part] += errors[part] * errors[part];
            const float step = stepSize / std::sqrt(1 + m_squares[row][part]);
            weight -= step * errors[part];
            weight -= std::clamp(weight, -step * shrinking, step * shrinking);
        }
    }

    ReferenceModel &m_model;
    std::vector<ReferenceModel::Scores> m_squares;
};

QByteArray train(const QList<LabelledReference> &real)
{
    QRandomGenerator random(1);
    QList<LabelledReference> references = real + real + cvReferencesFrom(real, madeUpCount, random);
    for (const LabelledReference &reference : real)
        references.append(italicised(reference));

    ReferenceModel model;
    QList<Example> examples = examplesOf(references, model);
    Trainer trainer(model);
    for (int round = 0; round < rounds; ++round) {
        std::ranges::shuffle(examples, random);
        for (const Example &example : std::as_const(examples))
            trainer.learn(example, random);
    }
    // The smallest weights decide nothing, and would be most of the file.
    constexpr float least = 0.08F;
    for (ReferenceModel::Scores &row : model.weights)
        std::ranges::replace_if(row, [](float weight) { return std::abs(weight) < least; }, 0.0F);
    return model.toText();
}

/// Case and punctuation are ignored, and so is an "In" before the venue.
bool isReadRight(const LabelledReference &reference)
{
    static const QRegularExpression year(R"((?:1[5-9]|20)\d\d)");
    static const QRegularExpression in(R"(^\W*[Ii]n:? )");
    const Fields read = readEntry({{wholeTextOf(reference)}}, {&publicationKind()}).entry.fields;
    const QString venue = textOf(reference, ReferencePart::Venue).remove(in);
    return matchForm(read.text(key::title)) == matchForm(textOf(reference, ReferencePart::Title))
           && read.text(key::dates)
                  .contains(year.match(textOf(reference, ReferencePart::Date)).captured())
           && (venue.isEmpty() || matchForm(read.text(key::venue)) == matchForm(venue));
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QString job = QCoreApplication::arguments().value(1);
    const auto references = readLabelledReferences(QCoreApplication::arguments().value(2));
    if (!references || (job != "train" && job != "measure")) {
        std::println(stderr, "Usage: train_references train|measure ANYSTYLE.xml");
        return 2;
    }
    if (job == "train") {
        std::print("{}", train(*references).toStdString());
        return 0;
    }
    std::println("Title, year and venue are right in {} of {} references.",
                 std::ranges::count_if(*references, isReadRight), references->size());
    return 0;
}
