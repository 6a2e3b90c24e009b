#pragma once

#include <QStringList>

// Comparing and joining strings as people would.

namespace cursus {

/// Lower case without accents, for searching.
QString folded(const QString &text);

/// Folded, and with only letters, digits and the signs that tell C from C++ and C#, for matching.
QString matchForm(const QString &text);

/// Joins the parts that are not blank, so that a missing field leaves no stray separator.
QString joinFilled(const QStringList &parts, const QString &separator);

inline bool isBlank(const QString &text)
{
    return QStringView(text).trimmed().isEmpty();
}

/// Splits at commas, semicolons and line ends, but not inside brackets or straight quotes.
QStringList splitWords(const QString &line);

/// The line that splitWords() reads back as these words.
QString joinWords(const QStringList &words);

/// "XIV"
QString romanNumeral(int number);

/// `wanted`, or "wanted (2)" and so on if that is taken, ignoring case.
QString uniqueName(const QString &wanted, const QStringList &taken);

/// "en" for "en-GB".
QString baseLanguageOf(const QString &language);

} // namespace cursus
