#include "editing/models/pick_list_model.h"

#include "editing/tick_edits.h"
#include "select/entry_order.h"

#include <QSet>

namespace cursus {

PickListModel::PickListModel(OpenProfile &open, QObject *parent)
    : KeyedTableModel(parent)
    , m_open(open)
{
    connect(&m_open, &OpenProfile::changed, this, &PickListModel::refresh);
    connect(&m_open, &OpenProfile::placeChanged, this, &PickListModel::refresh);
    refresh();
}

void PickListModel::setQuery(const QString &query)
{
    m_query = query.trimmed();
    refresh();
}

void PickListModel::refresh()
{
    const FilledSection *filled = findSection(m_open.sections(), m_open.place().section);
    if (!filled || !filled->section.picked || m_open.place().view != Place::View::SectionSettings)
        return setRows({});

    const Section &section = filled->section;
    QSet<EntryId> picked(section.picked->begin(), section.picked->end());
    for (const EntryId &id : m_open.variant().hiddenEntries)
        picked.remove(id);
    QList<EntryPtr> entries =
        m_query.isEmpty() ? m_open.profile().entries : m_search.find(m_open.profile(), m_query);
    entries.removeIf([&](const EntryPtr &entry) {
        const bool isOfKind =
            section.rule.kinds.isEmpty() || section.rule.kinds.contains(entry->kind->key);
        return entry->id == Profile::personId() || (!isOfKind && !picked.contains(entry->id));
    });
    sortEntries(entries, {});
    QList<EntryRow> all;
    for (const EntryPtr &entry : std::as_const(entries))
        all.append({entry, !picked.contains(entry->id)});
    setRows(all);
}

int PickListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : EntryRow::DateColumn + 1;
}

QVariant PickListModel::data(const QModelIndex &index, int role) const
{
    const bool isCaptionColor =
        role == Qt::ForegroundRole && index.column() == EntryRow::CaptionColumn;
    return index.isValid() && !isCaptionColor ? rows().at(index.row()).data(index.column(), role)
                                              : QVariant();
}

bool PickListModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || !index.isValid())
        return false;
    setEntryPicked(m_open, m_open.place().section, rows().at(index.row()).key(),
                   value.toInt() == Qt::Checked);
    return true;
}

Qt::ItemFlags PickListModel::flags(const QModelIndex &index) const
{
    return KeyedTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable,
                                                 index.column() == EntryRow::CaptionColumn);
}

} // namespace cursus
