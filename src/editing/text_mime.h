#pragma once

#include "record/values/rich_text.h"

class QMimeData;
class QTextDocumentFragment;

// Styled text on the clipboard.

namespace cursus {

/// In Cursus's own form, which keeps formulas, and as HTML and text for other programs.
QMimeData *toMimeData(const QTextDocumentFragment &selection);

/// Reads that, or what any other program put there.
LongText longTextIn(const QMimeData &data);

} // namespace cursus
