#pragma once

#include <QList>

class QWidget;

namespace cursus {

/// Moves the focus to the next or previous widget, going through `parts` in order and through each
/// as it is nested. Qt's own order is that of creation, which forms that grow rows would scramble.
/// False if the focus is in none of the parts.
bool moveFocusInOrder(const QList<QWidget *> &parts, bool isForward);

} // namespace cursus
