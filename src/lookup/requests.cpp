#include "lookup/requests.h"

#include "base/text_decoding.h"
#include "base/tr.h"
#include "formats/bibliography/medline_reader.h"
#include "formats/csljson/reader.h"
#include "native/json_parser.h"

#include <QCoreApplication>
#include <QNetworkReply>
#include <QUrlQuery>

namespace cursus {

namespace {

using Scheme = Identifier::Scheme;

Result<Warned<Profile>> readCsl(const QByteArray &body)
{
    return decodeToUtf8(body).and_then(parseJson).and_then(
        [](const Warned<QJsonValue> &json) { return csljson::read(json.value); });
}

/// arXiv registers a DOI for each of its papers. That of an old id such as "math.GT/0309136" lacks
/// the subject class.
QString doiOfArxivId(const QString &id)
{
    const QString prefix = "10.48550/arXiv.";
    if (!id.contains(u'/'))
        return prefix + id;
    const QString archive = id.section(u'/', 0, 0).section(u'.', 0, 0);
    return prefix + archive + u'/' + id.section(u'/', 1);
}

} // namespace

QNetworkRequest requestTo(const QUrl &url)
{
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::UserAgentHeader,
                      "Cursus/" + QCoreApplication::applicationVersion());
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         QNetworkRequest::SameOriginRedirectPolicy);
    request.setMaximumRedirectsAllowed(mostRedirects);
    return request;
}

int statusOf(const QNetworkReply &reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

void abortPast(QNetworkReply &reply, qint64 bytes)
{
    QObject::connect(&reply, &QNetworkReply::downloadProgress, &reply,
                     [&reply, bytes](qint64 received, qint64 total) {
                         if (std::max(received, total) > bytes)
                             reply.abort();
                     });
}

QNetworkRequest requestFor(const Identifier &identifier, const QUrl &service)
{
    QUrl url = service;
    if (identifier.scheme == Scheme::Pmid) {
        url.setQuery(QUrlQuery{{"db", "pubmed"},
                               {"id", identifier.value},
                               {"rettype", "medline"},
                               {"retmode", "text"},
                               {"tool", "cursus"}});
    } else {
        const QString doi =
            identifier.scheme == Scheme::Doi ? identifier.value : doiOfArxivId(identifier.value);
        url.setPath(service.path() + doi, QUrl::DecodedMode);
    }
    QNetworkRequest request = requestTo(url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         QNetworkRequest::ManualRedirectPolicy);
    if (identifier.scheme != Scheme::Pmid)
        request.setRawHeader("Accept", "application/vnd.citationstyles.csl+json");
    return request;
}

Result<EntryPtr> readAnswer(const Identifier &identifier, const QByteArray &body)
{
    const bool isPubmed = identifier.scheme == Scheme::Pmid;
    // EFetch answers an unknown id with success, and with nothing or a line of complaint.
    if (isPubmed && !medline::recognises(QString::fromUtf8(body)) && !body.contains('<'))
        return nullptr;
    const auto read = isPubmed ? medline::read(QString::fromUtf8(body)) : readCsl(body);
    if (!read || !read->value.entries.first()->fields.contains(key::title))
        return failure(Tr::tr("the answer holds no bibliographic record"));

    Entry entry = *read->value.entries.first();
    // The record of an alias has another DOI, and would not find the entry that waits for it.
    if (entry.fields.text(identifier.fieldKey()).compare(identifier.value, Qt::CaseInsensitive)
        != 0)
        entry.fields.set(identifier.fieldKey(), identifier.value);
    if (identifier.scheme == Scheme::Arxiv)
        entry.fields.set(key::type, QString("preprint"));
    entry.origin.imported = entry.fields;
    return share(entry);
}

} // namespace cursus
