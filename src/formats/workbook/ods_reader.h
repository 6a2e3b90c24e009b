#pragma once

#include "formats/members.h"
#include "formats/table/sheet.h"

namespace cursus::workbook {

bool isOds(const Members &members);

/// The sheets of an OpenDocument spreadsheet, without the comments on their cells.
Result<QList<table::Sheet>> readOds(const Members &members);

} // namespace cursus::workbook
