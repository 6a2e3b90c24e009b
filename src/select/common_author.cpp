#include "select/common_author.h"

#include "record/values/name_spelling.h"

#include <QSet>

namespace cursus {

PersonName commonAuthorOf(const QList<EntryPtr> &entries)
{
    constexpr qsizetype fewestWorks = 3;
    constexpr double leastShare = 0.8;
    QHash<QString, std::pair<qsizetype, PersonName>> authors;
    for (const EntryPtr &entry : entries) {
        QSet<QString> counted;
        for (const PersonName &name : entry->fields[key::authors]) {
            const QString key = NameSpelling(name).key() + u'|' + name.given.left(1);
            if (name.family.isEmpty() || counted.contains(key))
                continue;
            counted.insert(key);
            auto &[works, fullest] = authors[key];
            ++works;
            if (works == 1 || name.given.size() > fullest.given.size())
                fullest = {.given = name.given,
                           .particle = name.particle,
                           .family = name.family,
                           .suffix = name.suffix};
        }
    }
    Names common;
    for (const auto &[works, name] : std::as_const(authors)) {
        if (works >= fewestWorks && double(works) >= leastShare * double(entries.size()))
            common.append(name);
    }
    return common.size() == 1 ? common.first() : PersonName();
}

} // namespace cursus
