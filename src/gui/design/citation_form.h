#pragma once

#include "editing/open_profile.h"
#include "workflows/pipeline.h"

#include <QWidget>

#include <memory>

namespace cursus {

namespace Ui {
class CitationForm;
}

/// Chooses how the CV writes its references, beside one of them as an example.
class CitationForm : public QWidget
{
    Q_OBJECT

public:
    CitationForm(OpenProfile &open, const Environment &environment, QWidget *parent = nullptr);
    ~CitationForm() override;

protected:
    void showEvent(QShowEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();
    void showExample(const QString &style);
    void addStyle(const QString &path);
    void removeStyle();

    std::unique_ptr<Ui::CitationForm> m_ui;
    OpenProfile &m_open;
    const Environment &m_environment;
    Pipeline m_pipeline;
};

} // namespace cursus
