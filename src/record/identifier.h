#pragma once

#include "record/entry.h"

namespace cursus {

/// A DOI, an arXiv id or a PMID, without any prefix or address around it.
struct Identifier
{
    enum class Scheme { Doi, Arxiv, Pmid };

    Scheme scheme = Scheme::Doi;
    QString value;

    /// Finds one of this scheme in "doi:10.5555/1", "https://arxiv.org/abs/2501.01234v2" and the
    /// like. An arXiv id loses its version.
    static std::optional<Identifier> find(Scheme scheme, const QString &text);

    /// The publication's field for it.
    QString fieldKey() const;
    /// "doi:10.5555/1"
    QString toString() const;
    /// The work's page on the web.
    QString url() const;

    bool operator==(const Identifier &) const = default;
};

/// Those that a publication's fields hold. The DOI that arXiv assigns counts as an arXiv id.
QList<Identifier> identifiersOf(const Fields &publication);

/// What a typed or pasted list holds.
struct IdentifierList
{
    /// Without repeats.
    QList<Identifier> identifiers;
    /// The lines in which none was found.
    QStringList otherLines;
};

/// A bare number counts as a PMID only on a line of nothing but identifiers.
IdentifierList parseIdentifiers(const QString &text);

} // namespace cursus
