#pragma once

#include "record/values/rich_text.h"

namespace cursus::bibliography {

// The few HTML tags that CSL-JSON, Crossref and PubMed allow in titles.

/// Only known tags that are closed count, so "p < 0.05" and "vector<int>" stay text.
RichText readInlineHtml(const QString &html);

QString writeInlineHtml(const RichText &text);

} // namespace cursus::bibliography
