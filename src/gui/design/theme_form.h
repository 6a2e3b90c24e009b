#pragma once

#include "editing/open_profile.h"
#include "layout/theme.h"

#include <QWidget>

#include <memory>

namespace cursus {

namespace Ui {
class ThemeForm;
}

/// Changes the chosen theme for this CV. A widget's object name is the key in a theme's file that
/// it sets.
class ThemeForm : public QWidget
{
    Q_OBJECT

public:
    explicit ThemeForm(OpenProfile &open, QWidget *parent = nullptr);
    ~ThemeForm() override;

private:
    void set(const QWidget *widget, const QJsonValue &value);
    void offerColors();
    void setDensity(int step);
    void showDetails(bool shows);
    void chooseColor();
    void refresh();

    std::unique_ptr<Ui::ThemeForm> m_ui;
    OpenProfile &m_open;
    Theme m_theme;
    /// The chosen theme without this CV's changes.
    Theme m_plainTheme;
};

} // namespace cursus
