#pragma once

#include "reading/latex/project.h"
#include "reading/text/line.h"

namespace cursus::reading {

/// The text of a LaTeX document, with the records that it cites. It warns of each file that the
/// document takes in and the project lacks.
Result<Warned<Lines>> linesFromLatex(const QString &source, const LatexProject &project);

} // namespace cursus::reading
