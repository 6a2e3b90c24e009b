#include "builders/rendercv.h"
#include "fuzz/exercise.h"

using namespace cursus;

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    test::startQt();
    test::exercise(rendercv::read(QByteArray(data, qsizetype(size)), {}));
    return 0;
}
