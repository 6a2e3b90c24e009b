#pragma once

#include "training/labelled_references.h"

#include <QRandomGenerator>

namespace cursus::reading {

/// References as CVs write them, which the papers that the data comes from do not: with the title
/// first, with whole given names, as talks, under review, and with italics. They are put together
/// from the titles, venues and names of the real ones.
QList<LabelledReference> cvReferencesFrom(const QList<LabelledReference> &real, int count,
                                          QRandomGenerator &random);

/// The reference with the italics that a style might give it.
LabelledReference italicised(LabelledReference reference);

} // namespace cursus::reading
