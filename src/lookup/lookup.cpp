#include "lookup/lookup.h"

#include "base/limits.h"
#include "lookup/http_status.h"
#include "lookup/requests.h"

#include <QNetworkReply>

namespace cursus {

namespace {

using std::chrono::milliseconds;

/// Crossref's record of a paper with 3,000 authors has a few mebibytes.
constexpr qint64 largestAnswer = 16 * limits::mebibyte;
/// After this many identifiers in a row have failed, the service counts as out of reach.
constexpr int mostFailures = 5;

/// Crossref announces its limit as so many requests in "1s".
milliseconds announcedInterval(const QNetworkReply &reply)
{
    const int requests = reply.rawHeader("x-rate-limit-limit").toInt();
    const int seconds = reply.rawHeader("x-rate-limit-interval").replace('s', "").toInt();
    return requests > 0
               ? std::min<milliseconds>(milliseconds(1000LL * seconds / requests), longestWait)
               : milliseconds();
}

} // namespace

Lookup::Lookup(const QList<Identifier> &identifiers, const LookupServices &services,
               const Timing &timing, QObject *parent)
    : QObject(parent)
    , m_identifiers(identifiers)
    , m_services(services)
    , m_timing(timing)
    , m_retries(timing.backoff)
{
    m_network.setTransferTimeout(timing.timeout);
    m_network.setAutoDeleteReplies(true);
    m_pause.setSingleShot(true);
    m_pause.setTimerType(Qt::PreciseTimer);
    connect(&m_pause, &QTimer::timeout, this, &Lookup::askNext);
    m_pause.start(0);
}

QUrl Lookup::serviceFor(const Identifier &identifier) const
{
    return identifier.scheme == Identifier::Scheme::Pmid ? m_services.pubmed : m_services.doi;
}

void Lookup::askNext()
{
    while (m_done < m_identifiers.size() && m_outOfReach.contains(serviceFor(current()))) {
        postpone(m_outOfReach.value(serviceFor(current())));
        ++m_done;
    }
    if (m_done == m_identifiers.size()) {
        emit finished(m_outcome);
        return;
    }
    m_redirects = 0;
    ask(requestFor(current(), serviceFor(current())));
}

void Lookup::ask(const QNetworkRequest &request)
{
    QNetworkReply *reply = m_network.get(request);
    connect(reply, &QNetworkReply::finished, this, [this, reply] { handleReply(*reply); });
    abortPast(*reply, largestAnswer);
}

void Lookup::handleReply(QNetworkReply &reply)
{
    const int status = statusOf(reply);
    m_timing.interval = std::max(m_timing.interval, announcedInterval(reply));
    if (status >= http::firstRedirection && status < http::badRequest)
        return follow(reply);
    if (const auto wait = m_retries.waitAfter(reply))
        return m_pause.start(std::max(*wait, m_timing.interval));

    const bool isUnknown =
        status == http::notFound || status == http::gone || status == http::badRequest;
    // The resolver redirects only a DOI that exists.
    if (status == http::noContent || status == http::notAcceptable
        || (isUnknown && m_redirects > 0))
        keepWithoutDetails();
    else if (isUnknown)
        noteUnknown();
    else if (reply.error() != QNetworkReply::NoError)
        return noteFailure(reply);
    else
        takeAnswer(reply.readAll());
    m_failures = 0;
    advance();
}

/// For an agency that gives no records, the resolver leads to the publisher's page. The publisher
/// has no business learning whose papers the user looks up.
void Lookup::follow(const QNetworkReply &reply)
{
    const QUrl target =
        reply.url().resolved(reply.attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl());
    ++m_redirects;
    if (m_redirects > mostRedirects || !m_services.givesRecords(target)) {
        keepWithoutDetails();
        return advance();
    }
    QNetworkRequest request = reply.request();
    request.setUrl(target);
    ask(request);
}

void Lookup::takeAnswer(const QByteArray &body)
{
    const Result<EntryPtr> answer = readAnswer(current(), body);
    if (answer && *answer)
        m_outcome.publications.append(*answer);
    else if (answer)
        noteUnknown();
    else if (current().scheme == Identifier::Scheme::Pmid)
        postpone(answer.error().cause);
    else
        keepWithoutDetails();
}

void Lookup::noteUnknown()
{
    m_outcome.unknown.append(
        {tr("%1 was not found; check it for a typing error").arg(current().toString())});
}

void Lookup::noteFailure(const QNetworkReply &reply)
{
    const int status = statusOf(reply);
    const QString cause = status >= http::badRequest
                              ? tr("the service answered with error %1").arg(status)
                              : reply.errorString();
    // Without a connection, or when it is told to stay away, asking on would only take time.
    const bool isShut = (status == 0 && m_redirects == 0) || status == http::tooManyRequests
                        || reply.hasRawHeader("Retry-After");
    ++m_failures;
    if (m_failures >= mostFailures || isShut)
        m_outOfReach.insert(serviceFor(current()), cause);
    postpone(cause);
    advance();
}

void Lookup::postpone(const QString &cause)
{
    keep(tr("%1 is kept, to be looked up later: %2").arg(current().toString(), cause));
}

void Lookup::keepWithoutDetails()
{
    keep(tr("%1 is kept, but no details are available for it; please fill them in")
             .arg(current().toString()));
}

void Lookup::keep(const QString &warning)
{
    Entry stub{.kind = &publicationKind(), .origin = {.source = "lookup"}};
    stub.fields.set(current().fieldKey(), current().value);
    stub.origin.imported = stub.fields;
    m_outcome.publications.append(share(stub));
    m_outcome.postponed.append({warning});
}

void Lookup::advance()
{
    ++m_done;
    emit progressed(m_done);
    m_pause.start(m_done < m_identifiers.size() ? m_timing.interval : milliseconds());
}

} // namespace cursus
