#include "gui/shell/background_job.h"

#include "base/tr.h"

#include <QFutureWatcher>
#include <QProgressDialog>
#include <QTimer>

using namespace std::chrono_literals;

namespace cursus {

void showProgress(QWidget *window, const QString &label, const QFuture<void> &future)
{
    auto *dialog = new QProgressDialog(label, Tr::tr("Cancel"), 0, 0, window);
    dialog->setWindowModality(Qt::WindowModal);
    QTimer::singleShot(400ms, dialog, &QWidget::show);

    auto *watcher = new QFutureWatcher<void>(dialog);
    QObject::connect(dialog, &QProgressDialog::canceled, watcher, &QFutureWatcherBase::cancel);
    QObject::connect(dialog, &QProgressDialog::canceled, dialog, &QObject::deleteLater);
    QObject::connect(watcher, &QFutureWatcherBase::finished, dialog, [dialog] {
        dialog->hide();
        dialog->deleteLater();
    });
    watcher->setFuture(future);
}

} // namespace cursus
