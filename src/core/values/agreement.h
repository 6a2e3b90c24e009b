#pragma once

#include "core/values/value.h"

// Whether two sources' wordings can mean one thing. What a source leaves out contradicts nothing.

namespace cursus {

/// One is empty, or they are equal.
bool agree(const QString &left, const QString &right);
/// They are equal, and not empty.
bool areSame(const QString &left, const QString &right);

/// Whether each word of `brief` is found in `full`, in order: whole, shortened, or as the initials
/// of several. "J. Polar Meth." and "JPM" abbreviate "Journal of Polar Methods".
bool abbreviates(const QString &brief, const QString &full);

/// For the names of journals, meetings, institutions and places: one abbreviates the other.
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
