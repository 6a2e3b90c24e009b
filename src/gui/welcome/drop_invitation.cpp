#include "gui/welcome/drop_invitation.h"

#include <QMouseEvent>
#include <QPainter>

namespace cursus {

DropInvitation::DropInvitation(QWidget *parent)
    : QLabel(parent)
{
    setText("<p><big><b>" + tr("Drop your CV here").toHtmlEscaped() + "</b></big></p><p>"
            + tr("A PDF, a LaTeX or Word file, a BibTeX file or a spreadsheet").toHtmlEscaped()
            + "</p>");
    setAlignment(Qt::AlignCenter);
    setWordWrap(true);
    setMargin(22);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setCursor(Qt::PointingHandCursor);
}

void DropInvitation::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        emit clicked();
}

void DropInvitation::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().accent(), 1.5, Qt::DashLine));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10, 10);
    painter.end();
    QLabel::paintEvent(event);
}

} // namespace cursus
