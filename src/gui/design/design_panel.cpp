#include "gui/design/design_panel.h"

#include "gui/design/citation_form.h"
#include "gui/design/design_form.h"
#include "gui/design/formats_form.h"
#include "gui/design/theme_form.h"
#include "gui/design/theme_gallery.h"
#include "gui/shell/look.h"

#include <QVBoxLayout>

namespace cursus {

DesignPanel::DesignPanel(OpenProfile &open, const Environment &environment, QWidget *parent)
    : QWidget(parent)
    , m_open(open)
    , m_environment(environment)
{
    QWidget::setVisible(false);
    connect(&open, &OpenProfile::changed, this, &DesignPanel::showDetails);
}

void DesignPanel::setVisible(bool isVisible)
{
    if (isVisible && m_details.isEmpty())
        makeForms();
    QWidget::setVisible(isVisible);
}

void DesignPanel::makeForms()
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    auto *gallery = new ThemeGallery(m_open, m_environment);
    layout->addWidget(gallery);
    m_details = {new ThemeForm(m_open), new CitationForm(m_open, m_environment),
                 new DesignForm(m_open, m_environment.paper), new FormatsForm(m_open)};
    for (QWidget *form : std::as_const(m_details))
        layout->addWidget(form);
    showDetails();
    alignFormLabels(this);
    setFocusProxy(gallery);
}

/// A packet passes a theme on to its parts, and leaves the rest to them.
void DesignPanel::showDetails()
{
    for (QWidget *form : std::as_const(m_details))
        form->setHidden(m_open.variant().isPacket());
}

} // namespace cursus
