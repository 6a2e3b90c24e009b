#pragma once

#include "cite/csl/style.h"

namespace cursus::csl {

/// The terms, date formats and options of one language, under a style's own changes to them.
class Locale
{
public:
    /// `language` is a code such as "de" or "en-GB". What it lacks comes from American English.
    Locale(const Style &style, const QString &language);

    const QString &dialect() const { return m_dialect; }

    /// Falls back on longer forms, then on empty text.
    QString term(const QString &name, const QString &form = {}, bool isPlural = false) const;
    /// "2nd", in the gender of the term `noun`.
    QString ordinal(qint64 number, const QString &noun) const;
    /// "second"
    QString longOrdinal(qint64 number, const QString &noun) const;

    /// For the form "text" or "numeric".
    const Node &dateFormat(const QString &form) const
    {
        return form == "numeric" ? m_numericDate : m_textDate;
    }
    bool option(const QString &name) const { return m_options.value(name) == "true"; }

private:
    struct Term
    {
        QString single;
        QString multiple;
        QString gender;
        QString match;
    };

    void apply(const Tree &locale);
    void applyTerms(const Tree &terms);
    const Term *find(const QString &name, const QString &form) const;
    const Term *findInGenderOf(const QString &name, const QString &noun) const;
    const Term *findOrdinalSuffix(qint64 number, const QString &noun) const;

    QString m_dialect;
    /// By "name/form", or "name/gender" for the ordinals that have one.
    QHash<QString, Term> m_terms;
    Node m_textDate;
    Node m_numericDate;
    QHash<QString, QString> m_options;
};

} // namespace cursus::csl
