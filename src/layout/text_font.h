#pragma once

#include <QFont>
#include <QTextCharFormat>

namespace cursus {

/// All that decides the font of a span.
struct FontChoice
{
    QString family;
    /// In units.
    int size = 0;
    bool bold = false;
    bool italic = false;
    bool tabularFigures = false;
    bool oldStyleFigures = false;
    bool smallCaps = false;

    bool operator==(const FontChoice &) const = default;
};

struct TextFont
{
    QFont font;
    /// Sets the font, and nothing else.
    QTextCharFormat format;
};

/// Each thread keeps its own, because Qt looks up the engine of every QFont that is made anew.
TextFont textFontFor(const FontChoice &choice);

} // namespace cursus
