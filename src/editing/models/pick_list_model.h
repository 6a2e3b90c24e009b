#pragma once

#include "editing/entry_search.h"
#include "editing/models/entry_row.h"
#include "editing/models/keyed_table_model.h"
#include "editing/open_profile.h"

namespace cursus {

/// The entries that the present section could take, ticked if they are picked for it.
class PickListModel : public KeyedTableModel<EntryRow>
{
    Q_OBJECT

public:
    explicit PickListModel(OpenProfile &open, QObject *parent = nullptr);

    void setQuery(const QString &query);

    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    void refresh();

    OpenProfile &m_open;
    EntrySearch m_search;
    QString m_query;
};

} // namespace cursus
