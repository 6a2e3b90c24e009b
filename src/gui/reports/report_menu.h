#pragma once

#include "gui/transfer/export_flow.h"

namespace cursus {

/// The menu that opens each report on the profile in front.
QMenu *makeReportMenu(Workspace &workspace, ExportFlow &exports, const Environment &environment,
                      QWidget *window);

} // namespace cursus
