#pragma once

#include "record/entry.h"

namespace cursus::openalex {

constexpr QLatin1StringView formatName("openalex");
constexpr QLatin1StringView serviceName("OpenAlex");

/// The parts of a work that readWork() uses, for the parameter `select`.
constexpr QLatin1StringView
    workParts("id,doi,ids,display_name,publication_year,type,primary_location,"
              "locations,authorships,biblio,is_retracted,cited_by_count");

/// One person in a work's list of authors.
struct Authorship
{
    PersonName name;
    /// OpenAlex's, which may be empty.
    QString id;
    QString institution;
};

/// A publication as OpenAlex has it, with what its entry cannot hold.
struct Work
{
    /// Its origin has the work's id, such as "W2741809807".
    EntryPtr entry;
    QList<Authorship> authorships;
    std::optional<qint64> citations;
    bool isRetracted = false;
};

/// One of OpenAlex's profiles, which may mix two people or hold only a part of one's works.
struct Author
{
    /// Such as "A5023888391".
    QString id;
    QString name;
    QString orcid;
    QString institutions;
    QString topics;
    qint64 works = 0;
    std::optional<qint64> citations;
    std::optional<qint64> hIndex;
};

/// Empty for what has no title, and for what no CV lists, such as an erratum or a journal's cover.
std::optional<Work> readWork(const QJsonValue &json);

Author readAuthor(const QJsonValue &json);

} // namespace cursus::openalex
