#include "formats/bibliography/inline_html.h"
#include "formats/bibliography/source_dates.h"
#include "fuzz/exercise.h"
#include "record/identifier.h"
#include "record/values/typed_dates.h"
#include "record/values/typed_names.h"

using namespace cursus;

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    const QString text = QString::fromUtf8(data, qsizetype(size));
    toTypedText(parseDates(text));
    toTypedText(parseNames(text));
    parseTitledName(text);
    parseMoney(text);
    parseIdentifiers(text);
    bibliography::datesFromEdtf(text);
    bibliography::writeInlineHtml(bibliography::readInlineHtml(text));
    return 0;
}
