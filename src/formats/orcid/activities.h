#pragma once

#include "formats/orcid/values.h"

namespace cursus::orcid {

/// "work", "funding", "peer-review", "research-resource", or a kind of affiliation.
bool isActivityType(const QString &type);

/// Versions of one activity share at least one of these.
QStringList groupingKeysOf(const QString &type, const Tree &version);

/// From the first version. The others of a work fill its blanks, and of a review add their years.
Entry readActivity(const QString &type, const QList<Tree> &versions);

} // namespace cursus::orcid
