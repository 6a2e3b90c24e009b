#include "gui/review/review_dialog.h"

#include "editing/entry_edits.h"
#include "editing/window_language.h"
#include "gui/editor/entry_form.h"
#include "gui/fields/field_label.h"
#include "gui/review/source_pane.h"
#include "gui/shell/look.h"
#include "gui/shell/prompts.h"
#include "ui_review_dialog.h"

#include <QKeyEvent>
#include <QMenu>
#include <QShortcut>
#include <QTimer>

namespace cursus {

ReviewDialog::ReviewDialog(const reading::Draft &draft, QDate today, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ReviewDialog>())
    , m_draft(draft)
    , m_open(draft.profile, today, [] { return QDateTime::currentDateTimeUtc(); })
    , m_model(m_open, draft.hasHeader)
    , m_source(new SourcePane(m_draft))
    , m_form(new EntryForm(m_open))
    , m_offers(new OfferBar)
{
    m_ui->setupUi(this);
    applyLook(this);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(size().boundedTo(parent->size()));
    QPushButton *proceed = m_ui->buttons->button(QDialogButtonBox::Ok);
    proceed->setText(tr("&Continue"));
    // Enter belongs to the form.
    proceed->setAutoDefault(false);
    m_ui->buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    static_cast<QBoxLayout *>(layout())->setStretch(0, 1);

    m_ui->leftColumn->insertWidget(0, m_source, 1);
    m_ui->upperColumn->addWidget(m_offers);
    buildFormPage();
    m_ui->panes->setSizes({600, 640});
    m_ui->entryPanes->setSizes({280, 400});
    connectSource();
    connectList();
    connectButtons();

    connect(&m_open, &OpenProfile::changed, this, &ReviewDialog::showPlace);
    connect(&m_open, &OpenProfile::placeChanged, this, &ReviewDialog::showPlace);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    qApp->installEventFilter(this);
    m_ui->entries->setFocus();
    m_open.goTo({.entry = m_model.rows().first().key()});
    showPlace();
}

// These refer to members, which would go before the child widgets do.
ReviewDialog::~ReviewDialog()
{
    qApp->removeEventFilter(this);
    delete m_ui->scroller->takeWidget();
    m_source->disconnect(this);
    delete m_source;
}

QList<Entry> ReviewDialog::entries() const
{
    QList<Entry> all;
    for (const EntryPtr &entry : m_open.profile().entries)
        all.append(reading::unlocated(*entry));
    return all;
}

void ReviewDialog::reject()
{
    if (isCorrected())
        askBeforeRejecting(this);
    else
        QDialog::reject();
}

/// Enter in a field must not close the dialog, and the dialog's own keys come before a text box's.
bool ReviewDialog::eventFilter(QObject *watched, QEvent *event)
{
    const bool isOverride =
        event->type() == QEvent::ShortcutOverride && isAncestorOf(qobject_cast<QWidget *>(watched));
    if (!isOverride && (watched != this || event->type() != QEvent::KeyPress))
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    if (isOverride)
        return key->matches(QKeySequence::Undo)
               || (key->modifiers() == Qt::ControlModifier && key->key() == Qt::Key_Return);
    return key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
}

void ReviewDialog::buildFormPage()
{
    m_form->omitField(key::needsReview);
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins({});
    m_onlyOne = makeNote(page);
    m_onlyOne->setContentsMargins(12, 12, 12, 0);
    m_onlyOne->hide();
    makeAlert(m_onlyOne);
    column->addWidget(m_onlyOne);
    column->addWidget(m_form);
    column->addStretch();
    m_ui->scroller->setWidget(page);
}

void ReviewDialog::connectSource()
{
    connect(m_source, &SourcePane::selectionChanged, this, &ReviewDialog::refresh);
    connect(m_source, &SourcePane::keepRequested, this,
            [this](const QString &words) { keepAsEntry(m_open, words); });
    connect(m_source, &SourcePane::pointedAt, this, [this](qsizetype position) {
        for (const EntryPtr &entry : m_open.profile().entries) {
            const reading::Extent extent = reading::extentOf(*entry);
            if (extent.from <= position && position <= extent.to && extent.to > 0)
                return m_open.goTo({.entry = entry->id});
        }
    });
    connect(m_ui->splitButton, &QAbstractButton::clicked, this,
            [this] { splitEntry(m_open, m_draft, m_source->cursorPosition()); });
    m_ui->sendButton->setMenu(new QMenu(this));
    connect(m_ui->sendButton->menu(), &QMenu::aboutToShow, this, &ReviewDialog::fillSendMenu);
}

void ReviewDialog::connectList()
{
    m_ui->entries->setModel(&m_model);
    makeListOfTwoColumns(m_ui->entries);
    const QItemSelectionModel *selection = m_ui->entries->selectionModel();
    connect(selection, &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &index) {
                if (index.isValid() && !m_model.isUpdating()
                    && m_model.rows().at(index.row()).key() != m_open.place().entry)
                    m_open.goTo({.entry = m_model.rows().at(index.row()).key()});
            });
    connect(selection, &QItemSelectionModel::selectionChanged, this, [this] {
        const int count = int(chosenIds().size());
        m_onlyOne->setText(
            tr("%n entries are selected, but this form changes only the one that it shows.",
               nullptr, count));
        m_onlyOne->setVisible(count > 1);
    });
    connect(m_ui->entries, &QAbstractItemView::activated, m_form,
            [this] { m_form->setFocus(Qt::TabFocusReason); });
}

void ReviewDialog::connectButtons()
{
    const auto on = [this](const QAbstractButton *button, auto run) {
        connect(button, &QAbstractButton::clicked, this, run);
    };
    for (const Kind &kind : entryKinds())
        m_ui->kind->addItem(kind.label.translated(), kind.key);
    connect(m_ui->kind, &QComboBox::activated, this, [this] {
        correctAndOffer(changeOfKind(m_draft, *findKind(m_ui->kind->currentData().toString())));
    });
    m_ui->swapButton->setMenu(new QMenu(this));
    connect(m_ui->swapButton->menu(), &QMenu::aboutToShow, this, &ReviewDialog::fillSwapMenu);
    on(m_ui->joinButton, [this] { joinWithNext(m_open, m_draft, m_open.place().entry); });
    on(m_ui->rereadButton, [this] { correct(m_open, chosenIds(), rereading(m_draft)); });
    on(m_ui->deleteButton,
       [this] { removeEntries(m_open, chosenIds(), idsOf(m_open.profile().entries)); });
    on(m_ui->undoButton, [this] { m_open.undoStack()->undo(); });
    connect(m_open.undoStack(), &QUndoStack::canUndoChanged, m_ui->undoButton,
            &QWidget::setEnabled);
    m_ui->undoButton->setEnabled(false);
    m_ui->deleteButton->setVisible(m_draft.hasHeader);
    on(m_ui->nextButton, [this] { goToNextFlag(); });
    on(m_ui->confirmButton, [this] {
        correct(m_open, chosenIds(), confirmation());
        goToNextFlag();
    });
    new QShortcut(Qt::Key_F8, this, m_ui->nextButton, &QAbstractButton::click);
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, m_ui->confirmButton, &QAbstractButton::click);
}

void ReviewDialog::fillSendMenu()
{
    static const QList<ValueType> untyped{ValueType::Flag, ValueType::Picture, ValueType::Details};
    QMenu *menu = m_ui->sendButton->menu();
    menu->clear();
    const QString words = m_source->selectedWords();
    const reading::Extent own = reading::extentOf(*openEntry());
    // Words from a heading or from another entry may be meant for all.
    const bool isShared =
        m_source->cursorPosition() < own.from || m_source->cursorPosition() > own.to;
    for (const Field &field : openEntry()->kind->fields) {
        if (untyped.contains(field.type) || field.group == Field::Group::Private)
            continue;
        menu->addAction(field.label.translated(), this, [this, words, isShared, &field] {
            if (isShared)
                correctAndOffer(sendingTo(field, words));
            else
                correct(m_open, chosenIds(), sendingTo(field, words));
        });
    }
}

void ReviewDialog::fillSwapMenu()
{
    QMenu *menu = m_ui->swapButton->menu();
    menu->clear();
    for (const auto &[first, second] : swappableFieldsOf(*openEntry())) {
        menu->addAction(tr("%1 and %2").arg(first->label.translated(), second->label.translated()),
                        this, [this, swap = swapOf(*first, *second)] { correctAndOffer(swap); });
    }
}

EntryPtr ReviewDialog::openEntry() const
{
    const EntryPtr entry = m_open.profile().entry(m_open.place().entry);
    return entry ? entry : m_open.profile().person;
}

QList<EntryId> ReviewDialog::chosenIds() const
{
    QList<EntryId> ids;
    for (const QModelIndex &index : m_ui->entries->selectionModel()->selectedRows())
        ids.append(m_model.rows().at(index.row()).key());
    ids.removeAll(Profile::personId());
    return ids.size() > 1 ? ids : QList{m_open.place().entry};
}

void ReviewDialog::correctAndOffer(const Correction &correction)
{
    const QList<EntryId> chosen = chosenIds();
    const QList<EntryId> others = neighboursOf(m_open.profile(), *openEntry());
    correct(m_open, chosen, correction);
    if (chosen.size() > 1 || others.isEmpty())
        return;
    m_offers->setOffer(
        {tr("The other entries of this section may need the same correction."),
         tr("%1 in &All %2").arg(literalLabel(correction.name)).arg(others.size() + 1),
         [this, others, correction] { correct(m_open, others, correction); }});
}

Offer ReviewDialog::offerFor(const Entry &entry, const reading::Doubt &doubt)
{
    using enum reading::Doubt::Cause;
    const cursus::Field *field = entry.kind->field(doubt.field);
    const QString label = field ? field->label.translated() : QString();
    const EntryPtr previous =
        m_open.profile().entries.value(m_open.profile().indexOf(entry.id) - 1);
    const auto inText = [this] { m_source->showText(); };
    const QString toText = m_source->showsText() ? QString() : tr("Show the Te&xt");
    if (doubt.cause == Field && field && doubt.other) {
        const QString other = shownText(*field, doubt.other->value(doubt.field)).left(300);
        const QString own = shownText(*field, entry.fields.value(doubt.field)).left(300);
        return {other.isEmpty() ? tr("“%2” may not belong in the field %1.").arg(label, own)
                                : tr("%1 could also be “%2”.").arg(label, other),
                other.isEmpty() ? tr("&Move It Out of This Field") : tr("&Use That"),
                [this, id = entry.id, fields = *doubt.other] {
                    correct(m_open, {id}, otherReading(fields));
                }};
    }
    if (doubt.cause == Kind && doubt.otherKind) {
        return {tr("The heading does not say what kind of entry this is."),
                tr("Read &as %1").arg(doubt.otherKind->label.translated()),
                [this, kind = doubt.otherKind] { correctAndOffer(changeOfKind(m_draft, *kind)); }};
    }
    if (doubt.cause == Piece && previous
        && reading::headingOf(*previous) == reading::headingOf(entry)) {
        return {tr("It has no date, unlike its neighbours. It may belong to the entry above."),
                tr("Join with &Previous"),
                [this, id = previous->id] { joinWithNext(m_open, m_draft, id); }};
    }
    if (doubt.cause == Missing && field)
        return {tr("The import did not find: %1").arg(label), toText, inText};
    if (doubt.cause == Several)
        return {tr("This entry has an extra date, so it may really be several entries."), toText,
                inText};
    if (doubt.cause == Leftover)
        return {tr("Many words fit no field, so they went into the entry’s text."), toText, inText};
    return {tr("The field %1 may have too many words, or too few.").arg(label), toText, inText};
}

void ReviewDialog::showPlace()
{
    const QModelIndex row = m_model.indexOf(m_open.place().entry);
    if (!row.isValid())
        return m_open.goTo({.entry = m_model.rows().first().key()});
    if (row.row() != m_ui->entries->currentIndex().row())
        m_ui->entries->selectionModel()->setCurrentIndex(row, QItemSelectionModel::ClearAndSelect
                                                                  | QItemSelectionModel::Rows);
    m_source->highlight(reading::extentOf(*openEntry()));
    refresh();
    // The list is shorter once the bar with an offer has been laid out.
    QTimer::singleShot(0, this, [this] { m_ui->entries->scrollTo(m_ui->entries->currentIndex()); });
}

void ReviewDialog::refresh()
{
    const QList<EntryPtr> &entries = m_open.profile().entries;
    const qsizetype index = m_open.profile().indexOf(m_open.place().entry);
    const EntryPtr entry = entries.value(index);
    const EntryPtr next = entry ? entries.value(index + 1) : nullptr;
    const reading::Extent extent = entry ? reading::extentOf(*entry) : reading::Extent();
    const qsizetype cursor = m_source->cursorPosition();
    const int flags = int(std::ranges::count_if(m_model.rows(), &ReviewModel::isGuess));

    const bool isFlagged = entry && entry->fields[key::needsReview];
    m_offers->setOffer(isFlagged ? offerFor(*entry, m_draft.doubts.value(entry->id)) : Offer());
    m_ui->kind->setCurrentIndex(entry ? m_ui->kind->findData(entry->kind->key) : -1);
    m_ui->kind->setEnabled(entry != nullptr);
    m_ui->swapButton->setEnabled(entry && !swappableFieldsOf(*entry).isEmpty());
    m_ui->rereadButton->setEnabled(extent.from < extent.to);
    m_ui->deleteButton->setEnabled(entry != nullptr);
    m_ui->joinButton->setEnabled(next && reading::extentOf(*next).from >= extent.to && extent.to > 0
                                 && reading::headingOf(*next) == reading::headingOf(*entry));
    m_ui->textTools->setVisible(m_source->showsText());
    m_ui->splitButton->setEnabled(extent.from < cursor && cursor < extent.to);
    m_ui->sendButton->setEnabled(!m_source->selectedWords().isEmpty());
    m_ui->nextButton->setEnabled(flags > 0);
    m_ui->confirmButton->setEnabled(flags > 0);
    m_ui->tally->setText(
        tr("%n entries", nullptr, int(entries.size())) + ", "
        + (flags > 0 ? tr("of which %n are guesses", nullptr, flags) : tr("none left to review"))
        + "  ");
}

void ReviewDialog::goToNextFlag()
{
    const QList<EntryRow> &rows = m_model.rows();
    const qsizetype current = m_model.indexOf(m_open.place().entry).row();
    for (qsizetype step = 1; step <= rows.size(); ++step) {
        if (const EntryRow &row = rows.at((current + step) % rows.size());
            ReviewModel::isGuess(row)) {
            m_ui->entries->setFocus();
            return m_open.goTo({.entry = row.key()});
        }
    }
}

} // namespace cursus
