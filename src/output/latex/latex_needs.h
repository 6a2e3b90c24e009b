#pragma once

#include <QString>

namespace cursus {

/// What a file needs for its characters.
struct LatexNeeds
{
    /// They let pdfLaTeX set the Greek letters and the signs that the file has.
    QString declarations;
    /// It has others, which pdfLaTeX cannot set.
    bool needsLua = false;
    bool hasRightToLeft = false;
    bool hasEastAsian = false;
};

LatexNeeds needsOf(const QString &latex);

} // namespace cursus
