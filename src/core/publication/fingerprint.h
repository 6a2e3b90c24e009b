#pragma once

#include "core/publication/standing.h"

namespace cursus {

/// What tells whether two records are of one publication. Made once for each entry, it gives keys
/// for hash tables, so that no search compares every pair.
class Fingerprint
{
public:
    Fingerprint() = default;
    explicit Fingerprint(const Entry &publication);

    /// Equal for records that say the same in every identifying field.
    const QString &exactKey() const { return m_exact; }
    /// Records of one publication share at least one of these. The surest come first.
    const QStringList &keys() const { return m_keys; }
    /// A preprint and its published version share at least one of these.
    QStringList versionKeys() const;
    Standing standing() const { return m_standing; }

    /// Whether `other`, from another file or a newer state of this one, records this publication.
    bool matches(const Fingerprint &other) const;
    /// The same within one file, where any difference is meant.
    bool repeats(const Fingerprint &other) const;
    /// Whether this may be what the preprint became.
    bool isVersionOf(const Fingerprint &preprint) const;

    /// The ids under which an import of this publication may have been stored, the surest first.
    QList<EntryId> likelyIds() const;

private:
    QString titleKey() const { return m_title + u'|' + m_author; }
    bool sharesIdentifier(const Fingerprint &other) const;
    bool isInSamePlace(const Fingerprint &other) const;
    bool hasSameDescription(const Fingerprint &other) const;
    bool isRevisionOf(const Fingerprint &other) const;

    QString m_doi;
    QString m_arxiv;
    QString m_pmid;
    QString m_fullTitle;
    QString m_title;
    QString m_author;
    QString m_initial;
    QString m_year;
    QString m_type;
    QString m_fullVenue;
    QString m_venue;
    QString m_volume;
    QString m_issue;
    QString m_edition;
    QString m_firstPage;
    QString m_sourceKey;
    Standing m_standing = Standing::Published;
    QString m_exact;
    QStringList m_keys;
};

} // namespace cursus
