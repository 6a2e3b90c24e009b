#include "store/ledgers.h"

#include "store/database.h"

namespace cursus {
namespace {

/// The earlier ones serve when imports are undone.
constexpr int ledgersKept = 20;

} // namespace

Result<Ledger> Ledgers::of(ProfileKey key, const Profile &profile)
{
    return read("SELECT body FROM ledgers WHERE profile = ? AND name = coalesce(?, '')",
                {qint64(key), profile.ledgerName});
}

Result<Ledger> Ledgers::ofStored(ProfileKey key)
{
    return read("SELECT ledgers.body FROM ledgers JOIN profiles ON key = profile "
                "WHERE key = ? AND ledgers.name = coalesce(ledger, '')",
                {qint64(key)});
}

Result<> Ledgers::keep(ProfileKey key, const Profile &profile, const Ledger &ledger)
{
    Database &database = *m_library.m_database;
    const QByteArray body = qCompress(writeLedger(ledger));
    return database.write([&] {
        database.run("REPLACE INTO ledgers VALUES (?, coalesce(?, ''), ?)",
                     {qint64(key), profile.ledgerName, body});
        database.run("DELETE FROM ledgers WHERE rowid IN (SELECT rowid FROM ledgers "
                     "WHERE profile = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                     {qint64(key), ledgersKept});
    });
}

Result<Ledger> Ledgers::read(const QString &sql, const QVariantList &values)
{
    Database &database = *m_library.m_database;
    QByteArray body;
    return database.read([&] { body = database.value(sql, values).toByteArray(); }).transform([&] {
        return body.isEmpty() ? Ledger() : readLedger(qUncompress(body));
    });
}

} // namespace cursus
