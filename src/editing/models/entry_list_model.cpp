#include "editing/models/entry_list_model.h"

#include "editing/entry_mime.h"
#include "editing/job_pool.h"
#include "editing/placing_edits.h"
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
    m_selected.clear();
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
        if (filled->section.grouping != Section::Grouping::None)
            group(all, filled->section.grouping);
    }
    return all;
}

void EntryListModel::group(QList<EntryRow> &all, Section::Grouping grouping)
{
    const std::tuple groupedBy(grouping, m_open.variant().language, m_open.today());
    auto known = std::exchange(m_headings, {});
    if (m_groupedBy != groupedBy)
        known.clear();
    m_groupedBy = groupedBy;
    const Vocabulary words(m_open.variant().language);
    QList<std::pair<GroupHeading, QList<EntryRow>>> groups;
    QHash<QString, qsizetype> indexes;
    m_headings.reserve(all.size());
    for (const EntryRow &row : std::as_const(all)) {
        const auto found = known.constFind(row.entry.get());
        const GroupHeading heading =
            found != known.cend() ? found->second
                                  : groupHeadingOf(*row.entry, grouping, words, m_open.today());
        m_headings.insert(row.entry.get(), {row.entry, heading});
        if (!indexes.contains(heading.title)) {
            indexes.insert(heading.title, groups.size());
            groups.append({heading, {}});
        }
        groups[indexes.value(heading.title)].second.append(row);
    }
    std::ranges::stable_sort(groups, {}, [](const auto &one) { return one.first.rank; });
    all.clear();
    for (auto &[heading, members] : groups) {
        members.first().group = heading.title;
        all += members;
    }
}

void EntryListModel::keepEdited(QList<EntryRow> &all)
{
    const EntryId &open = m_open.place().entry;
    if (std::ranges::contains(all, open, &EntryRow::key)) {
        m_openBeforeSearch = {};
    } else if (const EntryPtr entry = m_open.profile().entry(open);
               entry && open != m_openBeforeSearch) {
        const qsizetype row = indexOf(open).row();
        all.insert(row < 0 ? all.size() : std::min(row, all.size()),
                   {.entry = entry, .namesKind = isSearching()});
    }
    if (m_selected.size() < 2)
        return;
    QSet<EntryId> strays = m_selected;
    for (const EntryRow &row : std::as_const(all))
        strays.remove(row.key());
    if (strays.isEmpty())
        return;
    for (const EntryPtr &entry : m_open.profile().entries) {
        if (strays.contains(entry->id))
            all.append({.entry = entry, .namesKind = isSearching()});
    }
}

void EntryListModel::setNumbers(const QHash<SectionId, QHash<EntryId, QString>> &numbers)
{
    const SectionId &section = m_open.place().section;
    const bool areDifferent = m_numbers.value(section) != numbers.value(section);
    m_numbers = numbers;
    if (areDifferent && rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, 0), {EntryRow::NumberRole});
}

bool EntryListModel::isNumbered() const
{
    const FilledSection *filled = findSection(m_open.sections(), m_open.place().section);
    return filled && !isSearching() && filled->section.numbering != Section::Numbering::None;
}

QString EntryListModel::numberOf(const EntryId &id) const
{
    return isSearching() ? QString() : m_numbers.value(m_open.place().section).value(id);
}

void EntryListModel::moveBefore(const QList<EntryId> &ids, int row)
{
    const FilledSection *filled = findSection(m_open.sections(), m_open.place().section);
    if (!filled || row < 0 || rows().isEmpty())
        return;
    // The section's order runs through its groups, so a group's end is after its last entry.
    const bool endsGroup =
        row >= rowCount() || (row > indexOf(ids.value(0)).row() && !rows().at(row).group.isEmpty());
    const EntryId neighbour = rows().at(endsGroup ? std::min(row, rowCount()) - 1 : row).key();
    const qsizetype position =
        std::ranges::find(filled->entries, neighbour, &Entry::id) - filled->entries.begin();
    moveEntries(m_open, filled->section.id, ids, position + (endsGroup ? 1 : 0));
}

void EntryListModel::refresh()
{
    const Place &place = m_open.place();
    if (m_listedFor.section != place.section || !m_selected.contains(place.entry))
        m_selected.clear();
    m_listedFor = place;
    QList<EntryRow> all = listedRows();
    keepEdited(all);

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
    emit refreshed();
}

int EntryListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : EntryRow::DateColumn + 1;
}

QVariant EntryListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const EntryRow &row = rows().at(index.row());
    return role == EntryRow::NumberRole ? numberOf(row.key()) : row.data(index.column(), role);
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
    QMap<int, EntryPtr> byRow;
    for (const QModelIndex &index : indexes)
        byRow.insert(index.row(), rows().at(index.row()).entry);
    return toMimeData(byRow.values());
}

bool EntryListModel::dropMimeData(const QMimeData *data, Qt::DropAction, int row, int,
                                  const QModelIndex &)
{
    moveBefore(idsOf(entriesIn(data)), row < 0 ? rowCount() : row);
    return true;
}

} // namespace cursus
