#pragma once

#include <QString>

namespace cursus::reading {

/// Names with initials, one after the other and all in one form.
struct NameList
{
    qsizetype start = 0;
    qsizetype end = 0;
    qsizetype count = 0;
};

/// The list at the start of the text, or else the first of several names. Its count is 0 if there
/// is neither.
NameList nameListIn(const QString &text);

bool beginsWithNames(const QString &text);

} // namespace cursus::reading
