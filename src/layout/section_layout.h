#pragma once

#include "layout/item_layout.h"

#include <span>

namespace cursus {

/// Lays out sections in one theme and one column. It keeps the lines of each item from one round
/// to the next, so a keystroke shapes one entry again.
class SectionLayout
{
public:
    SectionLayout(const Theme &theme, const Column &column);

    const Shaper &shaper() const { return m_shaper; }
    const Column &column() const { return m_column; }

    Flow layOut(const QList<DocumentSection> &sections);

private:
    struct LaidOut
    {
        /// Held, so that no other item takes the address.
        ItemPtr item;
        ItemColumns columns;
        Flow flow;
    };

    struct Label
    {
        double width = 0;
        QList<Line> lines;
    };

    Flow heading(const DocumentSection &section) const;
    Flow items(const DocumentSection &section, double numberWidth);
    const Label &numberLabel(const QString &number);
    double widestNumber(std::span<const DocumentSection> sections);

    Shaper m_shaper;
    Column m_column;
    QHash<const Item *, LaidOut> m_items;
    QHash<const Item *, LaidOut> m_earlierItems;
    QHash<QString, Label> m_numbers;
};

} // namespace cursus
