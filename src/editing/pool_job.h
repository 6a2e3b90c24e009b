#pragma once

#include <QFuture>
#include <QPromise>
#include <QThreadPool>

namespace cursus {

/// Runs `work`, which must hold all that it needs, on any thread of the global pool.
template <class Work>
QFuture<std::invoke_result_t<Work>> runOnPool(Work work)
{
    auto promise = std::make_shared<QPromise<std::invoke_result_t<Work>>>();
    promise->start();
    QThreadPool::globalInstance()->start([promise, work = std::move(work)] {
        promise->addResult(work());
        promise->finish();
    });
    return promise->future();
}

} // namespace cursus
