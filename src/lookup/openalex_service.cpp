#include "lookup/openalex_service.h"

#include "base/limits.h"
#include "lookup/http_status.h"
#include "lookup/requests.h"
#include "native/json_parser.h"

#include <QNetworkReply>
#include <QTimer>

namespace cursus {
namespace {

/// No message quotes the address, which holds the key.
Result<QJsonValue> openAlexAnswerIn(QNetworkReply &reply)
{
    const int status = statusOf(reply);
    if (status == http::notFound)
        return QJsonValue();
    if (status == http::unauthorized)
        return failure(
            OpenAlexService::tr("OpenAlex needs a valid key; you can get one for free at "
                                "openalex.org"));
    if (status == http::tooManyRequests || status == http::forbidden)
        return failure(OpenAlexService::tr("OpenAlex allows no more requests for now; try again "
                                           "tomorrow, or with a free key from openalex.org"));
    if (status >= http::badRequest)
        return failure(OpenAlexService::tr("the service answered with error %1").arg(status));
    if (reply.error() != QNetworkReply::NoError)
        return failure(reply.errorString());
    const auto json = parseJson(reply.readAll());
    if (!json || !(json->value["results"].isArray() || json->value["id"].isString()))
        return failure(OpenAlexService::tr("OpenAlex’s answer could not be understood"));
    return json->value;
}

} // namespace

OpenAlexService::OpenAlexService(const QUrl &address, const QString &key, QObject *parent)
    : QObject(parent)
    , m_address(address)
    , m_key(key.trimmed())
    , m_retries(std::chrono::seconds(1))
{
    m_network.setTransferTimeout(std::chrono::seconds(30));
    m_network.setAutoDeleteReplies(true);
}

void OpenAlexService::get(const QString &path, const Parameters &parameters, const Handler &then)
{
    // QUrlQuery would leave a plus sign as it is, which the server takes for a space.
    QStringList query;
    for (const auto &[name, value] : parameters + Parameters{{"api_key", m_key}}) {
        if (!value.isEmpty())
            query.append(name + u'=' + QString::fromLatin1(QUrl::toPercentEncoding(value, ":,*")));
    }
    QUrl url = m_address.adjusted(QUrl::StripTrailingSlash);
    url.setPath((url.path() == u'/' ? QString() : url.path()) + u'/' + path);
    if (!query.isEmpty())
        url.setQuery(query.join(u'&'), QUrl::StrictMode);
    send(url, then);
}

void OpenAlexService::send(const QUrl &url, const Handler &then)
{
    QNetworkReply *reply = m_network.get(requestTo(url));
    abortPast(*reply, limits::fileBytes);
    connect(reply, &QNetworkReply::finished, this, [this, reply, url, then] {
        if (const auto wait = m_retries.waitAfter(*reply))
            QTimer::singleShot(*wait, this, [this, url, then] { send(url, then); });
        else
            then(openAlexAnswerIn(*reply));
    });
}

} // namespace cursus
