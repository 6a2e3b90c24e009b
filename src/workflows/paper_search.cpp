#include "workflows/paper_search.h"

#include "merge/work_matching.h"
#include "record/publication/standing.h"
#include "record/values/orcid_id.h"
#include "select/hiding.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace cursus {

QList<EntryPtr> entriesOfWorks(const QList<openalex::Work> &works)
{
    QList<EntryPtr> entries;
    for (const openalex::Work &work : works)
        entries.append(work.entry);
    return entries;
}

QString authorIdIn(const QString &text)
{
    static const QRegularExpression own(R"((?:^|openalex\.org/(?:authors/)?)([Aa]\d+)$)");
    const QString orcid = findOrcidId(text);
    return orcid.isEmpty() ? own.match(text.trimmed()).captured(1).toUpper() : orcid;
}

bool isNameToFind(const QString &text)
{
    static const QRegularExpression name(R"(^\D*\p{L}\D*$)");
    return text.contains(name);
}

QString authorToFind(const Entry &person, const QString &remembered)
{
    const QString id =
        remembered.isEmpty() ? findOrcidId(person.fields.text(key::links)) : remembered;
    return id.isEmpty() ? person.fields.text(key::name) : id;
}

QList<EntryPtr> papersToSearchByTitle(const Profile &profile, QDate today)
{
    const Hiding hiding = hidingOf(profile, profile.fullVariant(), today);
    const QList<EntryId> unshown = hiding.unticked + hiding.concealed;
    const QSet<EntryId> hidden(unshown.begin(), unshown.end());
    QList<EntryPtr> papers = profile.entries;
    papers.removeIf([&](const EntryPtr &entry) {
        const Fields &fields = entry->fields;
        return entry->kind != &publicationKind() || fields.contains(key::doi)
               || !fields.contains(key::title) || standingOf(fields) == Standing::Unaccepted
               || hidden.contains(entry->id) || !entry->onlyIn.isEmpty()
               || hiding.fields.value(entry->id).contains(key::title);
    });
    return papers;
}

PaperSearch::PaperSearch(const QUrl &service, const QString &key, QObject *parent)
    : QObject(parent)
    , m_service(service, key)
{
}

void PaperSearch::findAuthors(const QString &name)
{
    m_service.get("authors", {{"search", name.simplified()}, {"per_page", "25"}},
                  [this](const Result<QJsonValue> &answer) {
                      if (!answer)
                          return emit failed(answer.error());
                      QList<openalex::Author> authors;
                      for (const auto &item : (*answer)["results"].toArray())
                          authors.append(openalex::readAuthor(item));
                      emit authorsFound(authors);
                  });
}

void PaperSearch::findWorks(const QString &authorId, const QList<EntryPtr> &papers)
{
    const bool isOrcid = !authorId.startsWith(u'A');
    m_papers = papers;
    // By the iD, the works of all the profiles that have it come along.
    m_filter = (isOrcid ? QString("authorships.author.orcid:") : QString("authorships.author.id:"))
               + authorId;
    m_service.get((isOrcid ? QString("authors/orcid:") : QString("authors/")) + authorId, {},
                  [this, isOrcid](const Result<QJsonValue> &answer) {
                      if (!answer)
                          return emit failed(answer.error());
                      if ((*answer)["id"].isString())
                          m_found.author = openalex::readAuthor(*answer);
                      // A profile that was merged into another has led to that one.
                      if (m_found.author && !isOrcid)
                          m_filter = "authorships.author.id:" + m_found.author->id;
                      askForPage("*");
                  });
}

void PaperSearch::askForPage(const QString &cursor)
{
    m_cursors.insert(cursor);
    m_service.get("works",
                  {{"filter", m_filter},
                   {"per_page", "100"},
                   {"cursor", cursor},
                   {"select", openalex::workParts}},
                  [this](const Result<QJsonValue> &page) {
                      if (!page)
                          giveUpOnPages(page.error().cause);
                      else if (!(*page)["results"].isArray())
                          giveUpOnPages(tr("OpenAlex’s answer could not be understood"));
                      else
                          takePage(*page);
                  });
}

void PaperSearch::takePage(const QJsonValue &page)
{
    constexpr int mostFruitlessPages = 3;
    constexpr qsizetype mostWorks = 20'000;
    const qsizetype before = m_received.size();
    for (const auto &item : page["results"].toArray()) {
        const QString id = item.toObject().value("id").toString();
        if (m_received.contains(id))
            continue;
        m_received.insert(id);
        if (const auto work = openalex::readWork(item))
            m_found.works.append(*work);
    }
    m_fruitlessPages = m_received.size() > before ? 0 : m_fruitlessPages + 1;
    m_total = std::max(page["meta"]["count"].toInt(), int(m_received.size()));
    emit progressed(int(m_received.size()), m_total);

    const QString cursor = page["meta"]["next_cursor"].toString();
    if (!cursor.isEmpty() && !m_cursors.contains(cursor) && m_fruitlessPages < mostFruitlessPages
        && m_received.size() < mostWorks)
        askForPage(cursor);
    else if (m_received.size() < m_total)
        giveUpOnPages(tr("the list ended early"));
    else if (m_received.isEmpty() && !m_found.author)
        emit failed({tr("OpenAlex knows no author with this id; try your name instead")});
    else
        beginTitles();
}

void PaperSearch::giveUpOnPages(const QString &cause)
{
    if (m_received.isEmpty())
        return emit failed({cause});
    m_found.gaps.append(
        {tr("only %1 of %2 works could be fetched: %3")
             .arg(QString::number(m_received.size()), QString::number(m_total), cause)});
    emit finished(m_found);
}

void PaperSearch::beginTitles()
{
    const QList<EntryPtr> records = recordsOfWorks(m_papers, entriesOfWorks(m_found.works));
    const QSet<EntryPtr> known(records.begin(), records.end());
    m_papers.removeIf([&](const EntryPtr &paper) { return known.contains(paper); });
    askForTitle();
}

void PaperSearch::askForTitle()
{
    // In a search, other signs and words in capitals are operators.
    static const QRegularExpression signs(R"([^\p{L}\p{M}\p{N}]+)");
    constexpr qsizetype longest = 300;
    if (m_titlesDone == m_papers.size())
        return emit finished(m_found);
    emit progressed(m_titlesDone, int(m_papers.size()));
    const QString words = m_papers[m_titlesDone]
                              ->fields.text(key::title)
                              .left(longest)
                              .toLower()
                              .replace(signs, " ")
                              .trimmed();
    if (words.isEmpty()) {
        ++m_titlesDone;
        return askForTitle();
    }
    m_service.get("works", {{"search", words}, {"per_page", "10"}, {"select", openalex::workParts}},
                  [this](const Result<QJsonValue> &answer) {
                      if (!answer) {
                          m_found.gaps.append(
                              {tr("%n papers were not searched for by their title: %1", nullptr,
                                  int(m_papers.size()) - m_titlesDone)
                                   .arg(answer.error().cause)});
                          return emit finished(m_found);
                      }
                      for (const auto &item : (*answer)["results"].toArray()) {
                          if (const auto work = openalex::readWork(item))
                              m_found.namesakes.append(*work);
                      }
                      ++m_titlesDone;
                      askForTitle();
                  });
}

} // namespace cursus
