#pragma once

#include "workflows/cv_request.h"
#include "workflows/presets.h"

#include <QDialog>

namespace cursus {

namespace Ui {
class NewVariantDialog;
}

/// Asks what a new document starts from, with a picture of the first page that each preset would
/// give.
class NewVariantDialog : public QDialog
{
    Q_OBJECT

public:
    struct Choice
    {
        Preset preset;
        QString name;
        QString language;
        Section::Order order = Section::Order::Newest;
    };

    /// `front` is the document whose letterhead a new letter or statement takes.
    NewVariantDialog(Preset::Group group, const CvRequest &front, QWidget *parent);
    ~NewVariantDialog() override;

    Choice choice() const;

private:
    void listPresets(const CvRequest &front, const QString &language);
    void showPreset();

    std::unique_ptr<Ui::NewVariantDialog> m_ui;
    QList<Preset> m_presets;
};

} // namespace cursus
