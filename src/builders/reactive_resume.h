#pragma once

#include "base/problem.h"
#include "record/profile.h"

#include <QDir>
#include <QJsonValue>

namespace cursus::reactive {

// Reactive Resume's JSON, versions 4 and 5.

bool recognises(const QJsonValue &json);

/// What the file hides is unticked, and so is a cover letter.
Result<Warned<Profile>> read(const QJsonValue &json, const std::optional<QDir> &folder);

} // namespace cursus::reactive
