#pragma once

#include "record/values/rich_text.h"

namespace cursus::bibliography {

// The few HTML tags that CSL-JSON, Crossref and PubMed allow in titles.

/// Only known tags that are closed count, so "p < 0.05" and "vector<int>" stay text. MathML
/// becomes a formula.
RichText readInlineHtml(const QString &html);

/// Also reads the TeX between dollar signs.
RichText readTitle(const QString &html);

/// A formula is written as its plain form.
QString writeInlineHtml(const RichText &text);

} // namespace cursus::bibliography
