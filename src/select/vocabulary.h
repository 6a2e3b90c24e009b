#pragma once

#include "record/values/value.h"
#include "record/variant.h"

#include <QLocale>

namespace cursus {

/// The words that Cursus itself puts on a CV, in the CV's language, whatever the desktop's is.
/// Each language is one file in resources/languages.
class Vocabulary
{
public:
    /// The codes of the languages that have a file, with dialects such as "en-GB".
    static QStringList languages();
    /// The one of languages() whose words a CV in this language gets.
    static QString nearestLanguage(const QString &language);

    /// Falls back on English for a language, or a word, that has no entry.
    explicit Vocabulary(const QString &language = "en", DateFormat dateFormat = DateFormat::Short);

    const QString &language() const { return m_language; }
    /// The language's name for itself.
    QString languageName() const;

    /// The key itself if there is no such word, so that a status of the user's own prints as typed.
    QString word(const QString &key) const;
    QString sectionTitle(const QString &kind) const;
    /// The heading over entries of one type or status.
    QString groupTitle(const QString &key) const;

    /// This language's form of one of the other's usual titles. Any other title stays as it is.
    QString sameTitleAs(const QString &title, const Vocabulary &other) const;

    /// The head of a field's column, where that is not the field's label. Empty otherwise.
    QString columnTitle(const QString &kind, const QString &field) const;

    /// "label: value", or the one of them that is not blank.
    RichText labelled(const QString &label, const RichText &value) const;
    /// "A, B and C"
    RichText listed(const QList<RichText> &items) const;
    /// What stands before the last item of a list: " and ", or a space before "et al.".
    QString lastSeparator(const QString &lastItem) const;

    QString format(const PartialDate &date) const;
    /// Merges years that follow each other: "2019–2021, 2024".
    QString format(const Dates &dates) const;
    /// "$50,000", "50.000 €"
    QString format(const Money &money) const;

    bool operator==(const Vocabulary &other) const
    {
        return m_language == other.m_language && m_dateFormat == other.m_dateFormat;
    }

private:
    QString format(const DateRange &range) const;

    QString m_language;
    DateFormat m_dateFormat;
    QLocale m_locale;
    /// By "table/key".
    QHash<QString, QString> m_texts;
    /// The keys of the titles, by their case-folded text.
    QHash<QString, QString> m_titleKeys;
};

} // namespace cursus
