#pragma once

#include "record/values/value.h"

// Whether two sources' wordings can mean one thing. What a source leaves out contradicts nothing.

namespace cursus {

/// One is empty, or they are equal.
bool agree(const QString &left, const QString &right);
/// They are equal, and not empty.
bool areSame(const QString &left, const QString &right);

/// For the names of journals, meetings, institutions and places: one abbreviates the other, or a
/// part of it between commas. "J. Polar Meth." and "JPM" agree with "Journal of Polar Methods", but
/// "York University" does not agree with "New York University".
bool namesAgree(const QString &left, const QString &right);

/// The first letter of a name's first telling word, which its abbreviations have too.
QString initialOf(const QString &name);

/// "Bergen" agrees with "Bergen, Norway", and that with "Bergen, NO".
bool placesAgree(const QString &left, const QString &right);

/// The number without separators and trailing zeros, or else the match form of the text.
QString amountForm(const Money &money);
bool amountsAgree(const Money &left, const Money &right);

/// Most words are shared, and the two do not name different parts of a series.
bool areSimilar(const QString &left, const QString &right);

/// One is the other, with or without a subtitle.
bool areOneTitle(const QString &left, const QString &right);

} // namespace cursus
