#include "fuzz/documents.h"
#include "reading/pdf/pdf_lines.h"

using namespace cursus;

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    test::startQt();
    test::exerciseLines(reading::readPdfText(QByteArray(data, qsizetype(size)))
                            .transform([](const reading::PdfText &text) { return text.lines; }));
    return 0;
}
