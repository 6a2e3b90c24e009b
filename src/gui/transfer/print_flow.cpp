#include "gui/transfer/print_flow.h"

#include "gui/shell/background_job.h"
#include "gui/shell/prompts.h"
#include "output/printing.h"
#include "workflows/pipeline.h"

#include <QPrintDialog>
#include <QPrintPreviewDialog>
#include <QPrinter>

namespace cursus {

namespace {

template <class Dialog>
Dialog *makePrintDialog(const std::shared_ptr<QPrinter> &printer, QWidget *window)
{
    auto *dialog = new Dialog(printer.get(), window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // The connection holds the printer for as long as the dialog needs it.
    QObject::connect(dialog, &QObject::destroyed, window, [printer] {});
    return dialog;
}

} // namespace

PrintFlow::PrintFlow(const std::function<CvRequest()> &request, QWidget *window)
    : QObject(window)
    , m_request(request)
    , m_window(window)
{
}

void PrintFlow::withPrinter(
    const std::function<void(const Pages &, const std::shared_ptr<QPrinter> &)> &then)
{
    runInBackground(
        m_window, this, tr("Laying out…"), [job = m_request()] { return Pipeline().pages(job); },
        [this, then](const Result<Pages> &pages) {
            if (!pages)
                return showProblem(m_window, tr("Nothing was printed."), pages.error());
            if (pages->hasAttachments())
                return showProblem(m_window, tr("Nothing was printed."),
                                   {tr("Cursus cannot print attached PDFs. Export the packet as a "
                                       "PDF, and print that.")});
            const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
            preparePrinter(*printer, *pages);
            then(*pages, printer);
        });
}

void PrintFlow::print()
{
    withPrinter([this](const Pages &pages, const std::shared_ptr<QPrinter> &printer) {
        auto *dialog = makePrintDialog<QPrintDialog>(printer, m_window);
        dialog->setMinMax(1, int(pages.pages.size()));
        connect(dialog, qOverload<QPrinter *>(&QPrintDialog::accepted), this,
                [this, pages](QPrinter *chosen) {
                    showIfFailed(m_window, tr("Nothing was printed."), printPages(pages, *chosen));
                });
        dialog->open();
    });
}

void PrintFlow::previewPrint()
{
    withPrinter([this](const Pages &pages, const std::shared_ptr<QPrinter> &printer) {
        auto *dialog = makePrintDialog<QPrintPreviewDialog>(printer, m_window);
        connect(dialog, &QPrintPreviewDialog::paintRequested, this,
                [this, pages](QPrinter *chosen) {
                    showIfFailed(m_window, tr("Nothing was printed."), printPages(pages, *chosen));
                });
        dialog->resize(m_window->size() * 0.9);
        dialog->open();
    });
}

} // namespace cursus
