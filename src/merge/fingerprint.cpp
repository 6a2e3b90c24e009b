#include "merge/fingerprint.h"

#include "base/plain_text.h"
#include "record/identifier.h"
#include "record/publication/csl_item.h"
#include "record/values/agreement.h"
#include "record/values/name_spelling.h"

#include <QRegularExpression>

#include <algorithm>

namespace cursus {

namespace {

QString numberForm(const QString &text)
{
    const QString form = matchForm(text);
    return form.startsWith(u'0') && form.toInt() > 0 ? QString::number(form.toInt()) : form;
}

/// "v2.0" is "2", but "1.10" is not "11.0".
QString versionForm(const QString &text)
{
    static const QRegularExpression padding(R"(^v(?:ersion)?\.? ?(?=\d)|(?:\.0)+$)");
    return text.toLower().remove(padding);
}

/// "2", "2nd" and "Second edition" are one.
QString editionForm(const QString &text)
{
    static const QStringList ordinals{"first", "second", "third", "fourth", "fifth", "sixth"};
    static const QRegularExpression number(R"(\d+)");
    const qsizetype ordinal = ordinals.indexOf(text.section(u' ', 0, 0).toLower());
    if (ordinal >= 0)
        return QString::number(ordinal + 1);
    const QString digits = number.match(text).captured();
    return digits.isEmpty() ? matchForm(text) : digits;
}

/// The digits that a book's long and short ISBN share.
QString isbnForm(const QString &text)
{
    static const QRegularExpression core(R"((?:97[89])?(\d{9})[\dx])");
    return text.isEmpty() ? text : core.match(matchForm(text)).captured(1);
}

/// The first page and the last. "1043–58" ends on page 1058.
std::pair<QString, QString> pageRangeOf(const QString &pages)
{
    static const QRegularExpression range(R"(^(?:pp?\. ?)?(\w+)(?: ?[-–]+ ?(\w+)$)?)");
    const QRegularExpressionMatch match = range.match(pages.toLower());
    const QString first = match.captured(1);
    const QString last = match.captured(2);
    if (last.isEmpty() || last.size() >= first.size())
        return {first, last};
    return {first, first.chopped(last.size()) + last};
}

/// One source may lack the letter of "15p" or "97992L".
bool pagesAgree(const QString &left, const QString &right)
{
    const auto addsLetter = [](const QString &longer, const QString &shorter) {
        return longer.back().isLetter() && longer.chopped(1) == shorter;
    };
    return agree(left, right) || addsLetter(left, right) || addsLetter(right, left);
}

/// Sources disagree on what a paper in proceedings is, and on what a working paper is.
bool typesAgree(const QString &left, const QString &right)
{
    static const QList<QStringList> confused{{"article", "conference", "workshop", "chapter"},
                                             {"preprint", "report"}};
    return agree(left, right) || std::ranges::any_of(confused, [&](const QStringList &types) {
               return types.contains(left) && types.contains(right);
           });
}

/// A printed reference may name the meeting after its proceedings, in a sentence of its own.
bool venuesAgree(const QString &left, const QString &right)
{
    const auto isFirstSentence = [](const QString &first, const QString &whole) {
        return whole.startsWith(first + ". ", Qt::CaseInsensitive);
    };
    return namesAgree(left, right) || isFirstSentence(left, right) || isFirstSentence(right, left);
}

} // namespace

Fingerprint::Fingerprint(const Fields &publication, const Origin &origin)
    : m_file(origin.file)
    , m_standing(standingOf(publication))
{
    for (const Identifier &identifier : identifiersOf(publication)) {
        if (identifier.scheme == Identifier::Scheme::Doi)
            m_doi = identifier.value.toLower();
        else if (identifier.scheme == Identifier::Scheme::Arxiv)
            m_arxiv = identifier.value.toLower();
        else
            m_pmid = identifier.value.toLower();
        m_keys.append(identifier.toString().toLower());
    }
    m_fullTitle = publication.text(key::title);
    m_title = matchForm(m_fullTitle);
    const auto &names =
        publication.get<Names>(publication.contains(key::authors) ? key::authors : key::editors);
    m_author = names.isEmpty() ? QString() : NameSpelling(names.first()).key();
    m_initial = folded(names.value(0).given.left(1));
    if (names.size() > 1 && !names[1].isOthers())
        m_secondAuthor = NameSpelling(names[1]).key();
    const auto &dates = publication[key::dates];
    const auto period = periodOf(dates);
    m_year = period ? QString::number(period->first.year()) : publication.text(key::dates);
    if (const auto start = dates.value(0).start; start && start->month() > 0)
        m_month = QString::number(start->month());
    m_type = publication.text(key::type);
    if (m_type == "book")
        m_isbn = isbnForm(publication.text(key::isbn));
    m_fullVenue = publication.contains(key::venue) ? publication.text(key::venue)
                                                   : cslVariableOf(publication, "event-title");
    m_venue = matchForm(m_fullVenue);
    m_place = cslVariableOf(publication, "event-place");
    if (m_place.isEmpty())
        m_place = publication.text(key::place);
    m_volume = numberForm(publication.text(key::volume));
    m_issue = numberForm(publication.contains(key::issue) || m_type == "preprint"
                             ? publication.text(key::issue)
                             : cslVariableOf(publication, "number"));
    m_edition = editionForm(publication.text(key::edition));
    m_version = versionForm(cslVariableOf(publication, "version"));
    m_chapter = numberForm(cslVariableOf(publication, "chapter-number"));
    std::tie(m_firstPage, m_lastPage) = pageRangeOf(publication.text(key::pages));
    // RIS has no keys: its id names the database that all its records are from.
    if (!origin.id.isEmpty() && origin.source != "ris")
        m_sourceKey = origin.source + u'|' + origin.id;

    m_exact = QStringList{m_doi,
                          m_arxiv,
                          m_pmid,
                          m_title,
                          m_author,
                          m_initial,
                          m_secondAuthor,
                          m_isbn,
                          m_type,
                          m_venue,
                          m_place,
                          m_volume,
                          m_issue,
                          m_edition,
                          m_version,
                          m_chapter,
                          m_firstPage,
                          m_lastPage,
                          publication.text(key::dates)}
                  .join(u'|');
    if (!m_title.isEmpty())
        m_keys += {titleKey() + u'|' + m_year, titleKey(), m_title};
    if (!m_sourceKey.isEmpty())
        m_keys.append(m_sourceKey);
    if (!m_firstPage.isEmpty())
        m_keys.append(printedAt());
}

QStringList Fingerprint::versionKeys() const
{
    // A title that review has changed usually keeps its start or its end.
    constexpr qsizetype letters = 16;
    QStringList keys;
    if (!m_arxiv.isEmpty())
        keys.append(m_arxiv);
    if (!m_title.isEmpty())
        keys += {m_title, m_author + u'<' + m_title.left(letters),
                 m_author + u'>' + m_title.right(letters)};
    return keys;
}

QString Fingerprint::printedAt() const
{
    return m_author + u'@' + m_year + u'|' + m_firstPage;
}

bool Fingerprint::isPartOfBook() const
{
    return m_type == "chapter" || m_type == "conference" || m_type == "workshop";
}

int Fingerprint::contradictions(const Fingerprint &other) const
{
    const bool isOtherVolume = !agree(m_volume, other.m_volume) || !agree(m_issue, other.m_issue);
    const bool isOtherPages =
        !pagesAgree(m_firstPage, other.m_firstPage) || !agree(m_lastPage, other.m_lastPage);
    const std::array differences{isOtherVolume,
                                 isOtherPages,
                                 !agree(m_month, other.m_month),
                                 !placesAgree(m_place, other.m_place),
                                 !agree(m_edition, other.m_edition),
                                 !agree(m_version, other.m_version),
                                 !agree(m_chapter, other.m_chapter)};
    return int(std::ranges::count(differences, true));
}

bool Fingerprint::sharesIdentifier(const Fingerprint &other) const
{
    return areSame(m_doi, other.m_doi)
           || ((areSame(m_arxiv, other.m_arxiv) || areSame(m_pmid, other.m_pmid))
               && (agree(m_doi, other.m_doi) || m_standing != other.m_standing));
}

bool Fingerprint::hasSameTitleAndAuthor(const Fingerprint &other) const
{
    const bool isSameType = typesAgree(m_type, other.m_type);
    return areSame(m_title, other.m_title) && agree(m_author, other.m_author)
           && agree(m_initial, other.m_initial) && agree(m_year, other.m_year) && isSameType
           && agree(m_doi, other.m_doi) && agree(m_arxiv, other.m_arxiv)
           && agree(m_pmid, other.m_pmid);
}

bool Fingerprint::isOnSamePage(const Fingerprint &other) const
{
    return areSame(m_firstPage, other.m_firstPage) && m_firstPage != "1"
           && areSame(m_volume, other.m_volume);
}

bool Fingerprint::hasSameDescription(const Fingerprint &other) const
{
    // A paper that one venue refuses goes to another.
    const bool mayHaveMoved =
        m_standing == Standing::Unaccepted || other.m_standing == Standing::Unaccepted;
    return hasSameTitleAndAuthor(other)
           && (mayHaveMoved || isOnSamePage(other)
               || (agree(m_secondAuthor, other.m_secondAuthor) && agree(m_isbn, other.m_isbn)
                   && venuesAgree(m_fullVenue, other.m_fullVenue)));
}

bool Fingerprint::matches(const Fingerprint &other) const
{
    if (!sharesIdentifier(other))
        return hasSameDescription(other) && contradictions(other) == 0;
    // Publication changes every detail of a preprint, and may change its title.
    if (m_standing != other.m_standing && !areSame(m_doi, other.m_doi))
        return true;
    // The chapters of a book, or the abstracts of a meeting, may all carry its DOI.
    const bool isOneTitle =
        agree(m_title, other.m_title) || areOneTitle(m_fullTitle, other.m_fullTitle)
        || (!isPartOfBook() && !other.isPartOfBook() && agree(m_author, other.m_author)
            && (areSimilar(m_fullTitle, other.m_fullTitle) || areSame(m_arxiv, other.m_arxiv)));
    return isOneTitle && (m_standing != other.m_standing || contradictions(other) == 0);
}

bool Fingerprint::repeats(const Fingerprint &other) const
{
    if (sharesIdentifier(other))
        return matches(other)
               && (agree(m_title, other.m_title) || areSimilar(m_fullTitle, other.m_fullTitle));
    return matches(other) && m_author == other.m_author && m_year == other.m_year
           && m_type == other.m_type;
}

/// A citation key alone proves nothing, because people and Google Scholar reuse them.
bool Fingerprint::isRevisionOf(const Fingerprint &earlier) const
{
    if (!areSame(m_sourceKey, earlier.m_sourceKey) || !agree(m_author, earlier.m_author))
        return false;
    const bool hasMovedOn = m_standing != earlier.m_standing;
    if (!areSame(m_title, earlier.m_title))
        return agree(m_doi, earlier.m_doi) && agree(m_volume, earlier.m_volume)
               && agree(m_firstPage, earlier.m_firstPage) && agree(m_arxiv, earlier.m_arxiv)
               && (m_venue == earlier.m_venue || hasMovedOn)
               && (areSimilar(m_fullTitle, earlier.m_fullTitle)
                   || areSame(m_firstPage, earlier.m_firstPage));
    if (!agree(m_doi, earlier.m_doi))
        return areSame(m_venue, earlier.m_venue) && contradictions(earlier) == 0;
    const int differences =
        contradictions(earlier) + (namesAgree(m_fullVenue, earlier.m_fullVenue) ? 0 : 1);
    return differences <= 1 || hasMovedOn || areSame(m_file, earlier.m_file)
           || areSame(m_doi, earlier.m_doi);
}

bool Fingerprint::correctsInList(const Fingerprint &earlier) const
{
    return areSame(m_title, earlier.m_title)
           && (areSame(m_doi, earlier.m_doi)
               || (agree(m_year, earlier.m_year) && resembles(earlier)));
}

bool Fingerprint::resembles(const Fingerprint &other) const
{
    if (matches(other))
        return true;
    if (sharesIdentifier(other))
        return !isPartOfBook() || areSimilar(m_fullTitle, other.m_fullTitle);
    // Two titles in one place are one paper's, with a word added or lost.
    if (m_title != other.m_title)
        return !m_firstPage.isEmpty() && printedAt() == other.printedAt()
               && agree(m_doi, other.m_doi) && contradictions(other) == 0
               && namesAgree(m_fullVenue, other.m_fullVenue)
               && areSimilar(m_fullTitle, other.m_fullTitle);
    // A paper is often online in the year before its volume's.
    if (!agree(m_year, other.m_year))
        return isOnSamePage(other) && agree(m_author, other.m_author) && agree(m_doi, other.m_doi);
    const int differences = contradictions(other) + (hasSameDescription(other) ? 0 : 1);
    return hasSameTitleAndAuthor(other) && differences <= 1;
}

bool Fingerprint::isVersionOf(const Fingerprint &preprint) const
{
    return areSame(m_arxiv, preprint.m_arxiv)
           || (agree(m_arxiv, preprint.m_arxiv) && agree(m_author, preprint.m_author)
               && areSimilar(m_fullTitle, preprint.m_fullTitle));
}

QList<EntryId> Fingerprint::looseIds() const
{
    QList<EntryId> ids;
    const auto add = [&](const QString &scheme, const QString &value) {
        if (!value.isEmpty())
            ids.append(EntryId::derived({"publication", scheme, value}));
    };
    add("doi", m_doi);
    // A published version may carry its preprint's id, and is not deleted with it.
    add(m_standing == Standing::Preprint ? QString("arxiv") : QString("arxiv-published"), m_arxiv);
    add("pmid", m_pmid);
    add("title",
        m_title.isEmpty() ? QString() : QStringList{titleKey(), m_year, m_type}.join(u'|'));
    return ids;
}

QStringList Fingerprint::marks() const
{
    return {isPartOfBook() ? m_title : QString(),
            m_doi,
            initialOf(m_fullVenue),
            m_month,
            matchForm(m_place.section(u',', 0, 0)),
            m_volume,
            m_issue,
            m_edition,
            m_version,
            m_firstPage};
}

} // namespace cursus
