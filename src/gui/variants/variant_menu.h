#pragma once

#include "editing/workspace.h"
#include "workflows/environment.h"
#include "workflows/presets.h"

#include <QMenu>

namespace cursus {

/// Chooses among the open profile's documents, and makes, renames and deletes them.
class VariantMenu : public QMenu
{
    Q_OBJECT

public:
    VariantMenu(Workspace &workspace, const Environment &environment, QWidget *window);

private:
    void refresh();
    void create(Preset::Group group);

    Workspace &m_workspace;
    const Environment &m_environment;
    QActionGroup *m_variants;
    /// Those that Full does not allow.
    QList<QAction *> m_ownActions;
    QAction *m_readdressAction = nullptr;
};

} // namespace cursus
