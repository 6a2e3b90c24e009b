#include "record/profile.h"

#include "base/all_cores.h"
#include "base/plain_text.h"
#include "base/tr.h"
#include "record/contact_ids.h"
#include "record/documents.h"
#include "record/translation_age.h"

#include <QCryptographicHash>
#include <QSet>

#include <algorithm>

namespace cursus {
namespace {

// Scripts name this variant, so it is the same in every language.
constexpr QLatin1StringView fullName("Full");

/// Hands out ids that no other thing of the type has.
template <class IdType>
class UniqueIds
{
public:
    explicit UniqueIds(const QString &scope)
        : m_scope(scope)
    {
    }

    /// `given` unless that is null or taken; else an id that follows from the content.
    template <class Content>
    IdType claim(IdType given, Content content)
    {
        while (given.isNull() || m_taken.contains(given)) {
            const QString text = content();
            given = IdType::derived({m_scope, text, QString::number(m_repeats[text]++)});
        }
        m_taken.insert(given);
        return given;
    }

private:
    QString m_scope;
    QSet<IdType> m_taken;
    QHash<QString, int> m_repeats;
};

void completeEntries(QList<EntryPtr> &entries, UniqueIds<EntryId> &ids)
{
    // An id follows from every field, so that two entries that differ never share one, whichever
    // files or computers they come from.
    const auto contentOfEntry = [](const EntryPtr &entry) {
        return digestOf(*entry->kind, entry->fields);
    };
    QList<EntryPtr> unnamed = entries;
    unnamed.removeIf([](const EntryPtr &entry) { return !entry->id.isNull(); });
    QStringList contents = mappedOnAllCores(unnamed, contentOfEntry);
    for (EntryPtr &shared : entries) {
        Entry entry = *shared;
        const QString content = entry.id.isNull() ? contents.takeFirst() : QString();
        entry.id = ids.claim(entry.id,
                             [&] { return content.isNull() ? contentOfEntry(shared) : content; });
        deriveBulletIds(entry);
        dateTranslations(entry);
        shared = share(std::move(entry));
    }
}

void completeSections(QList<Section> &sections, UniqueIds<SectionId> &ids)
{
    for (Section &section : sections) {
        section.id = ids.claim(section.id, [&] { return section.title; });
        completeSections(section.subsections, ids);
    }
}

void completeVariants(Profile &profile, const QString &scope)
{
    QList<Variant> &variants = profile.variants;
    for (Variant &variant : variants) {
        variant.complete = variant.complete && variant.isCv();
        // The text needs a section to stand in.
        if (variant.isProse() && variant.sections.isEmpty())
            variant.sections.emplaceBack();
    }
    if (std::ranges::none_of(variants, &Variant::complete)) {
        const auto named = std::ranges::find(variants, QString(fullName), &Variant::name);
        if (named == variants.end() || !named->isCv())
            variants.prepend({.name = fullName, .complete = true});
        else
            named->complete = true;
    }
    UniqueIds<VariantId> ids(scope);
    QStringList names;
    for (Variant &variant : variants) {
        const QString fallback = variant.complete ? QString(fullName) : QString("CV");
        variant.name = uniqueName(isBlank(variant.name) ? fallback : variant.name, names);
        names.append(variant.name);
        variant.id = ids.claim(variant.id, [&] { return variant.name; });
        UniqueIds<SectionId> sectionIds(variant.id.toString());
        completeSections(variant.sections, sectionIds);
    }
    resolveDocumentNames(profile);
}

template <class Property, class Wanted>
const Variant *findVariant(const QList<Variant> &variants, const Wanted &wanted, Property property)
{
    const auto found = std::ranges::find(variants, wanted, property);
    return found == variants.end() ? nullptr : &*found;
}

} // namespace

std::optional<Asset> Asset::picture(const QByteArray &data)
{
    if (data.startsWith("\x89PNG"))
        return Asset{"image/png", data};
    if (data.startsWith("\xff\xd8\xff"))
        return Asset{"image/jpeg", data};
    return std::nullopt;
}

QString Asset::toDataUrl() const
{
    return "data:" + mediaType + ";base64," + QString::fromLatin1(data.toBase64());
}

QString Asset::name() const
{
    const QByteArray digest = QCryptographicHash::hash(data, QCryptographicHash::Sha256);
    return QString::fromLatin1(digest.first(8).toHex()) + u'.' + mediaType.section(u'/', -1);
}

qsizetype Profile::indexOf(const EntryId &entry) const
{
    const auto found = std::ranges::find(entries, entry, &Entry::id);
    return found == entries.end() ? -1 : found - entries.begin();
}

EntryPtr Profile::entry(const EntryId &entry) const
{
    return entry == personId() ? person : entries.value(indexOf(entry));
}

void Profile::replace(const Entry &entry)
{
    if (entry.id == personId())
        person = share(entry);
    else if (const qsizetype index = indexOf(entry.id); index >= 0)
        entries[index] = share(entry);
}

const Variant *Profile::variant(const VariantId &variant) const
{
    return findVariant(variants, variant, &Variant::id);
}

Variant *Profile::variant(const VariantId &variant)
{
    const auto found = std::ranges::find(variants, variant, &Variant::id);
    return found == variants.end() ? nullptr : &*found;
}

const Variant *Profile::variantNamed(const QString &variantName) const
{
    return findVariant(variants, variantName.toCaseFolded(),
                       [](const Variant &variant) { return variant.name.toCaseFolded(); });
}

QString Variant::label() const
{
    return complete && name == fullName ? Tr::tr("Full", "the CV that has every entry") : name;
}

const Variant &Profile::fullVariant() const
{
    static const Variant implied{.name = fullName, .complete = true};
    const Variant *full = findVariant(variants, true, &Variant::complete);
    return full ? *full : implied;
}

bool Profile::operator==(const Profile &other) const
{
    return id == other.id && name == other.name && isSame(person, other.person)
           && std::ranges::equal(entries, other.entries, isSame) && variants == other.variants
           && assets == other.assets && std::ranges::equal(colleagues, other.colleagues, isSame)
           && dismissedChecks == other.dismissedChecks && declinedImports == other.declinedImports
           && deletions == other.deletions && unknown == other.unknown
           && ledgerName == other.ledgerName;
}

Profile newProfile(const QString &name)
{
    Variant full{.name = fullName, .complete = true};
    for (const KindId kind :
         {KindId::Education, KindId::Position, KindId::Publication, KindId::Award, KindId::Skill})
        full.sections.append(sectionFor(kindOf(kind)));
    Profile profile{.id = ProfileId::random(), .name = name, .variants = {full}};
    completeProfile(profile);
    return profile;
}

void completeProfile(Profile &profile)
{
    const QString owner = profile.person->fields.text(key::name);
    if (isBlank(profile.name))
        profile.name = owner;

    UniqueIds<EntryId> ids({});
    Entry person = *profile.person;
    person.id = ids.claim(Profile::personId(), [] { return QString(); });
    deriveBulletIds(person);
    dateTranslations(person);
    profile.person = share(person);
    completeEntries(profile.entries, ids);
    completeEntries(profile.colleagues, ids);
    completeVariants(profile, profile.id.isNull() ? derivedIdText({"profile", owner})
                                                  : profile.id.toString());
    completeContactIds(profile);
}

} // namespace cursus
