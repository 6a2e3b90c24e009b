#include "base/limits.h"

#include "base/tr.h"

#include <QLocale>

namespace cursus::limits {

Result<> checkEntryCount(qsizetype count)
{
    if (count <= entries)
        return {};
    return failure(Tr::tr("there are too many entries: the limit is %1 in a profile")
                       .arg(QLocale(QLocale::English).toString(entries)));
}

Problem tooDeep(const QString &place)
{
    return {Tr::tr("the nesting is too deep: the limit is %1 levels").arg(nesting), place};
}

Problem tooLong(const QString &place)
{
    return {Tr::tr("a text is too long: the limit is %1 MiB").arg(fieldBytes / mebibyte), place};
}

} // namespace cursus::limits
