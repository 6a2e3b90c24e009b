#pragma once

#include "formats/bundle.h"
#include "layout/theme.h"
#include "select/selection.h"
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

} // namespace cursus
