#pragma once

#include "gui/review/offer_bar.h"
#include "gui/review/review_edits.h"
#include "gui/review/review_model.h"

#include <QDialog>

class QLabel;

namespace cursus {

namespace Ui {
class ReviewDialog;
}

class EntryForm;
class SourcePane;

/// A text beside the entries that were read from it, to correct them before they are imported.
class ReviewDialog : public QDialog
{
    Q_OBJECT

public:
    ReviewDialog(const reading::Draft &draft, QDate today, QWidget *parent);
    ~ReviewDialog() override;

    Profile profile() const { return reading::finished(m_open.profile()); }
    /// Without any sections.
    QList<Entry> entries() const;
    bool isCorrected() const { return m_open.profile() != m_draft.profile; }

    void reject() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void buildFormPage();
    void connectSource();
    void connectList();
    void connectButtons();
    void fillSendMenu();
    void fillSwapMenu();
    EntryPtr openEntry() const;
    /// Those that are selected, or else the open one.
    QList<EntryId> chosenIds() const;
    /// Corrects the chosen entries, and offers to do the same to the rest of their section.
    void correctAndOffer(const Correction &correction);
    Offer offerFor(const Entry &entry, const reading::Doubt &doubt);
    void showPlace();
    void refresh();
    void goToNextFlag();

    std::unique_ptr<Ui::ReviewDialog> m_ui;
    reading::Draft m_draft;
    /// A profile of its own, so that the usual form and undo serve here too.
    OpenProfile m_open;
    ReviewModel m_model;
    SourcePane *m_source;
    EntryForm *m_form;
    OfferBar *m_offers;
    /// Warns that the form changes only one of several selected entries.
    QLabel *m_onlyOne = nullptr;
};

} // namespace cursus
