#pragma once

#include "editing/open_profile.h"
#include "merge/preprint_pairs.h"

#include <QDialog>

#include <memory>

namespace cursus {

namespace Ui {
class PreprintDialog;
}

/// Shows each preprint beside what seems to be its published version, to merge them or not.
class PreprintDialog : public QDialog
{
    Q_OBJECT

public:
    /// The profile must have such a pair. The dialog closes after the last.
    PreprintDialog(OpenProfile &open, QWidget *parent);
    ~PreprintDialog() override;

private:
    void showNext();

    std::unique_ptr<Ui::PreprintDialog> m_ui;
    OpenProfile &m_open;
    PreprintPair m_pair;
};

} // namespace cursus
