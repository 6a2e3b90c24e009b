#include "gui/review/review_edits.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "editing/window_language.h"
#include "formats/building/entry_builder.h"
#include "reading/text/remainder.h"
#include "record/kind_change.h"

namespace cursus {

namespace {

/// The entry without its flag, and with the private fields that it had before.
Entry settled(Entry entry, const Entry &before)
{
    for (const Field &field : entry.kind->fields) {
        if (field.group == Field::Group::Private)
            entry.fields.set(field.key, before.fields.value(field.key));
    }
    entry.fields.remove(key::needsReview);
    deriveBulletIds(entry);
    return entry;
}

/// Replaces `count` entries from `index` on. A new entry whose id is taken gets another.
void replaceWith(OpenProfile &open, qsizetype index, qsizetype count, QList<Entry> entries,
                 const QString &stepName)
{
    Profile after = open.profile();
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

Entry withWordsIn(Entry entry, const Field &field, const QString &words)
{
    for (const QString &key : entry.fields.keys()) {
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
    return entry;
}

} // namespace

void correct(OpenProfile &open, const QList<EntryId> &ids, const Correction &correction)
{
    const QSet<EntryId> chosen(ids.begin(), ids.end());
    const auto corrected = [&](const EntryPtr &old) {
        if (!chosen.contains(old->id))
            return old;
        Entry entry = correction.apply(*old);
        entry.id = old->id;
        return share(settled(entry, *old));
    };
    Profile after = open.profile();
    after.person = corrected(after.person);
    std::ranges::transform(after.entries, after.entries.begin(), corrected);
    if (after != open.profile())
        open.apply({correction.name, after, {.entry = open.place().entry}});
}

Correction confirmation()
{
    return {Tr::tr("Looks Right"), [](const Entry &entry) { return entry; }};
}

Correction rereading(const reading::Draft &draft)
{
    return {Tr::tr("Read Again"), [&draft](const Entry &entry) {
                return draft.reread(entry, reading::extentOf(entry), *entry.kind).entry;
            }};
}

Correction changeOfKind(const reading::Draft &draft, const Kind &kind)
{
    return {Tr::tr("Change Kind to %1").arg(kind.label.translated()),
            [&draft, &kind](const Entry &entry) {
                const reading::Extent extent = reading::extentOf(entry);
                if (entry.edited.isValid() || extent.from == extent.to)
                    return withKind(entry, kind);
                return draft.reread(entry, extent, kind).entry;
            }};
}

Correction otherReading(const Fields &fields)
{
    return {Tr::tr("Take the Other Reading"), [fields](Entry entry) {
                const Value category = entry.fields.value(key::category);
                entry.fields = fields;
                entry.fields.set(key::category, category);
                return entry;
            }};
}

Correction swapOf(const Field &first, const Field &second)
{
    return {Tr::tr("Swap %1 and %2").arg(first.label.translated(), second.label.translated()),
            [&first, &second](Entry entry) {
                if (!entry.kind->field(first.key) || !entry.kind->field(second.key))
                    return entry;
                const Fields old = entry.fields;
                entry.fields.remove(first.key);
                entry.fields.remove(second.key);
                EntryBuilder builder(*entry.kind, entry.fields);
                builder.add(first.key, old.richText(second.key));
                builder.add(second.key, old.richText(first.key));
                entry.fields = builder.fields();
                entry.edited = QDateTime::currentDateTimeUtc();
                return entry;
            }};
}

Correction sendingTo(const Field &field, const QString &words)
{
    return {Tr::tr("Edit %1").arg(field.label.translated()), [&field, words](const Entry &old) {
                if (!old.kind->field(field.key))
                    return old;
                Entry entry = withWordsIn(old, field, words);
                entry.edited = QDateTime::currentDateTimeUtc();
                return entry;
            }};
}

QList<std::pair<const Field *, const Field *>> swappableFieldsOf(const Entry &entry)
{
    static const QList<ValueType> worded{ValueType::Text, ValueType::Title, ValueType::Name,
                                         ValueType::Names};
    QList<const Field *> fields;
    for (const Field &field : entry.kind->fields) {
        const bool isInUse =
            entry.kind->identity.contains(field.key)
            || (entry.fields.contains(field.key) && field.group == Field::Group::Usual);
        if (isInUse && worded.contains(field.type))
            fields.append(&field);
    }
    QList<std::pair<const Field *, const Field *>> pairs;
    for (qsizetype i = 0; i < fields.size(); ++i) {
        for (const Field *second : fields.sliced(i + 1)) {
            if (entry.kind->identity.contains(fields[i]->key)
                || entry.kind->identity.contains(second->key))
                pairs.emplaceBack(fields[i], second);
        }
    }
    return pairs;
}

QList<EntryId> neighboursOf(const Profile &profile, const Entry &entry)
{
    QList<EntryId> ids;
    for (const EntryPtr &other : profile.entries) {
        if (other->id != entry.id && other->kind == entry.kind
            && reading::headingOf(*other) == reading::headingOf(entry)
            && other->fields.value(key::category) == entry.fields.value(key::category))
            ids.append(other->id);
    }
    return ids;
}

void splitEntry(OpenProfile &open, const reading::Draft &draft, qsizetype position)
{
    const qsizetype index = open.profile().indexOf(open.place().entry);
    const Entry entry = *open.profile().entries.at(index);
    const reading::Extent extent = reading::extentOf(entry);
    replaceWith(open, index, 1,
                {settled(draft.reread(entry, {extent.from, position}, *entry.kind).entry, entry),
                 settled(draft.reread(entry, {position, extent.to}, *entry.kind).entry, entry)},
                Tr::tr("Split Entry"));
}

void joinWithNext(OpenProfile &open, const reading::Draft &draft, const EntryId &id)
{
    const qsizetype index = open.profile().indexOf(id);
    const Entry entry = *open.profile().entries.at(index);
    const reading::Extent both{reading::extentOf(entry).from,
                               reading::extentOf(*open.profile().entries.at(index + 1)).to};
    replaceWith(open, index, 2, {settled(draft.reread(entry, both, *entry.kind).entry, entry)},
                Tr::tr("Join Entries"));
}

void keepAsEntry(OpenProfile &open, const QString &words)
{
    EntryBuilder builder(customKind());
    builder.add(key::text, words);
    const auto kept = reading::located(builder.finish(reading::formatName), {}, {}, words);
    for (const EntryPtr &entry : open.profile().entries) {
        if (entry->kind == &customKind() && entry->fields.text(key::text) == words)
            return open.goTo({.entry = entry->id});
    }
    replaceWith(open, open.profile().entries.size(), 0, {kept},
                Tr::tr("Add %1").arg(customKind().label.translated()));
}

} // namespace cursus
