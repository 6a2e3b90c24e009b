#pragma once

#include "layout/heading_layout.h"
#include "layout/prose_layout.h"

#include <span>

namespace cursus {

/// Lays out sections in one theme and one column. It keeps the lines of each item from one round
/// to the next, so a keystroke shapes one entry again. Many new items are shaped on all cores.
class SectionLayout
{
public:
    SectionLayout(const Theme &theme, const QString &language, const Column &column);

    const Shaper &shaper() const { return m_shaper; }
    const Column &column() const { return m_columns.page; }

    /// The sections, and the blocks of a letter around them.
    Flow layOut(const Document &document, PictureCache &pictures);

private:
    struct LaidOut
    {
        /// Held, so that no other item takes the address.
        ItemPtr item;
        ItemColumns columns;
        Flow flow;
        /// The first line with `number` before it.
        QString number;
        Line numbered;
    };

    struct Label
    {
        double width = 0;
        QList<Line> lines;
    };

    static const LaidOut *find(const QMultiHash<const Item *, LaidOut> &known, const ItemPtr &item,
                               const ItemColumns &columns);

    void shapeNumbers(const QList<DocumentSection> &sections);
    double widestNumber(std::span<const DocumentSection> sections) const;
    QList<ItemColumns> columnsFor(const QList<DocumentSection> &sections) const;
    ItemColumns columnsFor(std::span<const DocumentSection> groups) const;
    double widestMargin(std::span<const DocumentSection> groups) const;
    ItemColumns columnsFor(const NumberedItem &item, ItemColumns columns) const;
    void shapeItems(const QList<DocumentSection> &sections, const QList<ItemColumns> &columns);

    Flow framed(Flow text, const Document &document, PictureCache &pictures) const;
    Flow body(const DocumentSection &section, const QString &title, Flow flow,
              const ItemColumns &columns, const QString &continuedPattern) const;
    Flow items(const DocumentSection &section, const ItemColumns &columns,
               const QString &continuedPattern) const;
    Flow item(const NumberedItem &numbered, const ItemColumns &common) const;
    Line withNumber(Line line, const QString &number, const ItemColumns &columns) const;

    Shaper m_shaper;
    PageColumns m_columns;
    ProseLayout m_prose;
    /// An item that two sections show in different columns is here twice.
    QMultiHash<const Item *, LaidOut> m_items;
    QHash<QString, Label> m_numbers;
};

} // namespace cursus
