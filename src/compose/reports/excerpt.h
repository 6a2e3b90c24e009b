#pragma once

#include "select/selection.h"

namespace cursus {

/// A profile of its own that prints as a report, in any format: the selection's header under a
/// headline, these sections, and only their entries. It has the selection's design.
Profile excerptOf(const Profile &profile, const Selection &selection, const QString &headline,
                  const QList<FilledSection> &sections);

} // namespace cursus
