#pragma once

#include "lookup/services.h"
#include "record/variant.h"

#include <QDate>

namespace cursus {

/// What a job takes from the machine that it runs on.
struct Environment
{
    QDate today;
    /// For a CV that names no paper.
    Paper paper = Paper::A4;
    QString libraryPath;
    LookupServices services;
    /// Of the window or the messages, which the front end has chosen. It is not that of any CV.
    QString language = "en";
    /// The checks look for typing errors too.
    bool checksSpelling = false;

    /// Reads the clock or SOURCE_DATE_EPOCH, the locale, the data folder and the CURSUS_ variables.
    static Environment ofThisProcess();
};

} // namespace cursus
