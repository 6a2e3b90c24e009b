#include "core/record/status.h"

namespace cursus {

QString statusOf(const Entry &entry, QDate today)
{
    if (QString stated = entry.fields.text("status").trimmed(); !stated.isEmpty())
        return stated;
    if (entry.kind == &publicationKind())
        return entry.fields.text("type") == "preprint" ? QString() : QString("published");
    const auto period = periodOf(entry.dates());
    if (entry.kind->key != "grant" || !period)
        return {};
    return period->last < today ? QString("completed") : QString("active");
}

bool goesWithoutSaying(const QString &status)
{
    static const QStringList evident{"published", "active", "completed", "granted"};
    return evident.contains(status);
}

} // namespace cursus
