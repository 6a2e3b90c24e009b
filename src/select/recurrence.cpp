#include "select/recurrence.h"

#include "base/plain_text.h"
#include "select/redaction.h"

namespace cursus {

namespace {

QStringList sharedFieldsOf(const Kind &kind)
{
    QStringList keys = kind.identity;
    for (const Field &field : kind.fields) {
        if (field.is(Field::SameInRepeats))
            keys.append(field.key);
    }
    return keys;
}

} // namespace

QString repeatKey(const Entry &entry)
{
    if (!entry.kind->is(Kind::Recurring) || entry.dates().isEmpty())
        return {};
    QStringList parts;
    for (const QString &key : sharedFieldsOf(*entry.kind))
        parts.append(matchForm(entry.fields.text(key)));
    return parts.join(QString()).isEmpty() ? QString() : entry.kind->key + parts.join(u'|');
}

QList<EntryPtr> withTranslationsShared(QList<EntryPtr> entries, const QString &language)
{
    QHash<QString, Fields> known;
    for (const EntryPtr &entry : std::as_const(entries)) {
        const Fields own = translationOf(*entry, language);
        const QString key = own == Fields() ? QString() : repeatKey(*entry);
        if (key.isEmpty())
            continue;
        for (const QString &field : sharedFieldsOf(*entry->kind)) {
            if (own.contains(field))
                known[key].set(field, own.value(field));
        }
    }
    for (qsizetype i = 0; i < entries.size() && !known.isEmpty(); ++i) {
        const Fields shared = known.value(repeatKey(*entries[i]));
        Entry entry = *entries[i];
        Fields own = translationOf(entry, language);
        for (const auto &[field, value] : shared.items()) {
            if (!own.contains(field))
                own.set(field, value);
        }
        entry.translations.insert(language, own);
        entries[i] = share(entry);
    }
    return entries;
}

} // namespace cursus
