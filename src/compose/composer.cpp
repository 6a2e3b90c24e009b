#include "compose/composer.h"

#include "base/plain_text.h"
#include "compose/entry_items.h"
#include "compose/grant_totals.h"
#include "compose/groups.h"
#include "compose/numbering.h"
#include "compose/repeats.h"
#include "compose/section_notes.h"

#include <algorithm>

#include <QtConcurrentMap>

namespace cursus {
namespace {

DocumentHeader composeHeader(const Selection &selection, const Wording &wording)
{
    const Phrases person(*selection.person, wording);
    DocumentHeader header{
        .title = selection.variant.title.simplified(),
        .name = joinFilled({joinFilled({person.plain(key::prefix), person.plain(key::name)}, " "),
                            person.plain(key::postNominals)},
                           ", "),
        .headline = person[key::headline],
        .details = person.details(key::details) + person.details(key::ownFields),
        .summary =
            person.longText(key::summary) + asParagraphs({person[key::availability].emphasised()}),
        .photo = selection.photo,
        .photoDescription =
            wording.vocabulary.labelled(wording.vocabulary.word("photo"), person[key::name])
                .toString(),
    };
    for (const Contact::Type type :
         {Contact::Type::Email, Contact::Type::Phone, Contact::Type::Address}) {
        for (const RichText &text : person.contacts(type))
            header.contacts.append({HeaderContact::Type(type), text});
    }
    for (const RichText &text : person.links())
        header.contacts.append({HeaderContact::Type::Link, text});
    for (const Block &line : person.longText(key::affiliations))
        header.affiliations.append(line.text);
    return header;
}

QString todayInWords(const Selection &selection)
{
    const QDate day = selection.today;
    const auto today = PartialDate::fromParts(day.year(), day.month(), day.day());
    return today ? Vocabulary(selection.variant.language, DateFormat::Day).format(*today)
                 : QString();
}

DocumentClosing composeClosing(const Selection &selection, const QString &today,
                               const Vocabulary &words)
{
    const Closing &closing = selection.variant.closing;
    return {joinFilled({closing.place, closing.dated ? today : QString()}, ", "),
            selection.signature, words.word("signature")};
}

/// Blanks the heads of the columns that would be empty.
QStringList columnsInUse(QStringList titles, const QList<NumberedItem> &items)
{
    QStringList used(titles.size());
    for (const NumberedItem &numbered : items) {
        const QList<LongText> cells = numbered.cells();
        for (qsizetype i = 0; i < titles.size(); ++i) {
            if (!cells[i].isEmpty())
                used[i] = titles[i];
        }
    }
    return used;
}

} // namespace

/// One run over the sections, which gathers the items that the next run may use again.
class Composer::Pass
{
public:
    Pass(const Wording &wording, const QMultiHash<EntryId, Composed> &known)
        : m_wording(wording)
        , m_known(known)
    {
    }

    QList<DocumentSection> compose(const QList<FilledSection> &sections, int level);

    QMultiHash<EntryId, Composed> used;

private:
    ItemPtr knownItem(const EntryPtr &entry) const;
    QList<NumberedItem> itemsFor(const QList<EntryPtr> &entries, const Section &section);
    QList<DocumentSection> composeOwn(const FilledSection &filled, int level);

    const Wording &m_wording;
    const QMultiHash<EntryId, Composed> &m_known;
};

ItemPtr Composer::Pass::knownItem(const EntryPtr &entry) const
{
    // An entry that two sections show with different fields has two items.
    const auto [begin, end] = m_known.equal_range(entry->id);
    const auto known = std::find_if(
        begin, end, [&](const Composed &composed) { return isSame(composed.entry, entry); });
    return known != end ? known->item : nullptr;
}

QList<NumberedItem> Composer::Pass::itemsFor(const QList<EntryPtr> &entries, const Section &section)
{
    const bool nests =
        section.layout == Section::Layout::List && section.numbering == Section::Numbering::None;
    using enum NumberedItem::Nesting;
    QList<EntryPtr> shown;
    QList<NumberedItem> items;
    const auto add = [&](const EntryPtr &entry, NumberedItem::Nesting nesting) {
        shown.append(entry);
        items.append({{}, knownItem(entry), nesting});
    };
    for (const Employment &employment :
         nests ? groupByEmployer(entries) : QList<Employment>{{nullptr, entries}}) {
        if (employment.employer)
            add(employment.employer, Head);
        for (const EntryPtr &entry : employment.entries)
            add(entry, employment.employer ? Member : None);
    }

    QList<qsizetype> fresh;
    for (qsizetype i = 0; i < items.size(); ++i) {
        if (!items.at(i).item)
            fresh.append(i);
    }
    const QList<ItemPtr> composed = QtConcurrent::blockingMapped(fresh, [&](qsizetype i) {
        return std::make_shared<const Item>(composeItem(*shown.at(i), m_wording));
    });
    for (qsizetype i = 0; i < fresh.size(); ++i)
        items[fresh.at(i)].item = composed[i];
    for (qsizetype i = 0; i < items.size(); ++i)
        used.insert(shown.at(i)->id, {shown.at(i), items.at(i).item});
    items.removeIf([](const NumberedItem &numbered) { return numbered.item->isEmpty(); });
    return items;
}

/// The section's heading with its entries, then one more heading for each group of them.
QList<DocumentSection> Composer::Pass::composeOwn(const FilledSection &filled, int level)
{
    const Section &section = filled.section;
    QList<DocumentSection> parts{{section.id, level, section.title.trimmed(), section.pageBreak,
                                  withLiveLinks(section.intro)}};
    int count = 0;
    for (const Group &group : groupEntries(filled.entries, section, m_wording)) {
        const QList<NumberedItem> items =
            itemsFor(section.mergeRepeats ? withRepeatsMerged(group.entries, m_wording.vocabulary)
                                          : group.entries,
                     section);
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
    parts.first().intro += asParagraphs({counts, legendOf(parts, m_wording.vocabulary)});
    if (section.showTotals)
        parts.first().intro += grantTotalsOf(entriesIn({filled}), m_wording);
    numberItems(parts, filled, m_wording.vocabulary);
    for (DocumentSection &part : parts) {
        part.layout = section.layout;
        if (section.layout == Section::Layout::Table)
            part.columns = columnsInUse(
                m_wording.vocabulary.columnTitles(section.rule.kinds.value(0)), part.items);
    }
    return parts;
}

QList<DocumentSection> Composer::Pass::compose(const QList<FilledSection> &sections, int level)
{
    const Vocabulary &words = m_wording.vocabulary;
    QList<DocumentSection> result;
    QSet<QString> titles;
    for (const FilledSection &filled : sections) {
        QList<DocumentSection> parts =
            composeOwn(filled, level) + compose(filled.subsections, level + 1);
        DocumentSection &head = parts.first();
        if (parts.size() == 1 && head.items.isEmpty() && head.intro.isEmpty())
            continue;
        if (head.title.isEmpty()) {
            const QString usual = words.sectionTitle(filled.section.rule.kinds.value(0));
            head.title = titles.contains(usual) ? words.word("further").arg(usual) : usual;
        }
        titles.insert(head.title);
        result += parts;
    }
    return result;
}

Wording wordingFor(const Selection &selection, const CitationStyle &style)
{
    const Variant &variant = selection.variant;
    return {Vocabulary(variant.language, variant.dateFormat),
            style,
            OwnerNames(*selection.person),
            selection.students,
            selection.today,
            variant.maxAuthors};
}

Document Composer::compose(const Selection &selection, const CitationStyle &style)
{
    const Variant &variant = selection.variant;
    const Wording wording = wordingFor(selection, style);
    if (m_wording != wording)
        m_items.clear();
    m_wording = wording;

    const QString today = todayInWords(selection);
    Pass pass(wording, m_items);
    Document document{
        .language = variant.language,
        .title = joinFilled(
            {selection.person->fields.text(key::name),
             isBlank(variant.title) ? wording.vocabulary.word("cv") : variant.title.simplified()},
            " – "),
        .pageNumberPattern = wording.vocabulary.word("pageOf"),
        .contentsTitle = wording.vocabulary.word("contents"),
        .date = selection.today,
        .dateText = today,
        .header = composeHeader(selection, wording),
        .sections = pass.compose(selection.sections, 1),
        .closing = composeClosing(selection, today, wording.vocabulary),
    };
    if (variant.numberedHeadings)
        numberHeadings(document.sections);
    m_items = pass.used;
    return document;
}

} // namespace cursus
