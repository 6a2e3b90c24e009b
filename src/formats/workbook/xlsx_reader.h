#pragma once

#include "formats/members.h"
#include "formats/table/sheet.h"

namespace cursus::workbook {

bool isXlsx(const Members &members);

/// The sheets of an Excel workbook. Of a formula, the result that the file holds is read.
Result<QList<table::Sheet>> readXlsx(const Members &members);

} // namespace cursus::workbook
