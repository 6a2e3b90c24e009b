#include "editing/models/entry_table_model.h"

#include "base/plain_text.h"
#include "editing/bulk_edits.h"
#include "editing/entry_edits.h"
#include "editing/placing_edits.h"
#include "editing/tick_edits.h"
#include "editing/window_language.h"

#include <QGuiApplication>
#include <QPalette>

namespace cursus {
namespace {

/// Figures sort before words.
struct SortValue
{
    double figure = std::numeric_limits<double>::infinity();
    QString words;

    bool operator<(const SortValue &other) const
    {
        return figure != other.figure ? figure < other.figure : words < other.words;
    }
};

SortValue sortValueOf(const Field &field, const Value &value)
{
    if (const auto *dates = std::get_if<Dates>(&value); dates && periodOf(*dates))
        return {double(periodOf(*dates).value_or(Period()).first.toJulianDay())};
    if (const auto *names = std::get_if<Names>(&value))
        return {.words = folded(names->first().family + names->first().literal + u' '
                                + names->first().given)};
    if (const auto *name = std::get_if<PersonName>(&value))
        return {.words = folded(name->family + name->literal + u' ' + name->given)};
    const auto *money = std::get_if<Money>(&value);
    const QString text = money ? money->value : shownText(field, value);
    bool isFigure = false;
    const double figure = text.toDouble(&isFigure);
    return isFigure && std::isfinite(figure) ? SortValue{figure} : SortValue{.words = folded(text)};
}

} // namespace

EntryTableModel::EntryTableModel(OpenProfile &open, EntryListModel &list, QObject *parent)
    : KeyedTableModel(parent)
    , m_open(open)
    , m_list(list)
    , m_vocabulary(windowLanguage())
{
    connect(&m_list, &EntryListModel::refreshed, this, [this] { refresh(true); });
    connect(&m_list, &QAbstractItemModel::dataChanged, this,
            [this](const QModelIndex &, const QModelIndex &, const QList<int> &roles) {
                if (roles.contains(EntryRow::NumberRole) && rowCount() > 0)
                    emit dataChanged(index(0, 0), index(rowCount() - 1, 0));
            });
}

void EntryTableModel::setActive(bool isActive)
{
    m_isActive = isActive;
    refresh(true);
}

QStringList EntryTableModel::usualColumnsOf(const Kind &kind)
{
    QStringList keys{key::starred};
    for (const Field &field : kind.fields) {
        const bool isUsual = field.group == Field::Group::Usual && isOneLine(field);
        if (isUsual || kind.identity.contains(field.key) || field.key == key::peerReviewed)
            keys.append(field.key);
    }
    return keys;
}

void EntryTableModel::setColumns(const QStringList &keys)
{
    beginResetModel();
    m_columns = keys;
    m_columns.removeIf([this](const QString &key) { return !m_kind->field(key); });
    endResetModel();
}

void EntryTableModel::setFilter(const QString &words, const QuickFilter &filter)
{
    m_words = words.trimmed();
    m_filter = filter;
    refresh(false);
}

void EntryTableModel::sort(int column, Qt::SortOrder order)
{
    m_sortKey = m_columns.value(column - 1);
    m_sortOrder = order;
    refresh(true);
}

void EntryTableModel::sortRows(QList<EntryRow> &all)
{
    std::vector<std::pair<SortValue, EntryRow>> filled;
    QList<EntryRow> blank;
    for (const EntryRow &row : std::as_const(all)) {
        const Field *field = row.entry->kind->field(m_sortKey);
        if (field && row.entry->fields.contains(m_sortKey))
            filled.emplace_back(sortValueOf(*field, row.entry->fields.value(m_sortKey)), row);
        else
            blank.append(row);
    }
    std::ranges::stable_sort(filled, [this](const auto &left, const auto &right) {
        return m_sortOrder == Qt::AscendingOrder ? left.first < right.first
                                                 : right.first < left.first;
    });
    all.clear();
    for (const auto &[value, row] : filled)
        all.append(row);
    all += blank;
}

void EntryTableModel::refresh(bool keepsEdited)
{
    QList<EntryRow> all = m_isActive ? m_list.rows() : QList<EntryRow>();
    all.removeIf([](const EntryRow &row) { return row.key() == Profile::personId(); });
    const FilledSection *filled =
        m_list.isSearching() ? nullptr : findSection(m_open.sections(), m_open.place().section);
    const Kind *kind = all.isEmpty() ? m_kind : all.first().entry->kind;
    if (filled && !filled->section.rule.kinds.isEmpty())
        kind = &mainKindOf(filled->section);
    if (m_isActive && (kind != m_kind || m_columns.isEmpty())) {
        m_kind = kind;
        setColumns(usualColumnsOf(*kind));
        emit kindChanged();
        keepsEdited = false;
    }

    QSet<const Entry *> found;
    if (!m_words.isEmpty() && !all.isEmpty()) {
        for (const EntryPtr &entry : m_list.find(m_words))
            found.insert(entry.get());
    }
    all.removeIf([&](const EntryRow &row) {
        const bool isEdited = m_list.isSelected(row.key()) || row.key() == m_open.place().entry;
        const bool passes = (m_words.isEmpty() || found.contains(row.entry.get()))
                            && (!m_filter.passes || m_filter.passes(row));
        return !passes && !(keepsEdited && isEdited);
    });
    if (!m_sortKey.isEmpty())
        sortRows(all);
    setRows(all);
}

const Field *EntryTableModel::fieldAt(const QModelIndex &index) const
{
    if (!index.isValid() || index.column() == 0)
        return nullptr;
    return rows().at(index.row()).entry->kind->field(m_columns.at(index.column() - 1));
}

Value EntryTableModel::valueAt(const QModelIndex &index) const
{
    const Field *field = fieldAt(index);
    return field ? rows().at(index.row()).entry->fields.value(field->key) : Value();
}

void EntryTableModel::fillDown(const QList<int> &rows, int column)
{
    const QModelIndex source = index(rows.value(0, -1), column);
    const Field *field = fieldAt(source);
    if (!field || !isOneLine(*field))
        return;
    const Value value = valueAt(source);
    QList<SiteValue> values;
    values.reserve(rows.size());
    for (const int row : rows) {
        const Field *own = fieldAt(index(row, column));
        if (own && own->type == field->type)
            values.append({{this->rows().at(row).key(), field->key}, value});
    }
    setValues(m_open, values, tr("Fill %n Entries", nullptr, int(rows.size())));
}

int EntryTableModel::firstTextColumn() const
{
    return m_columns.value(0) == key::starred ? 2 : 1;
}

void EntryTableModel::paste(const QList<QStringList> &cells, const QList<int> &rows, int column)
{
    const bool isOneCell = cells.size() == 1 && cells.first().size() == 1;
    const qsizetype count = isOneCell ? std::max<qsizetype>(rows.size(), 1) : cells.size();
    column = std::max(column, firstTextColumn());
    const bool canAdd =
        !m_list.isSearching() && findSection(m_open.sections(), m_open.place().section);
    Profile after = m_open.profile();
    QList<SiteValue> values;
    for (qsizetype i = 0; i < count; ++i) {
        const qsizetype row = isOneCell ? rows.value(i, rowCount()) : rows.value(0, rowCount()) + i;
        const QStringList &texts = cells.at(isOneCell ? 0 : i);
        const bool isNew = row >= rowCount();
        if (isNew && (!canAdd || isBlank(texts.join(QString()))))
            continue;
        Entry added{.id = isNew ? EntryId::random() : EntryId(), .kind = m_kind};
        const Entry &entry = isNew ? added : *this->rows().at(row).entry;
        for (qsizetype j = 0; j < texts.size(); ++j) {
            const Field *field = entry.kind->field(m_columns.value(column - 1 + j));
            if (!field || !isOneLine(*field))
                continue;
            const Value value = retyped(*field, entry.fields.value(field->key), texts[j]);
            if (isNew)
                added.fields.set(field->key, value);
            else
                values.append({{entry.id, field->key}, value});
        }
        if (isNew)
            after.entries.append(share(added));
    }
    if (after.entries.size() > m_open.profile().entries.size())
        after = withNewEntriesIn(m_open, after, m_open.place().section);
    m_open.apply({tr("Paste into %n Entries", nullptr, int(count)),
                  withValues(m_open, after, values), m_open.place()});
}

QList<QStringList> EntryTableModel::cellsOf(const QList<int> &rows) const
{
    QList<QStringList> cells;
    for (const int row : rows) {
        QStringList texts;
        for (int column = firstTextColumn(); column < columnCount(); ++column)
            texts.append(data(index(row, column), Qt::AccessibleTextRole).toString());
        cells.append(texts);
    }
    return cells;
}

int EntryTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_columns.size()) + 1;
}

QVariant EntryTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    const Field *field = m_kind->field(m_columns.value(section - 1));
    const QString label = field ? field->label.translated() : tr("On this CV");
    if (role == Qt::DisplayRole)
        return field && field->key != key::starred ? label : QString();
    return role == Qt::ToolTipRole || role == Qt::AccessibleTextRole ? label : QVariant();
}

QVariant EntryTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const EntryRow &row = rows().at(index.row());
    if (role == Qt::ForegroundRole && (row.isHidden || index.column() == 0))
        return QGuiApplication::palette().placeholderText();
    if (index.column() == 0 && role == Qt::DisplayRole)
        return m_list.numberOf(row.key());
    if (index.column() == 0 && role == Qt::CheckStateRole)
        return row.data(EntryRow::CaptionColumn, role);
    if (role == Qt::TextAlignmentRole && std::holds_alternative<Money>(valueAt(index)))
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    const bool isText =
        role == Qt::DisplayRole || role == Qt::EditRole || role == Qt::AccessibleTextRole;
    const Field *field = isText || role == Qt::CheckStateRole ? fieldAt(index) : nullptr;
    if (!field || (!isText && field->type != ValueType::Flag))
        return {};
    const Value &value = row.entry->fields.value(field->key);
    const bool isFlag = field->type == ValueType::Flag;
    if (role == Qt::CheckStateRole)
        return isEmpty(value) ? Qt::Unchecked : Qt::Checked;
    if (isEmpty(value) || (isFlag && role != Qt::AccessibleTextRole))
        return QString();
    constexpr qsizetype longestShown = 300;
    if (const auto *money = std::get_if<Money>(&value); money && role == Qt::DisplayRole)
        return m_vocabulary.format(*money);
    const QString text = shownText(*field, value);
    return role == Qt::DisplayRole ? text.left(longestShown).simplified() : text;
}

bool EntryTableModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!index.isValid())
        return false;
    const EntryId id = rows().at(index.row()).key();
    const Field *field = fieldAt(index);
    if (role == Qt::CheckStateRole) {
        // A tick in one of the selected rows is meant for all of them.
        QList<EntryId> ids;
        for (const EntryRow &row : rows()) {
            if (row.key() == id || (m_list.isSelected(id) && m_list.isSelected(row.key())))
                ids.append(row.key());
        }
        const bool isOn = value.toInt() == Qt::Checked;
        if (field)
            setFlag(m_open, ids, field->key, isOn, tr("Edit %1").arg(field->label.translated()));
        else
            setEntriesShown(m_open, m_open.variant().id, ids, isOn);
    } else if (field && role == Qt::EditRole) {
        const bool isStyled = value.metaType() == QMetaType::fromType<RichText>();
        setField(m_open, id, field->key,
                 isStyled ? value.value<RichText>()
                          : retyped(*field, valueAt(index), value.toString()));
    }
    return true;
}

Qt::ItemFlags EntryTableModel::flags(const QModelIndex &index) const
{
    const Field *field = fieldAt(index);
    const bool isTick = index.column() == 0 || (field && field->type == ValueType::Flag);
    return KeyedTableModel::flags(index)
        .setFlag(Qt::ItemIsUserCheckable, isTick)
        .setFlag(Qt::ItemIsEditable, field && !isTick && isOneLine(*field));
}

} // namespace cursus
