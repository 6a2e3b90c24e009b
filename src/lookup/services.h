#pragma once

#include <QUrl>

namespace cursus {

/// Where identifiers are looked up.
struct LookupServices
{
    /// Resolves DOIs, arXiv's included, and answers in CSL-JSON when asked to.
    QUrl doi{"https://doi.org/"};
    /// NCBI's EFetch.
    QUrl pubmed{"https://eutils.ncbi.nlm.nih.gov/entrez/eutils/efetch.fcgi"};
    /// ORCID's public API, which needs no key.
    QUrl orcid{"https://pub.orcid.org/v3.0/"};
};

} // namespace cursus
