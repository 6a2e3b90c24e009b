#pragma once

#include "base/problem.h"
#include "cite/parts/reference.h"
#include "record/entry.h"
#include "select/vocabulary.h"

#include <memory>

namespace cursus {

namespace csl {
class Locale;
struct Style;
} // namespace csl

/// A way of writing references: the built-in "plain", or a CSL style. Copies are cheap, and are
/// equal only to each other.
class CitationStyle
{
public:
    static QStringList names();
    /// "IEEE" for "ieee".
    static QString labelOf(const QString &name);

    /// `language` is the CV's. If it is empty, or the style's own, the style chooses the dialect.
    static Result<CitationStyle> named(const QString &name, const QString &language = {});
    /// From the content of a .csl file. A dependent style needs a parent that is built in.
    static Result<CitationStyle> fromCsl(const QByteArray &bytes, const QString &language = {});

    /// The title that a CSL style gives itself.
    const QString &title() const { return m_title; }

    /// One reference for a CV, which numbers and orders them itself. The name that is marked as the
    /// owner's survives shortening. Marks and notes are the CV's to add, and so is the status
    /// unless a part shows it.
    Reference format(const Fields &publication, const Vocabulary &vocabulary,
                     std::optional<int> maxAuthors = {}) const;

    /// All references exactly as the style says, in its order.
    QList<RichText> bibliography(const QList<Fields> &publications) const;

    bool operator==(const CitationStyle &) const = default;

private:
    /// Both are null for "plain".
    std::shared_ptr<const csl::Style> m_style;
    std::shared_ptr<const csl::Locale> m_locale;
    QString m_title;
};

} // namespace cursus
