#pragma once

#include <QThreadPool>

namespace cursus {

/// The threads for the window's long jobs, such as reading files or exporting. Such a job spreads
/// its entries over the global pool and waits, so it must not hold one of that pool's threads.
QThreadPool *jobPool();

} // namespace cursus
