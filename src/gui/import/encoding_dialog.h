#pragma once

#include "workflows/encoding_choices.h"

#include <QDialog>

namespace cursus {

namespace Ui {
class EncodingDialog;
}

/// Asks for the encoding of a file that is not in UTF-8, and shows what each makes of it.
class EncodingDialog : public QDialog
{
    Q_OBJECT

public:
    EncodingDialog(const QString &fileName, const QList<EncodingChoice> &choices, QWidget *parent);
    ~EncodingDialog() override;

    QString encoding() const;

private:
    std::unique_ptr<Ui::EncodingDialog> m_ui;
};

} // namespace cursus
