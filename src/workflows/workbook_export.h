#pragma once

#include "workflows/output_formats.h"

namespace cursus {

/// What a CV shows as an Excel workbook, with a sheet for each section and kind of entry; or only
/// the one section, if it is named. The entries are untranslated, as an import will read them.
Result<Exported> exportWorkbook(const CvRequest &request, const SectionId &only = {});

} // namespace cursus
