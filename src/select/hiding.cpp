#include "select/hiding.h"

#include "base/plain_text.h"
#include "select/filled_section.h"
#include "select/redaction.h"

#include <QSet>

#include <algorithm>

namespace cursus {
namespace {

/// An entry in one section, with what that and the sections above it leave out.
struct Appearance
{
    EntryPtr entry;
    SectionId section;
    bool isHidden = false;
    QStringList hiddenFields;
};

void addAppearances(QList<Appearance> &all, const QList<FilledSection> &sections,
                    const Appearance &above)
{
    for (const FilledSection &filled : sections) {
        Appearance here{nullptr, filled.section.id, above.isHidden || filled.section.hidden,
                        above.hiddenFields + filled.section.hiddenFields};
        for (const EntryPtr &entry : filled.entries) {
            here.entry = entry;
            all.append(here);
        }
        addAppearances(all, filled.subsections, here);
    }
}

QList<Appearance> appearancesIn(const QList<FilledSection> &sections)
{
    QList<Appearance> all;
    addAppearances(all, sections, {});
    return all;
}

template <class T>
void addMissing(QList<T> &list, const QList<T> &more)
{
    QSet<T> known(list.begin(), list.end());
    for (const T &item : more) {
        if (!known.contains(item))
            list.append(item);
        known.insert(item);
    }
}

bool hasField(const Entry &entry, const QString &keyOrLabel)
{
    const auto &own = entry.fields[key::ownFields];
    return entry.fields.contains(keyOrLabel) || std::ranges::any_of(own, [&](const Detail &detail) {
               return isHidden(detail, {keyOrLabel});
           });
}

/// Whether one block's text is a part of the other's.
bool shareWords(const Block &left, const Block &right)
{
    // Fewer letters than these are in any text by chance.
    constexpr qsizetype fewestLetters = 4;
    const QString leftForm = matchForm(left.text.toString());
    const QString rightForm = matchForm(right.text.toString());
    return std::min(leftForm.size(), rightForm.size()) >= fewestLetters
           && (leftForm.contains(rightForm) || rightForm.contains(leftForm));
}

} // namespace

Hiding hidingOf(const Profile &profile, const Variant &variant, QDate today)
{
    Hiding hiding{.unticked = variant.hiddenEntries,
                  .bullets = variant.hiddenBullets,
                  .contacts = variant.hiddenContacts,
                  .onWeb = variant.hiddenOnWeb,
                  .headerFields = variant.hiddenFields};
    bool hidesBySection = false;
    forEachSection(variant.sections, [&](const Section &section) {
        hidesBySection = hidesBySection || section.hidden || !section.hiddenFields.isEmpty();
    });
    if (!hidesBySection)
        return hiding;

    // What one section hides and another shows is not hidden.
    for (const Appearance &one : appearancesIn(fillSections(profile, variant, today))) {
        const EntryId &id = one.entry->id;
        if (one.isHidden)
            hiding.concealed.append(id);
        else if (!hiding.fields.contains(id))
            hiding.fields.insert(id, one.hiddenFields);
        else
            hiding.fields[id].removeIf(
                [&](const QString &key) { return !one.hiddenFields.contains(key); });
    }
    hiding.concealed.removeIf([&](const EntryId &id) { return hiding.fields.contains(id); });
    return hiding;
}

Hiding hidingOfNews(const Profile &profile, const Profile &other, QDate today)
{
    const QHash<EntryId, EntryPtr> own = entriesById(profile.entries);
    QSet<QString> known;
    for (const EntryPtr &entry : other.entries + QList{other.person}) {
        if (own.value(entry->id, entry)->kind == entry->kind)
            known.insert(entry->id.toString());
        for (const Block &block : blocksOf(*entry))
            known.insert(block.id.toString());
    }
    for (const Contact &contact : other.person->fields[key::contacts])
        known.insert(contact.id.toString());
    for (const Link &link : other.person->fields[key::links])
        known.insert(link.id.toString());

    Hiding hiding = hidingOf(profile, profile.fullVariant(), today);
    const auto isKnown = [&](const auto &id) { return known.contains(id.toString()); };
    hiding.unticked.removeIf(isKnown);
    hiding.concealed.removeIf(isKnown);
    hiding.bullets.removeIf(isKnown);
    hiding.contacts.removeIf(isKnown);
    hiding.fields.removeIf([&](const auto &item) { return isKnown(item.key()); });
    hiding.onWeb.clear();
    hiding.headerFields.clear();
    return hiding;
}

void enforce(const Hiding &hiding, const Profile &profile, Variant &variant, QDate today)
{
    addMissing(variant.hiddenEntries, hiding.unticked);
    addMissing(variant.hiddenBullets, hiding.bullets);
    addMissing(variant.hiddenContacts, hiding.contacts);
    addMissing(variant.hiddenOnWeb, hiding.onWeb);
    addMissing(variant.hiddenFields, hiding.headerFields);
    if (hiding.concealed.isEmpty() && hiding.fields.isEmpty())
        return;

    const QList<FilledSection> sections = fillSections(profile, variant, today);
    QSet<EntryId> shown;
    QSet<EntryId> stillConcealed;
    QHash<SectionId, QStringList> exposedFields;
    for (const Appearance &one : appearancesIn(sections)) {
        if (one.isHidden)
            stillConcealed.insert(one.entry->id);
        else
            shown.insert(one.entry->id);
        for (const QString &key : hiding.fields.value(one.entry->id)) {
            if (!one.isHidden && !one.hiddenFields.contains(key) && hasField(*one.entry, key))
                addMissing(exposedFields[one.section], {key});
        }
    }
    QList<EntryId> exposed = hiding.concealed;
    exposed.removeIf(
        [&](const EntryId &id) { return stillConcealed.contains(id) && !shown.contains(id); });
    addMissing(variant.hiddenEntries, exposed);
    if (exposedFields.isEmpty())
        return;
    variant.sections = sectionsOf(sections);
    forEachSection(variant.sections, [&](Section &section) {
        section.hiddenFields += exposedFields.value(section.id);
    });
}

void keepWordsHidden(const Entry &before, const Entry &after, QList<Variant> &variants)
{
    const LongText was = blocksOf(before);
    const LongText now = blocksOf(after);
    const auto isIn = [](const Block &block, const LongText &text) {
        return std::ranges::any_of(text, [&](const Block &other) {
            return other.id == block.id && other.text == block.text;
        });
    };
    for (const Block &old : was) {
        const auto hides = [&](const Variant &variant) { return isHidden(old, variant); };
        if (std::ranges::none_of(variants, hides) || isIn(old, now))
            continue;
        for (const Block &block : now) {
            if (block.id.isNull() || block.id == old.id || !shareWords(old, block)
                || isIn(block, was))
                continue;
            for (Variant &variant : variants) {
                if (hides(variant) && !isHidden(block, variant))
                    variant.hiddenBullets.append(block.id);
            }
        }
    }
}

} // namespace cursus
