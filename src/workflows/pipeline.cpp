#include "workflows/pipeline.h"

namespace cursus {

Selection CvRequest::selection() const
{
    return select(profile, variant, environment.today, since);
}

Result<Theme> CvRequest::theme() const
{
    return Theme::named(variant.theme, variant.themeOverrides);
}

Result<Document> Pipeline::document(const CvRequest &request)
{
    return CitationStyle::named(request.variant.citationStyle)
        .transform([&](const CitationStyle &style) {
            return m_composer.compose(request.selection(), style);
        });
}

Result<Pages> Pipeline::pages(const CvRequest &request)
{
    const auto theme = request.theme();
    if (!theme)
        return std::unexpected(theme.error());
    const PageSetup setup{*theme, request.variant.paper.value_or(request.environment.paper),
                          request.variant.maxPages};
    return document(request).transform(
        [&](const Document &composed) { return m_typesetter.typeset(composed, setup); });
}

} // namespace cursus
