#pragma once

#include "editing/models/keyed_table_model.h"
#include "editing/open_profile.h"

namespace cursus {

/// A line in the list of sections: the header, a section, or one of the lists after them.
struct SectionRow
{
    /// Null for the header.
    SectionId id;
    QString title;
    int depth = 0;
    /// Among the sections of one parent.
    qsizetype position = 0;
    qsizetype entryCount = 0;
    bool isHidden = false;
    /// The key of the kind that it takes, or else of what the row is. Empty for a heading.
    QString subject;

    bool isSection() const { return !id.isNull() && !Place{id}.isInList(); }
    SectionId key() const { return id; }
    bool operator==(const SectionRow &) const = default;
};

/// The header and the sections of the open variant, then what it leaves out and what is still to
/// translate, with their counts. Dropping a section moves it;
/// dropping entries on a section moves them into it.
class SectionListModel : public KeyedTableModel<SectionRow>
{
    Q_OBJECT

public:
    enum Column { TitleColumn, CountColumn };
    enum Role { SubjectRole = Qt::UserRole, DepthRole };

    explicit SectionListModel(OpenProfile &open, QObject *parent = nullptr);

    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    bool canDropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                         const QModelIndex &parent) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;

private:
    void refresh();

    OpenProfile &m_open;
};

} // namespace cursus
