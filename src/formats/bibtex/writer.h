#pragma once

#include "record/entry.h"

namespace cursus::bibtex {

/// BibTeX in UTF-8, with the classic types and fields wherever they suffice. It compiles
/// with classic BibTeX and pdfLaTeX.
QByteArray write(const QList<EntryPtr> &publications);

} // namespace cursus::bibtex
