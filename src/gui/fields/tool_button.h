#pragma once

#include "gui/shell/look.h"

#include <QToolButton>

namespace cursus {

/// A flat button that shows only an icon, with its label as tool tip and accessible name.
inline QToolButton *makeToolButton(const QString &iconName, const QString &label, QWidget *parent)
{
    auto *button = new QToolButton(parent);
    button->setAutoRaise(true);
    button->setIcon(icon(iconName));
    button->setToolTip(label);
    button->setAccessibleName(label);
    return button;
}

} // namespace cursus
