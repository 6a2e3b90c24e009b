#include "select/selection.h"

#include "select/recurrence.h"
#include "select/redaction.h"
#include "select/rule_matching.h"
#include <QSet>

namespace cursus {

namespace {

/// Takes out of sections what a variant must not show.
class Redactor
{
public:
    Redactor(const Variant &variant, std::optional<int> since)
        : m_variant(variant)
        , m_hiddenEntries(variant.hiddenEntries.begin(), variant.hiddenEntries.end())
        , m_since(since)
    {
    }

    QList<FilledSection> shown(const QList<FilledSection> &sections,
                               const QStringList &hiddenAbove = {}) const;

private:
    const Variant &m_variant;
    QSet<EntryId> m_hiddenEntries;
    std::optional<int> m_since;
};

QList<FilledSection> Redactor::shown(const QList<FilledSection> &sections,
                                     const QStringList &hiddenAbove) const
{
    QList<FilledSection> shownSections;
    for (const FilledSection &filled : sections) {
        if (filled.section.hidden)
            continue;
        const QStringList hiddenFields = hiddenAbove + filled.section.hiddenFields;
        FilledSection rest{filled.section, {}, shown(filled.subsections, hiddenFields)};
        rest.section.intro = redacted(filled.section.intro, m_variant);
        rest.section.subsections.clear();
        for (const EntryPtr &entry : withTranslationsShared(filled.entries, m_variant.language)) {
            if (!m_hiddenEntries.contains(entry->id) && isWithinYears(*entry, m_since, {}))
                rest.entries.append(share(redacted(*entry, m_variant, hiddenFields)));
        }
        shownSections.append(rest);
    }
    return shownSections;
}

Entry headerOf(const Entry &record, const Variant &variant)
{
    Entry person = redacted(record, variant, variant.hiddenFields);
    Fields &fields = person.fields;
    if (!variant.showDetails)
        fields.remove(key::details);
    if (!variant.headline.isBlank())
        fields.set(key::headline, variant.headline);
    if (const LongText summary = redacted(variant.summary, variant); !summary.isEmpty())
        fields.set(key::summary, summary);
    fields.set(key::contacts, fields[key::contacts] + variant.contacts);
    // Under a translated name, the owner is still the author of papers in the first one.
    if (const auto &name = record.fields[key::name];
        fields.contains(key::name) && name != fields[key::name])
        fields.set(key::otherNames, fields[key::otherNames] + Names{name});
    return person;
}

std::optional<Asset> pictureNamed(const Profile &profile, const QString &name)
{
    return name.isEmpty() ? std::nullopt : Asset::picture(profile.assets.value(name).data);
}

} // namespace

QList<EntryPtr> Selection::entriesOf(const Kind &kind) const
{
    QList<EntryPtr> entries = entriesIn(sections);
    entries.removeIf([&](const EntryPtr &entry) { return entry->kind != &kind; });
    return entries;
}

Selection select(const Profile &profile, const Variant &variant, QDate today,
                 std::optional<int> since)
{
    const Entry person = headerOf(*profile.person, variant);

    Variant looks = variant;
    looks.sections.clear();
    looks.headline = {};
    looks.summary.clear();
    looks.contacts.clear();
    looks.hiddenContacts.clear();
    looks.hiddenEntries.clear();
    looks.hiddenBullets.clear();
    looks.shownBullets.clear();
    looks.exportPath.clear();
    looks.unknown = {};

    return {.person = share(person),
            .sections = Redactor(variant, since).shown(fillSections(profile, variant, today)),
            .variant = looks,
            .photo = pictureNamed(profile, person.fields.text(key::photo)),
            .signature = pictureNamed(profile, variant.closing.signature),
            .today = today,
            .students = variant.markStudents ? Students(profile, variant) : Students()};
}

} // namespace cursus
