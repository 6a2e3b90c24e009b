#include "gui/entries/entry_list_pane.h"

#include "base/plain_text.h"
#include "editing/entry_edits.h"
#include "editing/entry_mime.h"
#include "editing/placing_edits.h"
#include "editing/section_edits.h"
#include "formats/table/sheet.h"
#include "formats/table/writer.h"
#include "gui/cleanup/merge_dialog.h"
#include "gui/entries/entry_actions.h"
#include "gui/entries/entry_list_delegate.h"
#include "gui/entries/entry_table.h"
#include "gui/shell/prompts.h"
#include "gui/shell/window_memory.h"
#include "layout/pages.h"
#include "ui_entry_list_pane.h"

#include <QClipboard>
#include <QMimeData>
#include <QShortcut>
#include <QTableView>

namespace cursus {
namespace {

QString remarkOnEmpty(const Section &section)
{
    if (isHeading(section))
        return EntryListPane::tr("A heading over the sections below it.");
    return section.intro.isEmpty() && section.emptyText.isEmpty()
               ? EntryListPane::tr("Nothing here yet. An empty section does not print.")
               : EntryListPane::tr("No entries here. Only the section’s own text will print.");
}

} // namespace

EntryListPane::EntryListPane(OpenProfile &open, WindowMemory &memory, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::EntryListPane>())
    , m_open(open)
    , m_model(open)
    , m_actions(new EntryActions(open, this))
{
    m_ui->setupUi(this);
    applyLook(this);
    m_ui->list->setModel(&m_model);
    makeListOfTwoColumns(m_ui->list);
    m_ui->list->setItemDelegate(new EntryListDelegate(this));
    m_table = new EntryTable(open, m_model, memory, this);
    m_ui->column->insertWidget(m_ui->column->indexOf(m_ui->list), m_table);
    m_ui->starButton->setDefaultAction(m_actions->star);
    m_ui->upButton->setDefaultAction(m_actions->up);
    m_ui->downButton->setDefaultAction(m_actions->down);
    m_ui->deleteButton->setDefaultAction(m_actions->remove);
    m_ui->tableButton->setDefaultAction(m_ui->tableAction);
    m_ui->moreButton->addActions(menuActions());
    m_ui->tableAction->setChecked(memory.showsTable());
    connectView(m_ui->list);
    connectView(m_table->view());
    connectActions();
    connectTagging();

    connect(m_ui->tableAction, &QAction::toggled, this, [this, &memory](bool isOn) {
        memory.setShowsTable(isOn);
        m_open.show(Place::View::Entries);
        view()->setFocus();
    });
    connect(m_table, &EntryTable::filtering, m_table->view(), &QAbstractItemView::clearSelection);
    connect(&m_table->model(), &QAbstractItemModel::modelReset, this, &EntryListPane::showPlace,
            Qt::QueuedConnection);
    connect(&m_open, &OpenProfile::changed, this, &EntryListPane::refresh);
    connect(&m_open, &OpenProfile::placeChanged, this, &EntryListPane::showPlace);
    showPlace();
}

// The table's model refers to the list's, which as a member would go first.
EntryListPane::~EntryListPane()
{
    delete m_table;
}

QList<QAction *> EntryListPane::menuActions() const
{
    return m_actions->all();
}

QAction *EntryListPane::tableAction() const
{
    return m_ui->tableAction;
}

int EntryListPane::fullHeight() const
{
    constexpr int spareRows = 2;
    return m_ui->titleRow->sizeHint().height()
           + ((m_model.rowCount() + spareRows) * (fontMetrics().height() + 8));
}

QAbstractItemView *EntryListPane::view() const
{
    return m_showsTable ? static_cast<QAbstractItemView *>(m_table->view()) : m_ui->list;
}

const KeyedTableModel<EntryRow> &EntryListPane::shownModel() const
{
    return *static_cast<KeyedTableModel<EntryRow> *>(view()->model());
}

void EntryListPane::setQuery(const QString &query)
{
    view()->clearSelection();
    m_model.setQuery(query);
    showPlace();
    if (isSearching())
        view()->scrollToTop();
}

void EntryListPane::openFirstResult()
{
    goToRow(shownModel().index(0, 0));
    if (shownModel().rowCount() > 0)
        view()->setFocus();
}

void EntryListPane::showNumbersOf(const Pages &pages)
{
    m_model.setNumbers(pages.numbers);
}

void EntryListPane::mergeSelected()
{
    if (const QList<EntryPtr> entries = selectedEntries(); entries.size() == 2)
        (new MergeDialog(m_open, entries.first(), entries.last(), this))->open();
}

void EntryListPane::connectView(QAbstractItemView *view)
{
    view->addActions(menuActions());
    const QItemSelectionModel *selection = view->selectionModel();
    connect(selection, &QItemSelectionModel::currentRowChanged, this, &EntryListPane::goToRow);
    connect(selection, &QItemSelectionModel::selectionChanged, this,
            &EntryListPane::reportSelection);
    connect(view, &QAbstractItemView::clicked, this, &EntryListPane::goToRow);
    connect(view, &QAbstractItemView::activated, this, [this](const QModelIndex &index) {
        if (!index.flags().testFlag(Qt::ItemIsEditable))
            emit entryActivated();
    });
    // A new date, say, moves the open entry.
    connect(
        view->model(), &QAbstractItemModel::layoutChanged, view,
        [view] { view->scrollTo(view->currentIndex()); }, Qt::QueuedConnection);
}

void EntryListPane::connectActions()
{
    const auto on = [this](QAction *action, auto run) {
        connect(action, &QAction::triggered, this, run);
    };
    on(m_actions->duplicate, [this] {
        addCopies(m_open, selectedEntries(), isSearching() ? SectionId() : m_open.place().section,
                  tr("Duplicate"));
    });
    on(m_actions->remove, [this] {
        QList<EntryId> listed;
        for (const EntryRow &row : shownModel().rows())
            listed.append(row.key());
        removeEntries(m_open, idsOf(selectedEntries()), listed);
    });
    on(m_actions->copy, [this] { copy(); });
    on(m_actions->cut, [this] {
        copy();
        m_actions->remove->trigger();
    });
    on(m_actions->paste, [this] { paste(); });
    on(m_actions->fillDown,
       [this] { m_table->model().fillDown(selectedRows(), view()->currentIndex().column()); });
    on(m_actions->merge, [this] { mergeSelected(); });
    on(m_actions->readAgain, [this] { emit readingWanted(selectedEntries().first()->id); });
    on(m_actions->up, [this] { move(-1); });
    on(m_actions->down, [this] { move(1); });
    connect(m_ui->publicationsButton, &QAbstractButton::clicked, this,
            &EntryListPane::publicationsWanted);
    connect(m_ui->emptyButton, &QAbstractButton::clicked, this,
            [this] { addEntry(m_open, m_open.place().section); });
    connect(m_ui->settingsButton, &QAbstractButton::clicked, this, [this](bool isShown) {
        m_open.show(isShown ? Place::View::SectionSettings : Place::View::Entries);
    });
}

void EntryListPane::connectTagging()
{
    const auto close = [this] {
        view()->setFocus();
        m_ui->tagEdit->clear();
        m_ui->tagEdit->hide();
    };
    connect(m_actions->tag, &QAction::triggered, this, [this] {
        m_ui->tagEdit->show();
        m_ui->tagEdit->setFocus();
    });
    connect(m_ui->tagEdit, &QLineEdit::returnPressed, this, [this, close] {
        if (const QStringList tags = splitWords(m_ui->tagEdit->text()); !tags.isEmpty())
            addTags(m_open, idsOf(selectedEntries()), tags);
        close();
    });
    new QShortcut(Qt::Key_Escape, m_ui->tagEdit, this, close, Qt::WidgetShortcut);
}

void EntryListPane::copy() const
{
    QMimeData *data = toMimeData(selectedEntries());
    if (m_showsTable)
        data->setText(table::writeForPasting(m_table->model().cellsOf(selectedRows())));
    QGuiApplication::clipboard()->setMimeData(data);
}

void EntryListPane::paste()
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    const FilledSection *filled = findSection(m_open.sections(), m_open.place().section);
    const QString text = data ? data->text() : QString();
    // Text that starts with "@" is BibTeX, and is imported even in the table.
    const bool isForCells = m_showsTable && view()->hasFocus() && !text.trimmed().startsWith(u'@');
    if (const QList<EntryPtr> entries = entriesIn(data); !entries.isEmpty()) {
        addCopies(m_open, entries, m_open.place().section, tr("Paste"));
    } else if (isBlank(text)) {
        return;
    } else if (!isForCells) {
        emit textPasted(text, filled ? &mainKindOf(filled->section) : nullptr);
    } else if (const auto cells = table::readPastedCells(text)) {
        m_table->model().paste(*cells, selectedRows(), view()->currentIndex().column());
    } else {
        showProblem(this, tr("Nothing was pasted."), cells.error());
    }
}

void EntryListPane::chooseView()
{
    const Place &place = m_open.place();
    const bool isListed = !place.section.isNull() || isSearching();
    const bool showsTable =
        m_ui->tableAction->isChecked() && place.view == Place::View::Entries && isListed;
    const QScopedValueRollback quiet(m_isFollowingPlace, true);
    const bool isOtherSection = place.section != m_section;
    m_section = place.section;
    if (isOtherSection && !isSearching())
        m_table->clearFilters();
    if (showsTable == m_showsTable)
        return;
    view()->clearSelection();
    m_showsTable = showsTable;
    m_table->setActive(showsTable);
    emit tableToggled();
}

void EntryListPane::showPlace()
{
    chooseView();
    QItemSelectionModel *selection = view()->selectionModel();
    const QModelIndex current = selection->currentIndex();
    // The table keeps its column, and starts in the one after the tick and the star.
    constexpr int firstTextColumn = 2;
    int column = 0;
    if (m_showsTable && current.isValid())
        column = current.column();
    else if (m_showsTable)
        column = std::min(firstTextColumn, shownModel().columnCount({}) - 1);
    const QModelIndex index = shownModel().indexOf(m_open.place().entry).siblingAtColumn(column);
    // A selection of several stays for as long as the open entry is one of them.
    if (!m_isFollowingUser
        && (!selection->isSelected(index)
            || (index.row() != current.row() && selectedRows().size() < 2))) {
        const QScopedValueRollback quiet(m_isFollowingPlace, true);
        selection->setCurrentIndex(index,
                                   QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
    refresh();
    view()->scrollTo(selection->currentIndex());
}

void EntryListPane::refresh()
{
    if (m_model.isUpdating() || shownModel().isUpdating())
        return;
    const FilledSection *filled =
        isSearching() ? nullptr : findSection(m_open.sections(), m_open.place().section);
    const bool isEmpty = m_model.rowCount() == 0;
    if (filled) {
        m_ui->title->setText(titleOf(filled->section, Vocabulary(m_open.variant().language)));
        m_ui->emptyText->setText(remarkOnEmpty(filled->section));
        m_ui->emptyButton->setText(
            tr("Add %1").arg(mainKindOf(filled->section).label.translated()));
    } else if (isSearching()) {
        m_ui->title->setText(tr("%n found", nullptr, m_model.rowCount()));
        m_ui->emptyText->setText(tr("No entry has all of these words."));
    } else {
        const bool isLeftOut = m_open.place().section == Place::leftOut();
        m_ui->title->setText(isLeftOut ? tr("Not on this CV") : tr("To translate"));
        m_ui->emptyText->setText(isLeftOut ? tr("This CV shows every entry.")
                                           : tr("Everything is translated."));
    }
    // The settings of a hand-picked section have a list of their own.
    const bool isPicking =
        filled && filled->section.picked && m_open.place().view == Place::View::SectionSettings;
    fold(isPicking);
    const bool isUniform = !filled || filled->section.grouping == Section::Grouping::None;
    if (m_ui->list->uniformRowHeights() != isUniform) {
        m_ui->list->setUniformRowHeights(isUniform);
        m_ui->list->doItemsLayout();
    }
    m_ui->list->setVisible(!isEmpty && !isPicking && !m_showsTable);
    m_table->setVisible(!isEmpty && m_showsTable);
    m_ui->emptyState->setVisible(isEmpty && !isPicking);
    m_ui->emptyButton->setVisible(filled && !isHeading(filled->section));
    m_ui->publicationsButton->setVisible(filled
                                         && &mainKindOf(filled->section) == &publicationKind());
    m_ui->settingsButton->setEnabled(filled != nullptr);
    m_ui->settingsButton->setChecked(m_open.place().view == Place::View::SectionSettings);
    m_ui->upButton->setVisible(!m_showsTable);
    m_ui->downButton->setVisible(!m_showsTable);
    m_actions->fillDown->setVisible(m_showsTable);
    setFocusProxy(isEmpty ? static_cast<QWidget *>(m_ui->emptyButton) : view());
    reportSelection();
}

void EntryListPane::reportSelection()
{
    if (m_model.isUpdating() || shownModel().isUpdating())
        return;
    const QList<EntryPtr> entries = selectedEntries();
    const bool canMove = !m_showsTable && !isSearching() && !m_open.place().isInList();
    const int firstRow = selectedRows().value(0, -1);
    m_actions->setSelection(entries, shownModel().rows().value(firstRow).isHidden, canMove);
    const QList<EntryId> ids = idsOf(entries);
    m_model.setSelected(ids);
    emit selectionChanged(ids);
}

/// Leaves only the row of the title.
void EntryListPane::fold(bool isFolded)
{
    setMaximumHeight(isFolded ? m_ui->titleRow->sizeHint().height() : QWIDGETSIZE_MAX);
    // A splitter keeps its place for a widget without stretch, however low that is.
    QSizePolicy policy = sizePolicy();
    policy.setVerticalStretch(isFolded ? 1 : 0);
    setSizePolicy(policy);
}

void EntryListPane::goToRow(const QModelIndex &index)
{
    if (index.model() != &shownModel() || m_model.isUpdating() || shownModel().isUpdating()
        || m_isFollowingPlace)
        return;
    const QScopedValueRollback quiet(m_isFollowingUser,
                                     view()->currentIndex().row() == index.row());
    m_open.goTo({m_open.place().section, shownModel().rows().at(index.row()).key()});
}

void EntryListPane::move(int by)
{
    const QList<int> rows = selectedRows();
    m_model.moveBefore(idsOf(selectedEntries()), by < 0 ? rows.first() + by : rows.last() + by + 1);
}

QList<int> EntryListPane::selectedRows() const
{
    // Asking for each row's indexes would take too long for thousands.
    std::vector<bool> isSelected(shownModel().rows().size());
    for (const QItemSelectionRange &range : view()->selectionModel()->selection()) {
        if (range.isValid())
            std::fill_n(isSelected.begin() + range.top(), range.height(), true);
    }
    const EntryId person = Profile::personId();
    QList<int> rows;
    for (int row = 0; row < std::ssize(isSelected); ++row) {
        if (isSelected[row] && shownModel().rows().at(row).entry->id != person)
            rows.append(row);
    }
    return rows;
}

QList<EntryPtr> EntryListPane::selectedEntries() const
{
    QList<EntryPtr> entries;
    for (const int row : selectedRows())
        entries.append(shownModel().rows().at(row).entry);
    return entries;
}

} // namespace cursus
