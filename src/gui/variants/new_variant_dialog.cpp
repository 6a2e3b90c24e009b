#include "gui/variants/new_variant_dialog.h"

#include "compose/reports/funder_rules.h"
#include "editing/job_pool.h"
#include "gui/preview/page_picture.h"
#include "gui/shell/look.h"
#include "select/vocabulary.h"
#include "ui_new_variant_dialog.h"

#include <QPushButton>
#include <QtConcurrentRun>

namespace cursus {

NewVariantDialog::NewVariantDialog(Preset::Group group, const CvRequest &front, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::NewVariantDialog>())
    , m_presets(presets(group))
{
    m_ui->setupUi(this);
    applyLook(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Create"));
    const bool isCv = group == Preset::Group::Cv;
    m_ui->lead->setVisible(isCv);
    if (!isCv)
        setWindowTitle(tr("New Document"));
    if (group == Preset::Group::Funder)
        resize(width(), 400);
    const QString language = isCv ? front.profile.fullVariant().language : front.variant.language;
    listPresets(front, language);
    for (const QString &code : Vocabulary::languages())
        m_ui->language->addItem(Vocabulary(code).languageName(), code);
    m_ui->language->setCurrentIndex(
        m_ui->language->findData(Vocabulary::nearestLanguage(language)));

    m_ui->form->setRowVisible(m_ui->order, isCv);
    m_ui->form->setRowVisible(m_ui->language, group != Preset::Group::Funder);

    connect(m_ui->presets, &QListWidget::currentRowChanged, this, &NewVariantDialog::showPreset);
    connect(m_ui->presets, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_ui->presets->setCurrentRow(0);
}

NewVariantDialog::~NewVariantDialog() = default;

void NewVariantDialog::listPresets(const CvRequest &front, const QString &language)
{
    QListWidget *list = m_ui->presets;
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize({150, 200});
    list->setGridSize(list->iconSize() + QSize(22, fontMetrics().height() + 18));
    for (const Preset &preset : std::as_const(m_presets)) {
        auto *item = new QListWidgetItem(preset.label, list);
        item->setData(Qt::AccessibleDescriptionRole, preset.description);
        item->setSizeHint(list->gridSize() - QSize(4, 4));
        const bool isCv = preset.group == Preset::Group::Cv;
        const auto draw = [=] {
            CvRequest request = front;
            const QDate today = front.environment.today;
            request.variant =
                isCv ? unfittedVariantFrom(preset, front.profile, language, Section::Order::Newest,
                                           today)
                     : documentFrom(preset, front.profile, front.variant, language, today);
            return firstPageOf(request);
        };
        QtConcurrent::run(jobPool(), draw).then(this, [item](const QImage &page) {
            item->setIcon(pageIcon(page));
        });
    }
}

NewVariantDialog::Choice NewVariantDialog::choice() const
{
    const Preset preset = m_presets.value(m_ui->presets->currentRow());
    const QString name = m_ui->name->text().simplified();
    return {preset, name.isEmpty() ? preset.label : name, m_ui->language->currentData().toString(),
            Section::Order(m_ui->order->currentIndex())};
}

void NewVariantDialog::showPreset()
{
    const Preset preset = m_presets.value(m_ui->presets->currentRow());
    m_ui->description->setText(preset.group == Preset::Group::Funder
                                   ? QString(preset.description + u' ' + sourceOfRules(preset.key))
                                   : preset.description);
    if (!m_ui->name->isModified())
        m_ui->name->setText(preset.label);
    m_ui->order->setEnabled(preset.asksOrder);
    if (!preset.asksOrder)
        m_ui->order->setCurrentIndex(0);
}

} // namespace cursus
