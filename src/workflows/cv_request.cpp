#include "workflows/cv_request.h"

#include "workflows/own_themes.h"

namespace cursus {

Selection CvRequest::selection() const
{
    return select(profile, variant, environment.today, since);
}

Result<Theme> CvRequest::theme() const
{
    return themeSourceOf(profile, variant).and_then([](const ThemeSource &source) {
        return Theme::named(source.base, source.keys);
    });
}

} // namespace cursus
