#pragma once

#include "formats/table/reader.h"
#include <QDialog>

namespace cursus {

namespace Ui {
class ColumnsDialog;
}

/// Shows which field each column of a sheet goes to, and asks what the sheet does not settle.
class ColumnsDialog : public QDialog
{
    Q_OBJECT

public:
    ColumnsDialog(const table::Sheet &sheet, const table::Mapping &guess, QWidget *parent);
    ~ColumnsDialog() override;

    const table::Mapping &mapping() const { return m_mapping; }

private:
    void showColumns();
    void showReading();

    std::unique_ptr<Ui::ColumnsDialog> m_ui;
    table::Sheet m_sheet;
    table::Mapping m_mapping;
};

} // namespace cursus
