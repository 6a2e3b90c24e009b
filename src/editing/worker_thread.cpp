#include "editing/worker_thread.h"

namespace cursus {

WorkerThread::WorkerThread()
{
    m_context.moveToThread(&m_thread);
    m_thread.start();
}

WorkerThread::~WorkerThread()
{
    run([this] { m_thread.quit(); });
    m_thread.wait();
}

} // namespace cursus
