#pragma once

#include "editing/models/entry_table_model.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;
class QTableView;

namespace cursus {

class WindowMemory;

/// The listed entries as a table, under a row of filters.
class EntryTable : public QWidget
{
    Q_OBJECT

public:
    EntryTable(OpenProfile &open, EntryListModel &list, WindowMemory &memory, QWidget *parent);

    QTableView *view() const { return m_view; }
    EntryTableModel &model() { return m_model; }
    const EntryTableModel &model() const { return m_model; }
    /// While it is hidden, the table keeps no rows.
    void setActive(bool isActive);
    void clearFilters();

signals:
    /// Comes before the rows change. The model keeps selected rows, so the selection must go first.
    void filtering();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void makeView(OpenProfile &open);
    void connectHeader();
    void showKind();
    void showColumns(const QStringList &keys);
    void fillColumnMenu();
    void fitColumns();
    void filter();
    void showCount();

    EntryListModel &m_list;
    WindowMemory &m_memory;
    EntryTableModel m_model;
    QList<QuickFilter> m_filters;
    QLineEdit *m_words;
    QComboBox *m_filter;
    QLabel *m_count;
    QMenu *m_columnMenu;
    QTableView *m_view = nullptr;
    /// The user has dragged a column's edge since the columns were chosen.
    bool m_hasOwnWidths = false;
};

} // namespace cursus
