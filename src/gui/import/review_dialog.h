#pragma once

#include "gui/import/review_model.h"
#include "reading/draft.h"
#include <QDialog>

namespace cursus {

namespace Ui {
class ReviewDialog;
}

/// A text beside the entries that were read from it, to correct them before they are imported.
class ReviewDialog : public QDialog
{
    Q_OBJECT

public:
    ReviewDialog(const reading::Draft &draft, QDate today, QWidget *parent);
    ~ReviewDialog() override;

    Profile profile() const { return reading::finished(m_open.profile()); }
    bool isCorrected() const { return m_open.profile() != m_draft.profile; }

    void reject() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void connectSource();
    void connectEntries();
    void followCursor();
    void showPlace();
    void refresh();
    void goToNextGuess();

    std::unique_ptr<Ui::ReviewDialog> m_ui;
    reading::Draft m_draft;
    /// A profile of its own, so that the usual form and undo serve here too.
    OpenProfile m_open;
    ReviewModel m_model;
};

} // namespace cursus
