#include "cite/citation_style.h"

#include "cite/plain_style.h"
#include "core/tr.h"

namespace cursus {

QStringList CitationStyle::names()
{
    return {"plain"};
}

Result<CitationStyle> CitationStyle::named(const QString &name)
{
    if (names().contains(name, Qt::CaseInsensitive))
        return CitationStyle(formatPlainReference);
    return failure(Tr::tr("there is no citation style “%1”; the styles are: %2")
                       .arg(name, names().join(", ")));
}

Reference CitationStyle::format(const Fields &publication, const Vocabulary &vocabulary) const
{
    return m_formatter(publication, vocabulary);
}

} // namespace cursus
