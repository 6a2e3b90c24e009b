#pragma once

#include "check/dictionary.h"
#include "record/profile.h"

#include <QSet>

namespace cursus {

/// A word in doubt, and what may be meant.
struct Misspelling
{
    QString word;
    /// The likeliest first. There is always one.
    QStringList suggestions;

    bool operator==(const Misspelling &) const = default;
};

/// Whether the field holds prose or a title, as opposed to a name, a code or something private.
bool isSpellChecked(const Field &field);

/// Finds typing errors in the texts of one profile. No dictionary has a field's terms, so it doubts
/// only a word that is one slip away from a known one. It knows the profile's names, the user's
/// own words, and every word that several of the profile's texts use.
class Speller
{
public:
    explicit Speller(const Profile &profile);

    /// A paragraph that is not in `language` is checked in its own, or not at all.
    QList<Misspelling> check(const Value &value, const QString &language);
    bool hasDictionary(const QString &language) { return !dictionaries(language).isEmpty(); }

private:
    const QList<std::shared_ptr<Dictionary>> &dictionaries(const QString &language);
    bool isInDictionary(const QString &word, const QString &language);
    bool isKnown(const QString &word, const QString &language);
    bool isDerived(const QString &word, const QString &language);
    QString languageOf(const QStringList &words, const QString &expected);
    QStringList suggestionsFor(const QString &word, const QString &language);

    /// The words that count as right, in lower case.
    QSet<QString> m_learned;
    /// The words that any of the profile's texts uses, in lower case.
    QSet<QString> m_used;
    QHash<QString, QList<std::shared_ptr<Dictionary>>> m_dictionaries;
};

} // namespace cursus
