#pragma once

#include <QSizeF>

// The measures that are the same on Cursus's own pages and in a Word file.

namespace cursus::proportion {

// Multiples of the theme's size. A picture is scaled to fit its box.
constexpr QSizeF photoBox(8, 9);
constexpr double gapBesidePhoto = 1.5;
constexpr QSizeF signatureBox(14, 4);
constexpr QSizeF letterSignatureBox(12, 3.2);
/// The indent of the further lines of a reference that has no number.
constexpr double referenceHang = 1.15;

// Shares of the text's width.
/// Where a letter's blocks in the right half begin.
constexpr double rightHalf = 0.55;
/// A date or a place that is wider stands below its line, and not at the right.
constexpr double widestAside = 0.4;
constexpr double widestMargin = 0.3;

/// In points. A page must hold a figure together with its caption.
constexpr double tallestFigure = 480;

} // namespace cursus::proportion
