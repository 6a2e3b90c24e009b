#pragma once

#include "core/record/variant.h"

#include <QDate>

namespace cursus {

/// What a job takes from the machine that it runs on.
struct Environment
{
    QDate today;
    /// For a CV that names no paper.
    Paper paper = Paper::A4;
    QString libraryPath;

    /// Reads the clock or SOURCE_DATE_EPOCH, the locale, and CURSUS_LIBRARY or the data folder.
    static Environment ofThisProcess();
};

} // namespace cursus
