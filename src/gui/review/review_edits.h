#pragma once

#include "editing/open_profile.h"
#include "reading/draft.h"

namespace cursus {

// What a user can do to the entries of a text that is being reviewed. Each is one undo step, and
// takes the flag off the entries that it changes.

/// A change that can be made to one entry or to many.
struct Correction
{
    /// For the undo history and for an offer to repeat it.
    QString name;
    std::function<Entry(const Entry &)> apply;
};

void correct(OpenProfile &open, const QList<EntryId> &ids, const Correction &correction);

/// Changes nothing but the flag.
Correction confirmation();
/// Reads the entry's text again. The draft must outlive the correction.
Correction rereading(const reading::Draft &draft);
/// Reads the text as that kind, unless the user has already corrected the entry's fields.
Correction changeOfKind(const reading::Draft &draft, const Kind &kind);
/// Takes the fields of the next best reading.
Correction otherReading(const Fields &fields);
Correction swapOf(const Field &first, const Field &second);
/// Takes the words out of the entry's other fields. What they replace joins its text.
Correction sendingTo(const Field &field, const QString &words);

/// The pairs of fields that the reader may have mixed up in this entry.
QList<std::pair<const Field *, const Field *>> swappableFieldsOf(const Entry &entry);

/// The other entries of its kind under the same heading and subheading.
QList<EntryId> neighboursOf(const Profile &profile, const Entry &entry);

/// `position` is in the source, inside the open entry.
void splitEntry(OpenProfile &open, const reading::Draft &draft, qsizetype position);
void joinWithNext(OpenProfile &open, const reading::Draft &draft, const EntryId &id);

/// Adds words that were in no entry as a custom one.
void keepAsEntry(OpenProfile &open, const QString &words);

} // namespace cursus
