#pragma once

#include "base/tree.h"
#include "record/entry.h"

namespace cursus::orcid {

/// `id` is any text with the record's iD in it.
Entry readPerson(const Tree &person, const QString &id);

/// The public keywords, as one entry of interests.
Entry readKeywords(const Tree &person);

} // namespace cursus::orcid
