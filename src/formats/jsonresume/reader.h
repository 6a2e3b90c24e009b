#pragma once

#include "base/problem.h"
#include "record/profile.h"

#include <QDir>

namespace cursus::jsonresume {

bool recognises(const QJsonValue &json);

/// Reads today's JSON Resume and the dialect from before version 1, which no schema tells apart.
/// `folder` is where a photo that the file names may lie.
Warned<Profile> read(const QJsonObject &json, const std::optional<QDir> &folder = {});

} // namespace cursus::jsonresume
