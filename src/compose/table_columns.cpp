#include "compose/table_columns.h"

#include "base/catalogues.h"
#include "base/plain_text.h"
#include "compose/arrangement.h"
#include "compose/entry_layouts.h"

#include <QRegularExpression>

namespace cursus {
namespace {

QString columnHeadOf(const PlacedField &column, const Kind &kind, const Vocabulary &words,
                     const QString &language)
{
    if (!isBlank(column.label))
        return column.label.simplified();
    if (QString usual = words.columnTitle(kind.key, column.field); !usual.isEmpty())
        return usual;
    const Field *field = kind.field(column.field);
    return field ? field->label.in(bestLanguage({language})) : column.field;
}

/// Keeps the longest few texts, because the one with the most characters need not be the widest.
class LongestTexts
{
public:
    bool takes(qsizetype length) const
    {
        return m_texts.size() < most || length > m_texts.firstKey();
    }

    void add(qsizetype length, const RichText &text)
    {
        if (!takes(length) || m_texts.contains(length, text))
            return;
        m_texts.insert(length, text);
        if (m_texts.size() > most)
            m_texts.erase(m_texts.cbegin());
    }

    QList<RichText> texts() const { return m_texts.values(); }

private:
    static constexpr qsizetype most = 4;
    QMultiMap<qsizetype, RichText> m_texts;
};

} // namespace

bool measureColumn(TableColumn &column, const QList<DocumentSection> &groups)
{
    static const QRegularExpression figure(R"(^[\d.,/%\s]+$)");
    LongestTexts lines;
    LongestTexts words;
    bool areFigures = true;
    qsizetype count = 0;
    for (const DocumentSection &group : groups) {
        for (const NumberedItem &numbered : group.items) {
            ++count;
            for (const Block &block : numbered.item->cells.value(column.cell)) {
                const QString text = block.text.toString();
                column.meanLength += double(text.size());
                areFigures = areFigures && text.contains(figure);
                lines.add(text.size(), block.text);
                for (const QStringView word : QStringView(text).tokenize(u' ')) {
                    if (words.takes(word.size()))
                        words.add(word.size(), word.toString());
                }
            }
        }
    }
    column.meanLength /= double(std::max<qsizetype>(count, 1));
    column.longestLines = lines.texts();
    column.longestWords = words.texts();
    return areFigures;
}

QList<TableColumn> tableColumnsOf(const Section &section, const QList<DocumentSection> &groups,
                                  const Vocabulary &words, const QString &language)
{
    const Kind &kind = mainKindOf(section);
    const Arrangement arrangement = arrangementOf(kind, section, {});
    QList<TableColumn> columns;
    for (qsizetype i = 0; i < arrangement.columns.size(); ++i) {
        const PlacedField &placed = arrangement.columns[i];
        TableColumn column{columnHeadOf(placed, kind, words, language), i};
        const bool areFigures = measureColumn(column, groups);
        const Field *field = kind.field(placed.field);
        if (placed.field == key::dates || placed.field == computed::year)
            column.isFlushRight = i > 0 && i + 1 == arrangement.columns.size();
        else
            column.isFlushRight = areFigures || (field && field->type == ValueType::Money);
        if (!arrangement.hasUsualColumns || !column.longestLines.isEmpty())
            columns.append(column);
    }
    return columns;
}

RichText takeConstantColumns(QList<TableColumn> &columns, const QList<DocumentSection> &groups,
                             const Vocabulary &words)
{
    constexpr qsizetype fewestRows = 3;
    if (columns.isEmpty())
        return {};
    QList<NumberedItem> items;
    for (const DocumentSection &group : groups)
        items += group.items;
    if (items.size() < fewestRows)
        return {};
    QList<RichText> facts;
    // The first column always stays.
    for (qsizetype i = columns.size() - 1; i > 0; --i) {
        const qsizetype cell = columns[i].cell;
        const LongText first = items.first().item->cells.value(cell);
        const auto agrees = [&](const NumberedItem &numbered) {
            return numbered.item->cells.value(cell) == first;
        };
        if (first.size() == 1 && !columns[i].isFlushRight && std::ranges::all_of(items, agrees))
            facts.prepend(words.labelled(columns.takeAt(i).head, first.first().text));
    }
    return RichText::join(facts, " · ");
}

} // namespace cursus
