#include "gui/entries/cell_delegate.h"

#include "editing/completions.h"
#include "gui/fields/completing_line_edit.h"
#include "gui/fields/line_editors.h"
#include "gui/fields/spelling_marks.h"
#include "gui/fields/styled_text_edit.h"

#include <QComboBox>
#include <QKeyEvent>

namespace cursus {

CellDelegate::CellDelegate(OpenProfile &open, EntryTableModel &model, QObject *parent)
    : QStyledItemDelegate(parent)
    , m_open(open)
    , m_model(model)
{
}

void CellDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    const Field *field = m_model.fieldAt(index);
    if (!field || field->key != key::starred)
        return QStyledItemDelegate::paint(painter, option, index);
    option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
    // Where the tick would be, which is what takes a click.
    constexpr int size = 16;
    const QRect place(option.rect.left() + 2, option.rect.center().y() + 1 - (size / 2), size,
                      size);
    const QIcon &star = isEmpty(m_model.valueAt(index)) ? m_unstarred : m_starred;
    star.paint(painter, place);
}

/// Qt shapes a cell's whole text three times, however little of it has room.
void CellDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    const int narrowLetter = std::max(option->fontMetrics.horizontalAdvance(u'i'), 1);
    if (option->rect.isValid())
        option->text.truncate(option->rect.width() / narrowLetter);
}

QWidget *CellDelegate::createEditor(QWidget *parent, const QStyleOptionViewItem &,
                                    const QModelIndex &index) const
{
    const Field &field = *m_model.fieldAt(index);
    if (field.type == ValueType::Title) {
        auto *box = new StyledTextEdit(true, parent);
        new SpellingMarks(m_open.spelling(), box);
        return box;
    }
    if (field.type == ValueType::Choice)
        return makeChoiceBox(field, parent);
    const auto completions = [this, &field] { return completionsFor(m_open.profile(), field, {}); };
    const bool isFigure = field.type == ValueType::Dates || field.type == ValueType::Money;
    return new CompletingLineEdit(isFigure ? Completions() : completions,
                                  field.type == ValueType::Names || field.type == ValueType::Words,
                                  parent);
}

void CellDelegate::setEditorData(QWidget *editor, const QModelIndex &index) const
{
    // The view calls this again whenever the row changes, which must not undo the typing.
    if (editor->property("isFilled").toBool())
        return;
    editor->setProperty("isFilled", true);
    const QString text = index.data(Qt::EditRole).toString();
    if (auto *box = qobject_cast<StyledTextEdit *>(editor)) {
        const Value value = m_model.valueAt(index);
        box->setLongText({{isEmpty(value) ? RichText() : std::get<RichText>(value)}});
        box->selectAll();
    } else if (auto *choices = qobject_cast<QComboBox *>(editor)) {
        choices->setCurrentIndex(std::max(choices->findText(text), 0));
        choices->setEditText(text);
        choices->lineEdit()->selectAll();
    } else {
        static_cast<QLineEdit *>(editor)->setText(text);
    }
}

void CellDelegate::setModelData(QWidget *editor, QAbstractItemModel *model,
                                const QModelIndex &index) const
{
    if (auto *box = qobject_cast<StyledTextEdit *>(editor))
        model->setData(index, QVariant::fromValue(box->text().value(0).text));
    else if (auto *choices = qobject_cast<QComboBox *>(editor))
        model->setData(index, choices->currentText());
    else
        model->setData(index, static_cast<QLineEdit *>(editor)->text());
}

/// A narrow column gets an editor that reaches over its neighbours, and a title one of three lines.
void CellDelegate::updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                                        const QModelIndex &) const
{
    const bool isTitle = qobject_cast<StyledTextEdit *>(editor) != nullptr;
    const QRect view = editor->parentWidget()->rect();
    const QSize least =
        isTitle ? QSize(480, (3 * option.fontMetrics.lineSpacing()) + 12) : QSize(200, 0);
    QRect bounds(option.rect.topLeft(),
                 option.rect.size().expandedTo(least).boundedTo(view.size()));
    bounds.moveRight(std::min(bounds.right(), view.right()));
    bounds.moveBottom(std::min(bounds.bottom(), view.bottom()));
    editor->setGeometry(bounds);
}

/// Qt leaves Enter to a text box, as if it could have several lines.
bool CellDelegate::eventFilter(QObject *editor, QEvent *event)
{
    auto *box = qobject_cast<StyledTextEdit *>(editor);
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (!box || (key != Qt::Key_Return && key != Qt::Key_Enter))
        return QStyledItemDelegate::eventFilter(editor, event);
    emit commitData(box);
    emit closeEditor(box);
    return true;
}

} // namespace cursus
