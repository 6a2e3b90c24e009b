#pragma once

#include "compose/reports/support.h"
#include "gui/transfer/export_flow.h"

#include <QDialog>

class QBoxLayout;

namespace cursus {

class SupportForm;

namespace Ui {
class SupportDialog;
}

/// Current and pending support, each line with a button that copies it for SciENcv, and a form to
/// fill in what a grant lacks.
class SupportDialog : public QDialog
{
    Q_OBJECT

public:
    SupportDialog(OpenProfile &open, ExportFlow &exports, const Environment &environment,
                  QWidget *parent);
    ~SupportDialog() override;

private:
    void showSheet();
    void addPart(QBoxLayout *column, const SupportSheet::Part &part);
    void fillIn(const EntryId &grant);
    void showFlags();

    std::unique_ptr<Ui::SupportDialog> m_ui;
    OpenProfile &m_open;
    SupportForm *m_form;
    SupportSheet m_sheet;
    /// Those of the box's items. A grant stays there when an edit takes it off the worksheet.
    QList<EntryId> m_grants;
};

} // namespace cursus
