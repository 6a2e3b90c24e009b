#pragma once

#include "formats/table/mapping.h"

// Telling what a column holds from the name that somebody gave it.

namespace cursus::table {

/// A target for each of the row's cells; see Mapping. It is Mapping::own for a name that tells
/// nothing. A column may be named in English or in `language`.
QStringList targetsOf(const Row &header, const Kind &kind, const QString &language);

} // namespace cursus::table
