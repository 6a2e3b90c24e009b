#pragma once

#include "base/tree.h"

namespace cursus {

/// YAML as a Tree. Aliases and merge keys expand within the limits.
Result<Tree> treeFromYaml(const QByteArray &utf8);

} // namespace cursus
