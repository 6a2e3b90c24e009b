#pragma once

#include "editing/models/pick_list_model.h"

#include <QWidget>

namespace cursus {

namespace Ui {
class RuleForm;
}

/// Says in words which entries the present section takes and how many, and edits that.
class RuleForm : public QWidget
{
    Q_OBJECT

public:
    explicit RuleForm(OpenProfile &open, QWidget *parent = nullptr);
    ~RuleForm() override;

private:
    void connectRule();
    void connectYears();
    void change(const QString &part, const std::function<void(Section &)> &edit);
    void refresh();
    void showChoices(const Section &section);
    void showYears(const Rule &rule);

    std::unique_ptr<Ui::RuleForm> m_ui;
    OpenProfile &m_open;
    PickListModel m_picks;
    /// Boxes report what refresh() puts into them too.
    bool m_isRefreshing = false;
};

} // namespace cursus
