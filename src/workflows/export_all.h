#pragma once

#include "workflows/output_formats.h"

namespace cursus {

/// One CV as a file that is yet to be written.
struct NamedExport
{
    QString fileName;
    Exported content;
};

/// "Ila Voss Short CV", without the signs that some file system refuses.
QString fileNameFor(const Profile &profile, const Variant &variant, const OutputFormat &format);

/// Each request under a name of its own, in `format`, or else in the one that its variant was last
/// exported in. One failure fails all.
Result<QList<NamedExport>> exportEach(const QList<CvRequest> &requests, const OutputFormat *format);

} // namespace cursus
