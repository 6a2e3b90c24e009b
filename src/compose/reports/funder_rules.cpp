#include "compose/reports/funder_rules.h"

#include "base/tr.h"

#include <QFile>
#include <QJsonDocument>

namespace cursus {

QJsonObject funderRules(const QString &report)
{
    QFile file(":/funders.json");
    return file.open(QIODevice::ReadOnly)
               ? QJsonDocument::fromJson(file.readAll())[report].toObject()
               : QJsonObject();
}

QString sourceOfRules(const QString &report)
{
    const QJsonObject rules = funderRules(report);
    return Tr::tr("Rules as of %1, from: %2 (%3).")
        .arg(rules["date"].toString(), rules["source"].toString(), rules["url"].toString());
}

} // namespace cursus
