#pragma once

#include "record/values/rich_text.h"

#include <QStringList>

namespace cursus::reading {

/// What stands between two spaces in a reference.
struct ReferenceWord
{
    QString text;
    qsizetype start = 0;
    bool isItalic = false;
    bool isBold = false;
    /// A tab or a line end comes before it.
    bool isAfterBreak = false;

    /// What parts it from the word before, which makes a new part more or less likely.
    enum class Joint { Space, Initial, Comma, Colon, Stop, Bracket, Break };
    Joint joint = Joint::Space;

    qsizetype end() const { return start + text.size(); }
};

QList<ReferenceWord> referenceWordsOf(const RichText &reference);

/// For each word, the names of what the model may go by. Training and reading both use this.
QList<QStringList> featuresOf(const QList<ReferenceWord> &words);

} // namespace cursus::reading
