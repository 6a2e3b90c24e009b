#pragma once

#include <QStringList>

class QTranslator;

// The translations of the window and of messages, whose language need not be that of any CV.
namespace cursus {

/// The codes of the catalogues, such as "de" and "zh_CN".
const QStringList &catalogueLanguages();

/// The first of these wishes, such as "de-AT", that has a catalogue; else English.
QString bestLanguage(const QStringList &wishes);

/// Makes `tr()` answer from this language's catalogue, and from Qt's own.
void installLanguage(const QString &code);

/// For reading a catalogue that need not be installed. Null if the language has none.
const QTranslator *findCatalogue(const QString &code);

} // namespace cursus
