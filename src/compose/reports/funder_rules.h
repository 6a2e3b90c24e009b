#pragma once

#include <QJsonObject>

namespace cursus {

/// What funders ask of a report, from resources/funders.json.
QJsonObject funderRules(const QString &report);

/// "Rules from …, as of …", for the user to judge whether they still hold.
QString sourceOfRules(const QString &report);

} // namespace cursus
