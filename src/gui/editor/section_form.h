#pragma once

#include "editing/open_profile.h"

#include <QWidget>

#include <memory>

namespace cursus {

namespace Ui {
class SectionForm;
}

class LayoutSettings;

/// The settings of the section that the user is in.
class SectionForm : public QWidget
{
    Q_OBJECT

public:
    explicit SectionForm(OpenProfile &open, QWidget *parent = nullptr);
    ~SectionForm() override;

private:
    void connectEditors();
    void refresh();

    std::unique_ptr<Ui::SectionForm> m_ui;
    OpenProfile &m_open;
    LayoutSettings *m_layout = nullptr;
    Value m_shownIntro;
};

} // namespace cursus
