#pragma once

#include "record/entry.h"

namespace cursus {

/// How far a work has come.
enum class Standing {
    /// In preparation, submitted or under review: no venue has taken it.
    Unaccepted,
    Preprint,
    /// Accepted, forthcoming or in press.
    Forthcoming,
    Published,
};

Standing standingOf(const Fields &publication);

/// The CSL variable `status` of a work that its source gives as retracted.
constexpr QLatin1StringView retractedStatus("Retracted");

/// The key of the status that words such as "in press" or "Submitted to Nature" begin with, and
/// the rest of them. The key is empty if they name none.
std::pair<QString, QString> splitStatus(const QString &text);

} // namespace cursus
