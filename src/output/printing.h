#pragma once

#include "layout/pages.h"

#include <QPageLayout>

class QPrinter;

namespace cursus {

/// The pages' paper, upright and without margins of the device's own.
QPageLayout pageLayoutOf(const Pages &pages);

/// Gives a printer the pages' paper and title, before a dialog shows it.
void preparePrinter(QPrinter &printer, const Pages &pages);

/// Prints the pages that the printer's settings ask for. On smaller paper they shrink to fit.
Result<> printPages(const Pages &pages, QPrinter &printer);

} // namespace cursus
