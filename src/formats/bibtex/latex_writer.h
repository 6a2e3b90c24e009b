#pragma once

#include "record/values/person_name.h"
#include "record/values/rich_text.h"

namespace cursus::bibtex {

/// LaTeX that prints the text as it is. Letters outside ASCII stay themselves, except in names.
QString toLatex(const RichText &text);

/// With braces around the words whose capitals no BibTeX style may lower.
QString titleToLatex(const RichText &title);

/// "van der Pell, Jr., Teo and {Moss and Fern Group} and others"
QString namesToLatex(const Names &names);

} // namespace cursus::bibtex
