#include "gui/transfer/web_preview.h"

#include "gui/shell/background_job.h"
#include "gui/shell/prompts.h"
#include "workflows/files.h"
#include "workflows/output_formats.h"

#include <QDesktopServices>
#include <QUrl>

namespace cursus {

WebPreview::WebPreview(QWidget *window)
    : QObject(window)
    , m_window(window)
{
}

void WebPreview::show(const CvRequest &request)
{
    runInBackground(
        m_window, this, tr("Laying out…"),
        [request] { return outputFormatNamed("html")->write(request); },
        [this](const Result<Exported> &page) {
            showIfFailed(m_window, tr("The web page could not be shown."),
                         page.and_then([this](const Exported &file) { return open(file.bytes); }));
        });
}

Result<> WebPreview::open(const QByteArray &page)
{
    if (!m_folder || !m_folder->isValid())
        m_folder.emplace();
    if (!m_folder->isValid())
        return failure(m_folder->errorString(), {}, QDir::tempPath());
    const QString path = m_folder->filePath("index.html");
    return writeFile(path, page).and_then([&]() -> Result<> {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
            return failure(tr("no browser could be started for this file"), {}, path);
        return {};
    });
}

} // namespace cursus
