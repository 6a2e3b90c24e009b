#include "gui/fields/field_label.h"

#include "gui/shell/look.h"

#include <QLabel>

namespace cursus {

void makeFieldLabel(QLabel *label)
{
    label->setWordWrap(true);
    const QFontMetrics metrics = label->fontMetrics();
    // At its least, a label that wraps is as wide as its longest word.
    label->setFixedWidth(
        std::max(metrics.averageCharWidth() * 15, label->minimumSizeHint().width()));
    // Height that depends on width would make the form short-change the text boxes.
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    label->setFixedHeight(label->heightForWidth(label->width()) + 4);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    label->setContentsMargins(0, 4, 0, 0);
}

QLabel *makeNote(QWidget *parent)
{
    auto *label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 0.9);
    label->setFont(font);
    makeMuted(label);
    return label;
}

} // namespace cursus
