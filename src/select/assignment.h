#pragma once

#include "select/left_out.h"

namespace cursus {

/// Where each of a profile's entries stands in one CV, kept up to date while the profile is edited.
/// Most edits, such as a keystroke in a title, move nothing, and then no section is filled again.
class Assignment
{
public:
    void update(const Profile &profile, const Variant &variant, QDate today);

    /// Hidden ones included.
    const QList<FilledSection> &sections() const { return m_sections; }
    const QList<LeftOut> &leftOut() const { return m_leftOut; }

private:
    bool keepsPlaces(const Profile &profile, const Variant &variant, QDate today) const;
    bool keepsPlace(const Entry &before, const Entry &after) const;
    void replaceEdited(const Profile &profile, const Variant &variant);

    // What the sections were last brought up to date with.
    QList<EntryPtr> m_entries;
    OwnerNames m_owner;
    Variant m_variant;
    QDate m_today;

    QList<FilledSection> m_sections;
    QList<LeftOut> m_leftOut;
};

} // namespace cursus
