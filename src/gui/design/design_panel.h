#pragma once

#include "editing/open_profile.h"
#include "workflows/environment.h"

#include <QWidget>

namespace cursus {

/// The gallery of themes, and the forms that adjust a document's look. They are made when the panel
/// is first shown, so that a profile opens sooner.
class DesignPanel : public QWidget
{
    Q_OBJECT

public:
    DesignPanel(OpenProfile &open, const Environment &environment, QWidget *parent = nullptr);

    void setVisible(bool isVisible) override;

private:
    void makeForms();
    void showDetails();

    OpenProfile &m_open;
    Environment m_environment;
    /// All but the gallery.
    QList<QWidget *> m_details;
};

} // namespace cursus
