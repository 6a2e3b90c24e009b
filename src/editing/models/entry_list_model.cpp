#include "editing/models/entry_list_model.h"

#include "editing/entry_edits.h"
#include "editing/entry_mime.h"
#include "editing/job_pool.h"
#include "editing/rule_wording.h"
#include "editing/tick_edits.h"

#include <QtConcurrentRun>

namespace cursus {
EntryListModel::EntryListModel(OpenProfile &open, QObject *parent)
    : KeyedTableModel(parent)
    , m_open(open)
{
    connect(&m_open, &OpenProfile::changed, this, &EntryListModel::refresh);
    connect(&m_open, &OpenProfile::placeChanged, this, [this] {
        if (m_open.place() != m_listedFor)
            refresh();
    });
    m_pause.setSingleShot(true);
    m_pause.start(std::chrono::milliseconds(500));
    connect(&m_open, &OpenProfile::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, &EntryListModel::prepareSearch);
    refresh();
}

void EntryListModel::prepareSearch()
{
    const auto learn = [known = m_search, profile = m_open.profile()] {
        EntrySearch search = known;
        search.learn(profile);
        return search;
    };
    QtConcurrent::run(jobPool(), learn).then(this, [this](const EntrySearch &search) {
        m_search = search;
    });
}

void EntryListModel::setQuery(const QString &query)
{
    m_query = query.trimmed();
    m_openBeforeSearch = isSearching() ? m_open.place().entry : EntryId();
    refresh();
}

QList<EntryRow> EntryListModel::listedRows()
{
    const SectionId &section = m_open.place().section;
    QList<EntryRow> all;
    if (isSearching()) {
        for (const EntryPtr &entry : m_search.find(m_open.profile(), m_query))
            all.append({.entry = entry, .namesKind = true});
    } else if (section == Place::leftOut()) {
        for (const LeftOut &left : m_open.leftOut())
            all.append({.entry = left.entry, .remark = describe(left), .namesKind = true});
    } else if (section == Place::untranslated()) {
        for (const Untranslated &open : m_open.untranslated()) {
            QStringList labels;
            for (const Field *field : open.fields)
                labels.append(field->label.translated());
            for (const Field *field : open.staleFields)
                labels.append(tr("%1 (stale)").arg(field->label.translated()));
            all.append({.entry = open.entry, .remark = labels.join(", ")});
        }
    } else if (const FilledSection *filled = findSection(m_open.sections(), section)) {
        for (const EntryPtr &entry : filled->entries + m_open.pastLimitOf(filled->section))
            all.append({entry});
    }
    return all;
}

void EntryListModel::refresh()
{
    const Place &place = m_open.place();
    m_listedFor = place;
    QList<EntryRow> all = listedRows();
    if (std::ranges::contains(all, place.entry, &EntryRow::key)) {
        m_openBeforeSearch = {};
    } else if (const EntryPtr open = m_open.profile().entry(place.entry);
               open && open->id != m_openBeforeSearch) {
        const qsizetype row = indexOf(open->id).row();
        all.insert(row < 0 ? all.size() : std::min(row, all.size()),
                   {.entry = open, .namesKind = isSearching()});
    }

    // In a hidden section, the ticks show what would print if it were shown.
    const bool isInSection = !isSearching() && !place.isInList();
    QSet<EntryId> hidden(m_open.variant().hiddenEntries.begin(),
                         m_open.variant().hiddenEntries.end());
    for (const LeftOut &left : m_open.leftOut()) {
        if (!isInSection || left.reason != LeftOut::Reason::SectionHidden)
            hidden.insert(left.entry->id);
    }
    for (EntryRow &row : all)
        row.isHidden = hidden.contains(row.key());
    setRows(all);
}

int EntryListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : EntryRow::DateColumn + 1;
}

QVariant EntryListModel::data(const QModelIndex &index, int role) const
{
    return index.isValid() ? rows().at(index.row()).data(index.column(), role) : QVariant();
}

bool EntryListModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    // Open first, so that its row stays in a list that it no longer belongs to.
    const EntryId id = rows().at(index.row()).key();
    m_open.goTo({m_open.place().section, id});
    setEntriesShown(m_open, m_open.variant().id, {id}, value.toInt() == Qt::Checked);
    return true;
}

Qt::ItemFlags EntryListModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return isSearching() ? Qt::NoItemFlags : Qt::ItemIsDropEnabled;
    Qt::ItemFlags all = KeyedTableModel::flags(index);
    if (rows().at(index.row()).key() != Profile::personId()) {
        all |= Qt::ItemIsDragEnabled;
        all.setFlag(Qt::ItemIsUserCheckable, index.column() == EntryRow::CaptionColumn);
    }
    return all;
}

QStringList EntryListModel::mimeTypes() const
{
    return {entriesMimeType};
}

QMimeData *EntryListModel::mimeData(const QModelIndexList &indexes) const
{
    return toMimeData(entriesAt(indexes));
}

bool EntryListModel::dropMimeData(const QMimeData *data, Qt::DropAction, int row, int,
                                  const QModelIndex &)
{
    moveEntries(m_open, m_open.place().section, idsOf(entriesIn(data)), row < 0 ? rowCount() : row);
    return true;
}

QList<EntryPtr> EntryListModel::entriesAt(const QModelIndexList &indexes) const
{
    QMap<int, EntryPtr> byRow;
    for (const QModelIndex &index : indexes) {
        if (rows().at(index.row()).key() != Profile::personId())
            byRow.insert(index.row(), rows().at(index.row()).entry);
    }
    return byRow.values();
}

} // namespace cursus
