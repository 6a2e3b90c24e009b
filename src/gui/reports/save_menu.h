#pragma once

#include "gui/transfer/export_flow.h"

namespace cursus {

/// An item for each format that holds no whole profile, which saves a report's excerpt in it.
QMenu *makeSaveMenu(QWidget *dialog, ExportFlow &exports, const Environment &environment,
                    const QString &name, const std::function<Profile()> &excerpt);

} // namespace cursus
