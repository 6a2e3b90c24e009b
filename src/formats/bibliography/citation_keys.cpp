#include "formats/bibliography/citation_keys.h"

#include "base/plain_text.h"

#include <QRegularExpression>
#include <QSet>

namespace cursus::bibliography {

namespace {

QString wantedKey(const Entry &entry)
{
    static const QRegularExpression fit(R"(^[\w:./+-]{1,80}$)");
    static const QRegularExpression unfit("[^a-z0-9]");
    static const QRegularExpression longWord("[a-z]{4,20}");
    if ((entry.origin.source == "bibtex" || entry.origin.source == "csl-json")
        && entry.origin.id.contains(fit))
        return entry.origin.id;
    const Fields &fields = entry.fields;
    const PersonName first = (fields[key::authors] + fields[key::editors]).value(0);
    const auto period = periodOf(entry.dates());
    const QString key = folded(first.family + first.literal).remove(unfit).left(20)
                        + (period ? QString::number(period->first.year()) : QString())
                        + longWord.match(folded(fields.text(key::title))).captured();
    return key.isEmpty() ? QString("work") : key;
}

} // namespace

QStringList citationKeysFor(const QList<EntryPtr> &publications)
{
    QStringList keys;
    QSet<QString> taken;
    QHash<QString, int> repeats;
    for (const EntryPtr &entry : publications) {
        const QString wanted = wantedKey(*entry);
        QString key = wanted;
        // BibTeX ignores the case of keys.
        while (taken.contains(key.toLower()))
            key = wanted + u'-' + QString::number(++repeats[wanted] + 1);
        taken.insert(key.toLower());
        keys.append(key);
    }
    return keys;
}

} // namespace cursus::bibliography
