#include "layout/themed_rows.h"

namespace cursus {

bool standsInMargin(const ItemRow &row, const Theme &theme)
{
    return !row.margin.isBlank()
           && (row.style != ItemRow::Style::Labelled || theme.dates != Theme::DatePlace::Inline);
}

QList<ItemRow> withThemesSubtitles(const QList<ItemRow> &rows, const Theme &theme)
{
    QList<ItemRow> result;
    for (ItemRow row : rows) {
        if (row.style != ItemRow::Style::Subtitle) {
            result.append(row);
            continue;
        }
        const RichText text = theme.subtitleItalic ? row.line().emphasised() : row.line();
        if (theme.entryHead == Theme::EntryHead::Inline && !result.isEmpty()) {
            result.last().text = {{runOn(result.last().line(), runOn(text, row.right))}};
            continue;
        }
        const RichText place = theme.subtitleItalic ? row.right.emphasised() : row.right;
        const bool isApart = theme.dates == Theme::DatePlace::Right;
        row.text = {{isApart ? text : runOn(text, place)}};
        row.right = isApart ? place : RichText();
        result.append(row);
    }
    return result;
}

ItemRow withThemesColumns(ItemRow row, const Theme &theme, bool hasMargin)
{
    const bool isLeft = theme.dates == Theme::DatePlace::Left && hasMargin;
    if (!row.margin.isBlank() && !(hasMargin && standsInMargin(row, theme))) {
        row.text = {{row.runningLine()}};
        row.margin = {};
    }
    if (isLeft && row.style == ItemRow::Style::Labelled)
        row.margin = withoutBold(row.margin);
    if (row.isDated && isLeft && row.margin.isBlank())
        std::swap(row.margin, row.right);
    else if (row.isDated && theme.dates == Theme::DatePlace::Inline)
        row.text = {{RichText::join({row.line(), std::exchange(row.right, {})}, " | ")}};
    return row;
}

void moveFooterIntoReference(ItemRow &row, RichText &footer)
{
    if (row.style != ItemRow::Style::Reference)
        return;
    row.text = {{RichText::join({row.line(), footer}, " ")}};
    footer = {};
}

double spacingFor(const DocumentSection &section, const Theme &theme)
{
    const auto isOneLiner = [](const NumberedItem &numbered) {
        return numbered.item->isOneLiner();
    };
    const auto isBlock = [](const NumberedItem &numbered) {
        return numbered.item->has(ItemRow::Style::Title);
    };
    if (section.isTable() || std::ranges::all_of(section.items, isOneLiner))
        return theme.lineEntrySpacing;
    const bool hasBlocks = std::ranges::any_of(section.items, isBlock);
    return hasBlocks ? theme.entrySpacing : (theme.lineEntrySpacing + theme.entrySpacing) / 2;
}

double spacingAbove(const NumberedItem &numbered, double spacing)
{
    const double closeness = numbered.item->rows.size() > 1 ? 0.7 : 0.4;
    return numbered.nesting == NumberedItem::Nesting::Member ? spacing * closeness : spacing;
}

} // namespace cursus
