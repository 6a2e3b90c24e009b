#include "store/bodies.h"

#include "base/all_cores.h"
#include "native/backup_json.h"
#include "native/entry_json.h"
#include "native/native_json.h"
#include "record/translation_age.h"

#include <QJsonDocument>

#include <atomic>

namespace cursus {
QByteArray toBody(const QCborMap &json)
{
    return QJsonDocument(json.toJsonObject()).toJson(QJsonDocument::Compact);
}

Profile profileFromBody(Database &database, const QByteArray &body)
{
    const bool isLaidOut = isBackupJson(body);
    const QJsonDocument document = isLaidOut ? QJsonDocument() : QJsonDocument::fromJson(body);
    if (!isLaidOut && !document.isObject())
        database.failAsDamaged();
    auto read = isLaidOut ? readBackupJson(body) : readNativeJson(document.object());
    if (!read) {
        database.fail(read.error().cause);
        return {};
    }
    completeProfile(read->value);
    return read->value;
}

QList<Entry> entriesFromBodies(Database &database, const QByteArrayList &bodies)
{
    std::atomic<bool> isDamaged = false;
    QList<Entry> entries = mappedOnAllCores(bodies, [&](const QByteArray &body) {
        const QJsonDocument document = QJsonDocument::fromJson(body);
        if (!document.isObject())
            isDamaged = true;
        JsonNotes ignored;
        Entry entry = readEntry(document.object(), JsonPlace(ignored));
        deriveBulletIds(entry);
        dateTranslations(entry);
        return entry;
    });
    if (isDamaged)
        database.failAsDamaged();
    return entries;
}

QMap<QString, Asset> assetsFromRows(Database &database, QSqlQuery &rows)
{
    QMap<QString, Asset> assets;
    while (database.next(rows))
        assets.insert(rows.value(0).toString(),
                      {rows.value(1).toString(), rows.value(2).toByteArray()});
    return assets;
}

} // namespace cursus
