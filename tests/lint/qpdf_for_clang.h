#pragma once

// In C++23, Clang cannot read qpdf 12.2's headers unless this private type is complete. The linter
// and the fuzz targets, which use Clang, include this file first.

namespace qpdf::pl {

struct Link
{
};

} // namespace qpdf::pl
