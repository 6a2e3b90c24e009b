#pragma once

#include <QComboBox>

namespace cursus {

/// A drop-down list in which any number of choices can be ticked.
class ChecklistBox : public QComboBox
{
    Q_OBJECT

public:
    struct Item
    {
        QString key;
        QString label;
    };

    explicit ChecklistBox(QWidget *parent = nullptr);

    /// Ticked keys that are not among the choices are offered too. With none ticked, the box shows
    /// its placeholder text.
    void setChoices(QList<Item> choices, const QStringList &ticked);

signals:
    void edited(const QStringList &ticked);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void toggle(int row);
    QStringList tickedData(int role) const;
};

} // namespace cursus
