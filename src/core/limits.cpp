#include "core/limits.h"

#include "core/tr.h"

#include <QLocale>

namespace cursus::limits {

Result<> checkEntryCount(qsizetype count)
{
    if (count <= entries)
        return {};
    return failure(Tr::tr("there are too many entries: the limit is %1 in a profile")
                       .arg(QLocale(QLocale::English).toString(entries)));
}

} // namespace cursus::limits
