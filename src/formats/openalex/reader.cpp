#include "formats/openalex/reader.h"

#include "base/plain_text.h"
#include "formats/bibliography/record.h"
#include "formats/csljson/reader.h"
#include "record/identifier.h"
#include "record/publication/standing.h"
#include "record/values/orcid_id.h"
#include "record/values/typed_names.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace cursus::openalex {
namespace {

/// OpenAlex writes its ids, and PubMed's, as addresses.
QString bareId(const QJsonValue &address)
{
    return address.toString().section(u'/', -1, -1, QString::SectionSkipEmpty);
}

std::optional<qint64> countIn(const QJsonValue &json)
{
    return json.isDouble() ? std::optional(json.toInteger()) : std::nullopt;
}

QString namesOfFirst(const QJsonValue &list, qsizetype most)
{
    QStringList names;
    for (const auto &item : list.toArray())
        names.append(item.toObject().value("display_name").toString());
    return joinFilled(names.mid(0, most), "; ");
}

/// Empty for a type that no CV lists.
QString cslTypeOf(const QJsonValue &work)
{
    static const QStringList unlisted{"paratext",
                                      "erratum",
                                      "retraction",
                                      "peer-review",
                                      "grant",
                                      "libguides",
                                      "supplementary-materials"};
    static const QHash<QString, QString> types{{"preprint", "article"},
                                               {"book-chapter", "chapter"},
                                               {"reference-entry", "chapter"},
                                               {"book", "book"},
                                               {"dissertation", "thesis"},
                                               {"dataset", "dataset"},
                                               {"software", "software"},
                                               {"report", "report"},
                                               {"conference-paper", "paper-conference"}};
    const QString type = work["type"].toString();
    const QJsonValue location = work["primary_location"];
    if (unlisted.contains(type))
        return {};
    if (types.contains(type))
        return types.value(type);
    if (location["source"]["type"] == "conference" || location["raw_type"] == "proceedings-article")
        return "paper-conference";
    // A repository's copy of an article is a preprint only as long as it is a mere submission.
    const bool isPreprint = location["source"]["type"] == "repository"
                            && location["version"] == "submittedVersion"
                            && !location["is_published"].toBool();
    return isPreprint ? QString("article") : QString("article-journal");
}

/// "arXiv" for "arXiv (Cornell University)". No repository is the venue of what is published.
QString venueOf(const QJsonValue &location, const QString &type)
{
    static const QRegularExpression host(R"( \([^()]*\)$)");
    const QJsonValue source = location["source"];
    const QString name = source["display_name"].toString();
    if (source["type"] == "repository")
        return type == "article" ? QString(name).remove(host) : QString();
    const QString raw = location["raw_source_name"].toString();
    // For a chapter, the source is the book's series or its publisher's platform.
    if (source["type"] == "ebook platform" || (type == "chapter" && !raw.isEmpty()))
        return raw;
    return name.isEmpty() ? raw : name;
}

QString arxivIdOf(const QJsonValue &work)
{
    for (const auto &location : work["locations"].toArray()) {
        const QString page = location.toObject().value("landing_page_url").toString();
        if (!page.contains("//arxiv.org/"))
            continue;
        if (const auto id = Identifier::find(Identifier::Scheme::Arxiv, page))
            return id->value;
    }
    return {};
}

QJsonObject cslItemOf(const QJsonValue &work, const QString &type)
{
    const QJsonValue biblio = work["biblio"];
    const QString first = biblio["first_page"].toString();
    const QString last = biblio["last_page"].toString();
    const auto doi = Identifier::find(Identifier::Scheme::Doi, work["doi"].toString());
    QJsonObject item{{"type", type},
                     {"title", work["display_name"].toString(work["title"].toString())},
                     {"DOI", doi ? doi->value : QString()},
                     {"PMID", bareId(work["ids"]["pmid"])},
                     {"volume", biblio["volume"]},
                     {"issue", biblio["issue"]},
                     {"page", first == last ? first : joinFilled({first, last}, "–")}};
    const QJsonValue location = work["primary_location"];
    if (type == "book" || type == "chapter")
        item.insert("publisher", location["source"]["host_organization_name"].toString());
    if (type != "book")
        item.insert(type == "article" ? QString("publisher") : QString("container-title"),
                    venueOf(location, type));
    // Where only the year is known, OpenAlex gives the first of January as the date.
    if (const int year = work["publication_year"].toInt(); year > 0)
        item.insert("issued", QString::number(year));
    if (work["is_retracted"].toBool())
        item.insert("status", retractedStatus);
    return item;
}

/// The name as the work prints it, because the profile's may be another person's.
Authorship authorshipOf(const QJsonValue &json)
{
    const QString printed = json["raw_author_name"].toString();
    return {parseName(isBlank(printed) ? json["author"]["display_name"].toString() : printed),
            bareId(json["author"]["id"]), namesOfFirst(json["institutions"], 1)};
}

} // namespace

std::optional<Work> readWork(const QJsonValue &json)
{
    // In a list of works, OpenAlex cuts each list of authors off at this length.
    constexpr qsizetype mostAuthors = 100;
    const QString type = cslTypeOf(json);
    Fields fields = type.isEmpty() ? Fields() : csljson::fieldsOf(cslItemOf(json, type));
    const QString id = bareId(json["id"]);
    if (!fields.contains(key::title) || id.isEmpty())
        return std::nullopt;

    Work work{.citations = countIn(json["cited_by_count"]),
              .isRetracted = json["is_retracted"].toBool()};
    Names authors;
    for (const auto &item : json["authorships"].toArray()) {
        const Authorship authorship = authorshipOf(item);
        work.authorships.append(authorship);
        authors.append(authorship.name);
    }
    if (authors.size() == mostAuthors || json["is_authors_truncated"].toBool())
        authors.append(PersonName::others());
    authors.removeAll(PersonName());
    fields.set(key::authors, authors);
    bibliography::offer(fields, key::arxiv, arxivIdOf(json));
    Entry entry = *bibliography::makeEntry(fields, formatName, id, {});
    entry.id = EntryId::derived({formatName, id});
    work.entry = share(entry);
    return work;
}

Author readAuthor(const QJsonValue &json)
{
    return {.id = bareId(json["id"]),
            .name = json["display_name"].toString(),
            .orcid = findOrcidId(json["orcid"].toString()),
            .institutions = namesOfFirst(json["last_known_institutions"], 2),
            .topics = namesOfFirst(json["topics"], 2),
            .works = json["works_count"].toInteger(),
            .citations = countIn(json["cited_by_count"]),
            .hIndex = countIn(json["summary_stats"]["h_index"])};
}

} // namespace cursus::openalex
