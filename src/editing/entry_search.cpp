#include "editing/entry_search.h"

#include "base/all_cores.h"
#include "base/plain_text.h"

#include <algorithm>

namespace cursus {
namespace {

QString searchableText(const Entry &entry)
{
    QString text;
    for (const Fields &fields : QList{entry.fields} + entry.translations.values()) {
        for (const Field &field : entry.kind->fields) {
            if (!fields.contains(field.key) || field.type == ValueType::Picture)
                continue;
            const QString words = fields.text(field.key);
            if (field.type == ValueType::Flag)
                text += field.label.translated();
            else if (const Choice *choice = field.choice(words))
                text += choice->label.translated();
            else
                text += words;
            text += u'\n';
        }
    }
    return folded(text);
}

} // namespace

void EntrySearch::learn(const Profile &profile)
{
    const QList<EntryPtr> entries = QList{profile.person} + profile.entries;
    if (std::ranges::equal(entries, std::as_const(m_texts), {}, {}, &Text::first))
        return;
    QHash<const Entry *, QString> known;
    known.reserve(m_texts.size());
    for (const auto &[entry, text] : std::as_const(m_texts))
        known.insert(entry.get(), text);
    const auto textOf = [&](const EntryPtr &entry) {
        const auto found = known.constFind(entry.get());
        return Text(entry, found == known.cend() ? searchableText(*entry) : *found);
    };
    m_texts = mappedOnAllCores(entries, textOf);
}

QList<EntryPtr> EntrySearch::find(const Profile &profile, const QString &query)
{
    learn(profile);
    const QStringList words = folded(query).simplified().split(u' ');
    QList<EntryPtr> found;
    for (const auto &[entry, text] : std::as_const(m_texts)) {
        if (std::ranges::all_of(words, [&](const QString &word) { return text.contains(word); }))
            found.append(entry);
    }
    return found;
}

} // namespace cursus
