#pragma once

#include "editing/models/entry_list_model.h"
#include "editing/models/quick_filters.h"
#include "select/vocabulary.h"

namespace cursus {

/// The rows of the list with a column for each chosen field, filtered, sorted and editable. The
/// first column is the tick, with the printed number. Each edit is one undo step.
class EntryTableModel : public KeyedTableModel<EntryRow>
{
    Q_OBJECT

public:
    EntryTableModel(OpenProfile &open, EntryListModel &list, QObject *parent = nullptr);

    /// While it is not active it has no rows, and costs nothing.
    void setActive(bool isActive);
    /// The kind that the section takes, or that the first of the listed entries has.
    const Kind &kind() const { return *m_kind; }

    static QStringList usualColumnsOf(const Kind &kind);
    /// The keys of the fields, after the first column.
    const QStringList &columns() const { return m_columns; }
    void setColumns(const QStringList &keys);
    /// Null for the first column, and where the row's kind lacks the field.
    const Field *fieldAt(const QModelIndex &index) const;
    Value valueAt(const QModelIndex &index) const;

    void setFilter(const QString &words, const QuickFilter &filter);

    /// Gives the rows the value that the first of them has in this column.
    void fillDown(const QList<int> &rows, int column);
    /// A single cell goes into all the rows. More cells go down and right from the first of them,
    /// and rows that are left over become new entries of the section.
    void paste(const QList<QStringList> &cells, const QList<int> &rows, int column);
    QList<QStringList> cellsOf(const QList<int> &rows) const;

    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    /// The first column, or none, gives the order of the list.
    void sort(int column, Qt::SortOrder order) override;

signals:
    void kindChanged();

private:
    void refresh(bool keepsEdited);
    void sortRows(QList<EntryRow> &all);
    /// The first that is copied and pasted: text is never meant for the tick, or for a star after
    /// it.
    int firstTextColumn() const;

    OpenProfile &m_open;
    EntryListModel &m_list;
    Vocabulary m_vocabulary;
    bool m_isActive = false;
    const Kind *m_kind = &customKind();
    QStringList m_columns;
    QString m_words;
    QuickFilter m_filter;
    QString m_sortKey;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace cursus
