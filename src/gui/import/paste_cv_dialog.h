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

    /// As HTML, if it was pasted from a browser and not changed since.
    QString text() const;

private:
    std::unique_ptr<Ui::PasteCvDialog> m_ui;
    QString m_page;
};

} // namespace cursus
