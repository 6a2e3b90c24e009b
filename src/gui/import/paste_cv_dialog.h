#pragma once

#include <QDialog>

namespace cursus {

namespace Ui {
class PasteCvDialog;
}

/// Takes a CV as pasted text.
class PasteCvDialog : public QDialog
{
    Q_OBJECT

public:
    explicit PasteCvDialog(QWidget *parent);
    ~PasteCvDialog() override;

    QString text() const;

private:
    std::unique_ptr<Ui::PasteCvDialog> m_ui;
};

} // namespace cursus
