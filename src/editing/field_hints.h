#pragma once

#include "core/record/kind.h"

namespace cursus {

/// A remark beside a field. Nothing that is typed is refused: a doubt is only said.
struct Hint
{
    QString text;
    bool isDoubt = false;
};

/// Says how a date, a list of names or an amount was read, or what looks wrong in a value.
Hint hintFor(const Field &field, const Value &value);

} // namespace cursus
