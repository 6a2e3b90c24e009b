#include "gui/review/offer_bar.h"

#include "gui/shell/look.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace cursus {

OfferBar::OfferBar(QWidget *parent)
    : QFrame(parent)
    , m_text(new QLabel)
    , m_button(new QPushButton)
{
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    m_text->setObjectName("offerText");
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_button->setObjectName("offerButton");
    m_button->setAutoDefault(false);
    auto *row = new QHBoxLayout(this);
    row->addWidget(m_text, 1);
    row->addWidget(m_button);
    // Running it sets the next offer.
    connect(m_button, &QAbstractButton::clicked, this, [this] {
        const std::function<void()> run = m_run;
        run();
    });
    hide();
}

void OfferBar::setOffer(const Offer &offer)
{
    m_run = offer.run;
    m_text->setText(offer.text);
    m_button->setText(offer.action);
    m_button->setAccessibleDescription(offer.text);
    m_button->setVisible(!offer.action.isEmpty());
    setVisible(!offer.text.isEmpty());
}

} // namespace cursus
