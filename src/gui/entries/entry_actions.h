#pragma once

#include "editing/open_profile.h"

class QAction;

namespace cursus {

/// What can be done to the selected entries, in the list and in the table. Those that need the view
/// are connected by its pane.
class EntryActions : public QObject
{
    Q_OBJECT

public:
    EntryActions(OpenProfile &open, QWidget *pane);

    /// In the order of a menu.
    const QList<QAction *> &all() const { return m_all; }
    /// Enables the actions that suit these entries. `isHidden` says whether the CV hides the first.
    void setSelection(const QList<EntryPtr> &entries, bool isHidden, bool canMove);

    QAction *duplicate;
    QAction *cut;
    QAction *copy;
    QAction *paste;
    QAction *fillDown;
    QAction *remove;
    QAction *up;
    QAction *down;
    QAction *star;
    QAction *tag;
    QAction *merge;
    QAction *readAgain;

private:
    QAction *add(const char *name, const QString &label, const QString &iconName = {},
                 const QKeySequence &shortcut = {},
                 Qt::ShortcutContext context = Qt::WindowShortcut);
    void addMenus(QWidget *pane);
    /// A copy, because the edit that it is for may change the selection.
    QList<EntryId> selectedIds() const { return m_ids; }

    OpenProfile &m_open;
    QList<QAction *> m_all;
    QList<EntryId> m_ids;
    QAction *m_hide;
    QAction *m_reviewed;
};

} // namespace cursus
