#include "editing/bulk_edits.h"

#include "editing/edit_privacy.h"
#include "record/publication/csl_item.h"
#include "record/translation_age.h"
#include "select/hiding.h"
#include "select/redaction.h"

namespace cursus {
namespace {

using Values = QList<const SiteValue *>;

void setInVariant(Variant &variant, const SiteValue &change)
{
    const auto &[site, value] = change;
    if (QList<Section> *siblings = findSiblings(variant.sections, site.section)) {
        Section &section = *std::ranges::find(*siblings, site.section, &Section::id);
        if (site.key == key::title)
            section.title = toPlainText(value);
        else if (site.key == key::text)
            section.intro = std::get<LongText>(value);
        else if (site.key == Site::captionKey && site.figure < section.figures.size())
            section.figures[site.figure].caption = std::get<RichText>(value);
    } else if (site.key == Site::subjectKey) {
        variant.letter.subject = std::get<RichText>(value);
    } else if (site.key == key::headline) {
        variant.headline = std::get<RichText>(value);
    } else if (site.key == key::summary) {
        variant.summary = std::get<LongText>(value);
    }
}

/// The same entry if nothing about it changes.
EntryPtr withOwnValues(const EntryPtr &old, const Values &values, const QDateTime &now,
                       QList<Variant> &variants)
{
    Entry entry = *old;
    const bool isTranslated = !entry.translations.isEmpty();
    if (isTranslated) {
        pairBullets(entry);
        dateTranslations(entry);
    }
    bool isChanged = false;
    bool hasText = false;
    for (const SiteValue *change : values) {
        const Site &site = change->site;
        Fields &fields = site.language.isEmpty() ? entry.fields : entry.translations[site.language];
        const Value &before = fields.value(site.key);
        if (!entry.kind->field(site.key) || before == change->value
            || (isEmpty(before) && isEmpty(change->value)))
            continue;
        if (site.language.isEmpty())
            correctField(entry, site.key, change->value);
        else
            fields.set(site.key, change->value);
        isChanged = true;
        hasText = hasText || std::holds_alternative<LongText>(change->value);
    }
    if (!isChanged)
        return old;
    if (isTranslated)
        dateTranslations(entry);
    if (hasText)
        keepWordsHidden(*old, entry, variants);
    entry.edited = now;
    return share(std::move(entry));
}

} // namespace

Profile withValues(const OpenProfile &open, Profile profile, const QList<SiteValue> &values)
{
    QHash<EntryId, Values> byEntry;
    byEntry.reserve(values.size());
    QList<EntryId> recategorised;
    for (const SiteValue &change : values) {
        Variant *variant =
            change.site.entry.isNull() ? profile.variant(change.site.variant) : nullptr;
        if (variant)
            setInVariant(*variant, change);
        else
            byEntry[change.site.entry].append(&change);
    }
    const QDateTime now = open.now();
    const auto edit = [&](EntryPtr &entry) {
        const auto found = byEntry.constFind(entry->id);
        if (found == byEntry.cend())
            return;
        const EntryPtr old = entry;
        entry = withOwnValues(old, *found, now, profile.variants);
        if (old->fields[key::category] != entry->fields[key::category] && !old->fields.isEmpty())
            recategorised.append(entry->id);
    };
    edit(profile.person);
    std::ranges::for_each(profile.entries, edit);
    std::ranges::for_each(profile.colleagues, edit);
    if (!recategorised.isEmpty())
        keepHidden(open, profile, recategorised, false);
    return profile;
}

void setValues(OpenProfile &open, const QList<SiteValue> &values, const QString &stepName,
               const QString &mergeKey)
{
    const Place &here = open.place();
    open.apply({stepName,
                withValues(open, open.profile(), values),
                {.section = here.section, .entry = here.entry, .view = here.view},
                mergeKey});
}

void setFlag(OpenProfile &open, const QList<EntryId> &ids, const QString &key, bool isOn,
             const QString &stepName)
{
    QList<SiteValue> values;
    for (const EntryId &id : ids)
        values.append({{id, key}, isOn});
    setValues(open, values, stepName);
}

} // namespace cursus
