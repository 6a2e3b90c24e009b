#include "gui/design/theme_form.h"

#include "layout/fonts.h"
#include "ui_theme_form.h"
#include "workflows/pipeline.h"

#include "editing/variant_edits.h"
#include "gui/shell/look.h"
#include <QColorDialog>
#include <QFontDatabase>

namespace cursus {

ThemeForm::ThemeForm(OpenProfile &open, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ThemeForm>())
    , m_open(open)
{
    m_ui->setupUi(this);
    applyLook(this);
    // The built-in fonts come first: with them, a CV looks alike on every computer.
    QStringList families = bundledFamilies() + QFontDatabase::families();
    families.removeDuplicates();
    for (QComboBox *box : {m_ui->font, m_ui->headingFont}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->addItems(families);
        box->insertSeparator(int(bundledFamilies().size()));
        connect(box, &QComboBox::textActivated, this,
                [this, box](const QString &family) { set(box, family); });
    }
    const QList<std::pair<QComboBox *, QStringList>> choices{
        {m_ui->headerAlignment, {"left", "center", "split"}},
        {m_ui->dates, {"right", "left", "inline"}},
        {m_ui->runningLine, {"footer", "header", "none"}}};
    for (const auto &[box, values] : choices)
        connect(box, &QComboBox::activated, this,
                [this, box, values](int index) { set(box, values.at(index)); });
    for (QDoubleSpinBox *box : findChildren<QDoubleSpinBox *>())
        connect(box, &QDoubleSpinBox::valueChanged, this,
                [this, box](double value) { set(box, value); });
    for (QCheckBox *box : findChildren<QCheckBox *>())
        connect(box, &QAbstractButton::clicked, this, [this, box](bool isOn) { set(box, isOn); });
    connect(m_ui->accentColor, &QAbstractButton::clicked, this, &ThemeForm::chooseColor);

    connect(&m_open, &OpenProfile::changed, this, &ThemeForm::refresh);
    connect(&m_open, &OpenProfile::placeChanged, this, &ThemeForm::refresh);
}

ThemeForm::~ThemeForm() = default;

void ThemeForm::set(const QWidget *widget, const QJsonValue &value)
{
    changeVariant(
        m_open, tr("Adjust Theme"),
        [&](Variant &variant) { variant.themeOverrides.insert(widget->objectName(), value); },
        widget->objectName());
}

void ThemeForm::chooseColor()
{
    auto *dialog = new QColorDialog(m_theme.accentColor, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this,
            [this](const QColor &color) { set(m_ui->accentColor, color.name()); });
    dialog->open();
}

void ThemeForm::refresh()
{
    if (m_open.place().view != Place::View::Design)
        return;
    m_theme = CvRequest{m_open.profile(), m_open.variant()}.theme().value_or(m_theme);
    m_ui->font->setCurrentText(m_theme.font);
    m_ui->headingFont->setCurrentText(m_theme.headingFont);
    const std::pair<QDoubleSpinBox *, double> numbers[] = {
        {m_ui->size, m_theme.size},
        {m_ui->lineSpacing, m_theme.lineSpacing},
        {m_ui->entrySpacing, m_theme.entrySpacing},
        {m_ui->sectionSpacing, m_theme.sectionSpacing},
        {m_ui->sideMargin, m_theme.sideMargin},
        {m_ui->topMargin, m_theme.topMargin}};
    for (const auto &[box, value] : numbers) {
        const QSignalBlocker quiet(box);
        box->setValue(value);
    }
    QPixmap swatch(m_ui->accentColor->iconSize());
    swatch.fill(m_theme.accentColor);
    m_ui->accentColor->setIcon(swatch);
    m_ui->headerAlignment->setCurrentIndex(int(m_theme.headerAlignment));
    m_ui->dates->setCurrentIndex(int(m_theme.dates));
    m_ui->runningLine->setCurrentIndex(int(m_theme.runningLine));
    m_ui->runningDate->setChecked(m_theme.runningDate);
    m_ui->justify->setChecked(m_theme.justify);
    m_ui->oldStyleFigures->setChecked(m_theme.oldStyleFigures);
}

} // namespace cursus
