#pragma once

#include "editing/note_edits.h"
#include "gui/reports/collaborator_model.h"
#include "gui/transfer/export_flow.h"
#include <QDialog>

namespace cursus {

namespace Ui {
class CollaboratorsDialog;
}

/// The rows of NSF's template, to complete, copy and save.
class CollaboratorsDialog : public QDialog
{
    Q_OBJECT

public:
    CollaboratorsDialog(OpenProfile &open, ExportFlow &exports, QWidget *parent);
    ~CollaboratorsDialog() override;

private:
    void addCopyMenu();
    void connectEditing();
    void refresh();
    QList<KnownPerson> selectedPeople() const;

    std::unique_ptr<Ui::CollaboratorsDialog> m_ui;
    OpenProfile &m_open;
    Warned<QList<Collaborator>> m_found;
    CollaboratorModel m_model;
};

} // namespace cursus
