#include "select/redaction.h"

#include "base/plain_text.h"
#include "select/shareable.h"

namespace cursus {

namespace {

QList<bool> hiddenItems(const LongText &text, const Variant &variant)
{
    QList<bool> hidden;
    bool isUnderHidden = false;
    for (const Block &block : text) {
        if (block.level != Block::Level::SubBullet)
            isUnderHidden = isHidden(block, variant);
        hidden.append(isUnderHidden || isHidden(block, variant));
    }
    return hidden;
}

QList<bool> hiddenItems(const Contacts &contacts, const Variant &variant)
{
    QList<bool> hidden;
    for (const Contact &contact : contacts)
        hidden.append(variant.hiddenContacts.contains(contact.id));
    return hidden;
}

QList<bool> hiddenItems(const Links &links, const Variant &variant)
{
    QList<bool> hidden;
    for (const Link &link : links)
        hidden.append(variant.hiddenContacts.contains(link.id));
    return hidden;
}

/// The place of the original that a translated item is known to stand for, or -1.
template <class Items>
qsizetype originalOf(const typename Items::value_type &item, const Items &original)
{
    if constexpr (std::is_same_v<Items, LongText>) {
        const auto found = std::ranges::find(original, item.id, &Block::id);
        return item.id.isNull() || found == original.end() ? -1 : found - original.begin();
    }
    return -1;
}

template <class Items>
Items without(const Items &items, const QList<bool> &hidden)
{
    Items shown;
    for (qsizetype i = 0; i < items.size(); ++i) {
        if (!hidden[i])
            shown.append(items[i]);
    }
    return shown.size() == items.size() ? items : shown;
}

template <class Items>
Items shownItems(const Items &original, const Items &translation, const Variant &variant)
{
    const QList<bool> hiddenInOriginal = hiddenItems(original, variant);
    QList<bool> hidden = hiddenItems(translation, variant);
    // The hidden originals for which no translated item has been found.
    QList<bool> unaccounted = hiddenInOriginal;
    for (qsizetype i = 0; i < translation.size() && hiddenInOriginal.contains(true); ++i) {
        qsizetype twin = originalOf(translation[i], original);
        if (twin < 0 && translation.size() == original.size())
            twin = i;
        if (twin >= 0) {
            hidden[i] = hidden[i] || hiddenInOriginal[twin];
            unaccounted[twin] = false;
        }
    }
    return translation.isEmpty() || unaccounted.contains(true) ? without(original, hiddenInOriginal)
                                                               : without(translation, hidden);
}

/// What prints of a text that its section leaves out.
LongText exceptionsIn(LongText text, const Variant &variant)
{
    text.removeIf([&](const Block &block) { return !variant.shownBullets.contains(block.id); });
    return text;
}

Details shownDetails(const Details &original, const Details &translation,
                     const QStringList &hiddenFields)
{
    // A translation has other labels, so only their places tell which are the hidden ones.
    QList<bool> hidden;
    for (const Detail &detail : original)
        hidden.append(isHidden(detail, hiddenFields));
    if (!translation.isEmpty() && !hidden.contains(true))
        return translation;
    return without(translation.size() == original.size() ? translation : original, hidden);
}

/// Works out what a CV shows of each field of one entry.
class Redaction
{
public:
    Redaction(const Entry &entry, const Variant &variant, const QStringList &hiddenFields)
        : m_entry(entry)
        , m_translation(translationOf(entry, variant.language))
        , m_variant(variant)
        , m_hiddenFields(hiddenFields)
        , m_hidesAny(!hiddenFields.isEmpty())
    {
    }

    Value shownValue(const Field &field);
    /// As far as shownValue() has found.
    bool hidesAny() const { return m_hidesAny; }

private:
    template <class Items>
    Items itemsOf(const QString &key)
    {
        const auto &original = m_entry.fields.get<Items>(key);
        m_hidesAny = m_hidesAny || hiddenItems(original, m_variant).contains(true);
        return shownItems(original, m_translation.get<Items>(key), m_variant);
    }

    const Entry &m_entry;
    Fields m_translation;
    const Variant &m_variant;
    const QStringList &m_hiddenFields;
    bool m_hidesAny;
};

Value Redaction::shownValue(const Field &field)
{
    const QString &key = field.key;
    const bool isLeftOut = m_hiddenFields.contains(key);
    if (field.group == Field::Group::Private || (isLeftOut && key != key::text)
        || (field.is(Field::IsMetric) && !m_variant.showMetrics))
        return {};
    switch (field.type) {
    case ValueType::LongText: {
        const auto text = itemsOf<LongText>(key);
        return isLeftOut ? exceptionsIn(text, m_variant) : text;
    }
    case ValueType::Contacts:
        return contentOf(itemsOf<Contacts>(key));
    case ValueType::Links:
        return contentOf(itemsOf<Links>(key));
    case ValueType::Details: {
        const auto &original = m_entry.fields.get<Details>(key);
        const auto &translation = m_translation.get<Details>(key);
        return key == key::variables ? shareableVariables(shownDetails(original, translation, {}))
                                     : shownDetails(original, translation, m_hiddenFields);
    }
    default:
        return (m_translation.contains(key) ? m_translation : m_entry.fields).value(key);
    }
}

} // namespace

bool isHidden(const Block &block, const Variant &variant)
{
    return (!block.id.isNull() && variant.hiddenBullets.contains(block.id))
           || (!block.onlyIn.isEmpty() && !block.onlyIn.contains(variant.id));
}

QString hidingKeyOf(const Detail &detail)
{
    const QString label = detail.label.simplified();
    return label.left(1).toUpper() + label.mid(1);
}

bool isHidden(const Detail &detail, const QStringList &hiddenFields)
{
    return hiddenFields.contains(detail.label.simplified(), Qt::CaseInsensitive);
}

LongText redacted(const LongText &text, const Variant &variant)
{
    return std::get<LongText>(withoutLocalFiles(shownItems(text, {}, variant)));
}

void pairBullets(Entry &entry)
{
    for (Fields &translation : entry.translations) {
        for (const QString &key : translation.keys()) {
            const auto &original = entry.fields.get<LongText>(key);
            LongText text = translation.get<LongText>(key);
            for (qsizetype i = 0; i < text.size() && text.size() == original.size(); ++i) {
                if (text[i].isBullet() == original[i].isBullet() && !original[i].id.isNull()
                    && originalOf(text[i], original) < 0 && originalOf(original[i], text) < 0)
                    text[i].id = original[i].id;
            }
            if (text != translation.get<LongText>(key))
                translation.set(key, text);
        }
    }
}

Fields translationOf(const Entry &entry, const QString &language)
{
    if (entry.translations.isEmpty())
        return {};
    return entry.translations.value(language, entry.translations.value(baseLanguageOf(language)));
}

Entry redacted(const Entry &entry, const Variant &variant, const QStringList &hiddenFields)
{
    Redaction redaction(entry, variant, hiddenFields);
    Entry shown{.id = entry.id, .kind = entry.kind, .fields = entry.fields};
    shown.fields.setUnknown({});
    for (const QString &key : entry.fields.keys() + translationOf(entry, variant.language).keys()) {
        const Field *field = entry.kind->field(key);
        if (!field)
            continue;
        if (const Value value = withoutLocalFiles(redaction.shownValue(*field));
            value != entry.fields.value(key))
            shown.fields.set(key, value);
    }

    // What no field fits may repeat what is hidden.
    if (!redaction.hidesAny())
        shown.origin = {.source = entry.origin.source,
                        .id = entry.origin.id,
                        .kept = shareableKeys(entry.origin)};
    return shown;
}

} // namespace cursus
