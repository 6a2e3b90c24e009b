#include "gui/fields/field_label.h"

#include "gui/shell/look.h"
#include "record/entry.h"

#include <QLabel>
#include <QPainter>
#include <QStyle>

namespace cursus {
namespace {

/// Ends in an ellipsis if it does not fit.
class ElidedLabel : public QLabel
{
public:
    using QLabel::QLabel;

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        style()->drawItemText(
            &painter, contentsRect(), int(alignment()), palette(), isEnabled(),
            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()),
            foregroundRole());
    }
};

} // namespace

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

QLabel *makeLabelFor(const Field &field, QWidget *editor, QWidget *parent)
{
    const QString text = field.type == ValueType::Flag ? QString() : field.label.translated();
    auto *label = new QLabel(text, parent);
    label->setBuddy(editor);
    makeFieldLabel(label);
    return label;
}

QLabel *makeNote(QWidget *parent)
{
    auto *label = new ElidedLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 0.9);
    label->setFont(font);
    makeMuted(label);
    return label;
}

QLabel *makeExplanation(QWidget *parent)
{
    auto *label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    makeMuted(label);
    return label;
}

} // namespace cursus
