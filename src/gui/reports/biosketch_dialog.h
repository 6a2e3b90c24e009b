#pragma once

#include "compose/reports/biosketch.h"
#include "gui/transfer/export_flow.h"

#include <QDialog>

class QBoxLayout;

namespace cursus {

namespace Ui {
class BiosketchDialog;
}

/// The parts of the Common Form, each line with a button that copies it for SciENcv.
class BiosketchDialog : public QDialog
{
    Q_OBJECT

public:
    BiosketchDialog(OpenProfile &open, ExportFlow &exports, const Environment &environment,
                    QWidget *parent);
    ~BiosketchDialog() override;

private:
    void listProducts();
    void refresh();
    void showSheet();
    void addPostChoice(QBoxLayout *column);
    void choose(int row, int column, bool isChosen);
    Biosketch::Part part(const QString &key) const;

    std::unique_ptr<Ui::BiosketchDialog> m_ui;
    OpenProfile &m_open;
    const Environment &m_environment;
    Biosketch m_sketch;
    /// Those of the list's rows.
    QList<EntryId> m_products;
};

} // namespace cursus
