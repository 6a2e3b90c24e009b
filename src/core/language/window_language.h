#pragma once

#include "core/language/vocabulary.h"

namespace cursus {

// The language of the window and of messages, which need not be that of any CV.

/// The codes of the catalogues, such as "de" and "zh_CN".
QStringList windowLanguages();

/// The first of these wishes, such as "de-AT", that has a catalogue; else English.
QString bestWindowLanguage(const QStringList &wishes);

/// Loads Cursus's catalogue and Qt's own. Call it before any label is made: the kinds keep theirs.
void installLanguage(const QString &code);

/// The words of a CV in the window's language.
Vocabulary windowWords(DateFormat dateFormat = DateFormat::Short);

/// Dates as the user would type them. parseDates() reads them back.
QString shownDates(const Dates &dates);

/// As parseMoney(), but "812.450" is a number where the window writes thousands so.
Money typedMoney(const QString &text);

/// A label as it stands inside a sentence.
QString midSentence(const QString &label);

/// Whether the text is the label, as the window has it or in English, whatever its case.
bool isLabel(const QString &text, const QString &label);

} // namespace cursus
