#include "core/parallel.h"
#include <QTest>
#include <QThreadPool>
#include <algorithm>
#include <atomic>

using namespace cursus;

class ParallelTest : public QObject
{
    Q_OBJECT

private slots:
    void resultsKeepTheirOrder();
    void nestedWorkDoesNotWaitForAFreeThread();
    void anExceptionReachesTheCallerAfterTheRest();
};

void ParallelTest::resultsKeepTheirOrder()
{
    QThreadPool::globalInstance()->setMaxThreadCount(4);
    for (const int count : {0, 1, 16, 17, 1000}) {
        QList<int> numbers(count);
        std::ranges::generate(numbers, [next = 0]() mutable { return next++; });
        QCOMPARE(mapInParallel(numbers, [](int number) { return number; }), numbers);
    }
}

void ParallelTest::nestedWorkDoesNotWaitForAFreeThread()
{
    QThreadPool::globalInstance()->setMaxThreadCount(2);
    std::atomic<int> done = 0;
    forEachInParallel(20, 1,
                      [&](qsizetype) { forEachInParallel(50, 1, [&](qsizetype) { ++done; }); });
    QCOMPARE(done.load(), 1000);
}

void ParallelTest::anExceptionReachesTheCallerAfterTheRest()
{
    const QThread *thread = nullptr;
    QVERIFY_THROWS_EXCEPTION(std::runtime_error,
                             doBoth([&] { thread = QThread::currentThread(); },
                                    [] { throw std::runtime_error("elsewhere"); }));
    QCOMPARE(thread, QThread::currentThread());
}

QTEST_MAIN(ParallelTest)
#include "parallel_test.moc"
