#pragma once

#include "record/entry.h"

// How the forms arrange an entry's fields, and what they say of the rest of it.

namespace cursus {

/// The fields that stand under one heading.
struct FieldGroup
{
    /// Empty for the usual fields.
    QString heading;
    QList<const Field *> fields;
};

/// The usual fields first, and the private ones last. No group is empty.
QList<FieldGroup> fieldGroupsOf(const Kind &kind);

/// A line each for what no field fits, and for what the entry's other sources say differently.
QString keptTextOf(const Entry &entry);

} // namespace cursus
