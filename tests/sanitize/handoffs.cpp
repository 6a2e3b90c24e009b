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
// clang-format on

namespace {

/// Stands for the locks of all event queues and futures.
int queues = 0;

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
        m_work->run();
        if (m_work->autoDelete())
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
    return "called_from_lib:libQt6Core.so\n"
           "called_from_lib:libQt6Gui.so\n"
           "called_from_lib:libQt6Network.so\n"
           "called_from_lib:libQt6Test.so\n"
           "called_from_lib:libglib-2.0.so\n"
           "called_from_lib:libharfbuzz.so\n";
}
#endif
