#pragma once

#include "compose/composer.h"
#include "formats/bundle.h"
#include "layout/typesetter.h"
#include "workflows/environment.h"

namespace cursus {

/// One CV to be made. A plain value, safe to hand to another thread.
struct CvRequest
{
    static constexpr int defaultTextWidth = 78;

    Profile profile;
    /// It need not be one of the profile's own: a command may override its settings for one run.
    Variant variant;
    Environment environment;
    /// Leaves out what ended before this year.
    std::optional<int> since;
    /// The columns of plain text; 0 for no wrapping.
    int textWidth = defaultTextWidth;
    /// For a bundle; see noteExport().
    BundleHistory history;
    /// The content of a .csl file that takes the place of the variant's style.
    QByteArray styleFile;

    Selection selection() const;
    Result<Theme> theme() const;
    Paper paper() const { return variant.paper.value_or(environment.paper); }
};

/// The print pipeline: select → compose → lay out. Kept between requests, it redoes only the
/// entries that changed. One pipeline serves one thread at a time.
class Pipeline
{
public:
    Result<Document> document(const CvRequest &request);
    Result<Pages> pages(const CvRequest &request);
    /// Lays out no more than the first page needs, and ignores the page limit.
    Result<Pages> firstPage(const CvRequest &request);

    /// Parsed once for as long as the requests agree on it.
    Result<CitationStyle> style(const CvRequest &request);

private:
    /// The name, the language and the file that `m_style` was made from.
    std::tuple<QString, QString, QByteArray> m_styleSource;
    Result<CitationStyle> m_style;
    Composer m_composer;
    Typesetter m_typesetter;
};

} // namespace cursus
