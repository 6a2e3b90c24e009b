#include "merge/variant_import.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "merge/entry_matching.h"
#include "merge/list_update.h"
#include "record/contact_ids.h"
#include "record/documents.h"
#include "select/redaction.h"

#include <QSet>

#include <algorithm>

namespace cursus {
namespace {

template <class Id>
void rename(QList<Id> &ids, const QHash<Id, Id> &newIds)
{
    for (Id &id : ids)
        id = newIds.value(id, id);
}

/// The person's contacts and links, by a form of their text that sources agree on.
QMultiHash<QString, ContactId> contactsOf(const Entry &person)
{
    QMultiHash<QString, ContactId> ids;
    for (const Contact &contact : person.fields[key::contacts])
        ids.insert(matchForm(contact.value), contact.id);
    for (const Link &link : person.fields[key::links])
        ids.insert(matchForm(shortUrl(link.url)), link.id);
    return ids;
}

QHash<EntryId, EntryPtr> entriesAndPersonOf(const Profile &profile)
{
    return entriesById(profile.entries + QList{profile.person});
}

/// The labels under which an update has brought, as new own fields, what `hidden` leaves out.
QStringList labelsSucceeding(const QStringList &hidden, const Entry &before, const Entry &after)
{
    const auto &old = before.fields[key::ownFields];
    QStringList labels;
    for (const Detail &detail : after.fields[key::ownFields]) {
        const auto hasHiddenValue = [&](const Detail &other) {
            return other.value == detail.value && isHidden(other, hidden)
                   && !after.fields[key::ownFields].contains(other);
        };
        const auto isInLabel = [&](const QString &key) {
            return matchForm(detail.label).startsWith(matchForm(key));
        };
        if (!std::ranges::contains(old, detail.label, &Detail::label) && !isHidden(detail, hidden)
            && (std::ranges::any_of(old, hasHiddenValue) || std::ranges::any_of(hidden, isInLabel)))
            labels.append(hidingKeyOf(detail));
    }
    return labels;
}

/// Of letters, statements and packets. One that says anything else is another document, whatever
/// its name or id, so that an import neither drops its text nor replaces the text that is here.
bool saysTheSame(const Variant &left, const Variant &right)
{
    const auto textsOf = [](const Variant &variant) {
        QStringList texts{variant.title};
        forEachSection(variant.sections, [&](const Section &section) {
            texts.append(section.title);
            forEachText(section, [&](const RichText &text) { texts.append(text.toString()); });
        });
        return texts + assetsOf(variant);
    };
    return left.type == right.type && left.letter == right.letter
           && left.name.startsWith(right.name, Qt::CaseInsensitive)
           && textsOf(left) == textsOf(right);
}

} // namespace

VariantImport::VariantImport(const Profile &into, const Profile &incoming,
                             const QHash<EntryId, EntryId> &newIds, QDate today)
    : m_into(into)
    , m_incoming(incoming)
    , m_newIds(newIds)
    , m_today(today)
{
    for (const Variant &own : into.variants) {
        if (const Variant *twin = twinOf(own))
            m_twinIds.insert(twin->id, own.id);
    }
    for (const Variant &other : incoming.variants) {
        if (!m_twinIds.contains(other.id) && into.variant(other.id))
            m_renamedIds.insert(
                other.id,
                VariantId::derived({other.id.toString(), QString::number(into.variants.size())}));
    }
    m_renamedIds.insert(m_twinIds);
}

const Variant *VariantImport::twinOf(const Variant &own) const
{
    const auto found = std::ranges::find_if(m_incoming.variants, [&](const Variant &other) {
        if (!own.isCv() || !other.isCv())
            return saysTheSame(own, other);
        return own.id == other.id || (own.complete && other.complete)
               || own.name.compare(other.name, Qt::CaseInsensitive) == 0;
    });
    return found == m_incoming.variants.end() ? nullptr : &*found;
}

Hiding VariantImport::hidingIn(const Variant &variant, const Profile &merged) const
{
    const Hiding theirs = hidingOf(m_incoming, variant, m_today);
    Hiding hiding{.unticked = theirs.unticked,
                  .concealed = theirs.concealed,
                  .onWeb = theirs.onWeb,
                  .headerFields = theirs.headerFields};
    rename(hiding.unticked, m_newIds);
    rename(hiding.concealed, m_newIds);
    for (const auto &[id, keys] : theirs.fields.asKeyValueRange())
        hiding.fields.insert(m_newIds.value(id), keys);

    const auto ownContacts = contactsOf(*merged.person);
    const auto theirContacts = contactsOf(*m_incoming.person);
    for (const auto &[text, id] : theirContacts.asKeyValueRange()) {
        if (theirs.contacts.contains(id))
            hiding.contacts += ownContacts.values(text);
    }
    std::ranges::sort(hiding.contacts, {}, &ContactId::toString);

    if (theirs.bullets.isEmpty())
        return hiding;
    const auto own = entriesAndPersonOf(merged);
    const QSet<BulletId> hidden(theirs.bullets.begin(), theirs.bullets.end());
    for (const EntryPtr &record : m_incoming.entries + QList{m_incoming.person}) {
        const LongText text = blocksOf(*own.value(m_newIds.value(record->id, record->id)));
        for (const Block &block : blocksOf(*record)) {
            const Block *twin = hidden.contains(block.id) ? counterpartOf(block, text) : nullptr;
            if (twin && !twin->id.isNull())
                hiding.bullets.append(twin->id);
        }
    }
    return hiding;
}

Hiding VariantImport::withoutKnown(Hiding hiding, const Profile &merged) const
{
    const auto before = entriesAndPersonOf(m_into);
    const auto after = entriesAndPersonOf(merged);
    const auto isKnown = [&](const EntryId &id) { return before.contains(id); };
    hiding.unticked.removeIf(isKnown);
    hiding.concealed.removeIf(isKnown);

    const auto dropUnchanged = [&](const EntryId &id, QStringList &keys) {
        if (!isKnown(id))
            return;
        keys.removeIf([&](const QString &key) {
            const QString holder =
                after.value(id)->kind->field(key) ? key : QString(key::ownFields);
            return before.value(id)->fields.value(holder) == after.value(id)->fields.value(holder);
        });
    };
    dropUnchanged(Profile::personId(), hiding.headerFields);
    for (auto [id, keys] : hiding.fields.asKeyValueRange())
        dropUnchanged(id, keys);

    const auto contacts = contactsOf(*m_into.person).values();
    hiding.contacts.removeIf([&](const ContactId &id) { return contacts.contains(id); });
    hiding.onWeb.removeIf([&](Contact::Type type) {
        return std::ranges::contains(m_into.person->fields[key::contacts], type, &Contact::type);
    });
    if (hiding.bullets.isEmpty())
        return hiding;
    QSet<BulletId> bullets;
    for (const EntryPtr &entry : before) {
        for (const Block &block : blocksOf(*entry))
            bullets.insert(block.id);
    }
    hiding.bullets.removeIf([&](const BulletId &id) { return bullets.contains(id); });
    return hiding;
}

Hiding VariantImport::withSuccessors(Hiding hiding, const Profile &merged) const
{
    if (hiding.unticked.isEmpty() && hiding.fields.isEmpty())
        return hiding;
    const auto before = entriesById(m_into.entries);
    const auto after = entriesById(merged.entries);
    for (auto [id, keys] : hiding.fields.asKeyValueRange())
        keys += labelsSucceeding(keys, *before.value(id), *after.value(id));

    QSet<EntryId> doubtful(hiding.unticked.begin(), hiding.unticked.end());
    for (const EntryId &id : m_newIds)
        doubtful.remove(id);
    if (doubtful.isEmpty())
        return hiding;
    QList<EntryPtr> compared = merged.entries;
    compared.removeIf([&](const EntryPtr &entry) {
        return before.contains(entry->id) && !doubtful.contains(entry->id);
    });
    for (const auto &[old, fresh] : findRepeats(compared)) {
        if (doubtful.contains(old->id) && !before.contains(fresh->id)
            && std::ranges::contains(old->origins(), fresh->origin.source, &Origin::source))
            hiding.unticked.append(fresh->id);
    }
    return hiding;
}

Variant VariantImport::withOwnEntryIds(Variant variant) const
{
    rename(variant.hiddenEntries, m_newIds);
    forEachSection(variant.sections, [&](Section &section) {
        rename(section.arranged, m_newIds);
        rename(section.added, m_newIds);
        if (section.picked)
            rename(*section.picked, m_newIds);
    });
    renameCitations(variant, m_newIds);
    variant.id = m_renamedIds.value(variant.id, variant.id);
    variant.numbersFrom = m_renamedIds.value(variant.numbersFrom, variant.numbersFrom);
    variant.download = m_renamedIds.value(variant.download, variant.download);
    for (PacketPart &part : variant.parts)
        part.document = m_renamedIds.value(part.document, part.document);
    return variant;
}

void VariantImport::addTo(Profile &merged) const
{
    // Another tool's file hides only what it brings: the user may have shown the rest on purpose.
    const bool isCursusFile = !m_incoming.id.isNull() || m_incoming.person->origin.source.isEmpty();
    const Hiding ofFull = withoutKnown(hidingIn(m_incoming.fullVariant(), merged), merged);
    hideReplacingContacts(merged, *m_into.person);

    QList<Variant> variants = merged.variants;
    for (Variant &own : variants) {
        // An update may move an entry out of a hidden section, or into one that shows more of it.
        enforce(withSuccessors(hidingOf(m_into, own, m_today), merged), merged, own, m_today);
        const Variant *twin = twinOf(own);
        enforce(twin && isCursusFile ? hidingIn(*twin, merged) : ofFull, merged, own, m_today);
        const bool fileShowsDetails =
            twin ? twin->showDetails : m_incoming.fullVariant().showDetails;
        if (fileShowsDetails)
            continue;
        const auto &known = m_into.person->fields[key::details];
        for (const Detail &detail : merged.person->fields[key::details]) {
            if (own.showDetails && !known.contains(detail))
                own.hiddenFields.append(hidingKeyOf(detail));
        }
    }
    for (const Variant &variant : m_incoming.variants) {
        if (m_twinIds.contains(variant.id))
            continue;
        Variant added = withOwnEntryIds(variant);
        QStringList names;
        for (const Variant &other : std::as_const(variants))
            names.append(other.name);
        added.name = uniqueName(added.name, names);
        added.hiddenContacts.clear();
        enforce(hidingIn(variant, merged), merged, added, m_today);
        // As for any new CV, what the user has taken off Full stays off.
        enforce(hidingOf(m_into, m_into.fullVariant(), m_today), merged, added, m_today);
        variants.append(added);
    }
    merged.variants = variants;
}

EntryPtr VariantImport::withOwnVariantIds(const EntryPtr &entry) const
{
    Entry renamed = *entry;
    if (!renamed.onlyIn.isEmpty())
        rename(renamed.onlyIn, m_renamedIds);
    for (const auto &[key, value] : entry->fields.items()) {
        LongText text = entry->fields.get<LongText>(key);
        for (Block &block : text)
            rename(block.onlyIn, m_renamedIds);
        if (text != entry->fields.get<LongText>(key))
            renamed.fields.set(key, text);
    }
    return renamed == *entry ? entry : share(renamed);
}

QStringList VariantImport::remarks() const
{
    QStringList remarks;
    for (const Variant &own : m_into.variants) {
        if (const Variant *twin = twinOf(own); twin && own.isCv() && *twin != own)
            remarks.append(
                Tr::tr("The CV “%1” keeps its own settings, and also hides what the file hides.")
                    .arg(own.label()));
    }
    return remarks;
}

} // namespace cursus
