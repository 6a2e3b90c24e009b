#include "gui/editor/editor_page.h"

#include "gui/checks/checks_pane.h"
#include "gui/design/design_panel.h"
#include "gui/documents/packet_form.h"
#include "gui/documents/prose_form.h"
#include "gui/documents/sentence_form.h"
#include "gui/editor/entry_form.h"
#include "gui/editor/section_form.h"
#include "gui/editor/section_pane.h"
#include "gui/editor/selection_form.h"
#include "gui/entries/entry_list_pane.h"
#include "gui/preview/preview_pane.h"
#include "gui/shell/prompts.h"
#include "gui/variants/header_form.h"
#include "gui/variants/placement_form.h"
#include "ui_editor_page.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QShortcut>
#include <QTabBar>
#include <QTimer>

namespace cursus {
namespace {

QTabBar *makeHeaderTabs()
{
    auto *tabs = new QTabBar;
    tabs->setObjectName("headerTabs");
    tabs->setDocumentMode(true);
    tabs->addTab(EditorPage::tr("On every CV"));
    tabs->addTab(EditorPage::tr("&Only on this CV"));
    return tabs;
}

} // namespace

EditorPage::EditorPage(OpenProfile &open, const Environment &environment, WindowMemory &memory,
                       QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::EditorPage>())
    , m_open(open)
    , m_sections(new SectionPane(open))
    , m_entries(new EntryListPane(open, memory))
    , m_headerTabs(makeHeaderTabs())
    , m_entryForm(new EntryForm(open))
    , m_selectionForm(new SelectionForm(open))
    , m_placement(new PlacementForm(open))
    , m_header(new HeaderForm(open))
    , m_sectionForm(new SectionForm(open))
    , m_sentence(new SentenceForm(open))
    , m_prose(new ProseForm(open))
    , m_packet(new PacketForm(open, environment.paper))
    , m_design(new DesignPanel(open, environment))
    , m_preview(new PreviewPane(open, environment))
    , m_checks(new ChecksPane(open))
{
    m_ui->setupUi(this);
    buildLayout();
    setFocusProxy(m_entryForm);
    connectPanes();
    new QShortcut(
        Qt::Key_Escape, m_sectionForm, this, [this] { m_open.show(Place::View::Entries); },
        Qt::WidgetWithChildrenShortcut);
    qApp->installEventFilter(this);
    arrangePanes();
    showPlace();
}

EditorPage::~EditorPage() = default;

void EditorPage::buildLayout()
{
    auto *forms = new QVBoxLayout(m_ui->forms);
    forms->setContentsMargins({});
    forms->addWidget(m_headerTabs);
    forms->addWidget(m_sentence);
    forms->addWidget(m_entryForm);
    forms->addWidget(m_selectionForm);
    forms->addWidget(m_placement);
    forms->addWidget(m_header);
    forms->addWidget(m_sectionForm);
    forms->addWidget(m_prose);
    forms->addWidget(m_packet);
    forms->addWidget(m_design);
    forms->addStretch();

    m_ui->middle->insertWidget(0, m_entries);
    m_ui->middle->setStretchFactor(1, 1);
    m_ui->middle->setSizes({200, 500});
    m_ui->panes->insertWidget(0, m_sections);
    m_ui->panes->addWidget(m_preview);
    m_ui->panes->setStretchFactor(1, 1);
    m_ui->panes->setStretchFactor(2, 1);
    m_ui->panes->setSizes({215, 570, 565});
    for (QSplitterHandle *divider : findChildren<QSplitterHandle *>()) {
        divider->setAutoFillBackground(true);
        divider->setBackgroundRole(QPalette::Mid);
    }
    layout()->addWidget(m_checks);
    m_checks->hide();
}

void EditorPage::connectPanes()
{
    connect(m_headerTabs, &QTabBar::currentChanged, this, &EditorPage::showForms);
    connect(m_preview, &PreviewPane::laidOut, m_checks, &ChecksPane::check);
    connect(&m_open, &OpenProfile::placeChanged, this, &EditorPage::showPlace);
    connect(m_preview, &PreviewPane::laidOut, m_entries,
            [this](const CvRequest &, const Pages &pages) {
                m_entries->showNumbersOf(pages);
                m_prose->showLengths(pages);
            });
    connect(m_entries, &EntryListPane::entryActivated, this, [this] {
        if (m_selectionForm->isInUse())
            m_selectionForm->setFocus(Qt::TabFocusReason);
        else
            m_entryForm->setFocus(Qt::TabFocusReason);
    });
    connect(m_entries, &EntryListPane::selectionChanged, this, [this](const QList<EntryId> &ids) {
        m_selectionForm->setEntries(ids);
        showForms();
    });
    connect(m_entries, &EntryListPane::tableToggled, this, &EditorPage::arrangePanes);
    connect(m_selectionForm, &SelectionForm::mergeWanted, m_entries, &EntryListPane::mergeSelected);
    connect(m_ui->middle, &QSplitter::splitterMoved, this, [this] {
        if (!m_entries->showsTable())
            m_hasOwnHeights = true;
    });
    connect(&m_open, &OpenProfile::refused, this, [this](const Problem &problem) {
        showProblem(this, tr("Nothing was added."), problem);
    });
    connect(m_entryForm, &EntryForm::revealRequested, this, [this](QWidget *editor) {
        // After the form has been laid out.
        QTimer::singleShot(0, editor,
                           [this, editor] { m_ui->scroller->ensureWidgetVisible(editor); });
    });
}

void EditorPage::search(const QString &query)
{
    if (m_open.place().view != Place::View::Entries)
        m_open.show(Place::View::Entries);
    m_entries->setQuery(query);
    showPlace();
}

QList<QWidget *> EditorPage::panes() const
{
    return {m_sections,  m_entries, m_sentence,    m_entryForm, m_selectionForm,
            m_placement, m_header,  m_sectionForm, m_prose,     m_packet,
            m_design,    m_preview, m_checks};
}

void EditorPage::focusNextPane()
{
    const QList<QWidget *> panes = this->panes();
    const auto hasFocus = [](const QWidget *pane) {
        return pane->isAncestorOf(QApplication::focusWidget());
    };
    const qsizetype current = std::ranges::find_if(panes, hasFocus) - panes.begin();
    for (qsizetype step = 1; step <= panes.size(); ++step) {
        if (QWidget *next = panes[(current + step) % panes.size()];
            next->isVisible() && next->focusProxy())
            return next->setFocus(Qt::TabFocusReason);
    }
}

QByteArray EditorPage::paneSizes() const
{
    return m_ui->panes->saveState();
}

void EditorPage::setPaneSizes(const QByteArray &sizes)
{
    m_ui->panes->restoreState(sizes);
}

/// Text boxes would take Ctrl+Z for a history of their own, and on X11 other keys for Emacs's
/// editing commands. The window's shortcuts come first.
bool EditorPage::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride
        || !m_ui->forms->isAncestorOf(qobject_cast<QWidget *>(watched)))
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    static const QList<int> taken{Qt::Key_Z, Qt::Key_Y, Qt::Key_D, Qt::Key_E, Qt::Key_K, Qt::Key_H};
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)
           || (key->modifiers() == Qt::ControlModifier && taken.contains(key->key()));
}

void EditorPage::showPlace()
{
    const Place &place = m_open.place();
    if (!place.field.isEmpty() || place.isInList())
        m_headerTabs->setCurrentIndex(0);
    showForms();
    const Place before = std::exchange(m_shownPlace, place);
    if (place.view != before.view && !m_sectionForm->isHidden())
        m_sectionForm->setFocus(Qt::TabFocusReason);
    const bool opensForm = before.entry.isNull() && !place.entry.isNull();
    if (place.view != before.view || opensForm
        || (place.section != before.section && !m_entries->isSearching())) {
        // After the forms have been laid out, and the focus has scrolled to wherever it went.
        QTimer::singleShot(0, this, [this, isAtField = !place.field.isEmpty()] {
            shareHeight();
            if (!isAtField)
                m_ui->scroller->verticalScrollBar()->setValue(0);
        });
    }
}

void EditorPage::resizeEvent(QResizeEvent *)
{
    QTimer::singleShot(0, this, &EditorPage::shareHeight);
}

void EditorPage::arrangePanes()
{
    const bool isBeside = m_entries->showsTable() && !m_entries->isHidden();
    m_isTableShown = isBeside;
    m_preview->setVisible(!isBeside);
    m_ui->middle->setOrientation(isBeside ? Qt::Horizontal : Qt::Vertical);
    m_ui->middle->setStretchFactor(0, isBeside ? 1 : 0);
    m_ui->middle->setStretchFactor(1, isBeside ? 0 : 1);
    constexpr int formWidth = 390;
    if (isBeside)
        m_ui->middle->setSizes(
            {std::max(width() - m_sections->width() - formWidth, formWidth), formWidth});
    else
        m_ui->middle->setSizes({200, 500});
    QTimer::singleShot(0, this, &EditorPage::shareHeight);
}

/// The list takes what the form does not need. If both are long, it takes a little under half.
void EditorPage::shareHeight()
{
    if (m_hasOwnHeights || m_entries->showsTable() || m_entries->isHidden())
        return;
    const int whole = m_ui->middle->height();
    const bool isForList = m_open.place().view == Place::View::Entries;
    const int leastPercent = isForList ? 45 : 22;
    const int least = std::min(m_entries->fullHeight(), whole * leastPercent / 100);
    const int list = std::max(whole - m_ui->forms->sizeHint().height() - 2, least);
    m_ui->middle->setSizes({list, whole - list});
}

void EditorPage::showForms()
{
    const Place &place = m_open.place();
    const bool isSearching = m_entries->isSearching();
    const bool isDesign = place.view == Place::View::Design;
    const bool isPacket = m_open.variant().isPacket() && !isSearching && !place.isInList();
    const bool isText = m_prose->isInUse();
    const bool isAtEntries = place.view == Place::View::Entries && !isPacket && !isText;
    const bool isAtSettings = place.view == Place::View::SectionSettings && !isText;
    const bool isHeader = place.entry == Profile::personId();

    m_sections->setVisible(!m_open.variant().isPacket());
    m_entries->setVisible(
        !isDesign && (isSearching || place.isInList() || (!isHeader && !isText && !isPacket)));
    m_headerTabs->setVisible(isAtEntries && isHeader);
    m_header->setVisible(!m_headerTabs->isHidden() && m_headerTabs->currentIndex() == 1);
    m_selectionForm->setVisible(isAtEntries && m_selectionForm->isInUse());
    m_entryForm->setVisible(isAtEntries && !place.entry.isNull() && m_header->isHidden()
                            && !m_selectionForm->isInUse());
    m_placement->setVisible(!m_entryForm->isHidden());
    m_sentence->setVisible(!m_entryForm->isHidden() && m_sentence->isInUse());
    m_sectionForm->setVisible(isAtSettings);
    m_prose->setVisible(isText);
    m_packet->setVisible(isPacket && !isDesign);
    m_design->setVisible(isDesign);
    // Without the table, the preview has its place again.
    if (m_isTableShown != (m_entries->showsTable() && !m_entries->isHidden()))
        arrangePanes();
}

} // namespace cursus
