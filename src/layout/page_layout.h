#pragma once

#include "layout/picture_cache.h"
#include "layout/section_layout.h"

namespace cursus {

/// Lays out a document in one theme, on pages that may begin with a sidebar.
class PageLayout
{
public:
    PageLayout(const Theme &theme, const QString &language, QSizeF page);

    const Shaper &shaper() const { return m_wide.shaper(); }
    const Column &column() const { return m_wide.column(); }

    QList<Page> layOut(const Document &document, PictureCache &pictures);

private:
    QList<Page> paginated(const Flow &flow) const;
    Flow takeSidebar(Document &document, PictureCache &pictures);

    QSizeF m_page;
    SectionLayout m_wide;
    /// Beside the sidebar, and in it.
    SectionLayout m_narrow;
    SectionLayout m_side;
};

} // namespace cursus
