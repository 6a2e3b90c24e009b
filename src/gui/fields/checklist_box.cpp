#include "gui/fields/checklist_box.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QStylePainter>
#include <QStyledItemDelegate>

namespace cursus {

ChecklistBox::ChecklistBox(QWidget *parent)
    : QComboBox(parent)
{
    // The style's own delegate draws no ticks.
    setItemDelegate(new QStyledItemDelegate(this));
    setMaxVisibleItems(20);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    view()->installEventFilter(this);
    view()->viewport()->installEventFilter(this);
}

void ChecklistBox::setChoices(QList<Item> choices, const QStringList &ticked)
{
    for (const QString &key : ticked) {
        if (!std::ranges::contains(choices, key, &Item::key))
            choices.append({key, key.isEmpty() ? tr("(none)") : key});
    }
    // The rows are changed in place, because the list may be open.
    while (count() > choices.size())
        removeItem(count() - 1);
    for (int row = 0; row < choices.size(); ++row) {
        if (row == count())
            addItem({});
        setItemText(row, choices[row].label);
        setItemData(row, choices[row].key);
        setItemData(row, ticked.contains(choices[row].key) ? Qt::Checked : Qt::Unchecked,
                    Qt::CheckStateRole);
    }
    setAccessibleDescription(tickedData(Qt::DisplayRole).join(", "));
    update();
}

/// A click or the space bar ticks a row, and leaves the list open.
bool ChecklistBox::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::MouseButtonPress && watched == view()->viewport()) {
        toggle(view()->indexAt(static_cast<QMouseEvent *>(event)->position().toPoint()).row());
        return true;
    }
    if (event->type() == QEvent::KeyPress
        && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Space) {
        toggle(view()->currentIndex().row());
        return true;
    }
    return event->type() == QEvent::MouseButtonRelease;
}

void ChecklistBox::paintEvent(QPaintEvent *)
{
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QStringList labels = tickedData(Qt::DisplayRole);
    const int room =
        style()
            ->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this)
            .width();
    option.currentText = fontMetrics().elidedText(
        labels.isEmpty() ? placeholderText() : labels.join(", "), Qt::ElideRight, room - 4);
    QStylePainter painter(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void ChecklistBox::toggle(int row)
{
    if (row < 0)
        return;
    setItemData(row, itemData(row, Qt::CheckStateRole) == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                Qt::CheckStateRole);
    emit edited(tickedData(Qt::UserRole));
}

QStringList ChecklistBox::tickedData(int role) const
{
    QStringList texts;
    for (int row = 0; row < count(); ++row) {
        if (itemData(row, Qt::CheckStateRole) == Qt::Checked)
            texts.append(itemData(row, role).toString());
    }
    return texts;
}

} // namespace cursus
