#include "lookup/retries.h"

#include "lookup/http_status.h"
#include "lookup/requests.h"

#include <QNetworkReply>

namespace cursus {

namespace {

using std::chrono::milliseconds;

/// Retry-After holds seconds or a date.
std::optional<milliseconds> requestedWait(const QNetworkReply &reply)
{
    const QString header = QString::fromLatin1(reply.rawHeader("Retry-After"));
    bool isNumber = false;
    if (const int seconds = header.toInt(&isNumber); isNumber)
        return std::chrono::seconds(seconds);
    const QDateTime time =
        QDateTime::fromString(QString(header).replace("GMT", "+0000"), Qt::RFC2822Date);
    return time.isValid() ? std::optional(time - QDateTime::currentDateTimeUtc()) : std::nullopt;
}

} // namespace

std::optional<milliseconds> Retries::waitAfter(const QNetworkReply &reply)
{
    static const QList<int> temporary{http::tooManyRequests, http::internalServerError,
                                      http::badGateway, http::serviceUnavailable,
                                      http::gatewayTimeout};
    constexpr int mostRetries = 3;
    const milliseconds wait = requestedWait(reply).value_or(m_backoff * (1 << m_count));
    if (temporary.contains(statusOf(reply)) && m_count < mostRetries && wait <= longestWait) {
        ++m_count;
        return std::max(wait, milliseconds());
    }
    m_count = 0;
    return std::nullopt;
}

} // namespace cursus
