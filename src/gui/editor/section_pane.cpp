#include "gui/editor/section_pane.h"

#include "editing/document_edits.h"
#include "editing/section_edits.h"
#include "gui/editor/section_delegate.h"
#include "gui/shell/look.h"
#include "gui/shell/prompts.h"
#include "select/group_heading.h"
#include "ui_section_pane.h"

#include <QCollator>
#include <QMenu>

namespace cursus {

namespace {

/// A subsection takes its entries from those that pass the rule above it.
bool canHold(const Section &above, const Section &section)
{
    return isHeading(above) || std::ranges::all_of(section.rule.kinds, [&](const QString &kind) {
               return above.rule.kinds.contains(kind);
           });
}

/// The top row of the list for this section, or for one of the two lists among the sections.
EntryPtr firstListedIn(const SectionId &id, const OpenProfile &open)
{
    if (id == Place::leftOut())
        return open.leftOut().value(0).entry;
    if (id == Place::untranslated())
        return open.untranslated().value(0).entry;
    const FilledSection *filled = findSection(open.sections(), id);
    if (!filled)
        return nullptr;
    const Vocabulary words(open.variant().language);
    const auto first = std::ranges::min_element(filled->entries, {}, [&](const EntryPtr &entry) {
        return groupHeadingOf(*entry, filled->section.grouping, words, open.today()).rank;
    });
    return first == filled->entries.end() ? nullptr : *first;
}

} // namespace

SectionPane::SectionPane(OpenProfile &open, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::SectionPane>())
    , m_open(open)
    , m_model(open)
{
    m_ui->setupUi(this);
    applyLook(this);
    setFocusProxy(m_ui->list);
    m_ui->list->setModel(&m_model);
    m_ui->list->viewport()->setBackgroundRole(QPalette::Window);
    makeListOfTwoColumns(m_ui->list);
    m_ui->list->setItemDelegate(new SectionDelegate(this));
    layout()->setContentsMargins(6, 6, 6, 0);
    m_ui->addButton->setMenu(makeAddMenu());
    m_ui->list->addActions({m_ui->settingsAction, m_ui->upAction, m_ui->downAction,
                            makeNestMenu()->menuAction(), m_ui->hideAction, m_ui->removeAction,
                            m_ui->subsectionAction, m_ui->addButton->menu()->menuAction()});
    connectActions();

    connect(m_ui->list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &SectionPane::goToRow);
    // A click on the current row leaves the design, the settings or a search.
    connect(m_ui->list, &QAbstractItemView::clicked, this, [this] {
        emit rowChosen();
        m_open.show(Place::View::Entries);
    });
    connect(m_ui->list, &QAbstractItemView::doubleClicked, m_ui->settingsAction, &QAction::trigger);
    connect(&m_open, &OpenProfile::changed, this, &SectionPane::showPlace);
    connect(&m_open, &OpenProfile::placeChanged, this, &SectionPane::showPlace);
    showPlace();
}

SectionPane::~SectionPane() = default;

QList<QAction *> SectionPane::menuActions() const
{
    return m_ui->list->actions();
}

QMenu *SectionPane::makeAddMenu()
{
    auto *menu = new QMenu(tr("&Add Section"), this);
    menu->setIcon(icon("add"));
    QAction *text = menu->addAction(icon("kind-text"), tr("Heading and Text"), this,
                                    [this] { addTextSection(m_open); });
    QAction *separator = menu->addSeparator();
    connect(menu, &QMenu::aboutToShow, this, [this, text, separator] {
        text->setVisible(m_open.variant().isProse());
        separator->setVisible(text->isVisible());
    });
    QList<const Kind *> kinds;
    for (const Kind &kind : entryKinds())
        kinds.append(&kind);
    std::ranges::sort(kinds, QCollator(),
                      [](const Kind *kind) { return kind->pluralLabel.translated(); });
    std::ranges::stable_partition(kinds, [](const Kind *kind) { return kind != &customKind(); });
    for (const Kind *kind : std::as_const(kinds)) {
        if (kind == &customKind())
            menu->addSeparator();
        menu->addAction(icon("kind-" + kind->key),
                        kind == &customKind() ? tr("Custom Section")
                                              : kind->pluralLabel.translated(),
                        this, [this, kind] {
                            emit rowChosen();
                            addSection(m_open, *kind);
                        });
    }
    menu->addAction(tr("Heading over Other Sections"), this, [this] { addHeading(m_open); });
    return menu;
}

QMenu *SectionPane::makeNestMenu()
{
    auto *menu = new QMenu(tr("&Put Under"), this);
    menu->setObjectName("nestMenu");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        const SectionRow moved = m_model.rows().value(m_ui->list->currentIndex().row());
        const FilledSection *filled = findSection(m_open.sections(), moved.id);
        if (!filled)
            return;
        menu->addAction(tr("No Other Section"), this,
                        [this, moved] { nestSection(m_open, moved.id, {}); })
            ->setEnabled(moved.depth > 0);
        for (const SectionRow &row : m_model.rows()) {
            const FilledSection *above = findSection(m_open.sections(), row.id);
            if (above && above != filled && !findSection(filled->subsections, row.id)
                && canHold(above->section, filled->section))
                menu->addAction(literalLabel(row.title), this,
                                [this, moved, row] { nestSection(m_open, moved.id, row.id); });
        }
    });
    return menu;
}

void SectionPane::connectActions()
{
    connect(m_ui->settingsAction, &QAction::triggered, this,
            [this] { m_open.show(Place::View::SectionSettings); });
    connect(m_ui->upAction, &QAction::triggered, this, [this] { move(-1); });
    connect(m_ui->downAction, &QAction::triggered, this, [this] { move(1); });
    connect(m_ui->hideAction, &QAction::triggered, this,
            [this](bool isHidden) { setSectionHidden(m_open, m_open.place().section, isHidden); });
    connect(m_ui->subsectionAction, &QAction::triggered, this,
            [this] { addSubsection(m_open, m_open.place().section); });
    connect(m_ui->removeAction, &QAction::triggered, this, &SectionPane::remove);
}

void SectionPane::showPlace()
{
    const QModelIndex index = m_model.indexOf(m_open.place().section);
    m_ui->list->setCurrentIndex(index);
    const SectionRow row = m_model.rows().value(index.row());
    for (QAction *action : m_ui->list->actions()) {
        const bool isAdding = action == m_ui->addButton->menu()->menuAction();
        action->setEnabled(row.isSection() || (isAdding && !m_open.variant().isPacket()));
    }
    m_ui->hideAction->setChecked(row.isHidden);
}

void SectionPane::goToRow(const QModelIndex &index)
{
    const SectionId id = m_model.rows().value(index.row()).id;
    if (m_model.isUpdating() || !index.isValid() || id == m_open.place().section)
        return;
    emit rowChosen();
    const EntryPtr first = firstListedIn(id, m_open);
    m_open.goTo({id, first ? first->id : EntryId()});
}

void SectionPane::move(int by)
{
    const SectionRow row = m_model.rows().value(m_ui->list->currentIndex().row());
    moveSection(m_open, row.id, row.position + (by > 0 ? by + 1 : by));
}

void SectionPane::remove()
{
    const SectionRow row = m_model.rows().value(m_ui->list->currentIndex().row());
    const auto removeIt = [this, row] { removeSection(m_open, row.id); };
    const int lost = int(entriesLostWith(m_open, row.id));
    if (lost == 0)
        return removeIt();
    openMessage(this, QMessageBox::Question,
                tr("Remove “%1” and delete its %n entries?", nullptr, lost).arg(row.title),
                tr("To keep them in the profile but off this CV, hide the section instead."),
                {{tr("&Hide"), [this, row] { setSectionHidden(m_open, row.id, true); }},
                 {tr("&Delete"), removeIt}});
}

} // namespace cursus
