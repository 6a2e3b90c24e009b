#pragma once

#include "record/profile.h"
#include "store/database.h"

#include <QCborMap>

// A row's body is native JSON: on one line or, for a whole version, as in a backup. A body that
// cannot be read fails the transaction.

namespace cursus {

QByteArray toBody(const QCborMap &json);

Profile profileFromBody(Database &database, const QByteArray &body);
QList<Entry> entriesFromBodies(Database &database, const QByteArrayList &bodies);

/// From rows of a name, a media type and the data.
QMap<QString, Asset> assetsFromRows(Database &database, QSqlQuery &rows);

} // namespace cursus
