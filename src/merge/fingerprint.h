#pragma once

#include "record/publication/standing.h"

namespace cursus {

/// What tells whether two records are of one publication. Made once for each record, it gives keys
/// for hash tables, so that no search compares every pair.
class Fingerprint
{
public:
    Fingerprint() = default;
    /// `origin` is the source that gave these fields, if one did.
    explicit Fingerprint(const Fields &publication, const Origin &origin = {});

    /// Equal for records that say the same in every identifying field.
    const QString &exactKey() const { return m_exact; }
    /// Records of one publication share at least one of these. The surest come first.
    const QStringList &keys() const { return m_keys; }
    /// A preprint and its published version share at least one of these.
    QStringList versionKeys() const;
    Standing standing() const { return m_standing; }

    /// Whether `other`, from any source, records this publication.
    bool matches(const Fingerprint &other) const;
    /// The same within one file, where any difference is meant.
    bool repeats(const Fingerprint &other) const;
    /// Whether this is what a newer file has made of `earlier`, under the same key.
    bool isRevisionOf(const Fingerprint &earlier) const;
    /// The same without a key, where the file's other records show that it is a newer state.
    bool correctsInList(const Fingerprint &earlier) const;
    /// Whether the two may be one publication, which only the user can tell.
    bool resembles(const Fingerprint &other) const;
    /// Whether this may be what the preprint became.
    bool isVersionOf(const Fingerprint &preprint) const;

    /// Ids that any source's record of this publication gives too, at least one of them.
    QList<EntryId> looseIds() const;
    /// Details that tell apart two publications with one loose id. Each is empty if not known.
    QStringList marks() const;

private:
    QString titleKey() const { return m_title + u'|' + m_author; }
    /// The first author, the year and the first page.
    QString printedAt() const;
    bool isPartOfBook() const;
    bool sharesIdentifier(const Fingerprint &other) const;
    bool hasSameTitleAndAuthor(const Fingerprint &other) const;
    bool isOnSamePage(const Fingerprint &other) const;
    bool hasSameDescription(const Fingerprint &other) const;
    /// In how many of the details that tell two works apart the records differ.
    int contradictions(const Fingerprint &other) const;

    QString m_doi;
    QString m_arxiv;
    QString m_pmid;
    QString m_fullTitle;
    QString m_title;
    QString m_author;
    QString m_initial;
    QString m_secondAuthor;
    QString m_isbn;
    QString m_year;
    QString m_month;
    QString m_type;
    QString m_fullVenue;
    QString m_venue;
    QString m_place;
    QString m_volume;
    QString m_issue;
    QString m_edition;
    QString m_version;
    QString m_chapter;
    QString m_firstPage;
    QString m_lastPage;
    QString m_sourceKey;
    QString m_file;
    Standing m_standing = Standing::Published;
    QString m_exact;
    QStringList m_keys;
};

} // namespace cursus
