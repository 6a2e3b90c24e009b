#pragma once

#include "editing/entry_search.h"
#include "editing/models/entry_row.h"
#include "editing/models/keyed_table_model.h"
#include "editing/open_profile.h"
#include "select/group_heading.h"

#include <QTimer>

namespace cursus {

/// The entries of the section or the list that the user is in, or those that a search finds. A row
/// is ticked if the CV shows it, and the rows are grouped as they print. The entries being edited
/// keep their rows even when they no longer belong there.
class EntryListModel : public KeyedTableModel<EntryRow>
{
    Q_OBJECT

public:
    explicit EntryListModel(OpenProfile &open, QObject *parent = nullptr);

    /// A blank query ends the search.
    void setQuery(const QString &query);
    bool isSearching() const { return !m_query.isEmpty(); }
    /// All entries of the profile that have these words.
    QList<EntryPtr> find(const QString &query) { return m_search.find(m_open.profile(), query); }

    /// The entries that are edited together.
    void setSelected(const QList<EntryId> &ids) { m_selected = {ids.begin(), ids.end()}; }
    bool isSelected(const EntryId &id) const { return m_selected.contains(id); }
    /// As the preview has them.
    void setNumbers(const QHash<SectionId, QHash<EntryId, QString>> &numbers);
    bool isNumbered() const;
    QString numberOf(const EntryId &id) const;
    /// Moves entries to stand before the row, or at the end.
    void moveBefore(const QList<EntryId> &ids, int row);

    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;

signals:
    void refreshed();

private:
    QList<EntryRow> listedRows();
    void group(QList<EntryRow> &all, Section::Grouping grouping);
    void keepEdited(QList<EntryRow> &all);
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
    QSet<EntryId> m_selected;
    QHash<SectionId, QHash<EntryId, QString>> m_numbers;
    /// Of the listed entries, so that a keystroke finds only one heading anew.
    QHash<const Entry *, std::pair<EntryPtr, GroupHeading>> m_headings;
    /// What those headings follow from.
    std::tuple<Section::Grouping, QString, QDate> m_groupedBy;
};

} // namespace cursus
