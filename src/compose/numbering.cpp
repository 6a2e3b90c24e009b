#include "compose/numbering.h"

#include "base/plain_text.h"
#include "record/publication/standing.h"

namespace cursus {

namespace {

/// The letters that academics use in any language, and otherwise the type's initial.
QString letterOf(const Entry &entry, const Vocabulary &words)
{
    static const QHash<QString, QString> usual{
        {"article", "J"},      {"conference", "C"},    {"workshop", "W"}, {"poster", "PO"},
        {"book", "B"},         {"edited-volume", "E"}, {"chapter", "BC"}, {"review", "R"},
        {"translation", "TL"}, {"preprint", "P"},      {"thesis", "T"},   {"report", "TR"},
        {"dataset", "D"},      {"software", "S"},      {"", "O"}};
    const QString type = entry.fields.text(key::type).trimmed();
    if (standingOf(entry.fields) == Standing::Unaccepted && type != "preprint")
        return "M";
    return usual.value(type, words.word(type).left(1).toUpper());
}

QString headingNumberOf(int count, qsizetype level, HeadingNumbers form)
{
    constexpr int letters = 26;
    if (form == HeadingNumbers::Roman && level == 0)
        return romanNumeral(count);
    const qsizetype letteredLevel = form == HeadingNumbers::Roman ? 1 : 0;
    const bool isLetter =
        form != HeadingNumbers::Decimal && level == letteredLevel && count <= letters;
    return isLetter ? QString(QChar(u'A' + count - 1)) : QString::number(count);
}

} // namespace

void numberItems(QList<DocumentSection> &groups, const FilledSection &filled,
                 const Vocabulary &words)
{
    using enum Section::Numbering;
    const Section::Numbering numbering = filled.section.numbering;
    if (numbering == None)
        return;

    QHash<EntryId, QString> letters;
    if (numbering == UpByType || numbering == DownByType) {
        for (const EntryPtr &entry : filled.entries)
            letters.insert(entry->id, letterOf(*entry, words));
    }
    QList<NumberedItem *> items;
    for (DocumentSection &group : groups) {
        for (NumberedItem &item : group.items)
            items.append(&item);
    }
    if (numbering == Down || numbering == DownByType)
        std::ranges::reverse(items);
    QHash<QString, int> counts;
    for (NumberedItem *item : std::as_const(items)) {
        const QString letter = letters.value(item->item->entry);
        const int count = ++counts[letter];
        item->number = u'[' + filled.section.numberPrefix + letter + QString::number(count) + u']';
    }
}

QHash<SectionId, QHash<EntryId, QString>> numbersIn(const QList<DocumentSection> &sections)
{
    QHash<SectionId, QHash<EntryId, QString>> numbers;
    for (const DocumentSection &section : sections) {
        QHash<EntryId, QString> &own = numbers[section.section];
        for (const NumberedItem &numbered : section.items) {
            if (!numbered.number.isEmpty())
                own.insert(numbered.item->entry, numbered.number);
        }
    }
    return numbers;
}

void numberHeadings(QList<DocumentSection> &sections, HeadingNumbers form)
{
    QList<int> counts;
    for (DocumentSection &section : sections) {
        if (section.title.isEmpty())
            continue;
        counts.resize(section.level);
        ++counts.last();
        QStringList parts;
        for (qsizetype level = 0; level < counts.size(); ++level)
            parts.append(headingNumberOf(counts[level], level, form));
        section.title = parts.join(u'.') + ". " + section.title;
    }
}

} // namespace cursus
