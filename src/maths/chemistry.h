#pragma once

#include <QString>

namespace cursus::maths {

/// The formula, in plain TeX, that mhchem's `\ce` makes of its argument: counts, charges, isotopes,
/// hydrates, bonds and reactions.
QString texOfChemistry(QStringView notation);

} // namespace cursus::maths
