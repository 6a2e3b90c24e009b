#include "lookup/orcid_lookup.h"

#include "base/limits.h"
#include "base/text_decoding.h"
#include "formats/orcid/reader.h"
#include "lookup/http_status.h"
#include "lookup/requests.h"
#include "native/json_parser.h"

#include <QNetworkReply>
#include <QTimer>

namespace cursus {

namespace {

using namespace std::chrono_literals;

/// ORCID gives at most 100 works at once, and allows 12 requests a second without a key.
constexpr qsizetype worksAtOnce = 100;
constexpr auto interval = 250ms;

Result<Tree> documentIn(QNetworkReply &reply)
{
    const int status = statusOf(reply);
    if (status == http::notFound)
        return failure(OrcidLookup::tr("ORCID has no such record"));
    if (status == http::conflict)
        return failure(OrcidLookup::tr("this ORCID record is locked or deactivated"));
    if (status == http::tooManyRequests || status == http::serviceUnavailable)
        return failure(OrcidLookup::tr("ORCID is busy; try again later"));
    if (reply.error() != QNetworkReply::NoError)
        return failure(status >= http::badRequest
                           ? OrcidLookup::tr("the service answered with error %1").arg(status)
                           : reply.errorString());
    const auto json = decodeToUtf8(reply.readAll()).and_then(parseJson);
    if (!json || !orcid::recognises(json->value))
        return failure(OrcidLookup::tr("the answer is not an ORCID record"));
    return treeFromJson(json->value);
}

Problem lackOfAuthors(const QString &cause)
{
    return {OrcidLookup::tr("the authors of some works could not be fetched: %1").arg(cause)};
}

} // namespace

OrcidLookup::OrcidLookup(const QString &id, const QUrl &service, QObject *parent)
    : QObject(parent)
    , m_id(id)
    , m_service(service)
    , m_retries(2s)
{
    m_network.setTransferTimeout(30s);
    m_network.setAutoDeleteReplies(true);
    ask("record");
}

void OrcidLookup::ask(const QString &part)
{
    QUrl url = m_service;
    url.setPath(url.path() + (url.path().endsWith(u'/') ? QString() : QString("/")) + m_id + u'/'
                + part);
    QNetworkRequest request = requestTo(url);
    request.setRawHeader("Accept", "application/json");
    QNetworkReply *reply = m_network.get(request);
    abortPast(*reply, limits::fileBytes);
    connect(reply, &QNetworkReply::finished, this, [this, reply, part] {
        if (const auto wait = m_retries.waitAfter(*reply))
            QTimer::singleShot(*wait, this, [this, part] { ask(part); });
        else
            handleReply(reply);
    });
}

void OrcidLookup::handleReply(QNetworkReply *reply)
{
    const auto document = documentIn(*reply);
    if (!document && m_documents.isEmpty()) {
        emit failed(document.error());
        return;
    }
    if (!document) {
        emit finished(m_documents, {lackOfAuthors(document.error().cause)});
        return;
    }

    if (m_documents.isEmpty())
        m_worksToAsk = orcid::workCodesOf(*document);
    m_documents.append(*document);
    // ORCID answers for many works with success, and with an error in the place of each that
    // failed.
    for (const Tree &item : document->all("bulk")) {
        if (item.has("error") && m_warnings.isEmpty())
            m_warnings.append(lackOfAuthors(item["error"]["user-message"].value().left(200)));
    }
    if (m_worksToAsk.isEmpty()) {
        emit finished(m_documents, m_warnings);
        return;
    }
    const QString codes = m_worksToAsk.mid(0, worksAtOnce).join(u',');
    m_worksToAsk = m_worksToAsk.mid(worksAtOnce);
    QTimer::singleShot(interval, this, [this, codes] { ask("works/" + codes); });
}

} // namespace cursus
