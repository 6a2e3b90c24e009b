#include "store/database.h"

#include "base/id.h"
#include "base/tr.h"
#include "store/private_files.h"

#include <QFile>
#include <QSqlError>

namespace cursus {
namespace {

/// SQLite's primary result codes.
enum ResultCode {
    Busy = 5,
    ReadOnly = 8,
    IoError = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26
};

QString damagedCause()
{
    return Tr::tr("the library is damaged");
}

/// The low byte of an extended result code is the primary one.
int resultCodeOf(const QSqlError &error)
{
    return error.nativeErrorCode().toInt() & 0xff;
}

QString causeOf(const QSqlError &error)
{
    switch (resultCodeOf(error)) {
    case Busy:
        return Tr::tr("another program has locked the library");
    case ReadOnly:
        return Tr::tr("the library is read-only, or has been moved");
    case IoError:
        return Tr::tr("the library could not be read from or written to the disk");
    case Corrupt:
        return damagedCause();
    case Full:
        return Tr::tr("the disk is full");
    case CannotOpen:
        return Tr::tr("the library or its folder cannot be opened");
    case NotADatabase:
        return Tr::tr("this file is not a Cursus library, or it is damaged");
    default:
        return error.text();
    }
}

} // namespace

Database::Database(const QString &path)
    : m_path(path)
    , m_connection(QSqlDatabase::addDatabase("QSQLITE", randomIdText()))
{
    m_connection.setDatabaseName(path);
    m_connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=20000");
}

Database::~Database()
{
    const QString name = m_connection.connectionName();
    m_connection = {};
    QSqlDatabase::removeDatabase(name);
}

Result<> Database::read(const std::function<void()> &statements)
{
    return transaction("BEGIN", statements);
}

// A deferred transaction that turns into a writer fails at once instead of waiting its turn.
Result<> Database::write(const std::function<void()> &statements)
{
    return transaction("BEGIN IMMEDIATE", statements);
}

Result<> Database::runAlone(const QString &sql, const QVariantList &values)
{
    if (!m_connection.isOpen()) {
        if (!m_connection.open())
            fail(m_connection.lastError());
        run("PRAGMA foreign_keys = ON");
        // Or what is deleted would stay readable in the file.
        run("PRAGMA secure_delete = ON");
    }
    run(sql, values);
    return takeOutcome();
}

Result<> Database::copyTo(const QString &path)
{
    const QString unfinished = path + u'.' + randomIdText() + ".part";
    createPrivateFile(unfinished);
    auto copied = runAlone("VACUUM INTO ?", {unfinished});
    // Another process may have made the same copy meanwhile.
    if (copied && !QFile::rename(unfinished, path) && !QFile::exists(path))
        copied = failure(Tr::tr("the backup cannot be written"), {}, path);
    QFile::remove(unfinished);
    return copied;
}

Result<> Database::transaction(const QString &begin, const std::function<void()> &statements)
{
    if (const auto begun = runAlone(begin); !begun)
        return begun;
    statements();
    run("COMMIT");
    if (m_failure)
        QSqlQuery(m_connection).exec("ROLLBACK");
    return takeOutcome();
}

QSqlQuery Database::prepare(const QString &sql)
{
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (!m_failure && !query.prepare(sql))
        fail(query.lastError());
    return query;
}

void Database::run(QSqlQuery &prepared, const QVariantList &values)
{
    if (m_failure)
        return;
    for (int i = 0; i < values.size(); ++i)
        prepared.bindValue(i, values[i]);
    if (!prepared.exec())
        fail(prepared.lastError());
}

QSqlQuery Database::run(const QString &sql, const QVariantList &values)
{
    QSqlQuery query = prepare(sql);
    run(query, values);
    return query;
}

QVariant Database::value(const QString &sql, const QVariantList &values)
{
    QSqlQuery query = run(sql, values);
    return next(query) ? query.value(0) : QVariant();
}

bool Database::next(QSqlQuery &query)
{
    if (!m_failure && query.next())
        return true;
    if (query.lastError().isValid())
        fail(query.lastError());
    return false;
}

void Database::fail(const QString &cause, Problem::Code code)
{
    if (!m_failure)
        m_failure = Problem{.cause = cause, .file = m_path, .code = code};
}

void Database::failAsDamaged()
{
    fail(damagedCause(), Problem::Code::Damaged);
}

void Database::fail(const QSqlError &error)
{
    const bool isDamage = resultCodeOf(error) == Corrupt || resultCodeOf(error) == NotADatabase;
    fail(causeOf(error), isDamage ? Problem::Code::Damaged : Problem::Code::Other);
}

Result<> Database::takeOutcome()
{
    const auto problem = std::exchange(m_failure, std::nullopt);
    if (problem)
        return std::unexpected(*problem);
    return {};
}

} // namespace cursus
