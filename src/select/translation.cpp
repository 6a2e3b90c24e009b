#include "select/translation.h"

#include "base/plain_text.h"
#include "record/translation_age.h"
#include "select/recurrence.h"
#include "select/redaction.h"
#include "select/vocabulary.h"

#include <QSet>

namespace cursus {

namespace {

/// A CV lacks a translation of wording, but never of a proper name.
bool isWording(const Field &field, const Value &value)
{
    return isOftenTranslated(field, value) && !field.is(Field::ProperName);
}

/// Gathers what findUntranslated() returns, each entry once.
class Search
{
public:
    Search(const Profile &profile, const Variant &variant)
        : m_variant(variant)
        , m_dismissed(profile.dismissedChecks.begin(), profile.dismissedChecks.end())
        , m_skipped(variant.hiddenEntries.begin(), variant.hiddenEntries.end())
    {
    }

    void add(const EntryPtr &entry, const QStringList &hiddenFields);
    void add(const QList<FilledSection> &sections, const QStringList &hiddenAbove);

    QList<Untranslated> found;

private:
    const Variant &m_variant;
    QSet<QString> m_dismissed;
    QSet<EntryId> m_skipped;
};

void Search::add(const EntryPtr &entry, const QStringList &hiddenFields)
{
    if (m_skipped.contains(entry->id))
        return;
    m_skipped.insert(entry->id);
    const bool isSettled = m_dismissed.contains(translatedKey(entry->id, m_variant.language));
    const Fields translation = translationOf(*entry, m_variant.language);
    Untranslated open{entry};
    for (const Field &field : entry->kind->fields) {
        const Value &value = entry->fields.value(field.key);
        if (hiddenFields.contains(field.key))
            continue;
        if (translation.contains(field.key) && isStale(*entry, m_variant.language, field.key)
            && !m_dismissed.contains(staleKey(*entry, m_variant.language, field.key)))
            open.staleFields.append(&field);
        if (isSettled || !isWording(field, value))
            continue;
        const auto *text = std::get_if<LongText>(&value);
        const qsizetype shown = text ? redacted(*text, m_variant).size() : 1;
        const bool isOutOfStep = text && shown < text->size()
                                 && translation.get<LongText>(field.key).size() != text->size();
        if (shown > 0 && (!translation.contains(field.key) || isOutOfStep))
            open.fields.append(&field);
    }
    if (!open.fields.isEmpty() || !open.staleFields.isEmpty())
        found.append(open);
}

void Search::add(const QList<FilledSection> &sections, const QStringList &hiddenAbove)
{
    for (const FilledSection &filled : sections) {
        if (filled.section.hidden)
            continue;
        const QStringList hiddenFields = hiddenAbove + filled.section.hiddenFields;
        for (const EntryPtr &entry : withTranslationsShared(filled.entries, m_variant.language))
            add(entry, hiddenFields);
        add(filled.subsections, hiddenFields);
    }
}

} // namespace

bool isTranslatedInto(const Profile &profile, const QString &language)
{
    const auto hasTranslation = [&](const EntryPtr &entry) {
        return translationOf(*entry, language) != Fields();
    };
    return baseLanguageOf(language) != baseLanguageOf(profile.fullVariant().language)
           || hasTranslation(profile.person)
           || std::ranges::any_of(profile.entries, hasTranslation);
}

bool isOftenTranslated(const Field &field, const Value &value)
{
    if (isEmpty(value) || field.group == Field::Group::Private || field.is(Field::Verbatim))
        return false;
    switch (field.type) {
    case ValueType::Text:
    case ValueType::Title:
    case ValueType::LongText:
    case ValueType::Words:
    case ValueType::Details:
        return true;
    case ValueType::Choice:
        return !std::ranges::contains(field.choices, toPlainText(value), &Choice::key);
    case ValueType::Dates:
        return !periodOf(std::get<Dates>(value));
    default:
        return false;
    }
}

QString translatedKey(const EntryId &entry, const QString &language)
{
    return "translated:" + entry.toString() + u':' + language;
}

QString staleKey(const Entry &entry, const QString &language, const QString &key)
{
    return "stale:" + derivedIdText({entry.id.toString(), language, key, entry.fields.text(key)});
}

QList<Untranslated> findUntranslated(const Profile &profile, const Variant &variant,
                                     const QList<FilledSection> &sections)
{
    if (!isTranslatedInto(profile, variant.language))
        return {};
    QStringList unused = variant.hiddenFields;
    if (!variant.headline.isBlank())
        unused.append(key::headline);
    if (!variant.summary.isEmpty())
        unused.append(key::summary);
    if (!variant.showDetails)
        unused.append(key::details);

    Search search(profile, variant);
    search.add(profile.person, unused);
    search.add(sections, {});
    return search.found;
}

void setLanguage(Variant &variant, const QString &language)
{
    const Vocabulary from(variant.language);
    const Vocabulary to(language);
    variant.language = language;
    variant.title = to.sameTitleAs(variant.title, from);
    forEachSection(variant.sections,
                   [&](Section &section) { section.title = to.sameTitleAs(section.title, from); });
}

} // namespace cursus
