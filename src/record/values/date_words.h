#pragma once

#include <QString>

namespace cursus {

/// Rewrites the German, Spanish, French and Chinese ways to say a date or a period as English or
/// ISO ones. The text is folded(); months keep their names.
QString withEnglishDateWords(QString text);

} // namespace cursus
