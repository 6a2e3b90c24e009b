#include "base/problem.h"

namespace cursus {

QString Problem::toString(const QString &severity) const
{
    QStringList location{file, place};
    location.removeAll(QString());
    QStringList parts{location.join(u':'), severity, cause};
    parts.removeAll(QString());
    return parts.join(": ");
}

} // namespace cursus
