#include "layout/pages.h"

namespace cursus {

QString Line::text(Role role) const
{
    QString text;
    const GlyphRun *last = nullptr;
    for (const GlyphRun &run : runs) {
        if (run.node->role != role || run.glyphs.isEmpty())
            continue;
        // Rows that are never parted are one line, in which the text starts again further down.
        const double size = double(run.font.size) / unitsPerPoint;
        if (last && run.glyphs.first().y > last->glyphs.first().y + (0.8 * size))
            text += u' ';
        text += run.text;
        last = &run;
    }
    return text;
}

bool Pages::hasAttachments() const
{
    return !std::ranges::all_of(parts, &QByteArray::isEmpty, &PagesPart::attachment);
}

QSizeF sizeOf(Paper paper)
{
    // Whole points, as QPageSize has them.
    return paper == Paper::A4 ? QSizeF(595, 842) : QSizeF(612, 792);
}

} // namespace cursus
