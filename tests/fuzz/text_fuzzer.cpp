#include "formats/text/docx_lines.h"
#include "formats/text/reader.h"
#include "fuzz/exercise.h"

using namespace cursus;

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    test::startQt();
    const QByteArray bytes(data, qsizetype(size));
    const Members word{{"word/document.xml"}, [&](const QString &) { return bytes; }};
    for (const auto &lines : {text::linesOf(QString::fromUtf8(bytes)), text::linesFromDocx(word)}) {
        test::exercise(lines.and_then([](const text::Lines &read) { return text::draftOf(read); })
                           .transform([](const text::Draft &draft) {
                               return Warned<Profile>{text::finished(draft.profile)};
                           }));
    }
    return 0;
}
