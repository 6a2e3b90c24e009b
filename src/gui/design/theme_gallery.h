#pragma once

#include "editing/open_profile.h"
#include "editing/worker_thread.h"
#include "workflows/environment.h"
#include "workflows/own_themes.h"

#include <QTimer>
#include <QWidget>

#include <memory>

namespace cursus {

namespace Ui {
class ThemeGallery;
}

/// The themes, each as the first page of this CV, with the actions on themes of the user's own.
class ThemeGallery : public QWidget
{
    Q_OBJECT

public:
    ThemeGallery(OpenProfile &open, const Environment &environment, QWidget *parent = nullptr);
    ~ThemeGallery() override;

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh();
    void fitThumbnails();
    void drawThumbnails();
    void keep(const QString &name, const Result<ThemeSource> &source);
    void exportTheme();
    void importTheme();
    void removeTheme();

    std::unique_ptr<Ui::ThemeGallery> m_ui;
    OpenProfile &m_open;
    const Environment &m_environment;
    /// The thumbnails wait for a pause in the changes.
    QTimer m_pause;
    WorkerThread m_worker;
};

} // namespace cursus
