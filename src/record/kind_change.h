#pragma once

#include "record/entry.h"

namespace cursus {

/// The field for those who made such an entry, such as authors or speakers; null if there is none.
const Field *makersFieldOf(const Kind &kind);

/// The entry as one of another kind. Fields that both kinds have stay, and the fields that name
/// the entry or its makers take each other's places. The rest become fields of the entry's own,
/// under their old English labels, and return to their places if the kind is changed back and one
/// line can describe them. Private ones become private notes.
Entry withKind(const Entry &entry, const Kind &kind);

} // namespace cursus
