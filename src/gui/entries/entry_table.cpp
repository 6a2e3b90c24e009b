#include "gui/entries/entry_table.h"

#include "gui/entries/cell_delegate.h"
#include "gui/fields/tool_button.h"
#include "gui/shell/window_memory.h"

#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QShortcut>
#include <QTableView>
#include <QVBoxLayout>

namespace cursus {
namespace {

struct ColumnWidth
{
    /// In characters.
    int least = 0;
    /// Of the room that is left when every column has its least.
    int share = 0;
};

ColumnWidth columnWidthFor(const Field &field)
{
    switch (field.type) {
    case ValueType::Flag:
        return {field.key == key::starred ? 3 : 9, 0};
    case ValueType::Title:
    case ValueType::LongText:
        return {24, 5};
    case ValueType::Dates:
    case ValueType::Money:
        return {9, 1};
    case ValueType::Choice:
        return {10, 1};
    default:
        if (field.is(Field::Abbreviated) || field.type == ValueType::Names)
            return {15, 2};
        return {9, 1};
    }
}

} // namespace

EntryTable::EntryTable(OpenProfile &open, EntryListModel &list, WindowMemory &memory,
                       QWidget *parent)
    : QWidget(parent)
    , m_list(list)
    , m_memory(memory)
    , m_model(open, list)
    , m_words(new QLineEdit(this))
    , m_filter(new QComboBox(this))
    , m_count(new QLabel(this))
    , m_columnMenu(new QMenu(this))
{
    m_words->setObjectName("tableWords");
    m_words->setPlaceholderText(tr("Filter"));
    m_words->setAccessibleName(tr("Words to filter the table by"));
    m_words->setClearButtonEnabled(true);
    m_filter->setObjectName("quickFilter");
    m_filter->setAccessibleName(tr("Entries to show"));
    m_filter->setMaxVisibleItems(30);
    m_filter->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    makeMuted(m_count);
    m_columnMenu->setObjectName("columnMenu");
    QToolButton *columns = makeToolButton("columns", tr("Columns"), this);
    columns->setText(tr("Columns"));
    columns->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    columns->setPopupMode(QToolButton::InstantPopup);
    columns->setMenu(m_columnMenu);
    makeView(open);
    setFocusProxy(m_view);

    auto *top = new QHBoxLayout;
    top->setContentsMargins(12, 0, 6, 6);
    top->setSpacing(6);
    top->addWidget(m_words, 1);
    top->addWidget(m_filter);
    top->addWidget(m_count);
    top->addWidget(columns);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_view);

    connect(m_words, &QLineEdit::textChanged, this, &EntryTable::filter);
    connect(m_words, &QLineEdit::returnPressed, m_view, qOverload<>(&QWidget::setFocus));
    new QShortcut(Qt::Key_Escape, m_words, m_words, &QLineEdit::clear, Qt::WidgetShortcut);
    connect(m_filter, &QComboBox::activated, this, &EntryTable::filter);
    connect(&m_model, &EntryTableModel::kindChanged, this, &EntryTable::showKind);
    connect(&m_list, &EntryListModel::refreshed, this, &EntryTable::showCount);
    connect(m_columnMenu, &QMenu::aboutToShow, this, &EntryTable::fillColumnMenu);
    connectHeader();
}

void EntryTable::makeView(OpenProfile &open)
{
    m_view = new QTableView(this);
    m_view->setAccessibleName(tr("Table of entries"));
    m_view->setModel(&m_model);
    m_view->setItemDelegate(new CellDelegate(open, m_model, m_view));
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->setTabKeyNavigation(false);
    m_view->setWordWrap(false);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    m_view->installEventFilter(this);
    m_view->viewport()->installEventFilter(this);
    QHeaderView *header = m_view->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setTextElideMode(Qt::ElideRight);
    header->setMinimumSectionSize(20);
    header->setHighlightSections(false);
    header->setSectionsMovable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    m_view->setSortingEnabled(true);
}

void EntryTable::connectHeader()
{
    QHeaderView *header = m_view->horizontalHeader();
    connect(header, &QWidget::customContextMenuRequested, this,
            [this, header](QPoint place) { m_columnMenu->popup(header->mapToGlobal(place)); });
    connect(header, &QHeaderView::sectionResized, this, [this, header] {
        if (header->underMouse() && QGuiApplication::mouseButtons() != Qt::NoButton)
            m_hasOwnWidths = true;
    });
    // The model has the order, so that pasting goes through the columns as they are seen.
    connect(header, &QHeaderView::sectionMoved, this, [this, header](int column, int, int place) {
        const QSignalBlocker quiet(header);
        header->moveSection(place, column);
        QStringList keys = m_model.columns();
        if (column > 0)
            keys.move(column - 1, std::max(place - 1, 0));
        m_memory.setTableColumns(m_model.kind(), keys);
        showColumns(keys);
    });
}

void EntryTable::setActive(bool isActive)
{
    m_model.setActive(isActive);
    showCount();
}

void EntryTable::clearFilters()
{
    const QSignalBlocker quiet(this);
    m_filter->setCurrentIndex(0);
    m_words->clear();
    filter();
}

void EntryTable::showKind()
{
    m_filters = quickFiltersFor(m_model.kind());
    m_filter->clear();
    for (const QuickFilter &filter : std::as_const(m_filters))
        m_filter->addItem(filter.label);
    const QStringList chosen = m_memory.tableColumns(m_model.kind());
    showColumns(chosen.isEmpty() ? m_model.columns() : chosen);
    m_model.setFilter(m_words->text(), {});
}

void EntryTable::showColumns(const QStringList &keys)
{
    m_view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_model.setColumns(keys);
    m_hasOwnWidths = false;
    fitColumns();
}

void EntryTable::fillColumnMenu()
{
    m_columnMenu->clear();
    const auto choose = [this](const QStringList &keys) {
        m_memory.setTableColumns(m_model.kind(), keys);
        showColumns(keys);
    };
    for (const Field &field : m_model.kind().fields) {
        QAction *action =
            m_columnMenu->addAction(field.label.translated(), this, [this, choose, &field] {
                QStringList keys = m_model.columns();
                if (!keys.removeOne(field.key))
                    keys.append(field.key);
                choose(keys);
            });
        action->setCheckable(true);
        action->setChecked(m_model.columns().contains(field.key));
        action->setEnabled(m_model.columns() != QStringList{field.key});
    }
    m_columnMenu->addSeparator();
    m_columnMenu->addAction(tr("The Usual Columns"), this, [this, choose] {
        choose(EntryTableModel::usualColumnsOf(m_model.kind()));
    });
}

void EntryTable::fitColumns()
{
    if (m_hasOwnWidths)
        return;
    const int character = fontMetrics().averageCharWidth();
    // The first column has the tick and the number.
    QList<ColumnWidth> widths{ColumnWidth{m_list.isNumbered() ? 13 : 4, 0}};
    for (const QString &key : m_model.columns())
        widths.append(columnWidthFor(*m_model.kind().field(key)));
    int rest = m_view->viewport()->width();
    int shares = 0;
    for (const auto &[least, share] : std::as_const(widths)) {
        rest -= least * character;
        shares += share;
    }
    for (int column = 0; column < widths.size(); ++column) {
        const int extra = std::max(rest, 0) * widths[column].share / std::max(shares, 1);
        m_view->setColumnWidth(column, (widths[column].least * character) + extra);
    }
}

void EntryTable::filter()
{
    emit filtering();
    m_model.setFilter(m_words->text(), m_filters.value(m_filter->currentIndex()));
    showCount();
}

void EntryTable::showCount()
{
    const int all = m_list.rowCount();
    m_count->setText(m_model.rowCount() < all ? tr("%1 of %2").arg(m_model.rowCount()).arg(all)
                                              : QString());
}

/// Enter and F2 edit a cell, and Ctrl+Shift+O sorts by its column.
bool EntryTable::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize && watched == m_view->viewport())
        fitColumns();
    if (watched != m_view
        || (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride))
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    const QModelIndex cell = m_view->currentIndex();
    const bool edits = QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_F2}.contains(key->key())
                       && !key->modifiers().testFlag(Qt::ControlModifier)
                       && cell.flags().testFlag(Qt::ItemIsEditable) && m_view->hasFocus();
    const bool sorts =
        key->keyCombination() == (Qt::ControlModifier | Qt::ShiftModifier | Qt::Key_O)
        && cell.isValid();
    if (!edits && !sorts)
        return false;
    event->accept();
    const QHeaderView *header = m_view->horizontalHeader();
    const bool isAscending = header->sortIndicatorSection() == cell.column()
                             && header->sortIndicatorOrder() == Qt::AscendingOrder;
    if (event->type() == QEvent::KeyPress && edits)
        m_view->edit(cell);
    else if (event->type() == QEvent::KeyPress)
        m_view->sortByColumn(cell.column(), isAscending ? Qt::DescendingOrder : Qt::AscendingOrder);
    return true;
}

} // namespace cursus
