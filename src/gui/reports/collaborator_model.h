#pragma once

#include "compose/reports/collaborators.h"
#include "editing/models/keyed_table_model.h"

namespace cursus {

/// One row of the template: a person, or the editorial board of a journal.
struct CollaboratorRow
{
    Collaborator person;

    QString key() const
    {
        return person.spellings.isEmpty() ? u'|' + person.journal : person.cells().at(1);
    }
    bool operator==(const CollaboratorRow &other) const
    {
        return person.cells() == other.person.cells() && person.remarks == other.person.remarks;
    }
};

/// The people of NSF's template, whose affiliations can be typed in.
class CollaboratorModel : public KeyedTableModel<CollaboratorRow>
{
    Q_OBJECT

public:
    enum Column { TieColumn, NameColumn, AffiliationColumn, DateColumn, NoteColumn };

    using KeyedTableModel::KeyedTableModel;

    void setPeople(const QList<Collaborator> &people);

    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

signals:
    void affiliationTyped(int row, const QString &affiliation);
};

} // namespace cursus
