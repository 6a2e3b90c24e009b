#pragma once

#include "base/problem.h"
#include "reading/page/rows.h"
#include "reading/text/line.h"

namespace cursus::reading {

bool isPdf(const QByteArray &bytes);

/// The text of a PDF, as lines to read and as pages to show.
struct PdfText
{
    /// In reading order.
    Lines lines;
    QList<Page> pages;
};

/// A scan, a locked file and a damaged one are refused as such.
Result<PdfText> readPdfText(const QByteArray &bytes);

} // namespace cursus::reading
