#include "gui/editor/entry_list_pane.h"

#include "base/plain_text.h"
#include "editing/entry_edits.h"
#include "editing/entry_mime.h"
#include "editing/section_edits.h"
#include "editing/tick_edits.h"
#include "gui/shell/look.h"
#include "reading/draft.h"
#include "ui_entry_list_pane.h"

#include <QClipboard>
#include <QMenu>
#include <QMimeData>
#include <QShortcut>

namespace cursus {
namespace {

void addSections(QMenu *menu, const QList<FilledSection> &sections, const Vocabulary &words,
                 const std::function<void(const SectionId &)> &choose)
{
    for (const FilledSection &filled : sections) {
        menu->addAction(literalLabel(titleOf(filled.section, words)), menu,
                        [choose, id = filled.section.id] { choose(id); });
        addSections(menu, filled.subsections, words, choose);
    }
}

QString remarkOnEmpty(const Section &section)
{
    if (isHeading(section))
        return EntryListPane::tr("A heading over the sections below it.");
    return section.intro.isEmpty() && section.emptyText.isEmpty()
               ? EntryListPane::tr("Nothing here yet. An empty section does not print.")
               : EntryListPane::tr("No entries here. The section prints with its own text.");
}

} // namespace

EntryListPane::EntryListPane(OpenProfile &open, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::EntryListPane>())
    , m_open(open)
    , m_model(open)
{
    m_ui->setupUi(this);
    applyLook(this);
    m_ui->list->setModel(&m_model);
    makeListOfTwoColumns(m_ui->list);
    m_entryActions = {m_ui->duplicateAction,
                      m_ui->cutAction,
                      m_ui->copyAction,
                      m_ui->deleteAction,
                      m_ui->upAction,
                      m_ui->downAction,
                      m_ui->hideAction,
                      m_ui->tagAction,
                      m_ui->reviewedAction,
                      m_ui->readAgainAction,
                      makeMoveMenu()->menuAction(),
                      makeKindMenu()->menuAction()};
    m_ui->list->addActions(m_entryActions);
    m_ui->list->insertAction(m_ui->deleteAction, m_ui->pasteAction);
    m_ui->upButton->setDefaultAction(m_ui->upAction);
    m_ui->downButton->setDefaultAction(m_ui->downAction);
    m_ui->duplicateButton->setDefaultAction(m_ui->duplicateAction);
    m_ui->deleteButton->setDefaultAction(m_ui->deleteAction);
    m_ui->moreButton->addActions(menuActions());
    connectActions();
    connectTagging();

    const QItemSelectionModel *selection = m_ui->list->selectionModel();
    connect(selection, &QItemSelectionModel::currentRowChanged, this, &EntryListPane::goToRow);
    connect(selection, &QItemSelectionModel::selectionChanged, this, &EntryListPane::refresh);
    connect(m_ui->list, &QAbstractItemView::clicked, this, &EntryListPane::goToRow);
    connect(m_ui->list, &QAbstractItemView::activated, this, &EntryListPane::entryActivated);
    connect(&m_open, &OpenProfile::changed, this, &EntryListPane::refresh);
    connect(&m_open, &OpenProfile::placeChanged, this, &EntryListPane::showPlace);
    showPlace();
}

EntryListPane::~EntryListPane() = default;

QList<QAction *> EntryListPane::menuActions() const
{
    return m_ui->list->actions();
}

void EntryListPane::setQuery(const QString &query)
{
    m_model.setQuery(query);
    showPlace();
    if (isSearching())
        m_ui->list->scrollToTop();
}

void EntryListPane::openFirstResult()
{
    if (m_model.rowCount() == 0)
        return;
    goToRow(m_model.index(0, 0));
    m_ui->list->setFocus();
}

void EntryListPane::connectActions()
{
    const auto on = [this](QAction *action, auto run) {
        connect(action, &QAction::triggered, this, run);
    };
    const auto copy = [this] {
        QGuiApplication::clipboard()->setMimeData(toMimeData(selectedEntries()));
    };
    on(m_ui->duplicateAction, [this] {
        addCopies(m_open, selectedEntries(), isSearching() ? SectionId() : m_open.place().section,
                  tr("Duplicate"));
    });
    on(m_ui->copyAction, copy);
    on(m_ui->cutAction, [this, copy] {
        copy();
        removeEntries(m_open, selectedIds());
    });
    on(m_ui->pasteAction, [this] {
        const QMimeData *data = QGuiApplication::clipboard()->mimeData();
        const FilledSection *filled = findSection(m_open.sections(), m_open.place().section);
        if (const QList<EntryPtr> entries = entriesIn(data); !entries.isEmpty())
            addCopies(m_open, entries, m_open.place().section, tr("Paste"));
        else if (data && !isBlank(data->text()))
            emit textPasted(data->text(), filled ? &kindOf(filled->section) : nullptr);
    });
    on(m_ui->deleteAction, [this] { removeEntries(m_open, selectedIds()); });
    on(m_ui->reviewedAction, [this] { markPeerReviewed(m_open, selectedIds()); });
    on(m_ui->readAgainAction, [this] { emit readingWanted(selectedIds().value(0)); });
    on(m_ui->upAction, [this] { move(-1); });
    on(m_ui->downAction, [this] { move(1); });
    on(m_ui->hideAction, [this](bool isHidden) {
        setEntriesShown(m_open, m_open.variant().id, selectedIds(), !isHidden);
    });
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
        m_ui->list->setFocus();
        m_ui->tagEdit->clear();
        m_ui->tagEdit->hide();
    };
    connect(m_ui->tagAction, &QAction::triggered, this, [this] {
        m_ui->tagEdit->show();
        m_ui->tagEdit->setFocus();
    });
    connect(m_ui->tagEdit, &QLineEdit::returnPressed, this, [this, close] {
        if (const QStringList tags = splitWords(m_ui->tagEdit->text()); !tags.isEmpty())
            addTags(m_open, selectedIds(), tags);
        close();
    });
    new QShortcut(Qt::Key_Escape, m_ui->tagEdit, this, close, Qt::WidgetShortcut);
}

QMenu *EntryListPane::makeMoveMenu()
{
    auto *menu = new QMenu(tr("&Move to Section"), this);
    menu->setObjectName("moveMenu");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        addSections(menu, m_open.sections(), Vocabulary(m_open.variant().language),
                    [this](const SectionId &id) { moveToSection(m_open, selectedIds(), id); });
    });
    return menu;
}

QMenu *EntryListPane::makeKindMenu()
{
    auto *menu = new QMenu(tr("Change &Kind"), this);
    menu->setObjectName("kindMenu");
    for (const Kind &kind : entryKinds())
        menu->addAction(kind.label.translated(), this,
                        [this, &kind] { changeKind(m_open, selectedIds(), kind); });
    return menu;
}

void EntryListPane::showPlace()
{
    const QModelIndex index = m_model.indexOf(m_open.place().entry);
    QItemSelectionModel *selection = m_ui->list->selectionModel();
    // A selection of several stays for as long as the open entry is the list's current one.
    if (!m_isFollowingUser
        && (index.row() != selection->currentIndex().row() || !selection->isSelected(index))) {
        const QScopedValueRollback quiet(m_isFollowingPlace, true);
        selection->setCurrentIndex(index,
                                   QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
    m_ui->list->scrollTo(index);
    refresh();
}

void EntryListPane::refresh()
{
    if (m_model.isUpdating())
        return;
    const FilledSection *filled =
        isSearching() ? nullptr : findSection(m_open.sections(), m_open.place().section);
    const bool isEmpty = m_model.rowCount() == 0;
    if (filled) {
        m_ui->title->setText(titleOf(filled->section, Vocabulary(m_open.variant().language)));
        m_ui->emptyText->setText(remarkOnEmpty(filled->section));
        m_ui->emptyButton->setText(tr("Add %1").arg(kindOf(filled->section).label.translated()));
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
    m_ui->list->setVisible(!isEmpty && !isPicking);
    m_ui->emptyState->setVisible(isEmpty && !isPicking);
    m_ui->emptyButton->setVisible(filled && !isHeading(filled->section));
    m_ui->publicationsButton->setVisible(filled && &kindOf(filled->section) == &publicationKind());
    m_ui->settingsButton->setEnabled(filled != nullptr);
    m_ui->settingsButton->setChecked(m_open.place().view == Place::View::SectionSettings);
    setFocusProxy(isEmpty ? static_cast<QWidget *>(m_ui->emptyButton) : m_ui->list);

    const QList<EntryId> ids = selectedIds();
    emit selectionCounted(int(ids.size()));
    for (QAction *action : std::as_const(m_entryActions))
        action->setEnabled(!ids.isEmpty());
    for (QAction *action : {m_ui->upAction, m_ui->downAction})
        action->setEnabled(!ids.isEmpty() && filled);
    m_ui->hideAction->setChecked(
        m_model.rows().value(m_model.indexOf(ids.value(0)).row()).isHidden);
    m_ui->reviewedAction->setVisible(
        std::ranges::contains(selectedEntries(), &publicationKind(), &Entry::kind));
    m_ui->readAgainAction->setVisible(ids.size() == 1
                                      && reading::canBeReadAgain(*selectedEntries().first()));
}

/// Leaves only the row of the title.
void EntryListPane::fold(bool isFolded)
{
    setMaximumHeight(isFolded ? m_ui->layout1->sizeHint().height() : QWIDGETSIZE_MAX);
    // A splitter keeps its place for a widget without stretch, however low that is.
    QSizePolicy policy = sizePolicy();
    policy.setVerticalStretch(isFolded ? 1 : 0);
    setSizePolicy(policy);
}

void EntryListPane::goToRow(const QModelIndex &index)
{
    if (m_model.isUpdating() || m_isFollowingPlace || !index.isValid())
        return;
    const QScopedValueRollback quiet(m_isFollowingUser,
                                     m_ui->list->currentIndex().row() == index.row());
    m_open.goTo({m_open.place().section, m_model.rows().at(index.row()).key()});
}

void EntryListPane::move(int by)
{
    const QList<EntryId> ids = selectedIds();
    const int row = by < 0 ? m_model.indexOf(ids.first()).row() + by
                           : m_model.indexOf(ids.last()).row() + by + 1;
    moveEntries(m_open, m_open.place().section, ids, row);
}

QList<EntryPtr> EntryListPane::selectedEntries() const
{
    return m_model.entriesAt(m_ui->list->selectionModel()->selectedRows());
}

QList<EntryId> EntryListPane::selectedIds() const
{
    return idsOf(selectedEntries());
}

} // namespace cursus
