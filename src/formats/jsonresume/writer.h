#pragma once

#include "base/problem.h"
#include "select/selection.h"

namespace cursus::jsonresume {

/// Writes what a CV shows, valid against JSON Resume's schema. What the format has no place for
/// goes under extra keys, which the schema allows and other tools ignore; the warnings name it.
Warned<QByteArray> write(const Selection &selection);

} // namespace cursus::jsonresume
