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

template <class Items>
Items shownItems(const Items &original, const Items &translation, const Variant &variant)
{
    const QList<bool> hiddenInOriginal = hiddenItems(original, variant);
    const bool isParallel = translation.size() == original.size();
    const bool isTranslated =
        !translation.isEmpty() && (isParallel || !hiddenInOriginal.contains(true));
    const Items &source = isTranslated ? translation : original;
    const QList<bool> hidden = isTranslated ? hiddenItems(translation, variant) : hiddenInOriginal;
    Items shown;
    for (qsizetype i = 0; i < source.size(); ++i) {
        if (!hidden[i] && !hiddenInOriginal.value(i))
            shown.append(source[i]);
    }
    return shown.size() == source.size() ? source : shown;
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
