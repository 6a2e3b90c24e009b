#include "core/publication/fingerprint.h"

#include "core/publication/csl_item.h"
#include "core/publication/identifier.h"
#include "core/select/name_spelling.h"
#include "core/values/plain_text.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace cursus {

namespace {

bool agree(const QString &left, const QString &right)
{
    return left.isEmpty() || right.isEmpty() || left == right;
}

bool areSame(const QString &left, const QString &right)
{
    return !left.isEmpty() && left == right;
}

QSet<QString> wordsOf(const QString &title)
{
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+)");
    const QStringList words = folded(title).split(gap, Qt::SkipEmptyParts);
    return {words.begin(), words.end()};
}

/// Most words are shared, and the titles do not name different parts of a series.
bool areSimilar(const QString &left, const QString &right)
{
    static const QRegularExpression number(R"(^(?:\d+|[ivx]+|[a-d]|one|two|three)$)");
    const QSet<QString> ours = wordsOf(left);
    const QSet<QString> theirs = wordsOf(right);
    const auto hasNumber = [](const QSet<QString> &words) {
        return std::ranges::any_of(words,
                                   [](const QString &word) { return word.contains(number); });
    };
    return 3 * (ours & theirs).size() >= 2 * std::min(ours.size(), theirs.size())
           && !(hasNumber(ours - theirs) && hasNumber(theirs - ours));
}

/// "J. Polar Meth." and "JPM" are in "Journal of Polar Methods", letter by letter.
bool abbreviates(const QString &brief, const QString &full)
{
    qsizetype next = 0;
    return std::ranges::all_of(
        brief, [&](QChar letter) { return (next = full.indexOf(letter, next) + 1) > 0; });
}

QString numberForm(const QString &text)
{
    const QString form = matchForm(text);
    return form.startsWith(u'0') && form.toInt() > 0 ? QString::number(form.toInt()) : form;
}

QString firstPageOf(const QString &pages)
{
    const auto end = std::ranges::find_if_not(pages, [](QChar c) { return c.isLetterOrNumber(); });
    return pages.first(end - pages.begin());
}

} // namespace

Fingerprint::Fingerprint(const Entry &publication)
    : m_standing(standingOf(publication.fields))
{
    const Fields &fields = publication.fields;
    for (const Identifier &identifier : identifiersOf(fields)) {
        *std::array{&m_doi, &m_arxiv, &m_pmid}.at(int(identifier.scheme)) =
            identifier.value.toLower();
        m_keys.append(identifier.toString().toLower());
    }
    m_fullTitle = fields.text("title");
    m_title = matchForm(m_fullTitle);
    const auto &names =
        fields.get<Names>(fields.contains("authors") ? QString("authors") : QString("editors"));
    m_author = names.isEmpty() ? QString() : NameSpelling(names.first()).key();
    m_initial = folded(names.value(0).given.left(1));
    const auto period = periodOf(fields.get<Dates>("dates"));
    m_year = period ? QString::number(period->first.year()) : fields.text("dates");
    m_type = fields.text("type");
    m_fullVenue = fields.text("venue");
    m_venue = matchForm(m_fullVenue);
    m_volume = numberForm(fields.text("volume"));
    m_issue = numberForm(fields.contains("issue") || m_type == "preprint"
                             ? fields.text("issue")
                             : cslVariableOf(fields, "number"));
    m_edition = matchForm(fields.text("edition"));
    m_firstPage = firstPageOf(fields.text("pages"));
    // RIS has no keys: its id names the database that all its records are from.
    if (!publication.origin.id.isEmpty() && publication.origin.source != "ris")
        m_sourceKey = publication.origin.source + u'|' + publication.origin.id;

    m_exact =
        QStringList{
            m_doi,  m_arxiv, m_pmid,   m_title, m_author,    m_initial, fields.text("dates"),
            m_type, m_venue, m_volume, m_issue, m_firstPage, m_edition}
            .join(u'|');
    if (!m_title.isEmpty())
        m_keys += {titleKey() + u'|' + m_year, titleKey(), m_title};
    if (!m_sourceKey.isEmpty())
        m_keys.append(m_sourceKey);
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

bool Fingerprint::sharesIdentifier(const Fingerprint &other) const
{
    // The chapters of a book may all carry its DOI.
    const bool areOtherWorks =
        !agree(m_title, other.m_title) && !agree(m_author, other.m_author)
        && (!agree(m_firstPage, other.m_firstPage) || !areSimilar(m_fullTitle, other.m_fullTitle));
    return (areSame(m_doi, other.m_doi) && !areOtherWorks)
           || ((areSame(m_arxiv, other.m_arxiv) || areSame(m_pmid, other.m_pmid))
               && (agree(m_doi, other.m_doi) || m_standing != other.m_standing));
}

bool Fingerprint::isInSamePlace(const Fingerprint &other) const
{
    return abbreviates(m_venue, other.m_venue) || abbreviates(other.m_venue, m_venue)
           || areSimilar(m_fullVenue, other.m_fullVenue)
           || (areSame(m_firstPage, other.m_firstPage) && m_firstPage != "1");
}

bool Fingerprint::hasSameDescription(const Fingerprint &other) const
{
    // Sources disagree on what a paper in proceedings is.
    static const QStringList confused{"article", "conference", "workshop", "chapter"};
    const bool isSameType = agree(m_type, other.m_type)
                            || (confused.contains(m_type) && confused.contains(other.m_type));
    // A paper that one venue refuses goes to another.
    const bool mayHaveMoved =
        m_standing == Standing::Unaccepted || other.m_standing == Standing::Unaccepted;
    return areSame(m_title, other.m_title) && agree(m_author, other.m_author)
           && agree(m_initial, other.m_initial) && agree(m_year, other.m_year) && isSameType
           && agree(m_doi, other.m_doi) && agree(m_arxiv, other.m_arxiv)
           && agree(m_pmid, other.m_pmid) && agree(m_volume, other.m_volume)
           && agree(m_issue, other.m_issue) && agree(m_edition, other.m_edition)
           && (mayHaveMoved || isInSamePlace(other));
}

/// A citation key alone proves nothing, because people and Google Scholar reuse them.
bool Fingerprint::isRevisionOf(const Fingerprint &other) const
{
    if (!areSame(m_sourceKey, other.m_sourceKey) || !agree(m_author, other.m_author))
        return false;
    if (areSame(m_title, other.m_title))
        return agree(m_doi, other.m_doi)
               || (areSame(m_venue, other.m_venue) && agree(m_firstPage, other.m_firstPage));
    return agree(m_doi, other.m_doi) && agree(m_volume, other.m_volume)
           && agree(m_firstPage, other.m_firstPage) && agree(m_arxiv, other.m_arxiv)
           && (m_venue == other.m_venue || m_standing != other.m_standing)
           && (areSimilar(m_fullTitle, other.m_fullTitle)
               || areSame(m_firstPage, other.m_firstPage));
}

bool Fingerprint::matches(const Fingerprint &other) const
{
    return sharesIdentifier(other) || hasSameDescription(other) || isRevisionOf(other);
}

bool Fingerprint::repeats(const Fingerprint &other) const
{
    if (sharesIdentifier(other))
        return agree(m_title, other.m_title) || areSimilar(m_fullTitle, other.m_fullTitle);
    return hasSameDescription(other) && m_author == other.m_author && m_year == other.m_year
           && m_type == other.m_type && agree(m_firstPage, other.m_firstPage);
}

bool Fingerprint::isVersionOf(const Fingerprint &preprint) const
{
    return areSame(m_arxiv, preprint.m_arxiv)
           || (agree(m_arxiv, preprint.m_arxiv) && agree(m_author, preprint.m_author)
               && areSimilar(m_fullTitle, preprint.m_fullTitle));
}

QList<EntryId> Fingerprint::likelyIds() const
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

} // namespace cursus
