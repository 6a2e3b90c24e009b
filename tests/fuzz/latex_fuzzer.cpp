#include "fuzz/documents.h"
#include "reading/latex/latex_lines.h"

using namespace cursus;

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    test::startQt();
    test::exerciseLines(
        reading::linesFromLatex(QString::fromUtf8(data, qsizetype(size)), {})
            .transform([](const Warned<reading::Lines> &lines) { return lines.value; }));
    return 0;
}
