#pragma once

#include "editing/note_edits.h"
#include "gui/reports/collaborator_model.h"
#include "gui/transfer/export_flow.h"

#include <QDialog>

namespace cursus {

namespace Ui {
class CollaboratorsDialog;
}

/// The rows of NSF's template, to complete, and then to copy, save or write into the template.
class CollaboratorsDialog : public QDialog
{
    Q_OBJECT

public:
    CollaboratorsDialog(OpenProfile &open, ExportFlow &exports, QWidget *parent);
    ~CollaboratorsDialog() override;

private:
    void addCopyMenu();
    void connectEditing();
    void connectFiles();
    void refresh();
    void pasteAffiliations();
    void importAffiliations(const QString &path);
    /// By row. Rows without a person are skipped; returns how many were not.
    int noteAffiliations(const QMap<qsizetype, QString> &affiliations);
    void takeAffiliations(const QMap<qsizetype, QString> &affiliations);
    void fillTemplate(const QString &path);
    QList<qsizetype> selectedRows() const;
    QList<KnownPerson> selectedPeople() const;

    std::unique_ptr<Ui::CollaboratorsDialog> m_ui;
    OpenProfile &m_open;
    ExportFlow &m_exports;
    Warned<QList<Collaborator>> m_found;
    CollaboratorModel m_model;
};

} // namespace cursus
