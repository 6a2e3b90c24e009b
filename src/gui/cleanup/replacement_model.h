#pragma once

#include "editing/replacements.h"

#include <QAbstractTableModel>
#include <QSet>

namespace cursus {

/// What a search would change, before and after. Each row can be unticked.
class ReplacementModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setReplacements(const QList<Replacement> &replacements);
    QList<SiteValue> tickedChanges() const;
    int tickedCount() const { return int(m_changes.size() - m_unticked.size()); }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    QList<Replacement> m_replacements;
    /// Of the same rows.
    QList<SiteValue> m_changes;
    QSet<int> m_unticked;
};

} // namespace cursus
