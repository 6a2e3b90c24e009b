#pragma once

#include <QLabel>

namespace cursus {

/// A dashed frame that invites dropping a file. The window around it takes the drop.
class DropInvitation : public QLabel
{
    Q_OBJECT

public:
    explicit DropInvitation(QWidget *parent = nullptr);

signals:
    void clicked();

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};

} // namespace cursus
