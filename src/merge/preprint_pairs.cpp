#include "merge/preprint_pairs.h"

#include "base/all_cores.h"
#include "merge/combined_entry.h"
#include "merge/fingerprint.h"
#include "record/identifier.h"

#include <QSet>

#include <algorithm>

namespace cursus {

QString PreprintPair::checkKey() const
{
    return "preprint:" + preprint->id.toString() + u':' + published->id.toString();
}

Entry PreprintPair::merged() const
{
    Entry result = *published;
    const Fields &earlier = preprint->fields;
    for (const Identifier &identifier : identifiersOf(earlier)) {
        if (identifier.scheme == Identifier::Scheme::Arxiv && !result.fields.contains(key::arxiv))
            result.fields.set(key::arxiv, identifier.value);
        else if (identifier.scheme == Identifier::Scheme::Doi)
            result.fields.set(key::links,
                              result.fields[key::links] + Links{{"Preprint", identifier.url()}});
    }
    for (const QString &key :
         QStringList{key::authors, key::distinction, key::note, key::category}) {
        if (!result.fields.contains(key))
            result.fields.set(key, earlier.value(key));
    }
    // A record without a type or a venue does not show that the paper has appeared.
    if (!result.fields.contains(key::type) && !result.fields.contains(key::venue)) {
        result.fields.set(key::type, earlier.value(key::type));
        result.fields.set(key::venue, earlier.value(key::venue));
    }
    result.fields.set(key::authors,
                      withMarksOf(result.fields[key::authors], earlier[key::authors]));
    for (const QString &key :
         QStringList{key::links, key::tags, key::ownFields, key::text, key::notes, key::starred}) {
        const Value &own = result.fields.value(key);
        result.fields.set(
            key, combinedValue(*result.kind->field(key), own, earlier.value(key)).value_or(own));
    }
    for (const auto &[language, translation] : preprint->translations.asKeyValueRange()) {
        for (const auto &[key, value] : translation.items()) {
            if (result.fields.value(key) == earlier.value(key)
                && !result.translations.value(language).contains(key))
                result.translations[language].set(key, value);
        }
    }
    return result;
}

QList<PreprintPair> findPreprintPairs(const Profile &profile)
{
    constexpr qsizetype mostTried = 32;
    static const QStringList noPapers{"poster", "thesis", "dataset", "software"};
    const auto isPreprint = [](const EntryPtr &entry) {
        return entry->fields.text(key::type) == "preprint";
    };
    if (std::ranges::none_of(profile.entries, isPreprint))
        return {};
    QList<EntryPtr> papers = profile.entries;
    papers.removeIf([](const EntryPtr &entry) {
        return entry->kind != &publicationKind()
               || noPapers.contains(entry->fields.text(key::type));
    });
    QList<std::pair<EntryPtr, Fingerprint>> preprints;
    QList<std::pair<EntryPtr, Fingerprint>> published;
    QHash<QString, QList<qsizetype>> byKey;
    for (const auto &[entry, print] : mappedOnAllCores(papers, [](const EntryPtr &paper) {
             return std::pair(paper, Fingerprint(paper->fields));
         })) {
        if (isPreprint(entry)) {
            preprints.append({entry, print});
        } else if (print.standing() > Standing::Preprint) {
            for (const QString &key : print.versionKeys())
                byKey[key].append(published.size());
            published.append({entry, print});
        }
    }

    const QSet<QString> dismissed(profile.dismissedChecks.begin(), profile.dismissedChecks.end());
    QList<PreprintPair> pairs;
    for (const auto &[preprint, print] : std::as_const(preprints)) {
        QList<qsizetype> candidates;
        for (const QString &key : print.versionKeys())
            candidates += byKey.value(key).mid(0, mostTried);
        for (const qsizetype index : std::as_const(candidates)) {
            const PreprintPair pair{preprint, published[index].first};
            if (published[index].second.isVersionOf(print)
                && !dismissed.contains(pair.checkKey())) {
                pairs.append(pair);
                break;
            }
        }
    }
    return pairs;
}

} // namespace cursus
