#include "base/xml_tree.h"
#include "formats/orcid/reader.h"
#include "fuzz/exercise.h"

using namespace cursus;

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    const QString text = QString::fromUtf8(data, qsizetype(size));
    test::exercise(
        treeFromXml(text).and_then([](const Tree &tree) { return orcid::read(QList{tree}); }));
    return 0;
}
