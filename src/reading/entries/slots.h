#pragma once

#include "reading/text/segments.h"

namespace cursus::reading {

/// A field that a part of an entry's head can fill.
struct Slot
{
    QString field;
    /// How much a text's words speak for the field, or against it.
    double (*evidence)(const QString &) = nullptr;
    /// What filling it at all is worth: much for a field that every entry has, and less than
    /// nothing for a rare one.
    double worth = 0;
    /// Its value often has commas of its own.
    bool isLong = false;
};

/// The first names the entry.
QList<Slot> slotsOf(KindId kind);

} // namespace cursus::reading
