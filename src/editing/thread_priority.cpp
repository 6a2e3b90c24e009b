#include "editing/thread_priority.h"

#include "editing/job_pool.h"

#include <QThread>
#include <QThreadPool>

#include <latch>
#include <memory>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace cursus {
namespace {

void makeYield(QThreadPool *pool)
{
    pool->setExpiryTimeout(-1);
    // Each task holds its thread until all have one.
    const auto started = std::make_shared<std::latch>(pool->maxThreadCount());
    for (int i = 0; i < pool->maxThreadCount(); ++i) {
        pool->start([started] {
            yieldToWindow();
            started->arrive_and_wait();
        });
    }
}

} // namespace

void yieldToWindow()
{
#ifdef Q_OS_LINUX
    // Linux gives Qt's priorities no effect, but it has a nice value for each thread.
    constexpr int niceness = 15;
    setpriority(PRIO_PROCESS, 0, niceness);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

void makePoolsYield()
{
    makeYield(QThreadPool::globalInstance());
    makeYield(jobPool());
}

} // namespace cursus
