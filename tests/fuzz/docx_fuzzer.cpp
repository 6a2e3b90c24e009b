#include "fuzz/documents.h"
#include "reading/sources/docx_lines.h"

using namespace cursus;

/// The input is a Word file's body and then its styles and numbering, with form feeds between them.
int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    test::startQt();
    const QStringList paths{"word/document.xml", "word/styles.xml", "word/numbering.xml"};
    const QByteArrayList parts = QByteArray(data, qsizetype(size)).split('\f');
    const auto read = [&](const QString &path) -> Result<QByteArray> {
        return parts.value(paths.indexOf(path));
    };
    test::exerciseLines(reading::linesFromDocx({paths.mid(0, parts.size()), read}));
    return 0;
}
