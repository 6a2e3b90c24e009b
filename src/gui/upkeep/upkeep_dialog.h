#pragma once

#include "gui/upkeep/upkeep_flow.h"

#include <QDialog>
#include <QPushButton>
#include <QTreeWidget>

namespace cursus {

/// Lists the linked files and the kept exports of the profile in front, and says which are out of
/// date.
class UpkeepDialog : public QDialog
{
    Q_OBJECT

public:
    UpkeepDialog(UpkeepFlow &flow, OpenProfile &open, const Environment &environment,
                 QWidget *parent);

private:
    QWidget *makeButtons();
    QMenu *makeFormatMenu();
    void showFiles();
    void fillInState(QTreeWidgetItem *row, const std::function<QString()> &find);
    void removeSelected();

    UpkeepFlow &m_flow;
    OpenProfile &m_open;
    const Environment &m_environment;
    QTreeWidget *m_files;
    QPushButton *m_removeButton;
    QPushButton *m_refreshButton;
    /// Counts the times that the list was filled, so that a late answer finds no old row.
    int m_round = 0;
};

} // namespace cursus
