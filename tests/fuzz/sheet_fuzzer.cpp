#include "formats/linkedin.h"
#include "formats/table/reader.h"
#include "fuzz/exercise.h"

using namespace cursus;

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    const QByteArray bytes(data, qsizetype(size));
    const Kind *kind = &entryKinds().at(bytes.size() % entryKinds().size());
    test::exercise(
        table::readSheet(QString::fromUtf8(bytes)).and_then([&](const table::Sheet &sheet) {
            return table::read({{sheet, table::guessMapping(sheet, kind, "en")}});
        }));
    test::exercise(linkedin::read(
        {{"Profile.csv", "Positions.csv", "Skills.csv"}, [&](const QString &) { return bytes; }}));
    return 0;
}
