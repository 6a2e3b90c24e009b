#include "compose/document.h"

#include "base/plain_text.h"

#include <algorithm>

namespace cursus {

RichText runOn(const RichText &first, const RichText &second)
{
    const QString text = first.toString().trimmed();
    return RichText::join(
        {first, second}, text.endsWith(u'?') || text.endsWith(u'!') ? QString(" ") : QString(", "));
}

RichText withoutBold(const RichText &text)
{
    return text.restyled([](Span &span) { span.bold = false; });
}

RichText ItemRow::runningLine() const
{
    return RichText::join({margin, line()},
                          style == Style::Labelled ? QString(": ") : QString(" · "));
}

RichText Item::footer() const
{
    return RichText::join(
        QList<RichText>{RichText(joinFilled(keywords, ", ")).emphasised()} + links, " · ");
}

bool Item::has(ItemRow::Style style) const
{
    return std::ranges::contains(rows, style, &ItemRow::style);
}

bool Item::isOneLiner() const
{
    return rows.size() == 1 && (has(ItemRow::Style::Labelled) || has(ItemRow::Style::Line))
           && links.isEmpty();
}

bool Item::isEmpty() const
{
    return rows.isEmpty() && std::ranges::all_of(cells, &LongText::isEmpty) && footer().isBlank();
}

QList<Passage> DocumentSection::passages() const
{
    QList<Passage> all;
    qsizetype start = 0;
    for (const DocumentFigure &figure : figures) {
        all.append({intro.mid(start, figure.place - start), figure});
        start = figure.place;
    }
    all.append({intro.mid(start)});
    return all;
}

int DocumentSection::itemsAcross() const
{
    if (layout == Section::Layout::ThreeColumns)
        return 3;
    return layout == Section::Layout::TwoColumns ? 2 : 1;
}

QList<LongText> DocumentSection::cellsOf(const NumberedItem &numbered) const
{
    QList<LongText> cells;
    for (const TableColumn &column : columns)
        cells.append(numbered.item->cells.value(column.cell));
    if (!numbered.number.isEmpty() && !cells.isEmpty()) {
        LongText &first = cells.first();
        first.resize(std::max<qsizetype>(first.size(), 1));
        first.first().text = RichText::join({numbered.number, first.first().text}, " ");
    }
    return cells;
}

QList<RichText> DocumentHeader::contactTexts() const
{
    QList<RichText> texts;
    for (const HeaderContact &contact : contacts)
        texts.append(contact.text);
    return texts;
}

QList<DocumentSection> Document::sectionsBeforeEnding() const
{
    return sections.mid(0, sections.size() - (hasPostscript ? 1 : 0));
}

QList<DocumentSection> Document::sectionsAfterEnding() const
{
    return sections.mid(sectionsBeforeEnding().size());
}

Document startOf(Document document)
{
    // The smallest type that a theme may have gives 128 lines.
    qsizetype room = 150;
    for (DocumentSection &section : document.sections) {
        if (section.suitsSidebar)
            continue;
        section.items = section.items.mid(0, room * section.itemsAcross());
        room -= section.items.size() / section.itemsAcross();
    }
    return document;
}

} // namespace cursus
