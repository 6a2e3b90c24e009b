#include "gui/entries/entry_actions.h"

#include "editing/bulk_edits.h"
#include "editing/entry_edits.h"
#include "editing/placing_edits.h"
#include "editing/section_edits.h"
#include "editing/tick_edits.h"
#include "gui/shell/look.h"
#include "reading/draft.h"

#include <QMenu>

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

} // namespace

EntryActions::EntryActions(OpenProfile &open, QWidget *pane)
    : QObject(pane)
    , m_open(open)
{
    constexpr auto inView = Qt::WidgetShortcut;
    duplicate = add("duplicateAction", tr("Dup&licate"), "duplicate", tr("Ctrl+D"));
    cut = add("cutAction", tr("Cu&t"), {}, tr("Ctrl+X"), inView);
    copy = add("copyAction", tr("&Copy"), {}, tr("Ctrl+C"), inView);
    paste = add("pasteAction", tr("&Paste"), {}, tr("Ctrl+V"));
    fillDown = add("fillDownAction", tr("F&ill Down"), {}, tr("Ctrl+Return"), inView);
    remove = add("deleteAction", tr("&Delete"), "delete", tr("Del"), inView);
    up = add("upAction", tr("Mo&ve Up"), "up", tr("Alt+Up"), inView);
    down = add("downAction", tr("Move Do&wn"), "down", tr("Alt+Down"), inView);
    m_hide = add("hideAction", tr("&Hide in This CV"), {}, tr("Ctrl+H"));
    star = add("starAction", tr("Star"), "star", tr("Ctrl+Shift+S"));
    tag = add("tagAction", tr("Ta&g…"), {}, tr("Ctrl+T"));
    m_reviewed = add("reviewedAction", tr("Mark as P&eer Reviewed"));
    merge = add("mergeAction", tr("Merge These Tw&o…"), "merge", tr("Ctrl+Shift+M"));
    readAgain = add("readAgainAction", tr("Read Again or &Split…"));
    addMenus(pane);
    m_hide->setCheckable(true);
    star->setCheckable(true);
    star->setIconVisibleInMenu(false);
    star->setToolTip(
        tr("Star: if a section is limited to a few entries, starred ones are chosen first"));

    connect(m_reviewed, &QAction::triggered, this,
            [this] { markPeerReviewed(m_open, selectedIds()); });
    connect(m_hide, &QAction::triggered, this, [this](bool isHidden) {
        setEntriesShown(m_open, m_open.variant().id, selectedIds(), !isHidden);
    });
    connect(star, &QAction::triggered, this, [this](bool isOn) {
        const int count = int(m_ids.size());
        setFlag(m_open, selectedIds(), key::starred, isOn,
                isOn ? tr("Star %n Entries", nullptr, count)
                     : tr("Unstar %n Entries", nullptr, count));
    });
}

QAction *EntryActions::add(const char *name, const QString &label, const QString &iconName,
                           const QKeySequence &shortcut, Qt::ShortcutContext context)
{
    auto *action = new QAction(icon(iconName), label, this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    action->setShortcutContext(context);
    m_all.append(action);
    return action;
}

void EntryActions::addMenus(QWidget *pane)
{
    auto *sections = new QMenu(tr("&Move to Section"), pane);
    sections->setObjectName("moveMenu");
    connect(sections, &QMenu::aboutToShow, this, [this, sections] {
        sections->clear();
        addSections(sections, m_open.sections(), Vocabulary(m_open.variant().language),
                    [this](const SectionId &id) { moveToSection(m_open, selectedIds(), id); });
    });
    auto *kinds = new QMenu(tr("Change &Kind"), pane);
    kinds->setObjectName("kindMenu");
    for (const Kind &kind : entryKinds())
        kinds->addAction(kind.label.translated(), this,
                         [this, &kind] { changeKind(m_open, selectedIds(), kind); });
    m_all += {sections->menuAction(), kinds->menuAction()};
}

void EntryActions::setSelection(const QList<EntryPtr> &entries, bool isHidden, bool canMove)
{
    m_ids = idsOf(entries);
    const QHash<QAction *, bool> exceptions{{paste, true},
                                            {up, canMove && !entries.isEmpty()},
                                            {down, canMove && !entries.isEmpty()},
                                            {fillDown, entries.size() > 1},
                                            {merge, entries.size() == 2}};
    for (QAction *action : std::as_const(m_all))
        action->setEnabled(exceptions.value(action, !entries.isEmpty()));
    m_hide->setChecked(isHidden);
    const auto isStarred = [](const EntryPtr &entry) { return entry->fields[key::starred]; };
    star->setChecked(!entries.isEmpty() && std::ranges::all_of(entries, isStarred));
    m_reviewed->setVisible(std::ranges::contains(entries, &publicationKind(), &Entry::kind));
    readAgain->setVisible(entries.size() == 1 && reading::canBeReadAgain(*entries.first()));
}

} // namespace cursus
