#include "formats/linkedin.h"
#include "formats/table/reader.h"
#include "fuzz/exercise.h"

using namespace cursus;

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    const QByteArray bytes(data, qsizetype(size));
    test::exercise(table::read(QString::fromUtf8(bytes),
                               &entryKinds().at(bytes.size() % entryKinds().size())));
    test::exercise(linkedin::read(
        {{"Profile.csv", "Positions.csv", "Skills.csv"}, [&](const QString &) { return bytes; }}));
    return 0;
}
