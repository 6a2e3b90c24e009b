#include "editing/models/name_list_model.h"

#include <array>

namespace cursus {
namespace {

/// In the order of the columns.
constexpr std::array parts{&PersonName::given, &PersonName::particle, &PersonName::family,
                           &PersonName::suffix, &PersonName::literal};
constexpr std::array marks{&PersonName::equalContribution, &PersonName::corresponding,
                           &PersonName::student, &PersonName::presenter};

bool isMark(const QModelIndex &index)
{
    return index.column() >= NameListModel::EqualContribution;
}

} // namespace

void NameListModel::setNames(const Names &names)
{
    if (names == m_names)
        return;
    beginResetModel();
    m_names = names;
    endResetModel();
    findOwner();
}

void NameListModel::setOwner(const OwnerNames &owner)
{
    const bool isDifferent = m_owner != owner;
    m_owner = owner;
    if (isDifferent)
        findOwner();
}

void NameListModel::findOwner()
{
    m_ownerRow = m_owner.indexIn(m_names);
    if (!m_names.isEmpty())
        emit dataChanged(index(0, Owner), index(rowCount() - 1, Owner));
}

/// The user's word is stored only where the spelling alone would mislead.
void NameListModel::setOwnerRow(int row, bool isOwner)
{
    for (PersonName &name : m_names) {
        if (name.owner == true)
            name.owner.reset();
    }
    m_names[row].owner.reset();
    if ((m_owner.indexIn(m_names) == row) != isOwner)
        m_names[row].owner = isOwner;
}

int NameListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_names.size());
}

int NameListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : Owner + 1;
}

QVariant NameListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("Given"), tr("van"), tr("Family"), tr("Jr."), tr("Group"),
                           "*",         "†",       "‡",          "§",       tr("Me")}
            .value(section);
    if (orientation == Qt::Horizontal
        && (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)) {
        return QStringList{tr("Given names"),
                           tr("Particle"),
                           tr("Family name"),
                           tr("Suffix"),
                           tr("A group, or a name without parts"),
                           tr("Equal contribution"),
                           tr("Corresponding author"),
                           tr("Student"),
                           tr("Presenter"),
                           tr("This is my name, which prints in bold")}
            .value(section);
    }
    return QAbstractTableModel::headerData(section, orientation, role);
}

QVariant NameListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const PersonName &name = m_names.at(index.row());
    if (index.column() == Owner && role == Qt::CheckStateRole)
        return index.row() == m_ownerRow ? Qt::Checked : Qt::Unchecked;
    if (isMark(index) && role == Qt::CheckStateRole)
        return name.*marks.at(index.column() - EqualContribution) ? Qt::Checked : Qt::Unchecked;
    if (!isMark(index) && (role == Qt::DisplayRole || role == Qt::EditRole))
        return name.*parts.at(index.column());
    return {};
}

bool NameListModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!index.isValid() || role != (isMark(index) ? Qt::CheckStateRole : Qt::EditRole))
        return false;
    PersonName &name = m_names[index.row()];
    if (index.column() == Owner)
        setOwnerRow(index.row(), value.toInt() == Qt::Checked);
    else if (isMark(index))
        name.*marks.at(index.column() - EqualContribution) = value.toInt() == Qt::Checked;
    else
        name.*parts.at(index.column()) = value.toString();
    emit dataChanged(index, index);
    findOwner();
    emit edited();
    return true;
}

Qt::ItemFlags NameListModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    return QAbstractTableModel::flags(index)
           | (isMark(index) ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool NameListModel::insertRows(int row, int count, const QModelIndex &parent)
{
    if (parent.isValid() || row < 0 || row > rowCount() || count < 1)
        return false;
    beginInsertRows({}, row, row + count - 1);
    m_names.insert(row, count, {});
    endInsertRows();
    findOwner();
    return true;
}

bool NameListModel::removeRows(int row, int count, const QModelIndex &parent)
{
    if (parent.isValid() || row < 0 || row + count > rowCount() || count < 1)
        return false;
    beginRemoveRows({}, row, row + count - 1);
    m_names.remove(row, count);
    endRemoveRows();
    findOwner();
    emit edited();
    return true;
}

void NameListModel::moveDown(int row)
{
    if (row < 0 || row + 1 >= rowCount())
        return;
    beginMoveRows({}, row, row, {}, row + 2);
    m_names.swapItemsAt(row, row + 1);
    endMoveRows();
    findOwner();
    emit edited();
}

} // namespace cursus
