#pragma once

#include "base/problem.h"
#include "base/tree.h"
#include "formats/members.h"

namespace cursus::reading {

/// One XML file of a Word or OpenDocument package. Empty, and no failure, if the package lacks it.
Result<Tree> readXmlPart(const Members &members, const QString &path,
                         Result<Tree> (*parse)(const QString &xml));

} // namespace cursus::reading
