#pragma once

#include "layout/pages.h"

class QPrinter;

namespace cursus {

/// Gives a printer the pages' paper and title, before a dialog shows it.
void preparePrinter(QPrinter &printer, const Pages &pages);

/// Prints the pages that the printer's settings ask for. On smaller paper they shrink to fit.
Result<> printPages(const Pages &pages, QPrinter &printer);

} // namespace cursus
