#pragma once

#include "reading/references/reference_model.h"

namespace cursus::reading {

/// What a reference's words show for certain, or nearly so, as a bonus or a penalty for each word
/// and part. The model has seen too few short references to know it.
std::vector<ReferenceModel::Scores> cluesIn(const QString &text, const QList<ReferenceWord> &words);

/// A pattern for the words that say that a work is not out yet.
QString statusWords();

} // namespace cursus::reading
