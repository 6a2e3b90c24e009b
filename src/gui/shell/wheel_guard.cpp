#include "gui/shell/wheel_guard.h"

#include <QAbstractScrollArea>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QEvent>
#include <QSlider>
#include <QTabBar>

namespace cursus {
namespace {

bool isInScrollArea(const QWidget *widget)
{
    for (; widget && !widget->isWindow(); widget = widget->parentWidget()) {
        if (qobject_cast<const QAbstractScrollArea *>(widget))
            return true;
    }
    return false;
}

} // namespace

void WheelGuard::watch(QWidget *widget)
{
    const bool takesWheel = qobject_cast<QComboBox *>(widget)
                            || qobject_cast<QAbstractSpinBox *>(widget)
                            || qobject_cast<QSlider *>(widget) || qobject_cast<QTabBar *>(widget);
    if (!takesWheel)
        return;
    // Qt moves the focus before any filter sees the event.
    if (widget->focusPolicy() == Qt::WheelFocus)
        widget->setFocusPolicy(Qt::StrongFocus);
    widget->installEventFilter(this);
}

bool WheelGuard::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::Wheel || !isInScrollArea(qobject_cast<QWidget *>(watched)))
        return false;
    // An ignored event goes on to the widget's parents.
    event->ignore();
    return true;
}

} // namespace cursus
