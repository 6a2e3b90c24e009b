#include "gui/import/review_edits.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "editing/window_language.h"
#include "formats/building/entry_builder.h"
#include "reading/text/remainder.h"
#include "record/kind_change.h"

namespace cursus {

namespace {

void replaceWith(OpenProfile &open, qsizetype count, QList<Entry> entries, const QString &stepName)
{
    Profile after = open.profile();
    const qsizetype index = after.indexOf(open.place().entry);
    after.entries.remove(index, count);
    for (qsizetype i = 0; i < entries.size(); ++i) {
        while (after.indexOf(entries[i].id) >= 0)
            entries[i].id = EntryId::derived({entries[i].id.toString()});
        after.entries.insert(index + i, share(entries[i]));
    }
    open.apply({stepName, after, {.entry = entries.first().id}});
}

RichText without(const RichText &whole, const QString &words)
{
    const QString plain = whole.toString();
    const qsizetype at = plain.indexOf(words);
    if (at < 0)
        return whole;
    return RichText::join({reading::bare(reading::sliced(whole, 0, at)),
                           reading::bare(reading::sliced(whole, at + words.size(), plain.size()))},
                          ", ");
}

Value without(const Value &value, const QString &words)
{
    if (const auto *line = std::get_if<QString>(&value))
        return without(RichText(*line), words).toString();
    if (const auto *title = std::get_if<RichText>(&value))
        return without(*title, words);
    if (!std::holds_alternative<LongText>(value))
        return value;
    // A sentence that only mentions the words stays whole.
    LongText blocks = std::get<LongText>(value);
    for (Block &block : blocks) {
        if (!block.isBullet() && block.text.toString().size() < 4 * words.size())
            block.text = without(block.text, words);
    }
    blocks.removeIf([](const Block &block) { return block.text.isBlank(); });
    return blocks;
}

} // namespace

void readAs(OpenProfile &open, const reading::Draft &draft, const Kind &kind)
{
    const Entry entry = *open.profile().entry(open.place().entry);
    replaceWith(open, 1,
                {entry.edited.isValid() ? withKind(entry, kind)
                                        : draft.reread(entry, reading::extentOf(entry), kind)},
                Tr::tr("Change Kind to %1").arg(kind.label.translated()));
}

void splitEntry(OpenProfile &open, const reading::Draft &draft, qsizetype position)
{
    const Entry entry = *open.profile().entry(open.place().entry);
    const reading::Extent extent = reading::extentOf(entry);
    replaceWith(open, 1,
                {draft.reread(entry, {extent.from, position}, *entry.kind),
                 draft.reread(entry, {position, extent.to}, *entry.kind)},
                Tr::tr("Split Entry"));
}

void joinWithNext(OpenProfile &open, const reading::Draft &draft)
{
    const qsizetype index = open.profile().indexOf(open.place().entry);
    const Entry entry = *open.profile().entries.at(index);
    const reading::Extent both{reading::extentOf(entry).from,
                               reading::extentOf(*open.profile().entries.at(index + 1)).to};
    replaceWith(open, 2, {draft.reread(entry, both, *entry.kind)}, Tr::tr("Join Entries"));
}

void sendToField(OpenProfile &open, const QString &words, const Field &field)
{
    Entry entry = *open.profile().entry(open.place().entry);
    for (const QString &key : entry.fields.values().keys()) {
        if (entry.kind->field(key)->group != Field::Group::Private && key != key::category)
            entry.fields.set(key, without(entry.fields.value(key), words.simplified()));
    }

    // Lists grow; a field with one value gives it up.
    static const QList<ValueType> lists{ValueType::LongText, ValueType::Words, ValueType::Links,
                                        ValueType::Contacts, ValueType::Names};
    const QString displaced =
        lists.contains(field.type) ? QString() : shownText(field, entry.fields.value(field.key));
    if (!lists.contains(field.type))
        entry.fields.remove(field.key);
    EntryBuilder builder(*entry.kind, entry.fields);
    builder.add(field.key, words.trimmed());
    if (field.type != ValueType::Choice && field.type != ValueType::Dates
        && !matchForm(words).contains(matchForm(displaced)))
        builder.add(entry.kind->field(key::text) ? key::text : key::notes, displaced);
    entry.fields = builder.fields();
    entry.edited = open.now();
    deriveBulletIds(entry);

    Profile after = open.profile();
    after.replace(entry);
    open.apply({Tr::tr("Edit %1").arg(field.label.translated()),
                after,
                {.entry = entry.id, .field = field.key}});
}

} // namespace cursus
