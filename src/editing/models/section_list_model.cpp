#include "editing/models/section_list_model.h"

#include "base/plain_text.h"
#include "editing/entry_mime.h"
#include "editing/placing_edits.h"
#include "editing/section_edits.h"

#include <QFont>
#include <QGuiApplication>
#include <QMimeData>
#include <QPalette>
#include <QSet>

namespace cursus {
namespace {

constexpr QLatin1StringView sectionMimeType("application/x-cursus-section");

void addRows(QList<SectionRow> &rows, const QList<FilledSection> &sections, int depth,
             const Vocabulary &words, const QSet<EntryId> &hidden)
{
    for (qsizetype i = 0; i < sections.size(); ++i) {
        const Section &section = sections[i].section;
        const qsizetype count =
            std::ranges::count_if(sections[i].entries, [&](const EntryPtr &entry) {
                return !hidden.contains(entry->id);
            });
        rows.append({section.id, titleOf(section, words), depth, i, count, section.hidden,
                     isHeading(section) ? QString() : mainKindOf(section).key});
        addRows(rows, sections[i].subsections, depth + 1, words, hidden);
    }
}

} // namespace

SectionListModel::SectionListModel(OpenProfile &open, QObject *parent)
    : KeyedTableModel(parent)
    , m_open(open)
{
    connect(&m_open, &OpenProfile::changed, this, &SectionListModel::refresh);
    connect(&m_open, &OpenProfile::placeChanged, this, &SectionListModel::refresh);
    refresh();
}

void SectionListModel::refresh()
{
    QList<SectionRow> all{{.title = personKind().label.translated(), .subject = personKind().key}};
    const QList<EntryId> &hidden = m_open.variant().hiddenEntries;
    addRows(all, m_open.sections(), 0, Vocabulary(m_open.variant().language),
            {hidden.begin(), hidden.end()});
    const Variant &variant = m_open.variant();
    for (SectionRow &row : all) {
        const Section *section = findSection(variant.sections, row.id);
        if (!variant.isProse() || !section || !isHeading(*section))
            continue;
        row.subject = "text";
        if (isBlank(section->title))
            row.title = variant.type == Variant::Type::Letter ? tr("Letter") : tr("Text");
    }
    const auto addList = [&](const SectionId &id, const QString &title, qsizetype count) {
        if ((count > 0 && variant.isCv()) || m_open.place().section == id)
            all.append(
                {.id = id, .title = title, .entryCount = count, .subject = id.toString().mid(1)});
    };
    addList(Place::leftOut(), tr("Not on this CV"), m_open.leftOut().size());
    addList(Place::untranslated(), tr("To translate"), m_open.untranslated().size());
    setRows(all);
}

int SectionListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : CountColumn + 1;
}

QVariant SectionListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const SectionRow &row = rows().at(index.row());
    const bool isCount = index.column() == CountColumn;
    if (role == Qt::DisplayRole && isCount)
        return row.entryCount > 0 ? QString::number(row.entryCount) : QString();
    if (role == Qt::DisplayRole)
        return row.title;
    if (role == SubjectRole)
        return row.subject;
    if (role == DepthRole)
        return row.depth;
    if (role == Qt::TextAlignmentRole && isCount)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::ForegroundRole && (isCount || row.isHidden))
        return QGuiApplication::palette().placeholderText();
    if (role == Qt::ToolTipRole && row.isHidden)
        return tr("Hidden in this CV");
    if (role == Qt::FontRole && (row.isHidden || Place{row.id}.isInList())) {
        QFont font;
        font.setStrikeOut(row.isHidden);
        font.setItalic(!row.isHidden);
        return font;
    }
    return {};
}

Qt::ItemFlags SectionListModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    const Qt::ItemFlags usual = KeyedTableModel::flags(index);
    return rows().at(index.row()).isSection()
               ? usual | Qt::ItemIsDragEnabled | Qt::ItemIsDropEnabled
               : usual;
}

QStringList SectionListModel::mimeTypes() const
{
    return {sectionMimeType, entriesMimeType};
}

QMimeData *SectionListModel::mimeData(const QModelIndexList &indexes) const
{
    auto *data = new QMimeData;
    data->setData(sectionMimeType, rows().value(indexes.value(0).row()).id.toString().toUtf8());
    return data;
}

bool SectionListModel::canDropMimeData(const QMimeData *data, Qt::DropAction, int, int,
                                       const QModelIndex &parent) const
{
    return data->hasFormat(sectionMimeType)
           || (data->hasFormat(entriesMimeType) && rows().value(parent.row()).isSection());
}

bool SectionListModel::dropMimeData(const QMimeData *data, Qt::DropAction, int row, int,
                                    const QModelIndex &parent)
{
    if (data->hasFormat(entriesMimeType)) {
        moveToSection(m_open, idsOf(entriesIn(data)), rows().value(parent.row()).id);
        return true;
    }
    const int from = indexOf(SectionId(QString::fromUtf8(data->data(sectionMimeType)))).row();
    if (from <= 0)
        return false;
    // Dropped on a section, it takes that one's place.
    int gap = row < 0 ? rowCount() : row;
    if (parent.isValid())
        gap = parent.row() + (parent.row() > from ? 1 : 0);

    const SectionRow moved = rows().at(from);
    // Its position changes by one for each sibling that it passes, upwards or downwards.
    qsizetype position = moved.position;
    for (int i = from - 1; i >= std::max(gap, 1) && rows().at(i).depth >= moved.depth; --i)
        position -= rows().at(i).depth == moved.depth ? 1 : 0;
    for (int i = from; i < gap && rows().at(i).depth >= moved.depth && rows().at(i).isSection();
         ++i)
        position += rows().at(i).depth == moved.depth ? 1 : 0;
    moveSection(m_open, moved.id, position);
    return true;
}

} // namespace cursus
