#pragma once

#include "select/owner_names.h"

#include <QAbstractTableModel>

namespace cursus {

/// A list of names as a table of their parts and marks, for correcting how a line was read.
class NameListModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column {
        Given,
        Particle,
        Family,
        Suffix,
        Literal,
        EqualContribution,
        Corresponding,
        Student,
        Presenter,
        /// Ticked for the name that prints in bold.
        Owner
    };

    using QAbstractTableModel::QAbstractTableModel;

    const Names &names() const { return m_names; }
    void setNames(const Names &names);
    void setOwner(const OwnerNames &owner);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

    bool insertRows(int row, int count, const QModelIndex &parent = {}) override;
    bool removeRows(int row, int count, const QModelIndex &parent = {}) override;
    /// Swaps a name with the one after it.
    void moveDown(int row);

signals:
    /// The names changed, other than through setNames().
    void edited();

private:
    void setOwnerRow(int row, bool isOwner);
    void findOwner();

    Names m_names;
    OwnerNames m_owner;
    qsizetype m_ownerRow = -1;
};

} // namespace cursus
