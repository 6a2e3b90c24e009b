#pragma once

#include "editing/bulk_edits.h"

// The venues, organizations and people that a profile names, wherever it names them.

namespace cursus {

enum class NameList { Venues, Organizations, People };

/// A name, and how often the profile has it.
struct NameUse
{
    QString name;
    int count = 0;

    QString key() const { return name; }
    bool operator==(const NameUse &) const = default;
};

/// In alphabetical order, and people by family name, so that two spellings stand together.
QList<NameUse> namesIn(const Profile &profile, NameList list);

/// Gives the new name to each of the old ones. A person keeps the marks that each paper has.
QList<SiteValue> renamings(const Profile &profile, NameList list, const QStringList &oldNames,
                           const QString &newName);

} // namespace cursus
