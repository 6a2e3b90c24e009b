#pragma once

#include "record/profile.h"

namespace cursus {

/// Makes a profile whose Full variant has another tool's sections, by their names and in their
/// order.
class ProfileBuilder
{
public:
    /// The entries that follow stand under this heading. Before the first, and under an empty one,
    /// they go to the usual section of their kind.
    void startSection(const QString &title, bool isHidden = false);
    /// Leaves out an entry without any field.
    void add(const Entry &entry, bool isHidden = false);

    /// `start` has the person, and perhaps a variant with settings.
    Profile finish(Profile start) const;

private:
    struct Group
    {
        QString title;
        bool isHidden = false;
        /// Places in m_entries.
        QList<qsizetype> entries;
        QStringList kinds;
    };

    QList<Group> m_groups;
    /// The place in m_groups of the section that takes the next entry, or -1.
    qsizetype m_current = -1;
    QList<Entry> m_entries;
    QList<qsizetype> m_hidden;
};

} // namespace cursus
