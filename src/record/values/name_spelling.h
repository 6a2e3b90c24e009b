#pragma once

#include "record/values/person_name.h"

#include <QStringList>

namespace cursus {

/// The name as given, and as others are likely to write it.
Names spellingsOf(const PersonName &name);

/// A name reduced to what tells whether another spelling means the same person.
class NameSpelling
{
public:
    enum class Likeness {
        None,
        /// "I. Voss" beside "Ila Voss", which may also be Ida.
        Initials,
        Full,
    };

    explicit NameSpelling(const PersonName &name);

    /// The family name without particles, accents or case. Equal for names that may be alike.
    const QString &key() const { return m_family; }
    /// The same, at less cost than a whole spelling.
    static QString keyOf(const PersonName &name);
    Likeness likenessTo(const NameSpelling &other) const;

    bool operator==(const NameSpelling &) const = default;

private:
    QString m_family;
    /// Words and initials, in order.
    QStringList m_given;
    QString m_suffix;
    /// The first two words are one name, as in "Wei-Ming".
    bool m_isDouble = false;
};

} // namespace cursus
