#include "select/selection.h"

#include "record/documents.h"
#include "select/hiding.h"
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
    Redactor(const Variant &variant, std::optional<int> since, ShownEntries &entries)
        : m_variant(variant)
        , m_hiddenEntries(variant.hiddenEntries.begin(), variant.hiddenEntries.end())
        , m_since(since)
        , m_entries(entries)
    {
    }

    QList<FilledSection> shown(const QList<FilledSection> &sections,
                               const QStringList &hiddenAbove = {}) const;

private:
    const Variant &m_variant;
    QSet<EntryId> m_hiddenEntries;
    std::optional<int> m_since;
    ShownEntries &m_entries;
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
        rest.section.prompt.clear();
        rest.section.subsections.clear();
        QList<EntryPtr> entries = withTranslationsShared(filled.entries, m_variant.language);
        entries.removeIf([&](const EntryPtr &entry) {
            return m_hiddenEntries.contains(entry->id) || !isWithinYears(*entry, m_since, {});
        });
        rest.entries = m_entries.of(entries, hiddenFields);
        shownSections.append(rest);
    }
    return shownSections;
}

Entry headerOf(const Entry &record, const Variant &variant)
{
    Entry person = redacted(record, variant, variant.hiddenFields);
    Fields &fields = person.fields;
    if (variant.isProse()) {
        for (const QString &key : QStringList{key::summary, key::availability, key::photo})
            fields.remove(key);
    }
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

QMap<QString, Asset> picturesOf(const QList<FilledSection> &sections, const Profile &profile)
{
    QMap<QString, Asset> pictures;
    forEachSection(sections, [&](const FilledSection &filled) {
        for (const Figure &figure : filled.section.figures) {
            if (const auto picture = pictureNamed(profile, figure.picture))
                pictures.insert(figure.picture, *picture);
        }
    });
    return pictures;
}

/// A reference says no more of a work than the full CV does.
QList<EntryPtr> citedIn(const QList<FilledSection> &sections, const Profile &profile,
                        const Variant &variant, QDate today)
{
    QList<EntryId> ids;
    const auto gather = [&](const RichText &text) {
        for (const Span &span : text.spans()) {
            if (const EntryId id = citedBy(span); !id.isNull() && !ids.contains(id))
                ids.append(id);
        }
    };
    forEachSection(sections,
                   [&](const FilledSection &filled) { forEachText(filled.section, gather); });
    if (ids.isEmpty())
        return {};

    const auto entries = entriesById(profile.entries);
    const Hiding hiding = hidingOf(profile, profile.fullVariant(), today);
    const QStringList beyondReference{key::text, key::links, key::ownFields};
    QList<EntryPtr> cited;
    for (const EntryId &id : std::as_const(ids)) {
        if (const EntryPtr entry = entries.value(id))
            cited.append(
                share(redacted(*entry, variant, hiding.fields.value(id) + beyondReference)));
    }
    return cited;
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
    ShownEntries shown;
    return select(profile, variant, today, since, shown);
}

Selection select(const Profile &profile, const Variant &variant, QDate today,
                 std::optional<int> since, ShownEntries &shown)
{
    shown.beginRound(variant);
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
    looks.letter.formerInstitutions.clear();
    looks.unknown = {};
    const QList<FilledSection> filled = fillSections(profile, variant, today);
    const QList<FilledSection> sections = Redactor(variant, since, shown).shown(filled);

    return {.person = share(person),
            .sections = sections,
            .variant = looks,
            .photo = pictureNamed(profile, person.fields.text(key::photo)),
            .signature = pictureNamed(profile, variant.closing.signature),
            .today = today,
            .students = variant.markStudents ? Students(profile, variant, filled) : Students(),
            .pictures = picturesOf(sections, profile),
            .cited = citedIn(sections, profile, variant, today)};
}

} // namespace cursus
