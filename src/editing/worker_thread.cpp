#include "editing/worker_thread.h"

#include "editing/thread_priority.h"

namespace cursus {

WorkerThread::WorkerThread()
{
    m_context.moveToThread(&m_thread);
    m_thread.start();
    run(yieldToWindow);
}

WorkerThread::~WorkerThread()
{
    run([this] { m_thread.quit(); });
    m_thread.wait();
}

} // namespace cursus
