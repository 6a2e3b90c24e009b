#pragma once

#include "compose/document.h"
#include "compose/home_entries.h"
#include "layout/theme.h"

namespace cursus::web {

/// The user's choices for a home page.
struct HomeSetup
{
    /// Column or Bar.
    WebDesign design = WebDesign::Column;
    /// The address behind "Download CV". Empty for no such button.
    QString download;
};

/// A researcher's home page as one self-contained file, which needs no script.
QByteArray writeHomePage(const Document &document, const HomeEntries &home, const Theme &theme,
                         const HomeSetup &setup);

} // namespace cursus::web
