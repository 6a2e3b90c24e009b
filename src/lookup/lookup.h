#pragma once

#include "base/problem.h"
#include "lookup/retries.h"
#include "lookup/services.h"
#include "record/identifier.h"

#include <QNetworkAccessManager>
#include <QTimer>

namespace cursus {

/// What looking up some identifiers gave.
struct LookupOutcome
{
    /// A publication for each identifier that was found, and one with nothing but the identifier
    /// for each that the service could not be asked about, or had no details of.
    QList<EntryPtr> publications;
    /// One for each of the latter.
    Warnings postponed;
    /// One for each identifier that the service does not know.
    QList<Problem> unknown;
};

/// Fetches the publications for some identifiers, one request at a time, without blocking.
/// Deleting it stops it.
class Lookup : public QObject
{
    Q_OBJECT

public:
    /// How long a lookup waits between requests, and for an answer.
    struct Timing
    {
        /// NCBI allows three requests a second without a key, and Crossref's public pool five.
        std::chrono::milliseconds interval{350};
        /// See Retries.
        std::chrono::milliseconds backoff{2000};
        std::chrono::milliseconds timeout{20'000};
    };

    Lookup(const QList<Identifier> &identifiers, const LookupServices &services,
           const Timing &timing, QObject *parent = nullptr);

signals:
    void progressed(int done);
    void finished(const cursus::LookupOutcome &outcome);

private:
    const Identifier &current() const { return m_identifiers.at(m_done); }
    QUrl serviceFor(const Identifier &identifier) const;
    void askNext();
    void ask(const QNetworkRequest &request);
    void handleReply(QNetworkReply &reply);
    void follow(const QNetworkReply &reply);
    void takeAnswer(const QByteArray &body);
    void noteUnknown();
    void noteFailure(const QNetworkReply &reply);
    void postpone(const QString &cause);
    void keepWithoutDetails();
    void keep(const QString &warning);
    void advance();

    QList<Identifier> m_identifiers;
    LookupServices m_services;
    Timing m_timing;
    QNetworkAccessManager m_network;
    QTimer m_pause;
    int m_done = 0;
    Retries m_retries;
    int m_redirects = 0;
    /// Of the latest identifiers, in a row.
    int m_failures = 0;
    /// Why a service is not asked again in this run.
    QHash<QUrl, QString> m_outOfReach;
    LookupOutcome m_outcome;
};

} // namespace cursus
