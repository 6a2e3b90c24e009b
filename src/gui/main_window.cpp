#include "gui/main_window.h"

#include "editing/live_spelling.h"
#include "editing/placing_edits.h"
#include "editing/window_language.h"
#include "gui/checks/checks_pane.h"
#include "gui/cleanup/names_dialog.h"
#include "gui/cleanup/replace_dialog.h"
#include "gui/documents/document_icon.h"
#include "gui/editor/editor_page.h"
#include "gui/editor/section_pane.h"
#include "gui/entries/entry_list_pane.h"
#include "gui/help/about_box.h"
#include "gui/help/manual_window.h"
#include "gui/import/import_flow.h"
#include "gui/preview/preview_pane.h"
#include "gui/profile_menu.h"
#include "gui/publications/publication_flow.h"
#include "gui/reports/report_menu.h"
#include "gui/shell/look.h"
#include "gui/shell/prompts.h"
#include "gui/shell/status_line.h"
#include "gui/shell/tab_order.h"
#include "gui/shell/window_memory.h"
#include "gui/transfer/export_flow.h"
#include "gui/transfer/print_flow.h"
#include "gui/transfer/sent_dialog.h"
#include "gui/transfer/web_preview.h"
#include "gui/upkeep/find_flow.h"
#include "gui/upkeep/upkeep_dialog.h"
#include "gui/variants/variant_menu.h"
#include "ui_main_window.h"

#include <QCloseEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QShortcut>
#include <QToolButton>

namespace cursus {
namespace {

QStringList localFilesIn(const QMimeData *data)
{
    QStringList paths;
    for (const QUrl &url : data->urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

QToolButton *menuButton(QToolButton *button, QMenu *menu, const QString &iconName)
{
    button->setMenu(menu);
    button->setIcon(icon(iconName));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

MainWindow::MainWindow(Storage &storage, const Environment &environment, QSettings &settings,
                       const QStringList &filesToImport)
    : m_ui(std::make_unique<Ui::MainWindow>())
    , m_environment(environment)
    , m_workspace(storage, environment.today)
    , m_memory(new WindowMemory(settings, m_workspace, this))
    , m_profileMenu(new ProfileMenu(m_workspace, this))
    , m_import(new ImportFlow(m_workspace, m_environment, this))
    , m_publications(new PublicationFlow(m_workspace, *m_import, environment.services, this))
    , m_export(new ExportFlow(m_workspace, *m_memory, m_environment, this))
    , m_upkeep(new UpkeepFlow(m_workspace, *m_import, m_environment, this))
    , m_variantMenu(new VariantMenu(m_workspace, m_environment, this))
    , m_reportMenu(makeReportMenu(m_workspace, *m_export, m_environment, this))
    , m_status(new StatusLine(m_workspace, this))
    , m_profileButton(new QToolButton(this))
    , m_variantButton(new QToolButton(this))
    , m_checksButton(new QToolButton(this))
    , m_search(new QLineEdit(this))
{
    m_environment.language = windowLanguage();
    m_environment.checksSpelling = m_memory->checksSpelling();
    m_ui->setupUi(this);
    m_ui->spellingAction->setChecked(m_environment.checksSpelling);
    applyLook(this);
    buildStatusBar();
    buildMenus();
    m_memory->restoreGeometry(this);
    buildToolBar();
    connectActions();
    connectUpkeep();
    connectWorkspace();

    connect(m_export, &ExportFlow::keepingFailed, this, [this](const QString &cause) {
        m_status->announce(
            tr("The file was written, but no copy could be kept in the library: %1").arg(cause));
    });
    connect(m_export, &ExportFlow::exported, m_status, &StatusLine::announceExport);
    refreshActions();
    m_workspace.openOrFirst(m_memory->lastProfile())
        .then(this, [this, filesToImport](const Result<> &opened) {
            showIfFailed(this, tr("The profile could not be opened."), opened);
            if (!filesToImport.isEmpty())
                importFiles(filesToImport);
        });
}

// The editor refers to the workspace, which as a member would go before the child widgets do.
MainWindow::~MainWindow()
{
    delete m_editor;
}

void MainWindow::importFiles(const QStringList &paths)
{
    m_import->importFiles(paths);
}

void MainWindow::buildMenus()
{
    m_ui->menuBar->insertMenu(m_ui->editMenu->menuAction(), m_profileMenu);
    m_ui->menuBar->insertMenu(m_ui->editMenu->menuAction(), m_variantMenu);
    m_ui->menuBar->insertMenu(m_ui->viewMenu->menuAction(), m_reportMenu);
    m_export->fillMenu(m_ui->exportMenu);
    m_ui->exportMenu->addAction(m_ui->webPreviewAction);
    m_ui->exportMenu
        ->addAction(tr("What I Sent…"), this,
                    [this] { (new SentDialog(m_workspace, *m_export, this))->open(); })
        ->setObjectName("sentAction");
    m_memory->manageAppearance(m_ui->appearanceMenu);
    m_memory->manageLanguage(m_ui->languageMenu);
}

void MainWindow::buildStatusBar()
{
    m_ui->statusBar->addWidget(m_status, 1);
    m_ui->statusBar->addPermanentWidget(m_checksButton);
    m_checksButton->setDefaultAction(m_ui->checksAction);
    m_checksButton->setAutoRaise(true);
    m_checksButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void MainWindow::buildToolBar()
{
    m_search->setObjectName("search");
    m_search->setAccessibleName(tr("Search the profile"));
    m_search->setPlaceholderText(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_search->setMaximumWidth(260);
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    new QShortcut(Qt::Key_Escape, m_search, m_search, &QLineEdit::clear, Qt::WidgetShortcut);
    auto *spacer = new QWidget(this);
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto *exportButton = menuButton(new QToolButton(this), m_ui->exportMenu, "export");
    exportButton->setText(tr("Export"));
    exportButton->setIcon(icon("export", QPalette::Light));
    exportButton->setProperty("primary", true);
    m_variantButton->setProperty("framed", true);
    makeDemiBold(m_variantButton);

    QToolBar *bar = m_ui->toolBar;
    bar->addWidget(menuButton(m_profileButton, m_profileMenu, "profile"));
    bar->addWidget(menuButton(m_variantButton, m_variantMenu, "cv"));
    bar->addSeparator();
    bar->addActions({m_ui->addAction, m_ui->importAction});
    bar->addSeparator();
    bar->addActions({m_ui->undoAction, m_ui->redoAction});
    for (QAction *action : {m_ui->undoAction, m_ui->redoAction})
        qobject_cast<QToolButton *>(bar->widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonIconOnly);
    bar->addSeparator();
    bar->addWidget(m_search);
    bar->addWidget(spacer);
    bar->addActions({m_ui->refreshAction, m_ui->designAction});
    bar->addWidget(exportButton);
}

void MainWindow::connectActions()
{
    const auto on = [this](QAction *action, auto run) {
        connect(action, &QAction::triggered, this, run);
    };
    m_ui->redoAction->setShortcuts({m_ui->redoAction->shortcut(), tr("Ctrl+Y")});
    on(m_ui->importAction, [this] { m_import->chooseFiles(); });
    on(m_ui->pasteCvAction, [this] { m_import->askForText(); });
    on(m_ui->orcidAction, [this] { m_import->askForOrcid(); });
    on(m_ui->importFolderAction, [this] { m_import->chooseFolder(); });
    on(m_ui->pastePublicationsAction, [this] { m_publications->addFrom({}); });
    on(m_ui->lookUpAction, [this] { m_publications->lookUpMissing(); });
    on(m_ui->preprintsAction, [this] { m_publications->mergePreprints(); });
    on(m_ui->exportAgainAction, [this] { m_export->exportAgain(); });
    auto *printing = new PrintFlow([this] { return m_export->request(); }, this);
    on(m_ui->printAction, [printing] { printing->print(); });
    on(m_ui->printPreviewAction, [printing] { printing->previewPrint(); });
    auto *web = new WebPreview(this);
    on(m_ui->webPreviewAction, [this, web] { web->show(m_export->request()); });
    on(m_ui->exportSectionAction, [this] { m_export->exportSection(); });
    on(m_ui->quitAction, [this] { close(); });
    on(m_ui->undoAction, [this] { m_workspace.current()->undoStack()->undo(); });
    on(m_ui->redoAction, [this] { m_workspace.current()->undoStack()->redo(); });
    on(m_ui->nextPaneAction, [this] { m_editor->focusNextPane(); });
    on(m_ui->findAction, [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    on(m_ui->replaceAction,
       [this] { (new ReplaceDialog(*m_workspace.current(), m_editor))->open(); });
    on(m_ui->namesAction, [this] { (new NamesDialog(*m_workspace.current(), m_editor))->open(); });
    on(m_ui->spellingAction, [this](bool isOn) {
        m_memory->setChecksSpelling(isOn);
        m_environment.checksSpelling = isOn;
        m_workspace.current()->spelling().setOn(isOn);
        m_editor->previewPane()->requestPages();
    });
    on(m_ui->addAction, [this] {
        m_search->clear();
        addEntry(*m_workspace.current(), m_workspace.current()->place().section);
    });
    on(m_ui->designAction, [this](bool isShown) {
        m_workspace.current()->show(isShown ? Place::View::Design : Place::View::Entries);
    });
    on(m_ui->checksAction, [this] {
        m_editor->checksPane()->setVisible(m_editor->checksPane()->isHidden());
        m_editor->checksPane()->setFocus();
    });
    on(m_ui->manualAction, [this] { ManualWindow::showFor(this); });
    on(m_ui->aboutAction, [this] { openAboutBox(this, m_workspace.storage().path()); });
    connect(m_ui->welcome, &WelcomePage::startChosen, m_profileMenu, &ProfileMenu::startEmpty);
    connect(m_ui->welcome, &WelcomePage::sampleChosen, m_profileMenu, &ProfileMenu::openSample);
    connect(m_ui->welcome, &WelcomePage::pasteChosen, m_import, &ImportFlow::askForText);
    connect(m_ui->welcome, &WelcomePage::importChosen, m_import, &ImportFlow::chooseFiles);
    connect(m_ui->banner, &SaveBanner::retryRequested, this, [this] { m_workspace.save(); });
    connect(m_ui->banner, &SaveBanner::copyRequested, this, [this] { m_export->saveCopies(); });
}

void MainWindow::connectUpkeep()
{
    m_ui->refreshAction->setVisible(false);
    connect(m_upkeep, &UpkeepFlow::upkeepChanged, this,
            [this] { m_ui->refreshAction->setVisible(m_upkeep->upkeep().hasFiles()); });
    connect(m_upkeep, &UpkeepFlow::changesCounted, m_ui->changeBanner, &ChangeBanner::setCount);
    connect(m_upkeep, &UpkeepFlow::announced, m_status, &StatusLine::announce);
    connect(m_ui->changeBanner, &ChangeBanner::refreshRequested, m_upkeep, &UpkeepFlow::refresh);
    connect(m_ui->refreshAction, &QAction::triggered, m_upkeep, &UpkeepFlow::refresh);
    connect(m_ui->upkeepAction, &QAction::triggered, this, [this] {
        (new UpkeepDialog(*m_upkeep, *m_workspace.current(), m_environment, m_editor))->open();
    });
    auto *finding = new FindFlow(m_workspace, *m_import, *m_upkeep, m_environment, this);
    connect(m_ui->findPapersAction, &QAction::triggered, finding, &FindFlow::start);
}

void MainWindow::connectWorkspace()
{
    connect(&m_workspace, &Workspace::currentChanged, this, &MainWindow::showCurrentProfile);
    connect(&m_workspace, &Workspace::openingChanged, m_ui->opening, &OpeningPage::setOpening);
    connect(&m_workspace, &Workspace::openingChanged, this, &MainWindow::showPage);
    connect(m_ui->opening, &OpeningPage::lasted, this,
            [this] { m_ui->pages->setCurrentWidget(m_ui->opening); });
    connect(&m_workspace, &Workspace::todayChanged, this,
            [this](QDate today) { m_environment.today = today; });
    connect(&m_workspace, &Workspace::saveStateChanged, this,
            [this] { m_ui->banner->setProblem(m_workspace.problem()); });
    connect(&m_workspace, &Workspace::backupFailed, this, [this](const QString &cause) {
        m_status->announce(tr("Today’s backup could not be made: %1").arg(cause));
    });
}

void MainWindow::showCurrentProfile()
{
    m_search->clear();
    rememberEditor();
    delete m_editor;
    if (OpenProfile *open = m_workspace.current()) {
        makeEditor(*open);
        connectEditor(*open);
    }
    showPage();
    showCheckCount(0);
    refreshActions();
}

void MainWindow::makeEditor(OpenProfile &open)
{
    m_memory->restorePlace(open);
    open.spelling().setOn(m_environment.checksSpelling);
    m_editor = new EditorPage(open, m_environment, *m_memory, m_ui->pages);
    m_editor->setPaneSizes(m_memory->paneSizes());
    m_ui->pages->addWidget(m_editor);
    showPage();
    m_ui->editMenu->addActions(m_editor->entryPane()->menuActions());
    m_ui->sectionMenu->addActions(m_editor->sectionPane()->menuActions());
    // Adding it again puts it after the editor's own.
    m_ui->sectionMenu->addAction(m_ui->exportSectionAction);
    m_ui->viewMenu->insertAction(m_ui->designAction, m_editor->entryPane()->tableAction());
    m_ui->viewMenu->addActions(m_editor->previewPane()->menuActions());
    m_editor->setFocus();
}

void MainWindow::connectEditor(OpenProfile &open)
{
    const auto refresh = [this] { refreshActions(); };
    connect(&open, &OpenProfile::changed, m_editor, refresh);
    connect(&open, &OpenProfile::placeChanged, m_editor, refresh);
    connect(open.undoStack(), &QUndoStack::indexChanged, m_editor, refresh);
    connect(&open, &OpenProfile::stepDone, m_editor, [this](const QString &name) {
        m_status->announce(tr("%1 (Ctrl+Z undoes it)").arg(name));
    });
    connect(m_search, &QLineEdit::textChanged, m_editor, &EditorPage::search);
    connect(m_search, &QLineEdit::returnPressed, m_editor->entryPane(),
            &EntryListPane::openFirstResult);
    connect(m_editor->entryPane(), &EntryListPane::publicationsWanted,
            m_ui->pastePublicationsAction, &QAction::trigger);
    connect(m_editor->entryPane(), &EntryListPane::textPasted, m_publications,
            &PublicationFlow::paste);
    connect(m_editor->entryPane(), &EntryListPane::readingWanted, m_import, &ImportFlow::readAgain);
    connect(m_editor->sectionPane(), &SectionPane::rowChosen, m_search, &QLineEdit::clear);
    connect(m_editor->previewPane(), &PreviewPane::laidOut, m_status,
            [this](const CvRequest &, const Pages &pages) {
                const Length whole = pages.lengths.value(0, {.pages = double(pages.pages.size())});
                m_status->setLength(int(whole.pages), whole.words);
            });
    connect(m_editor->checksPane(), &ChecksPane::countChanged, this, &MainWindow::showCheckCount);
}

void MainWindow::showPage()
{
    if (m_editor)
        m_ui->pages->setCurrentWidget(m_editor);
    else if (m_workspace.isOpening())
        m_ui->pages->setCurrentWidget(m_ui->opening);
    else
        m_ui->pages->setCurrentWidget(m_ui->welcome);
}

void MainWindow::showCheckCount(int count)
{
    m_ui->checksAction->setIconText(count > 0 ? tr("%n things to check", nullptr, count)
                                              : tr("Nothing to check"));
    m_ui->checksAction->setIcon(count > 0 ? icon("warning") : QIcon());
}

void MainWindow::showUndoSteps()
{
    OpenProfile *open = m_workspace.current();
    const QUndoStack *steps = open ? open->undoStack() : nullptr;
    const bool canUndo = steps && steps->canUndo();
    const bool canRedo = steps && steps->canRedo();
    m_ui->undoAction->setEnabled(canUndo);
    m_ui->redoAction->setEnabled(canRedo);
    // A step's name may quote the user's text.
    m_ui->undoAction->setText(canUndo ? tr("&Undo %1").arg(literalLabel(steps->undoText()))
                                      : tr("&Undo"));
    m_ui->redoAction->setText(canRedo ? tr("&Redo %1").arg(literalLabel(steps->redoText()))
                                      : tr("&Redo"));
}

void MainWindow::refreshActions()
{
    OpenProfile *open = m_workspace.current();
    m_ui->toolBar->setVisible(open != nullptr);
    m_checksButton->setVisible(open != nullptr);
    for (QAction *action :
         {m_ui->exportMenu->menuAction(), m_ui->sectionMenu->menuAction(), m_ui->exportAgainAction,
          m_ui->printAction, m_ui->printPreviewAction, m_ui->webPreviewAction, m_ui->findAction,
          m_ui->designAction, m_ui->nextPaneAction, m_ui->lookUpAction, m_ui->preprintsAction,
          m_ui->checksAction, m_ui->replaceAction, m_ui->namesAction, m_ui->spellingAction,
          m_ui->upkeepAction, m_ui->findPapersAction, m_variantMenu->menuAction(),
          m_reportMenu->menuAction()}) {
        action->setEnabled(open != nullptr);
    }
    showUndoSteps();
    const FilledSection *filled =
        open ? findSection(open->sections(), open->place().section) : nullptr;
    m_ui->addAction->setEnabled(filled && !isHeading(filled->section));
    m_ui->exportSectionAction->setEnabled(filled != nullptr);
    m_ui->designAction->setChecked(open && open->place().view == Place::View::Design);

    const QString name = open ? open->profile().name : QString();
    setWindowTitle(name);
    const auto buttonText = [this](const QString &text) {
        return literalLabel(fontMetrics().elidedText(text, Qt::ElideRight, 200));
    };
    m_profileButton->setText(buttonText(name));
    const Variant document = open ? open->variant() : Variant();
    m_variantButton->setText(
        buttonText(document.isCv() ? tr("CV: %1").arg(document.label()) : document.label()));
    m_variantButton->setIcon(documentIcon(document));
}

bool MainWindow::focusNextPrevChild(bool next)
{
    if (m_editor) {
        const QList<QWidget *> bars{m_ui->toolBar, m_ui->banner, m_ui->changeBanner};
        if (moveFocusInOrder(bars + m_editor->panes(), next))
            return true;
    }
    return QMainWindow::focusNextPrevChild(next);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    const auto saved = m_mayDropEdits ? Result<>() : m_workspace.flush();
    if (!saved) {
        event->ignore();
        const auto closeAnyway = [this] {
            m_mayDropEdits = true;
            close();
        };
        openMessage(
            this, QMessageBox::Warning, tr("Your latest edits are not saved."),
            saved.error().toString(),
            {{tr("Save a &Copy…"), [this, closeAnyway] { m_export->saveCopies(closeAnyway); }},
             {tr("Close and &Lose Them"), closeAnyway}});
        return;
    }
    m_export->finishWriting();
    m_memory->rememberGeometry(this);
    rememberEditor();
}

void MainWindow::rememberEditor()
{
    if (m_editor) {
        m_memory->rememberPlace(m_editor->openProfile());
        m_memory->setPaneSizes(m_editor->paneSizes());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!m_workspace.isOpening() && !localFilesIn(event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    importFiles(localFilesIn(event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace cursus
