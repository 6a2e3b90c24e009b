#pragma once

#include "record/values/name_spelling.h"
#include "select/filled_section.h"

namespace cursus {

/// Who was the owner's student, and in which years.
class Students
{
public:
    Students() = default;
    /// From the advising entries that the variant does not hide, and the notes on colleagues.
    /// Postdocs are no students.
    Students(const Profile &profile, const Variant &variant, const QList<FilledSection> &sections);

    bool includes(const PersonName &name, int year) const;

    bool operator==(const Students &) const = default;

private:
    struct Studies
    {
        NameSpelling name;
        int from = 0;
        int to = 0;

        bool operator==(const Studies &) const = default;
    };

    void add(const Names &spellings, const Dates &dates);

    QHash<QString, QList<Studies>> m_byFamily;
};

} // namespace cursus
