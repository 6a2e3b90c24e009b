#pragma once

#include "editing/job_pool.h"

#include <QtConcurrentRun>

class QWidget;

namespace cursus {

/// Shows that work is going on, once it has taken a moment, and cancels the future if asked to.
void showProgress(QWidget *window, const QString &label, const QFuture<void> &future);

/// Runs `work` off the window's thread, then `then` with its result on it. If the user cancels,
/// the result is dropped, so `work` itself must change nothing.
template <class Work, class Then>
void runInBackground(QWidget *window, QObject *context, const QString &label, Work work, Then then)
{
    auto future = QtConcurrent::run(jobPool(), std::move(work));
    showProgress(window, label, QFuture<void>(future));
    future.then(context, std::move(then));
}

} // namespace cursus
