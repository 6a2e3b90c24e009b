#include "lookup/lookup.h"

#include "base/limits.h"
#include "lookup/requests.h"
#include <QNetworkReply>

namespace cursus {

namespace {

using std::chrono::milliseconds;

/// Crossref's record of a paper with 3,000 authors has a few mebibytes.
constexpr qint64 largestAnswer = 16 * limits::mebibyte;
constexpr std::chrono::seconds longestWait(60);

/// Crossref announces its limit as so many requests in "1s".
milliseconds announcedInterval(const QNetworkReply &reply)
{
    const int requests = reply.rawHeader("x-rate-limit-limit").toInt();
    const int seconds = reply.rawHeader("x-rate-limit-interval").replace('s', "").toInt();
    return requests > 0
               ? std::min<milliseconds>(milliseconds(1000LL * seconds / requests), longestWait)
               : milliseconds();
}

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

Lookup::Lookup(const QList<Identifier> &identifiers, const LookupServices &services,
               const Timing &timing, QObject *parent)
    : QObject(parent)
    , m_identifiers(identifiers)
    , m_services(services)
    , m_timing(timing)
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
    QNetworkReply *reply = m_network.get(requestFor(current(), serviceFor(current())));
    connect(reply, &QNetworkReply::finished, this, [this, reply] { hear(reply); });
    abortPast(*reply, largestAnswer);
}

void Lookup::hear(QNetworkReply *reply)
{
    enum Status { BadRequest = 400, NotFound = 404, Gone = 410 };
    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    m_timing.interval = std::max(m_timing.interval, announcedInterval(*reply));
    if (retries(*reply, status))
        return;

    const bool isUnknown = status == NotFound || status == Gone || status == BadRequest;
    Result<EntryPtr> answer;
    if (reply->error() == QNetworkReply::NoError)
        answer = readAnswer(current(), reply->readAll());
    else if (!isUnknown)
        answer = failure(status >= BadRequest ? tr("the service answered with error %1").arg(status)
                                              : reply->errorString());
    if (!answer) {
        // Without a connection, or when it is told to stay away, asking on would only take time.
        if ((status == 0 && reply->url() == reply->request().url()) || m_retries > 0)
            m_outOfReach.insert(serviceFor(current()), answer.error().cause);
        postpone(answer.error().cause);
    } else if (*answer) {
        m_outcome.publications.append(*answer);
    } else {
        m_outcome.unknown.append(
            {tr("%1 was not found; check it for a typing error").arg(current().toString())});
    }
    advance();
}

bool Lookup::retries(const QNetworkReply &reply, int status)
{
    static const QList<int> passing{429, 500, 502, 503, 504};
    constexpr int mostRetries = 3;
    if (!passing.contains(status)) {
        m_retries = 0;
        return false;
    }
    const milliseconds wait = requestedWait(reply).value_or(m_timing.backoff * (1 << m_retries));
    if (++m_retries > mostRetries || wait > longestWait)
        return false;
    m_pause.start(std::max(wait, m_timing.interval));
    return true;
}

void Lookup::postpone(const QString &cause)
{
    Entry stub{.kind = &publicationKind(), .origin = {.source = "lookup"}};
    stub.fields.set(current().fieldKey(), current().value);
    stub.origin.imported = stub.fields;
    m_outcome.publications.append(share(stub));
    m_outcome.postponed.append(
        {tr("%1 is kept, to be looked up later: %2").arg(current().toString(), cause)});
}

void Lookup::advance()
{
    m_retries = 0;
    emit progressed(++m_done);
    m_pause.start(m_done < m_identifiers.size() ? m_timing.interval : milliseconds());
}

} // namespace cursus
