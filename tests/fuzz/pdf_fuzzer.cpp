#include "fuzz/documents.h"
#include "reading/pdf/pdf_lines.h"

using namespace cursus;

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    test::startQt();
    test::exerciseLines(reading::linesFromPdf(QByteArray(data, qsizetype(size))));
    return 0;
}
