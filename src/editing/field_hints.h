#pragma once

#include "record/entry.h"

namespace cursus {

/// A remark beside a field. Nothing that is typed is refused: a doubt is only said.
struct Hint
{
    QString text;
    bool isDoubt = false;
};

/// Says how a date, a list of names or an amount was read, or what looks wrong in a value.
Hint hintFor(const Field &field, const Value &value);

/// The same for one of the entry's fields, and why an import marked the entry for review.
Hint hintFor(const Entry &entry, const Field &field);

} // namespace cursus
