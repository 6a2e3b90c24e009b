#pragma once

#include <QList>

#include <functional>

// Work on all cores, through the global thread pool. The calling thread works too and never waits
// for a free one, so these may be nested. With a pool of one thread, all runs in order.

namespace cursus {

/// Calls `work` for each index below `count`, in batches, of which the caller takes the first.
/// An exception from any batch is thrown here, once all have ended.
void forEachInParallel(qsizetype count, qsizetype batchSize,
                       const std::function<void(qsizetype)> &work);

/// The results are in the order of the inputs.
template <class Input, class Work>
auto mapInParallel(const QList<Input> &inputs, Work work, qsizetype batchSize = 16)
{
    QList<std::decay_t<std::invoke_result_t<Work, const Input &>>> results(inputs.size());
    forEachInParallel(inputs.size(), batchSize, [&, result = results.data()](qsizetype i) {
        result[i] = std::invoke(work, inputs[i]);
    });
    return results;
}

/// Returns when both are done. `here` runs on the calling thread.
void doBoth(const std::function<void()> &here, const std::function<void()> &elsewhere);

/// Lets go of something large on another thread, because freeing it takes time.
void releaseElsewhere(std::shared_ptr<const void> held);

} // namespace cursus
