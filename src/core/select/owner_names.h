#pragma once

#include "core/record/entry.h"

namespace cursus {

/// Recognises the profile's owner in a list of names, under any of their names or initials.
class OwnerNames
{
public:
    OwnerNames() = default;
    explicit OwnerNames(const Entry &person);

    bool matches(const PersonName &name) const;

    bool operator==(const OwnerNames &) const = default;

private:
    struct Spelling
    {
        explicit Spelling(const PersonName &name);

        QString family;
        /// Words and initials, in order.
        QStringList given;

        bool operator==(const Spelling &) const = default;
    };

    QList<Spelling> m_spellings;
};

} // namespace cursus
