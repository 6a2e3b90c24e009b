#pragma once

#include "base/problem.h"
#include "record/profile.h"

#include <QDir>
#include <QJsonValue>

namespace cursus::rendercv {

// RenderCV's input files, versions 1 and 2, as YAML or JSON.

bool recognises(const QString &text);
bool recognises(const QJsonValue &json);

/// `folder` is where the photo may lie.
Result<Warned<Profile>> read(const QByteArray &utf8, const std::optional<QDir> &folder);

} // namespace cursus::rendercv
