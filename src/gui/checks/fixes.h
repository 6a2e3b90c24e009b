#pragma once

#include "check/finding.h"
#include "editing/open_profile.h"

#include <functional>

class QWidget;

namespace cursus {

/// One way to mend a finding, as a button shows it.
struct OfferedFix
{
    QString label;
    std::function<void()> apply;
};

/// What the user can do about a finding, the likeliest first. Each is one undo step.
QList<OfferedFix> fixesFor(const Finding &finding, OpenProfile &open, QWidget *window);

} // namespace cursus
