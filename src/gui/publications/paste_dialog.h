#pragma once

#include "record/identifier.h"

#include <QDialog>

#include <memory>

namespace cursus {

namespace Ui {
class PasteDialog;
}

/// Takes a bibliography or a list of identifiers as text, and says what will happen with it.
class PasteDialog : public QDialog
{
    Q_OBJECT

public:
    PasteDialog(const QString &text, QWidget *parent);
    ~PasteDialog() override;

signals:
    void importRequested(const QString &text);
    void lookupRequested(const cursus::IdentifierList &list);

private:
    void describe();

    std::unique_ptr<Ui::PasteDialog> m_ui;
    IdentifierList m_list;
};

} // namespace cursus
