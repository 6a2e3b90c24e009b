#pragma once

#include <QStringList>

// What a typist may have meant by a word.

namespace cursus {

/// The word with two letters in the other order, or with a letter doubled or undoubled. Hardly any
/// two real words differ so.
QStringList commonSlipsOf(const QString &word);

/// The common slips, and then the word with one letter more, fewer or changed. The first letter and
/// the ending stay, because terms of art differ from common words there: qubit, embeddings.
QStringList slipsOf(const QString &word);

} // namespace cursus
