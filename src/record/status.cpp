#include "record/status.h"

namespace cursus {

QString statusOf(const Entry &entry, QDate today)
{
    if (QString stated = entry.fields.text(key::status).trimmed(); !stated.isEmpty())
        return stated;
    if (entry.kind == &publicationKind())
        return entry.fields.text(key::type) == "preprint" ? QString() : QString("published");
    const auto period = periodOf(entry.dates());
    if (entry.kind->id != KindId::Grant || !period)
        return {};
    return period->last < today ? QString("completed") : QString("active");
}

bool goesWithoutSaying(const QString &status)
{
    static const QStringList evident{"published", "active", "completed", "granted"};
    return evident.contains(status);
}

} // namespace cursus
