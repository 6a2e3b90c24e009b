#pragma once

#include <QStringList>

namespace cursus {

/// The spellings that seem to name the venue of an earlier one in the list, each with that one.
/// They differ in case, punctuation or small words, by abbreviation, or by one slip of the hand.
QList<std::pair<QString, QString>> findRespellings(const QStringList &venues);

} // namespace cursus
