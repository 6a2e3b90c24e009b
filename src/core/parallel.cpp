#include "core/parallel.h"

#include <QThreadPool>

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace cursus {
namespace {

/// Shared with the helpers, which may start only after the caller has done all and returned.
class Batches
{
public:
    Batches(qsizetype count, qsizetype size, const std::function<void(qsizetype)> &work)
        : m_count(count)
        , m_size(size)
        , m_work(work)
        , m_next(size)
        , m_undone(count)
    {
    }

    qsizetype take() { return m_next.fetch_add(m_size); }

    void workFrom(qsizetype begin)
    {
        for (; begin < m_count; begin = take()) {
            const qsizetype end = std::min(begin + m_size, m_count);
            std::exception_ptr error;
            try {
                for (qsizetype i = begin; i < end; ++i)
                    m_work(i);
            } catch (...) {
                error = std::current_exception();
            }
            const std::scoped_lock lock(m_mutex);
            m_error = m_error ? m_error : error;
            m_undone -= end - begin;
            if (m_undone == 0)
                m_allDone.notify_one();
        }
    }

    void wait()
    {
        std::unique_lock lock(m_mutex);
        m_allDone.wait(lock, [this] { return m_undone == 0; });
        if (m_error)
            std::rethrow_exception(m_error);
    }

private:
    qsizetype m_count;
    qsizetype m_size;
    const std::function<void(qsizetype)> &m_work;
    std::atomic<qsizetype> m_next;

    std::mutex m_mutex;
    std::condition_variable m_allDone;
    qsizetype m_undone;
    std::exception_ptr m_error;
};

} // namespace

// Not Qt Concurrent: its caller waits idle, and here the caller is the thread that has the fonts.
void forEachInParallel(qsizetype count, qsizetype batchSize,
                       const std::function<void(qsizetype)> &work)
{
    QThreadPool *pool = QThreadPool::globalInstance();
    const auto batches = std::make_shared<Batches>(count, batchSize, work);
    const qsizetype helpers =
        pool ? std::min<qsizetype>((count - 1) / batchSize, pool->maxThreadCount() - 1) : 0;
    for (qsizetype i = 0; i < helpers; ++i)
        pool->start([batches] { batches->workFrom(batches->take()); });
    batches->workFrom(0);
    batches->wait();
}

void doBoth(const std::function<void()> &here, const std::function<void()> &elsewhere)
{
    forEachInParallel(2, 1, [&](qsizetype i) { (i == 0 ? here : elsewhere)(); });
}

void releaseElsewhere(std::shared_ptr<const void> held)
{
    if (QThreadPool *pool = QThreadPool::globalInstance())
        pool->start([held = std::move(held)] {});
}

} // namespace cursus
