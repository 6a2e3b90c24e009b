#pragma once

#include "formats/openalex/reader.h"
#include "lookup/openalex_service.h"
#include "record/profile.h"

#include <QSet>

namespace cursus {

/// What a search has brought.
struct FoundPapers
{
    /// Empty if OpenAlex has no profile for the ORCID iD.
    std::optional<openalex::Author> author;
    QList<openalex::Work> works;
    /// Found by a title alone. They may complete a record, and are never offered as new.
    QList<openalex::Work> namesakes;
    /// What is missing, and why.
    Warnings gaps;
};

QList<EntryPtr> entriesOfWorks(const QList<openalex::Work> &works);

/// The ORCID iD or OpenAlex's id of an author in the text. Empty if there is none.
QString authorIdIn(const QString &text);

/// False for a mistyped iD.
bool isNameToFind(const QString &text);

/// The id that was used before, or else the person's ORCID iD, or else their name.
QString authorToFind(const Entry &person, const QString &remembered);

/// The papers without a DOI whose titles a search may send. None is hidden or still a manuscript.
QList<EntryPtr> papersToSearchByTitle(const Profile &profile, QDate today);

/// Fetches an author's works from OpenAlex without blocking. Deleting it stops it.
class PaperSearch : public QObject
{
    Q_OBJECT

public:
    PaperSearch(const QUrl &service, const QString &key, QObject *parent = nullptr);

    /// Ends with authorsFound() or failed().
    void findAuthors(const QString &name);
    /// Ends with finished() or failed(). Those of `papers` that are not among the author's works
    /// are then searched for by title.
    void findWorks(const QString &authorId, const QList<EntryPtr> &papers);

signals:
    void authorsFound(const QList<cursus::openalex::Author> &authors);
    void progressed(int done, int total);
    void finished(const cursus::FoundPapers &found);
    /// Nothing has arrived.
    void failed(const cursus::Problem &problem);

private:
    void askForPage(const QString &cursor);
    void takePage(const QJsonValue &page);
    void giveUpOnPages(const QString &cause);
    void beginTitles();
    void askForTitle();

    OpenAlexService m_service;
    QString m_filter;
    QList<EntryPtr> m_papers;
    FoundPapers m_found;
    QSet<QString> m_cursors;
    QSet<QString> m_received;
    int m_fruitlessPages = 0;
    int m_total = 0;
    int m_titlesDone = 0;
};

} // namespace cursus
