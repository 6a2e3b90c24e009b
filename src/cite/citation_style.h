#pragma once

#include "core/language/vocabulary.h"
#include "core/problem.h"
#include "core/record/entry.h"

namespace cursus {

/// A piece of a formatted reference that knows what it shows.
struct ReferencePart
{
    RichText text;
    /// The key of the field; empty for punctuation and words of the style's.
    QString field;
    /// Set where the part is one name.
    std::optional<PersonName> name;
};

using Reference = QList<ReferencePart>;

/// A way of writing references.
class CitationStyle
{
public:
    static QStringList names();
    static Result<CitationStyle> named(const QString &name);

    /// Formats a publication's bibliographic fields. Status, marks and notes are the CV's to add.
    Reference format(const Fields &publication, const Vocabulary &vocabulary) const;

    bool operator==(const CitationStyle &) const = default;

private:
    using Formatter = Reference (*)(const Fields &, const Vocabulary &);

    explicit CitationStyle(Formatter formatter)
        : m_formatter(formatter)
    {
    }

    Formatter m_formatter;
};

} // namespace cursus
