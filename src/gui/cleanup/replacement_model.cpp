#include "gui/cleanup/replacement_model.h"

#include "base/all_cores.h"

namespace cursus {

void ReplacementModel::setReplacements(const QList<Replacement> &replacements)
{
    beginResetModel();
    discardElsewhere(std::exchange(m_replacements, replacements));
    discardElsewhere(std::exchange(m_changes, changesOf(replacements)));
    m_unticked.clear();
    endResetModel();
}

QList<SiteValue> ReplacementModel::tickedChanges() const
{
    if (m_unticked.isEmpty())
        return m_changes;
    QList<SiteValue> rest;
    rest.reserve(m_changes.size());
    for (int row = 0; row < m_changes.size(); ++row) {
        if (!m_unticked.contains(row))
            rest.append(m_changes[row]);
    }
    return rest;
}

int ReplacementModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_replacements.size());
}

int ReplacementModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : 4;
}

QVariant ReplacementModel::headerData(int section, Qt::Orientation, int role) const
{
    const QStringList heads{tr("Entry"), tr("Field"), tr("Now"), tr("Afterwards")};
    return role == Qt::DisplayRole ? heads.value(section) : QVariant();
}

QVariant ReplacementModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::CheckStateRole && index.column() == 0)
        return m_unticked.contains(index.row()) ? Qt::Unchecked : Qt::Checked;
    if (role != Qt::DisplayRole)
        return {};
    const Replacement &row = m_replacements.at(index.row());
    const QStringList cells{row.subject, row.label, row.before, row.after};
    return cells.at(index.column());
}

bool ReplacementModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole)
        return false;
    if (value.toInt() == Qt::Checked)
        m_unticked.remove(index.row());
    else
        m_unticked.insert(index.row());
    emit dataChanged(index, index);
    return true;
}

Qt::ItemFlags ReplacementModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == 0);
}

} // namespace cursus
