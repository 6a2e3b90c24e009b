#include "compose/composer.h"

#include "base/all_cores.h"
#include "base/plain_text.h"
#include "compose/figures.h"
#include "compose/grant_totals.h"
#include "compose/groups.h"
#include "compose/header_and_closing.h"
#include "compose/item_builder.h"
#include "compose/letter.h"
#include "compose/measuring.h"
#include "compose/nesting.h"
#include "compose/numbering.h"
#include "compose/repeats.h"
#include "compose/section_notes.h"
#include "compose/table_columns.h"
#include "compose/unknown_fields.h"

#include <algorithm>
#include <ranges>

namespace cursus {
namespace {

/// Marks the items whose year is that of the item before. None is marked if an entry without a year
/// follows one with a year, because it would seem to share that year.
void markRepeatedYears(QList<NumberedItem> &items, const QList<ArrangedEntry> &shown)
{
    // A list of years may stand below its entry, where it must be said again.
    constexpr qsizetype longest = 14;
    QList<RichText> years;
    for (const auto &[arranged, numbered] : std::views::zip(shown, items)) {
        const bool hasYears = arranged.arrangement.layout == Section::Layout::YearInMargin;
        years.append(hasYears ? numbered.item->rows.value(0).margin : RichText());
    }
    if (!std::ranges::is_partitioned(years, &RichText::isBlank))
        return;
    for (qsizetype i = 1; i < items.size(); ++i) {
        const bool hasTextBeside = !items[i].item->rows.value(0).line().isBlank();
        items[i].repeatsYear = hasTextBeside && !years[i].isBlank() && years[i] == years[i - 1]
                               && years[i].toString().size() <= longest;
    }
}

bool suitsSidebar(const FilledSection &filled)
{
    const auto isShort = [](const EntryPtr &entry) {
        return entry->kind->isOneOf({KindId::Skill, KindId::Language, KindId::Interest});
    };
    return filled.section.layout == Section::Layout::List && !filled.section.pageBreak
           && !filled.entries.isEmpty() && std::ranges::all_of(filled.entries, isShort);
}

/// A very long run starts a new paragraph, so that a keystroke does not set all of it again.
QList<NumberedItem> inParagraphs(const QList<NumberedItem> &items)
{
    constexpr qsizetype mostInOne = 100;
    QList<NumberedItem> paragraphs;
    for (qsizetype start = 0; start < items.size(); start += mostInOne) {
        RichText text;
        for (const NumberedItem &numbered : items.mid(start, mostInOne)) {
            QList<RichText> parts{numbered.number};
            for (const ItemRow &row : numbered.item->rows) {
                for (const Block &block : row.text)
                    parts.append(block.text);
            }
            parts.append(numbered.item->footer());
            const bool hasStop = !text.isBlank() && text.spans().last().text.endsWith(u'.');
            text = RichText::join({text, RichText::join(parts, " ")},
                                  hasStop ? QString(" ") : QString("; "));
        }
        paragraphs.append({.item = std::make_shared<const Item>(Item{
                               .entry = items[start].item->entry, .rows = {{.text = {{text}}}}})});
    }
    return paragraphs;
}

} // namespace

/// One run over the sections, which gathers the items that the next run may use again.
class Composer::Pass
{
public:
    Pass(const Wording &wording, const Variant &variant, const QMultiHash<EntryId, Composed> &known)
        : m_wording(wording)
        , m_language(variant.language)
        , m_isProse(variant.isProse())
        , m_known(known)
    {
    }

    QList<DocumentSection> compose(const QList<FilledSection> &sections, int level);

    QMultiHash<EntryId, Composed> used;
    Warnings warnings;

private:
    ItemPtr knownItem(const ArrangedEntry &arranged) const;
    QList<NumberedItem> itemsFor(const QList<EntryPtr> &entries, const Section &section);
    QList<DocumentSection> composeOwn(const FilledSection &filled, int level);

    const Wording &m_wording;
    QString m_language;
    bool m_isProse;
    const QMultiHash<EntryId, Composed> &m_known;
};

ItemPtr Composer::Pass::knownItem(const ArrangedEntry &arranged) const
{
    // An entry that two sections show in different ways has two items.
    const auto [begin, end] = m_known.equal_range(arranged.entry->id);
    const auto known = std::find_if(begin, end, [&](const Composed &composed) {
        return isSame(composed.entry, arranged.entry)
               && composed.arrangement == arranged.arrangement;
    });
    return known != end ? known->item : nullptr;
}

QList<NumberedItem> Composer::Pass::itemsFor(const QList<EntryPtr> &entries, const Section &section)
{
    const QList<ArrangedEntry> shown = arrangeEntries(entries, section, m_wording.design);
    QList<NumberedItem> items;
    for (const ArrangedEntry &arranged : shown)
        items.append({{}, knownItem(arranged), arranged.nesting});

    QList<qsizetype> fresh;
    for (qsizetype i = 0; i < items.size(); ++i) {
        if (!items.at(i).item)
            fresh.append(i);
    }
    const QList<ItemPtr> composed = mappedOnAllCores(fresh, [&](qsizetype i) {
        return std::make_shared<const Item>(
            composeItem(*shown.at(i).entry, m_wording, shown.at(i).arrangement));
    });
    for (qsizetype i = 0; i < fresh.size(); ++i)
        items[fresh.at(i)].item = composed[i];
    for (const auto &[arranged, numbered] : std::views::zip(shown, items))
        used.insert(arranged.entry->id, {arranged.entry, arranged.arrangement, numbered.item});
    markRepeatedYears(items, shown);
    items.removeIf([](const NumberedItem &numbered) { return numbered.item->isEmpty(); });
    return items;
}

/// The section's heading with its entries, then one more heading for each group of them.
QList<DocumentSection> Composer::Pass::composeOwn(const FilledSection &filled, int level)
{
    const Section &section = filled.section;
    QList<DocumentSection> parts{
        {section.id, level, m_wording.refined(section.title.trimmed()).toString(),
         section.pageBreak, m_wording.tied(m_wording.refined(withLiveLinks(section.intro)))}};
    int count = 0;
    for (const Group &group : groupEntries(filled.entries, section, m_wording)) {
        const QList<EntryPtr> entries = section.mergeRepeats
                                            ? withRepeatsMerged(group.entries, m_wording.vocabulary)
                                            : group.entries;
        const QList<NumberedItem> items = itemsFor(entries, section);
        count += int(items.size());
        if (group.title.isEmpty())
            parts.first().items = items;
        else if (!items.isEmpty())
            parts.append(
                {.section = section.id, .level = level + 1, .title = group.title, .items = items});
    }
    if (count == 0 && entriesIn(filled.subsections).isEmpty())
        parts.first().intro += asParagraphs({section.emptyText});

    const RichText counts = section.showCounts ? countsOf(filled, m_wording) : RichText();
    parts.first().intro += asParagraphs({counts, legendOf(parts, m_wording)});
    if (section.showTotals)
        parts.first().totals = grantTotalsOf(entriesIn({filled}), m_wording);
    numberItems(parts, filled, m_wording.vocabulary);
    QList<TableColumn> columns = tableColumnsOf(section, parts, m_wording.vocabulary, m_language);
    if (section.columns.isEmpty())
        parts.first().intro +=
            asParagraphs({takeConstantColumns(columns, parts, m_wording.vocabulary)});
    for (DocumentSection &part : parts) {
        part.layout = section.layout;
        part.columns = columns;
        if (section.layout == Section::Layout::Paragraph)
            part.items = inParagraphs(part.items);
    }
    return parts;
}

QList<DocumentSection> Composer::Pass::compose(const QList<FilledSection> &sections, int level)
{
    const Vocabulary &words = m_wording.vocabulary;
    QList<DocumentSection> result;
    QSet<QString> titles;
    for (const FilledSection &filled : sections) {
        // Prose may begin without a heading, and keeps the headings that have no text yet.
        const bool isText = m_isProse && isHeading(filled.section);
        const bool isUntitled = isText && isBlank(filled.section.title);
        QList<DocumentSection> parts =
            composeOwn(filled, level) + compose(filled.subsections, isUntitled ? level : level + 1);
        DocumentSection &head = parts.first();
        const bool isEmpty = parts.size() == 1 && head.items.isEmpty() && head.intro.isEmpty()
                             && filled.section.figures.isEmpty();
        if (isEmpty && (!isText || isUntitled))
            continue;
        if (head.title.isEmpty() && !isText) {
            const QString usual = words.sectionTitle(filled.section.rule.kinds.value(0));
            head.title = titles.contains(usual) ? words.word("further").arg(usual) : usual;
        }
        titles.insert(head.title);
        head.suitsSidebar = level == 1 && parts.size() == 1 && suitsSidebar(filled);
        warnings += unknownFieldsIn(filled, head.title);
        result += parts;
    }
    return result;
}

Wording wordingFor(const Selection &selection, const CitationStyle &style,
                   const EntryDesign &design)
{
    const Variant &variant = selection.variant;
    return {Vocabulary(variant.language, variant.dateFormat),
            style,
            OwnerNames(*selection.person),
            selection.students,
            selection.today,
            variant.maxAuthors,
            variant.fineTypography,
            design,
            Vocabulary(variant.language, DateFormat::Year)};
}

Document Composer::compose(const Selection &selection, const CitationStyle &style,
                           const EntryDesign &design, const EntryNumbers &numbers)
{
    const Variant &variant = selection.variant;
    const Wording wording = wordingFor(selection, style, design);
    if (m_wording != wording)
        m_items.clear();
    m_wording = wording;

    const QString today = todayInWords(selection);
    // Without another CV's numbers, a work that the document itself lists is cited by its own.
    EntryNumbers given = numbers;
    if (given.isEmpty() && !selection.cited.isEmpty())
        given = entryNumbersIn(Pass(wording, variant, m_items).compose(selection.sections, 1));
    Citations citations(selection, given);
    const QList<FilledSection> sections = citations.sections(wording.vocabulary);
    Pass pass(wording, variant, m_items);
    Document document{
        .name = variant.label(),
        .isProse = variant.isProse(),
        .language = variant.language,
        .title = joinFilled(
            {selection.person->fields.text(key::name),
             isBlank(variant.title) ? wording.vocabulary.word("cv") : variant.title.simplified()},
            " – "),
        .pageNumberPattern = wording.vocabulary.word("pageOf"),
        .continuedPattern = wording.vocabulary.word("continued"),
        .contentsTitle = wording.vocabulary.word("contents"),
        .date = selection.today,
        .dateText = today,
        .header = composeHeader(selection, wording),
        .sections = pass.compose(sections, 1),
        .closing = composeClosing(selection, today, wording.vocabulary),
    };
    if (variant.numberedHeadings)
        numberHeadings(document.sections, variant.headingNumbers);
    document.warnings = pass.warnings + citations.warnings();
    citations.numberReferences(document.sections);
    addFigures(document, sections, selection, wording);
    if (variant.isProse())
        frameProse(document, selection, wording);
    document.hasPostscript =
        !document.ending.isEmpty() && Citations::endsWithReferences(document.sections);
    document.lengths = lengthsOf(document, selection);
    m_items = pass.used;
    return document;
}

} // namespace cursus
