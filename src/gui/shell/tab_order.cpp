#include "gui/shell/tab_order.h"

#include <QWidget>

namespace cursus {

bool moveFocusInOrder(const QList<QWidget *> &parts, bool isForward)
{
    QList<QWidget *> stops;
    for (const QWidget *part : parts)
        stops += part->findChildren<QWidget *>();
    const QWidget *window = parts.first()->window();
    const QWidget *current = window->focusWidget();
    stops.removeIf([&](const QWidget *widget) {
        const bool takesTab = (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
        const bool isStop =
            takesTab && widget->isVisible() && widget->isEnabled() && widget->window() == window;
        return widget != current && !isStop;
    });
    const qsizetype index = stops.indexOf(current);
    if (index < 0)
        return false;
    const qsizetype step = isForward ? 1 : -1;
    QWidget *next = stops[(index + step + stops.size()) % stops.size()];
    next->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace cursus
