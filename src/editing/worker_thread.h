#pragma once

#include <QFuture>
#include <QPromise>
#include <QThread>

namespace cursus {

/// A thread that runs jobs one after another. What a job makes, such as a database connection or a
/// font, can be used by later jobs, because they all run on this one thread.
class WorkerThread
{
public:
    WorkerThread();
    /// Waits for the jobs that were already given.
    ~WorkerThread();
    Q_DISABLE_COPY_MOVE(WorkerThread)

    template <class Job>
    QFuture<std::invoke_result_t<Job>> run(Job job)
    {
        using T = std::invoke_result_t<Job>;
        auto promise = std::make_shared<QPromise<T>>();
        promise->start();
        QMetaObject::invokeMethod(
            &m_context,
            [promise, job = std::move(job)] {
                if constexpr (std::is_void_v<T>)
                    job();
                else
                    promise->addResult(job());
                promise->finish();
            },
            Qt::QueuedConnection);
        return promise->future();
    }

private:
    QThread m_thread;
    QObject m_context;
};

} // namespace cursus
