#pragma once

#include "base/problem.h"

#include <QWidget>

#include <memory>

namespace cursus {

namespace Ui {
class SaveBanner;
}

/// Says that saving fails, for as long as it does.
class SaveBanner : public QWidget
{
    Q_OBJECT

public:
    explicit SaveBanner(QWidget *parent = nullptr);
    ~SaveBanner() override;

    /// Hides the banner if there is no problem.
    void setProblem(const std::optional<Problem> &problem);

signals:
    void retryRequested();
    void copyRequested();

private:
    std::unique_ptr<Ui::SaveBanner> m_ui;
};

} // namespace cursus
