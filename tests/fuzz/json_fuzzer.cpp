#include "base/text_decoding.h"
#include "builders/reactive_resume.h"
#include "formats/csljson/reader.h"
#include "formats/jsonresume/reader.h"
#include "formats/orcid/reader.h"
#include "fuzz/exercise.h"
#include "native/json_parser.h"

using namespace cursus;

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    test::startQt();
    const auto json = decodeToUtf8(QByteArray(data, qsizetype(size))).and_then(parseJson);
    if (!json)
        return 0;
    if (looksLikeNativeJson(json->value))
        test::exercise(readNativeJson(json->value.toObject()));
    else if (orcid::recognises(json->value))
        test::exercise(orcid::read(QList{treeFromJson(json->value)}));
    else if (reactive::recognises(json->value))
        test::exercise(reactive::read(json->value, {}));
    else if (jsonresume::recognises(json->value))
        test::exercise(jsonresume::read(json->value.toObject(), {}));
    else
        test::exercise(csljson::read(json->value));
    return 0;
}
