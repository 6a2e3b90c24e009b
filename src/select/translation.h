#pragma once

#include "select/filled_section.h"

namespace cursus {

// What there is to translate for a CV in another language than the record's.

/// True unless this is the record's own language: Full's, into which nothing has been translated.
bool isTranslatedInto(const Profile &profile, const QString &language);

/// Whether the value is wording or a proper name, which some languages have their own form of, as
/// opposed to a date, a number or a reference.
bool isOftenTranslated(const Field &field, const Value &value);

/// An entry, or the person, that would print in the record's language or as it once was.
struct Untranslated
{
    EntryPtr entry;
    QList<const Field *> fields;
    /// Those whose original has changed since they were translated.
    QList<const Field *> staleFields;
};

/// What Profile::dismissedChecks holds once the user has said that a stale translation still fits.
QString staleKey(const Entry &entry, const QString &language, const QString &key);

/// What Profile::dismissedChecks holds once the user wants no more of an entry translated.
QString translatedKey(const EntryId &entry, const QString &language);

/// Only what the variant shows. `sections` are the variant's, filled.
QList<Untranslated> findUntranslated(const Profile &profile, const Variant &variant,
                                     const QList<FilledSection> &sections);

/// Changes the language, and with it the section titles that are Cursus's own.
void setLanguage(Variant &variant, const QString &language);

} // namespace cursus
