#include "output/printing.h"

#include "base/tr.h"
#include "output/page_painter.h"

#include <QPainter>
#include <QPrinter>

#include <algorithm>

namespace cursus {
namespace {

QList<qsizetype> sheetsToPrint(qsizetype pageCount, const QPrinter &printer)
{
    const int copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount();
    const QPageRanges ranges = printer.pageRanges();
    QList<qsizetype> sheets;
    for (int copy = 0; copy < copies; ++copy) {
        for (int page = 0; page < pageCount; ++page) {
            if (ranges.isEmpty() || ranges.contains(page + 1))
                sheets.append(page);
        }
    }
    if (!printer.collateCopies())
        std::ranges::sort(sheets);
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(sheets);
    return sheets;
}

} // namespace

void preparePrinter(QPrinter &printer, const Pages &pages)
{
    printer.setFullPage(true);
    printer.setPageSize(pages.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
    printer.setDocName(pages.title);
    printer.setCreator("Cursus");
}

Result<> printPages(const Pages &pages, QPrinter &printer)
{
    const QList<qsizetype> sheets = sheetsToPrint(pages.pages.size(), printer);
    if (sheets.isEmpty())
        return failure(Tr::tr("the CV has none of the pages that were chosen"));
    printer.setFullPage(true);
    QPainter painter;
    if (!painter.begin(&printer))
        return failure(Tr::tr("the printer did not accept the job"));

    const QSizeF paper = printer.pageLayout().fullRectPoints().size();
    const double fit = std::min(
        {1.0, paper.width() / pages.size().width(), paper.height() / pages.size().height()});
    const double dotsPerPoint = printer.resolution() / 72.0;
    painter.translate((paper.width() - (pages.size().width() * fit)) / 2 * dotsPerPoint, 0);
    painter.scale(fit * dotsPerPoint / unitsPerPoint, fit * dotsPerPoint / unitsPerPoint);

    FontCache fonts;
    for (qsizetype i = 0; i < sheets.size(); ++i) {
        if (i > 0 && !printer.newPage())
            return failure(Tr::tr("the printer stopped during the job"));
        paintPage(painter, pages.pages[sheets[i]], fonts);
    }
    if (!painter.end() || printer.printerState() == QPrinter::Error)
        return failure(Tr::tr("the printer stopped during the job"));
    return {};
}

} // namespace cursus
