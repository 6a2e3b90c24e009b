#include "gui/variants/tick_list.h"

#include "gui/shell/look.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QToolButton>

namespace cursus {

TickList::TickList(QWidget *parent)
    : QWidget(parent)
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
}

void TickList::setTicks(const QList<Tick> &ticks)
{
    m_ticks = ticks;
    while (m_rows.size() < ticks.size())
        addRow();
    for (qsizetype i = 0; i < m_rows.size(); ++i) {
        const auto &[box, exclusive] = m_rows.at(i);
        const Tick tick = ticks.value(i);
        box->setVisible(i < ticks.size());
        box->setChecked(tick.isTicked);
        exclusive->setVisible(tick.isExclusive.has_value());
        exclusive->setChecked(tick.isExclusive == true);
    }
    showTexts();
}

void TickList::resizeEvent(QResizeEvent *)
{
    showTexts();
}

void TickList::addRow()
{
    const int row = int(m_rows.size());
    auto *box = new QCheckBox(this);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *exclusive = new QToolButton(this);
    exclusive->setText(tr("Only here"));
    exclusive->setToolTip(tr("Keep this off every other CV"));
    exclusive->setCheckable(true);
    exclusive->setAutoRaise(true);
    auto *grid = static_cast<QGridLayout *>(layout());
    grid->addWidget(box, row, 0);
    grid->addWidget(exclusive, row, 1);
    connect(box, &QAbstractButton::clicked, this,
            [this, row](bool isOn) { emit ticked(row, isOn); });
    connect(exclusive, &QAbstractButton::clicked, this,
            [this, row](bool isOn) { emit madeExclusive(row, isOn); });
    m_rows.append({box, exclusive});
}

void TickList::showTexts()
{
    for (qsizetype i = 0; i < m_ticks.size(); ++i) {
        const auto &[box, exclusive] = m_rows.at(i);
        const Tick &tick = m_ticks.at(i);
        const int room = width() - (3 * box->sizeHint().height())
                         - (tick.isExclusive ? exclusive->sizeHint().width() : 0);
        const QString text = (tick.isNested ? QString("– ") : QString()) + tick.text.simplified();
        box->setText(literalLabel(fontMetrics().elidedText(text, Qt::ElideRight, room)));
        box->setAccessibleName(tick.text);
    }
}

} // namespace cursus
