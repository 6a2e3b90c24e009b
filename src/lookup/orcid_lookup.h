#pragma once

#include "base/tree.h"
#include "lookup/retries.h"

#include <QNetworkAccessManager>

namespace cursus {

/// Fetches the public part of an ORCID record without blocking, and then its works in full, because
/// the record names no authors. Deleting it stops it.
class OrcidLookup : public QObject
{
    Q_OBJECT

public:
    OrcidLookup(const QString &id, const QUrl &service, QObject *parent = nullptr);

signals:
    /// The record, then the works. If only those fail, a warning says so.
    void finished(const QList<cursus::Tree> &documents, const cursus::Warnings &warnings);
    void failed(const cursus::Problem &problem);

private:
    void ask(const QString &part);
    void handleReply(QNetworkReply *reply);

    QString m_id;
    QUrl m_service;
    Retries m_retries;
    QNetworkAccessManager m_network;
    Warnings m_warnings;
    QList<Tree> m_documents;
    QStringList m_worksToAsk;
};

} // namespace cursus
