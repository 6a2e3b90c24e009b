#pragma once

#include <QList>
#include <QThreadPool>
#include <QtConcurrentMap>

namespace cursus {

/// The results of `work` for each input, in order. A few inputs stay on this thread, because
/// waking others, and loading their fonts, would take longer than the work.
template <class Input, class Work>
auto mappedOnAllCores(const QList<Input> &inputs, const Work &work)
{
    constexpr qsizetype fewestForOtherThreads = 32;
    using Results = QList<std::decay_t<std::invoke_result_t<Work, Input>>>;
    if (inputs.size() >= fewestForOtherThreads)
        return QtConcurrent::blockingMapped<Results>(inputs, work);
    Results results;
    for (const Input &input : inputs)
        results.append(work(input));
    return results;
}

/// Lets another thread free something large, which takes a while.
template <class Large>
void discardElsewhere(Large large)
{
    QThreadPool::globalInstance()->start([held = std::move(large)] {});
}

} // namespace cursus
