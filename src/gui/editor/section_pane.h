#pragma once

#include "editing/models/section_list_model.h"

#include <QWidget>

#include <memory>

namespace cursus {

namespace Ui {
class SectionPane;
}

/// The list of the header and the sections, with the actions on them.
class SectionPane : public QWidget
{
    Q_OBJECT

public:
    explicit SectionPane(OpenProfile &open, QWidget *parent = nullptr);
    ~SectionPane() override;

    QList<QAction *> menuActions() const;

signals:
    /// The user has picked a row, which ends a search.
    void rowChosen();

private:
    QMenu *makeAddMenu();
    QMenu *makeNestMenu();
    void connectActions();
    void showPlace();
    void goToRow(const QModelIndex &index);
    void move(int by);
    void remove();

    std::unique_ptr<Ui::SectionPane> m_ui;
    OpenProfile &m_open;
    SectionListModel m_model;
};

} // namespace cursus
