#pragma once

#include <QWidget>

#include <optional>

class QCheckBox;
class QToolButton;

namespace cursus {

/// A column of check boxes whose texts may be long, each with an optional second switch.
class TickList : public QWidget
{
    Q_OBJECT

public:
    struct Tick
    {
        QString text;
        bool isTicked = false;
        bool isNested = false;
        /// Empty for a row without the second switch.
        std::optional<bool> isExclusive;
    };

    explicit TickList(QWidget *parent = nullptr);

    void setTicks(const QList<Tick> &ticks);

signals:
    void ticked(int row, bool isTicked);
    void madeExclusive(int row, bool isExclusive);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void addRow();
    void showTexts();

    QList<Tick> m_ticks;
    QList<std::pair<QCheckBox *, QToolButton *>> m_rows;
};

} // namespace cursus
