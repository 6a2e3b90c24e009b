#pragma once

#include "gui/cleanup/name_use_model.h"

#include <QDialog>

class QLineEdit;
class QTabBar;
class QTreeView;

namespace cursus {

/// Lists the profile's venues, organizations and people. Renaming one changes it everywhere, and
/// giving several one name merges them.
class NamesDialog : public QDialog
{
    Q_OBJECT

public:
    NamesDialog(OpenProfile &open, QWidget *parent);

private:
    void buildLayout();
    NameList list() const;
    /// Finds the names on another thread.
    void gather();
    void showNames();
    QList<NameUse> selected() const;
    void showSelection();
    void rename();

    OpenProfile &m_open;
    /// Each with its folded form.
    QList<std::pair<NameUse, QString>> m_all;
    NameUseModel m_model;
    QTabBar *m_tabs;
    QLineEdit *m_filter;
    QTreeView *m_view;
    QLineEdit *m_name;
    QPushButton *m_rename;
    /// Counts the requests, so that a late answer is dropped.
    int m_request = 0;
};

} // namespace cursus
