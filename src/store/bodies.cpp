#include "store/bodies.h"

#include "core/json/entry_json.h"
#include "core/json/native_json.h"

#include <QJsonDocument>

namespace cursus {
namespace {

QJsonObject parse(Database &database, const QByteArray &body)
{
    const QJsonDocument document = QJsonDocument::fromJson(body);
    if (!document.isObject())
        database.failAsDamaged();
    return document.object();
}

} // namespace

QByteArray toBody(const QCborMap &json)
{
    return QJsonDocument(json.toJsonObject()).toJson(QJsonDocument::Compact);
}

Profile profileFromBody(Database &database, const QByteArray &body)
{
    auto read = readNativeJson(parse(database, body));
    if (!read) {
        database.fail(read.error().cause);
        return {};
    }
    completeProfile(read->value);
    return read->value;
}

Entry entryFromBody(Database &database, const QByteArray &body)
{
    JsonNotes ignored;
    Entry entry = readEntry(parse(database, body), JsonPlace(ignored));
    deriveBulletIds(entry);
    return entry;
}

} // namespace cursus
