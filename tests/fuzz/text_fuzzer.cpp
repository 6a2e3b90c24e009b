#include "fuzz/documents.h"
#include "reading/sources/docx_lines.h"

using namespace cursus;

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    test::startQt();
    const QByteArray bytes(data, qsizetype(size));
    const Members word{{"word/document.xml"}, [&](const QString &) { return bytes; }};
    test::exerciseLines(reading::linesOf(QString::fromUtf8(bytes)));
    test::exerciseLines(reading::linesFromDocx(word));
    return 0;
}
