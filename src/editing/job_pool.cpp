#include "editing/job_pool.h"

#include <QApplicationStatic>

namespace cursus {

Q_APPLICATION_STATIC(QThreadPool, applicationsJobPool)

QThreadPool *jobPool()
{
    return applicationsJobPool;
}

} // namespace cursus
