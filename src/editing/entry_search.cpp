#include "editing/entry_search.h"

#include "core/values/plain_text.h"

#include <algorithm>

namespace cursus {
namespace {

QString searchableText(const Entry &entry)
{
    QString text;
    for (const Fields &fields : QList{entry.fields} + entry.translations.values()) {
        for (const Field &field : entry.kind->fields) {
            if (fields.contains(field.key) && field.type != ValueType::Picture) {
                text += field.type == ValueType::Flag ? field.label
                                                      : field.choiceLabel(fields.text(field.key));
                text += u'\n';
            }
        }
    }
    return folded(text);
}

} // namespace

QList<EntryPtr> EntrySearch::find(const Profile &profile, const QString &query)
{
    const QStringList words = folded(query).simplified().split(u' ');
    QList<EntryPtr> found;
    for (const EntryPtr &entry : QList{profile.person} + profile.entries) {
        auto &[known, text] = m_texts[entry->id];
        if (known != entry) {
            known = entry;
            text = searchableText(*entry);
        }
        if (std::ranges::all_of(words, [&](const QString &word) { return text.contains(word); }))
            found.append(entry);
    }
    return found;
}

} // namespace cursus
