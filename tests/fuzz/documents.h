#pragma once

#include "fuzz/exercise.h"
#include "reading/reader.h"

namespace cursus::test {

/// Reads the lines as a CV, and exercises the profile that they give.
inline void exerciseLines(const Result<reading::Lines> &lines)
{
    exercise(lines.and_then([](const reading::Lines &read) { return reading::draftOf(read); })
                 .transform([](const reading::Draft &draft) {
                     return Warned<Profile>{reading::finished(draft.profile)};
                 }));
}

} // namespace cursus::test
