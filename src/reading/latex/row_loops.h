#pragma once

#include "formats/table/sheet.h"
#include "reading/latex/tokens.h"

namespace cursus::reading {

// The packages datatool and csvsimple repeat a text for each row of a CSV file.

/// `assignments` name a macro for each column, as "\year=Year" or as "Year=\year". Without any,
/// the macros have the names of the columns. Each row's definitions are followed by `body`.
Tokens loopOverRows(const table::Sheet &sheet, const Tokens &assignments, const Tokens &body);

} // namespace cursus::reading
