#pragma once

#include "base/problem.h"

#include <QSqlDatabase>
#include <QSqlQuery>

#include <functional>

namespace cursus {

/// One connection to an SQLite file, for use on the thread that made it.
///
/// Statements run inside read() or write(). The first failure skips the statements after it and
/// rolls the transaction back, so the code between needs no checks.
class Database
{
public:
    explicit Database(const QString &path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString &path() const { return m_path; }

    Result<> read(const std::function<void()> &statements);
    Result<> write(const std::function<void()> &statements);
    /// For the statements that SQLite refuses inside a transaction.
    Result<> runAlone(const QString &sql, const QVariantList &values = {});

    /// Writes a copy that only its owner can read. It has this name only once it is whole.
    Result<> copyTo(const QString &path);

    QSqlQuery run(const QString &sql, const QVariantList &values = {});
    /// The first column of the first row; invalid if there is none.
    QVariant value(const QString &sql, const QVariantList &values = {});

    QSqlQuery prepare(const QString &sql);
    void run(QSqlQuery &prepared, const QVariantList &values);

    /// Steps to the next row. Unlike QSqlQuery::next(), it tells the end from an error.
    bool next(QSqlQuery &query);

    /// Fails the transaction for a reason of the caller's.
    void fail(const QString &cause, Problem::Code code = Problem::Code::Other);
    void failAsDamaged();

private:
    Result<> transaction(const QString &begin, const std::function<void()> &statements);
    void fail(const QSqlError &error);
    Result<> takeOutcome();

    QString m_path;
    QSqlDatabase m_connection;
    std::optional<Problem> m_failure;
};

} // namespace cursus
