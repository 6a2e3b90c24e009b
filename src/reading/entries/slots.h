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
    /// It names an organization or a meeting, which may go by its town.
    bool namesBody = false;
};

/// The fields that the head of such an entry can fill. The first names the entry.
QList<Slot> slotsOf(KindId kind);

/// For each segment and slot, how much the words and their neighbours speak for the field.
QList<QList<double>> evidenceOf(const QList<Segment> &segments, const QList<Slot> &places);

} // namespace cursus::reading
