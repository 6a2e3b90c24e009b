#include "core/select/redaction.h"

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
        hidden.append(variant.hiddenContacts.contains(contact.value));
    return hidden;
}

QList<bool> hiddenItems(const Links &links, const Variant &variant)
{
    QList<bool> hidden;
    for (const Link &link : links)
        hidden.append(variant.hiddenContacts.contains(link.url));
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
    QList<bool> unaccounted = hiddenInOriginal;
    for (qsizetype i = 0; i < translation.size() && hiddenInOriginal.contains(true); ++i) {
        const qsizetype known = originalOf(translation[i], original);
        if (const qsizetype twin = known < 0 && translation.size() == original.size() ? i : known;
            twin >= 0) {
            hidden[i] = hidden[i] || hiddenInOriginal[twin];
            unaccounted[twin] = false;
        }
    }
    return translation.isEmpty() || unaccounted.contains(true) ? without(original, hiddenInOriginal)
                                                               : without(translation, hidden);
}

LongText withoutBlanks(LongText text)
{
    text.removeIf([](const Block &block) { return block.text.isBlank(); });
    return text;
}

} // namespace

bool isHidden(const Block &block, const Variant &variant)
{
    return (!block.id.isNull() && variant.hiddenBullets.contains(block.id))
           || (!block.onlyIn.isEmpty() && !block.onlyIn.contains(variant.id));
}

LongText redacted(const LongText &text, const Variant &variant)
{
    return withoutBlanks(shownItems(text, {}, variant));
}

void pairBullets(Entry &entry)
{
    for (Fields &translation : entry.translations) {
        for (const QString &key : translation.values().keys()) {
            const auto &original = entry.fields.get<LongText>(key);
            LongText text = translation.get<LongText>(key);
            for (qsizetype i = 0; i < text.size() && text.size() == original.size(); ++i) {
                if (text[i].isBullet() && original[i].isBullet()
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
    return entry.translations.value(language,
                                    entry.translations.value(language.section(u'-', 0, 0)));
}

Entry redacted(const Entry &entry, const Variant &variant, const QStringList &hiddenFields)
{
    Entry shown{.id = entry.id, .kind = entry.kind, .fields = entry.fields};
    shown.fields.setUnknown({});
    const Fields translation = translationOf(entry, variant.language);
    const bool isPerson = entry.kind == &personKind();
    bool hidesAny = !hiddenFields.isEmpty();

    const auto show = [&](const QString &key, const Value &value) {
        if (value != shown.fields.value(key))
            shown.fields.set(key, value);
    };
    const auto itemsOf = [&]<class Items>(const QString &key, const Items &original) {
        hidesAny = hidesAny || hiddenItems(original, variant).contains(true);
        return shownItems(original, translation.get<Items>(key), variant);
    };
    for (const Field &field : entry.kind->fields) {
        const QString &key = field.key;
        if (!entry.fields.contains(key) && !translation.contains(key))
            continue;
        if (field.group == Field::Group::Private || hiddenFields.contains(key))
            show(key, {});
        else if (field.type == ValueType::LongText)
            show(key, withoutBlanks(itemsOf(key, entry.fields.get<LongText>(key))));
        else if (isPerson && field.type == ValueType::Contacts)
            show(key, itemsOf(key, entry.fields.get<Contacts>(key)));
        else if (isPerson && field.type == ValueType::Links)
            show(key, itemsOf(key, entry.fields.get<Links>(key)));
        else if (translation.contains(key))
            show(key, translation.value(key));
    }

    // What no field fits may repeat what is hidden.
    if (!hidesAny)
        shown.origin = {
            .source = entry.origin.source, .id = entry.origin.id, .kept = entry.origin.kept};
    return shown;
}

} // namespace cursus
