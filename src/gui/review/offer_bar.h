#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace cursus {

/// A sentence, and a button for what the user could do about it.
struct Offer
{
    QString text;
    /// Empty for no button.
    QString action;
    std::function<void()> run;
};

/// Shows one offer at a time, and nothing for one without text.
class OfferBar : public QFrame
{
    Q_OBJECT

public:
    explicit OfferBar(QWidget *parent = nullptr);

    void setOffer(const Offer &offer);

private:
    QLabel *m_text;
    QPushButton *m_button;
    std::function<void()> m_run;
};

} // namespace cursus
