#pragma once

#include "record/entry.h"

#include <QVariant>

namespace cursus {

/// An entry in a list: a tick and its caption, then its dates or a remark.
struct EntryRow
{
    enum Column { CaptionColumn, DateColumn };
    enum Role { GroupRole = Qt::UserRole, NumberRole, StarRole };

    EntryPtr entry;
    bool isHidden = false;
    /// Stands in place of the dates.
    QString remark;
    /// For a list of several kinds.
    bool namesKind = false;
    /// The subheading that prints above it, if it is the first under that.
    QString group;

    const EntryId &key() const { return entry->id; }
    /// As QAbstractItemModel::data().
    QVariant data(int column, int role) const;

    bool operator==(const EntryRow &) const = default;
};

} // namespace cursus
