#include "gui/import/review_dialog.h"

#include "editing/entry_edits.h"
#include "gui/editor/entry_form.h"
#include "gui/import/review_edits.h"
#include "gui/shell/look.h"
#include "gui/shell/prompts.h"
#include "ui_review_dialog.h"
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>
#include <QShortcut>

namespace cursus {

ReviewDialog::ReviewDialog(const reading::Draft &draft, QDate today, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ReviewDialog>())
    , m_draft(draft)
    , m_open(draft.profile, today, [] { return QDateTime::currentDateTimeUtc(); })
    , m_model(m_open)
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

    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(new EntryForm(m_open));
    column->addStretch();
    m_ui->scroller->setWidget(page);
    m_ui->panes->setSizes({500, 700});
    m_ui->entryPanes->setSizes({220, 400});
    connectSource();
    connectEntries();

    connect(&m_open, &OpenProfile::changed, this, &ReviewDialog::refresh);
    connect(&m_open, &OpenProfile::placeChanged, this, &ReviewDialog::showPlace);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    qApp->installEventFilter(this);
    m_ui->entries->setFocus();
    showPlace();
}

// The form refers to the open profile, which as a member would go before the child widgets do.
ReviewDialog::~ReviewDialog()
{
    qApp->removeEventFilter(this);
    delete m_ui->scroller->takeWidget();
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
    if (watched == m_ui->source->viewport() && event->type() == QEvent::MouseButtonRelease)
        followCursor();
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

void ReviewDialog::connectSource()
{
    QTextEdit *source = m_ui->source;
    source->setPlainText(m_draft.source());
    QTextBlockFormat apart;
    apart.setBottomMargin(fontMetrics().height() / 3.0);
    QTextCursor all(source->document());
    all.select(QTextCursor::Document);
    all.mergeBlockFormat(apart);
    source->setTabStopDistance(fontMetrics().averageCharWidth() * 4);
    connect(source, &QTextEdit::cursorPositionChanged, this, [this, source] {
        if (source->hasFocus() && QGuiApplication::mouseButtons() == Qt::NoButton)
            followCursor();
        refresh();
    });
    connect(m_ui->splitButton, &QAbstractButton::clicked, this,
            [this, source] { splitEntry(m_open, m_draft, source->textCursor().selectionStart()); });

    auto *fields = new QMenu(this);
    m_ui->sendButton->setMenu(fields);
    connect(fields, &QMenu::aboutToShow, this, [this, fields, source] {
        static const QList<ValueType> untyped{ValueType::Flag, ValueType::Picture,
                                              ValueType::Details};
        fields->clear();
        const QString words =
            source->textCursor().selectedText().replace(QChar::ParagraphSeparator, u'\n');
        for (const Field &field : m_open.profile().entry(m_open.place().entry)->kind->fields) {
            if (!untyped.contains(field.type))
                fields->addAction(field.label.translated(), this,
                                  [this, words, &field] { sendToField(m_open, words, field); });
        }
    });
}

void ReviewDialog::connectEntries()
{
    m_ui->entries->setModel(&m_model);
    makeListOfTwoColumns(m_ui->entries);
    for (const Kind &kind : entryKinds())
        m_ui->kind->addItem(kind.label.translated(), kind.key);

    connect(m_ui->entries->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &index) {
                if (index.isValid() && !m_model.isUpdating()
                    && m_model.rows().at(index.row()).key() != m_open.place().entry)
                    m_open.goTo({.entry = m_model.rows().at(index.row()).key()});
            });
    connect(m_ui->entries, &QAbstractItemView::activated, findChild<EntryForm *>(),
            &EntryForm::focusFirstField);
    connect(m_ui->kind, &QComboBox::activated, this,
            [this] { readAs(m_open, m_draft, *findKind(m_ui->kind->currentData().toString())); });
    connect(m_ui->joinButton, &QAbstractButton::clicked, this,
            [this] { joinWithNext(m_open, m_draft); });
    connect(m_ui->deleteButton, &QAbstractButton::clicked, this,
            [this] { removeEntries(m_open, {m_open.place().entry}); });
    connect(m_ui->undoButton, &QAbstractButton::clicked, m_open.undoStack(), &QUndoStack::undo);
    connect(m_open.undoStack(), &QUndoStack::canUndoChanged, m_ui->undoButton,
            &QWidget::setEnabled);
    m_ui->undoButton->setEnabled(false);
    connect(m_ui->nextButton, &QAbstractButton::clicked, this, &ReviewDialog::goToNextGuess);
    connect(m_ui->confirmButton, &QAbstractButton::clicked, this, [this] {
        setField(m_open, m_open.place().entry, key::needsReview, false);
        goToNextGuess();
    });
    new QShortcut(Qt::Key_F8, this, m_ui->nextButton, &QAbstractButton::click);
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, m_ui->confirmButton, &QAbstractButton::click);
}

/// A selection does not move on, because it may be meant for the entry that is open.
void ReviewDialog::followCursor()
{
    const QTextCursor cursor = m_ui->source->textCursor();
    const QList<EntryPtr> &entries = m_open.profile().entries;
    const auto under = std::ranges::find_if(entries, [&](const EntryPtr &entry) {
        return reading::extentOf(*entry).from <= cursor.position()
               && cursor.position() <= reading::extentOf(*entry).to;
    });
    if (under != entries.end() && !cursor.hasSelection())
        m_open.goTo({.entry = (*under)->id});
}

void ReviewDialog::showPlace()
{
    const EntryPtr entry = m_open.profile().entry(m_open.place().entry);
    if (!entry)
        return m_open.goTo({.entry = Profile::personId()});
    m_ui->entries->setCurrentIndex(m_model.indexOf(entry->id));

    const reading::Extent extent = reading::extentOf(*entry);
    QTextEdit::ExtraSelection mark{QTextCursor(m_ui->source->document())};
    mark.cursor.setPosition(int(extent.from));
    if (!m_ui->source->hasFocus()) {
        m_ui->source->setTextCursor(mark.cursor);
        QScrollBar *bar = m_ui->source->verticalScrollBar();
        bar->setValue(bar->value() + m_ui->source->cursorRect().top() - (bar->pageStep() / 3));
    }
    mark.cursor.setPosition(int(extent.to), QTextCursor::KeepAnchor);
    mark.format.setBackground(QColor(255, 196, 0, 70));
    m_ui->source->setExtraSelections({mark});
    refresh();
}

void ReviewDialog::refresh()
{
    const QList<EntryPtr> &entries = m_open.profile().entries;
    const qsizetype index = m_open.profile().indexOf(m_open.place().entry);
    const EntryPtr entry = entries.value(index);
    const EntryPtr next = entry ? entries.value(index + 1) : nullptr;
    const reading::Extent extent = entry ? reading::extentOf(*entry) : reading::Extent();
    const QTextCursor cursor = m_ui->source->textCursor();
    const int guesses = int(std::ranges::count_if(m_model.rows(), &ReviewModel::isGuess));

    m_ui->kind->setCurrentIndex(entry ? m_ui->kind->findData(entry->kind->key) : -1);
    m_ui->kind->setEnabled(entry != nullptr);
    m_ui->deleteButton->setEnabled(entry != nullptr);
    m_ui->joinButton->setEnabled(next && reading::headingOf(*next) == reading::headingOf(*entry));
    m_ui->splitButton->setEnabled(extent.from < cursor.selectionStart()
                                  && cursor.selectionStart() < extent.to);
    m_ui->sendButton->setEnabled(cursor.hasSelection());
    m_ui->nextButton->setEnabled(guesses > 0);
    m_ui->confirmButton->setEnabled(guesses > 0);
    m_ui->tally->setText(tr("%n entries", nullptr, int(entries.size())) + ", "
                         + (guesses > 0 ? tr("of which %n are guesses", nullptr, guesses)
                                        : tr("none left to review"))
                         + "  ");
}

void ReviewDialog::goToNextGuess()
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
