#pragma once

#include "editing/entry_search.h"
#include "editing/models/entry_row.h"
#include "editing/models/keyed_table_model.h"
#include "editing/open_profile.h"

#include <QTimer>

namespace cursus {

/// The entries of the section or the list that the user is in, or those that a search finds. A row
/// is ticked if the CV shows it. The entry being edited keeps its row even when it no longer
/// belongs there.
class EntryListModel : public KeyedTableModel<EntryRow>
{
    Q_OBJECT

public:
    explicit EntryListModel(OpenProfile &open, QObject *parent = nullptr);

    /// A blank query ends the search.
    void setQuery(const QString &query);
    bool isSearching() const { return !m_query.isEmpty(); }

    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;

    /// In the order of the rows, and without the person.
    QList<EntryPtr> entriesAt(const QModelIndexList &indexes) const;

private:
    QList<EntryRow> listedRows();
    void refresh();
    void prepareSearch();

    OpenProfile &m_open;
    EntrySearch m_search;
    /// Runs out when the edits pause.
    QTimer m_pause;
    Place m_listedFor;
    QString m_query;
    /// The entry that was open when the search began need not match it.
    EntryId m_openBeforeSearch;
};

} // namespace cursus
