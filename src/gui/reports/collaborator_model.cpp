#include "gui/reports/collaborator_model.h"

#include "base/plain_text.h"
#include "gui/shell/look.h"

#include <QGuiApplication>
#include <QPalette>

namespace cursus {

void CollaboratorModel::setPeople(const QList<Collaborator> &people)
{
    QList<CollaboratorRow> all;
    for (const Collaborator &person : people)
        all.append({person});
    setRows(all);
}

int CollaboratorModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : NoteColumn + 1;
}

QVariant CollaboratorModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const QStringList heads{tr("Tie"), tr("Name"), tr("Affiliation"), tr("Last active"),
                            tr("Note")};
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? heads.value(section)
                                                                    : QVariant();
}

QVariant CollaboratorModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Collaborator &person = rows().at(index.row()).person;
    const bool isMissing = index.column() == AffiliationColumn && person.affiliation.isEmpty();
    if (role == Qt::DecorationRole && isMissing)
        return icon("warning");
    if (role == Qt::ForegroundRole && (isMissing || index.column() == NoteColumn))
        return QGuiApplication::palette().placeholderText();
    if (role == Qt::EditRole)
        return person.affiliation;
    if (role != Qt::DisplayRole)
        return {};

    // In the order of Collaborator::Tie.
    const QStringList ties{tr("Advisor"),      tr("Advisee"),         tr("Co-author"),
                           tr("Collaborator"), tr("Editorial board"), tr("Co-editor")};
    const QStringList cells = person.cells();
    return QStringList{cells.first() + u' ' + ties[int(person.tie)], cells.at(1),
                       isMissing ? tr("missing") : person.affiliation, cells.last(),
                       joinFilled(QStringList{person.journal} + person.remarks, ". ")}
        .at(index.column());
}

bool CollaboratorModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role == Qt::EditRole && value != data(index, role))
        emit affiliationTyped(index.row(), value.toString());
    return role == Qt::EditRole;
}

Qt::ItemFlags CollaboratorModel::flags(const QModelIndex &index) const
{
    return KeyedTableModel::flags(index).setFlag(
        Qt::ItemIsEditable,
        index.column() == AffiliationColumn && !rows().at(index.row()).person.spellings.isEmpty());
}

} // namespace cursus
