#pragma once

#include "editing/open_profile.h"

#include <QTimer>
#include <QWidget>

namespace cursus {

namespace Ui {
class PlacementForm;
}

/// Which of the open entry's bullets this CV shows, and which CVs the entry is on.
class PlacementForm : public QWidget
{
    Q_OBJECT

public:
    explicit PlacementForm(OpenProfile &open, QWidget *parent = nullptr);
    ~PlacementForm() override;

private:
    void refresh();
    void showVariants();

    std::unique_ptr<Ui::PlacementForm> m_ui;
    OpenProfile &m_open;
    QList<BulletId> m_bullets;
    QList<VariantId> m_variants;
    /// Filling the sections of every CV is slow, so it waits for a pause in typing.
    QTimer m_pause;
};

} // namespace cursus
