#pragma once

#include "cite/csl/locale.h"
#include "cite/parts/shortening.h"

namespace cursus::csl {

/// A name element with all that it inherits.
class NameFormat
{
public:
    /// `name` and `etAl` may be null. `inherited` holds the options of the style's context.
    NameFormat(const Node *name, const Node *etAl, const QHash<QString, QString> &inherited,
               const Locale &locale);

    bool isCount() const { return m_form == "count"; }

    /// With `et-al-use-first="0"`, a style leaves out a long list altogether.
    bool omits(const Names &names) const;

    /// `substitutes` says what stands in for the first names, where they repeat an earlier entry's.
    Output render(const Names &names, const QStringList &substitutes = {}) const;
    QString sortKey(const Names &names) const;

    Shortening shortening;

private:
    QString option(const QString &key, const QString &fallback = {}) const;
    bool isInverted(const PersonName &name, qsizetype position) const;
    /// Whether the option `key` puts the delimiter before "and" or "et al.".
    bool delimiterPrecedes(const QString &key, bool followsSeveral, bool followsInverted) const;
    QString conjunction() const;
    QString givenOf(const QString &given) const;
    /// `which` is "family" or "given". Null if the style has no such name-part element.
    const Decoration *decorationOfPart(const QString &which) const;
    Output part(const QString &which, const QString &text) const;
    Output affixed(const QString &which, const Output &output) const;
    Output renderOne(const PersonName &name, bool inverts) const;

    const Node *m_name;
    const Node *m_etAl;
    const QHash<QString, QString> &m_inherited;
    const Locale &m_locale;
    QString m_form;
    QString m_delimiter;
};

} // namespace cursus::csl
