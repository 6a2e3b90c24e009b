#pragma once

#include <QObject>

class QWidget;

namespace cursus {

/// Lets the mouse wheel scroll a form without changing or focusing the boxes that pass under it.
class WheelGuard : public QObject
{
public:
    /// Does nothing unless the wheel would change the widget's value.
    void watch(QWidget *widget);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace cursus
