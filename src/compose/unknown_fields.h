#pragma once

#include "base/problem.h"
#include "select/filled_section.h"

namespace cursus {

/// Names each field in the section's settings that neither its kinds nor its entries have.
Warnings unknownFieldsIn(const FilledSection &filled, const QString &title);

} // namespace cursus
