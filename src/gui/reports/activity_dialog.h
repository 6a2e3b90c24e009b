#pragma once

#include "gui/transfer/export_flow.h"

#include <QDialog>

namespace cursus {

namespace Ui {
class ActivityDialog;
}

/// Asks for two dates, and shows and saves what happened between them.
class ActivityDialog : public QDialog
{
    Q_OBJECT

public:
    ActivityDialog(const Profile &profile, ExportFlow &exports, const Environment &environment,
                   QWidget *parent);
    ~ActivityDialog() override;

private:
    void refresh();

    std::unique_ptr<Ui::ActivityDialog> m_ui;
    Profile m_profile;
    QDate m_today;
    Profile m_excerpt;
};

} // namespace cursus
