#pragma once

#include <QString>

// What lets an exported file compile with pdfLaTeX in a document that loads no package.

namespace cursus::bibtex {

/// A `@preamble` with a stand-in for each command and character of the entries that needs a
/// package. Each gives way to the real thing. Empty if none is needed.
QString preambleFor(const QString &entries);

/// Whether this is a stand-in that preambleFor() writes.
bool isFallback(const QString &command, QStringView body);

/// "\\'{E}" for "É". Null for a character that LaTeX's accents and letters cannot make.
QString asciiLatexFor(const QString &character);

} // namespace cursus::bibtex
