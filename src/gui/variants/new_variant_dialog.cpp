#include "gui/variants/new_variant_dialog.h"

#include "gui/shell/look.h"
#include "select/vocabulary.h"
#include "ui_new_variant_dialog.h"
#include <QPushButton>

namespace cursus {

NewVariantDialog::NewVariantDialog(const QString &language, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::NewVariantDialog>())
{
    m_ui->setupUi(this);
    applyLook(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Create"));
    makeListOfTwoLines(m_ui->presets);
    for (const Preset &preset : presets()) {
        auto *item = new QListWidgetItem(preset.label, m_ui->presets);
        item->setData(Qt::AccessibleDescriptionRole, preset.description);
    }
    for (const QString &code : Vocabulary::languages())
        m_ui->language->addItem(Vocabulary(code).languageName(), code);
    m_ui->language->setCurrentIndex(
        m_ui->language->findData(Vocabulary::nearestLanguage(language)));

    connect(m_ui->presets, &QListWidget::currentRowChanged, this, &NewVariantDialog::showPreset);
    connect(m_ui->presets, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_ui->presets->setCurrentRow(0);
}

NewVariantDialog::~NewVariantDialog() = default;

NewVariantDialog::Choice NewVariantDialog::choice() const
{
    const Preset preset = presets().value(m_ui->presets->currentRow());
    const QString name = m_ui->name->text().simplified();
    return {preset, name.isEmpty() ? preset.label : name, m_ui->language->currentData().toString(),
            Section::Order(m_ui->order->currentIndex())};
}

void NewVariantDialog::showPreset()
{
    const Preset preset = presets().value(m_ui->presets->currentRow());
    if (!m_ui->name->isModified())
        m_ui->name->setText(preset.label);
    m_ui->order->setEnabled(preset.asksOrder);
    if (!preset.asksOrder)
        m_ui->order->setCurrentIndex(0);
}

} // namespace cursus
