#pragma once

#include <QWidget>

namespace cursus {

/// Takes a widget out of its form at once, but deletes it later, because it may be the sender of
/// the signal that is being handled.
inline void discard(QWidget *widget)
{
    widget->setParent(nullptr);
    // A layout may have queued a call that would show it, now as a window of its own.
    widget->hide();
    widget->deleteLater();
}

} // namespace cursus
