// Qt is not built with ThreadSanitizer, which therefore misses the locks under which Qt hands work
// to another thread. The linker sends our calls through these functions, which tell it.

#include <QEvent>
#include <QThreadPool>

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>

// clang-format off
void realStart(QThreadPool *, QRunnable *, int) asm("__real__ZN11QThreadPool5startEP9QRunnablei");
void start(QThreadPool *, QRunnable *, int) asm("__wrap__ZN11QThreadPool5startEP9QRunnablei");
bool realInvoke(void *, void *, int, qsizetype, void *, void *, void *) asm("__real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeExPKPKvPKPKcPKPKNS2_18QMetaTypeInterfaceE");
bool invoke(void *, void *, int, qsizetype, void *, void *, void *) asm("__wrap__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeExPKPKvPKPKcPKPKNS2_18QMetaTypeInterfaceE");
void realFinish(void *) asm("__real__ZN20QFutureInterfaceBase14reportFinishedEv");
void finish(void *) asm("__wrap__ZN20QFutureInterfaceBase14reportFinishedEv");
void realAwait(void *, int) asm("__real__ZN20QFutureInterfaceBase13waitForResultEi");
void await(void *, int) asm("__wrap__ZN20QFutureInterfaceBase13waitForResultEi");
void realQuit(void *) asm("__real__ZN7QThread4quitEv");
void quit(void *) asm("__wrap__ZN7QThread4quitEv");
bool realJoin(void *, QDeadlineTimer) asm("__real__ZN7QThread4waitE14QDeadlineTimer");
bool join(void *, QDeadlineTimer) asm("__wrap__ZN7QThread4waitE14QDeadlineTimer");
void realAwaitEnd(void *) asm("__real__ZN20QFutureInterfaceBase15waitForFinishedEv");
void awaitEnd(void *) asm("__wrap__ZN20QFutureInterfaceBase15waitForFinishedEv");
bool realLetGo(void *) asm("__real__ZNK20QFutureInterfaceBase6derefTEv");
bool letGo(void *) asm("__wrap__ZNK20QFutureInterfaceBase6derefTEv");
void realMap(void *) asm("__real__ZN12QtConcurrent16ThreadEngineBase3runEv");
void map(void *) asm("__wrap__ZN12QtConcurrent16ThreadEngineBase3runEv");
void realBeginBlock(void *) asm("__real__ZN12QtConcurrent16BlockSizeManager14timeBeforeUserEv");
void beginBlock(void *) asm("__wrap__ZN12QtConcurrent16BlockSizeManager14timeBeforeUserEv");
void realEndBlock(void *) asm("__real__ZN12QtConcurrent16BlockSizeManager13timeAfterUserEv");
void endBlock(void *) asm("__wrap__ZN12QtConcurrent16BlockSizeManager13timeAfterUserEv");
// clang-format on

extern "C" void __tsan_ignore_thread_begin();
extern "C" void __tsan_ignore_thread_end();

namespace {

/// Stands for the locks of all event queues and futures.
int queues = 0;
/// Stands for the locks of the thread pools.
int pools = 0;

class Handed : public QRunnable
{
public:
    explicit Handed(QRunnable *work)
        : m_work(work)
    {
    }

    __attribute__((no_sanitize("thread"))) void run() override
    {
        __tsan_acquire(this);
        // Qt Concurrent's work deletes itself as it ends.
        const bool isOurs = m_work->autoDelete();
        m_work->run();
        if (isOurs)
            delete m_work;
    }

private:
    QRunnable *m_work;
};

__attribute__((no_sanitize("thread"))) bool beforeEvent(void **data)
{
    if (static_cast<const QEvent *>(data[1])->type() == QEvent::MetaCall)
        __tsan_acquire(&queues);
    return false;
}

[[maybe_unused]] const bool isWatching =
    QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEvent);

} // namespace

void start(QThreadPool *pool, QRunnable *work, int priority)
{
    auto *handed = new Handed(work);
    __tsan_release(handed);
    __tsan_release(&pools);
    realStart(pool, handed, priority);
}

bool invoke(void *receiver, void *slot, int type, qsizetype count, void *values, void *names,
            void *types)
{
    __tsan_release(&queues);
    return realInvoke(receiver, slot, type, count, values, names, types);
}

void finish(void *future)
{
    __tsan_release(&queues);
    realFinish(future);
}

void await(void *future, int index)
{
    realAwait(future, index);
    __tsan_acquire(&queues);
}

void awaitEnd(void *future)
{
    realAwaitEnd(future);
    __tsan_acquire(&queues);
}

bool letGo(void *future)
{
    __tsan_release(&queues);
    const bool isStillHeld = realLetGo(future);
    if (!isStillHeld)
        __tsan_acquire(&queues);
    return isStillHeld;
}

// In a thread of a Qt Concurrent map, only the blocks of our own work are watched.
void map(void *engine)
{
    __tsan_ignore_thread_begin();
    realMap(engine);
    __tsan_ignore_thread_end();
}

void beginBlock(void *blocks)
{
    realBeginBlock(blocks);
    __tsan_ignore_thread_end();
    __tsan_acquire(&pools);
}

void endBlock(void *blocks)
{
    __tsan_release(&queues);
    __tsan_ignore_thread_begin();
    realEndBlock(blocks);
}

void quit(void *thread)
{
    __tsan_release(thread);
    realQuit(thread);
}

bool join(void *thread, QDeadlineTimer deadline)
{
    const bool hasEnded = realJoin(thread, deadline);
    __tsan_acquire(thread);
    return hasEnded;
}

// What these libraries allocate and copy among their own threads is their affair.
extern "C" const char *__tsan_default_suppressions()
{
    return "called_from_lib:libQt6Concurrent.so\n"
           "called_from_lib:libQt6Core.so\n"
           "called_from_lib:libQt6Gui.so\n"
           "called_from_lib:libQt6Network.so\n"
           "called_from_lib:libQt6Test.so\n"
           "called_from_lib:libglib-2.0.so\n"
           "called_from_lib:libharfbuzz.so\n";
}
#endif
