#pragma once

#include "base/problem.h"
#include "lookup/retries.h"

#include <QJsonValue>
#include <QNetworkAccessManager>

#include <functional>

namespace cursus {

/// Asks OpenAlex one thing at a time, without blocking. Deleting it stops it.
class OpenAlexService : public QObject
{
    Q_OBJECT

public:
    using Parameters = QList<std::pair<QString, QString>>;
    /// Gets a null value if there is no such thing.
    using Handler = std::function<void(const Result<QJsonValue> &)>;

    /// The key may be empty.
    OpenAlexService(const QUrl &address, const QString &key, QObject *parent = nullptr);

    void get(const QString &path, const Parameters &parameters, const Handler &then);

private:
    void send(const QUrl &url, const Handler &then);

    QUrl m_address;
    QString m_key;
    Retries m_retries;
    QNetworkAccessManager m_network;
};

} // namespace cursus
