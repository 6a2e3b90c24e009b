#pragma once

#include "editing/models/entry_table_model.h"
#include "gui/shell/look.h"

#include <QStyledItemDelegate>

namespace cursus {

/// Draws and edits the cells of the table of entries. A title keeps its styles and formulas.
class CellDelegate : public QStyledItemDelegate
{
public:
    CellDelegate(OpenProfile &open, EntryTableModel &model, QObject *parent);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &option,
                          const QModelIndex &index) const override;
    void setEditorData(QWidget *editor, const QModelIndex &index) const override;
    void setModelData(QWidget *editor, QAbstractItemModel *model,
                      const QModelIndex &index) const override;
    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;
    bool eventFilter(QObject *editor, QEvent *event) override;

private:
    OpenProfile &m_open;
    EntryTableModel &m_model;
    QIcon m_starred = icon("starred", QPalette::Accent);
    QIcon m_unstarred = icon("star", QPalette::Mid);
};

} // namespace cursus
