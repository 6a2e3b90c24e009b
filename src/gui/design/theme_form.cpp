#include "gui/design/theme_form.h"

#include "editing/variant_edits.h"
#include "gui/shell/look.h"
#include "layout/fonts.h"
#include "ui_theme_form.h"
#include "workflows/pipeline.h"

#include <QColorDialog>
#include <QFontDatabase>

namespace cursus {
namespace {

/// How much one step of the slider adds to the space between entries.
constexpr double densityStep = 0.15;

bool usesInches()
{
    return QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
}

double pointsPerUnit()
{
    return usesInches() ? 72 : 72 / 2.54;
}

QIcon swatchOf(const QColor &color)
{
    QPixmap swatch(32, 32);
    swatch.fill(color);
    return swatch;
}

} // namespace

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
    for (QDoubleSpinBox *box :
         {m_ui->size, m_ui->lineSpacing, m_ui->entrySpacing, m_ui->sectionSpacing})
        connect(box, &QDoubleSpinBox::valueChanged, this,
                [this, box](double value) { set(box, value); });
    // The least and the greatest margin are in points.
    for (const auto &[box, least] : {std::pair(m_ui->sideMargin, 18.0), {m_ui->topMargin, 36.0}}) {
        constexpr double most = 144;
        box->setRange(least / pointsPerUnit(), most / pointsPerUnit());
        box->setSingleStep(usesInches() ? 0.05 : 0.1);
        box->setSuffix(usesInches() ? tr(" in") : tr(" cm"));
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, box, least](double value) {
            set(box, std::clamp(value * pointsPerUnit(), least, double(most)));
        });
    }
    for (QCheckBox *box : {m_ui->runningDate, m_ui->justify, m_ui->oldStyleFigures})
        connect(box, &QAbstractButton::clicked, this, [this, box](bool isOn) { set(box, isOn); });
    offerColors();
    showDetails(false);
    connect(m_ui->showsDetails, &QAbstractButton::toggled, this, &ThemeForm::showDetails);
    connect(m_ui->density, &QSlider::valueChanged, this, &ThemeForm::setDensity);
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

void ThemeForm::offerColors()
{
    // Each is dark enough for small text on white.
    const std::pair<QString, QColor> palettes[] = {
        {tr("Wine"), QColor(0x7a1f2b)},   {tr("Rust"), QColor(0xa8431a)},
        {tr("Forest"), QColor(0x27622f)}, {tr("Teal"), QColor(0x0b6b70)},
        {tr("Navy"), QColor(0x1c3f7a)},   {tr("Plum"), QColor(0x5e2f7a)},
        {tr("Black"), QColor(Qt::black)}};
    m_ui->colors->setPlaceholderText(tr("Your own"));
    m_ui->colors->addItem(tr("As in the theme"));
    for (const auto &[name, color] : palettes)
        m_ui->colors->addItem(swatchOf(color), name, color.name());
    connect(m_ui->colors, &QComboBox::activated, this, [this](int index) {
        const QJsonValue color = index > 0 ? QJsonValue(m_ui->colors->currentData().toString())
                                           : QJsonValue(QJsonValue::Undefined);
        changeVariant(
            m_open, tr("Adjust Theme"),
            [&](Variant &variant) {
                for (const QString &key : QStringList{"accentColor", "linkColor"})
                    variant.themeOverrides.insert(key, color);
            },
            m_ui->colors->objectName());
    });
}

void ThemeForm::setDensity(int step)
{
    const auto spaced = [step](double spacing) {
        return std::min(spacing * (1 + (step * densityStep)), 4.0);
    };
    const QJsonObject keys{
        {"lineSpacing", std::clamp(m_plainTheme.lineSpacing + (step * 0.025), 1.0, 2.0)},
        {"sectionSpacing", spaced(m_plainTheme.sectionSpacing)},
        {"headingSpacing", spaced(m_plainTheme.headingSpacing)},
        {"entrySpacing", spaced(m_plainTheme.entrySpacing)},
        {"lineEntrySpacing", spaced(m_plainTheme.lineEntrySpacing)}};
    changeVariant(
        m_open, tr("Adjust Theme"),
        [&](Variant &variant) {
            for (const QString &key : keys.keys())
                variant.themeOverrides.insert(key, step == 0 ? QJsonValue(QJsonValue::Undefined)
                                                             : keys.value(key));
        },
        m_ui->density->objectName());
}

void ThemeForm::showDetails(bool shows)
{
    int switchRow = 0;
    m_ui->form->getWidgetPosition(m_ui->showsDetails, &switchRow, nullptr);
    for (int row = switchRow + 1; row < m_ui->form->rowCount(); ++row)
        m_ui->form->setRowVisible(row, shows);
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
    Variant plain = m_open.variant();
    plain.themeOverrides = {};
    m_plainTheme = CvRequest{m_open.profile(), plain}.theme().value_or(m_theme);
    m_ui->colors->setItemIcon(0, swatchOf(m_plainTheme.accentColor));
    m_ui->colors->setCurrentIndex(m_theme.accentColor == m_plainTheme.accentColor
                                      ? 0
                                      : m_ui->colors->findData(m_theme.accentColor.name()));
    const QSignalBlocker quietSlider(m_ui->density);
    const double spacing = m_theme.sectionSpacing / std::max(m_plainTheme.sectionSpacing, 0.01);
    m_ui->density->setValue(qRound((spacing - 1) / densityStep));
    m_ui->font->setCurrentText(m_theme.font);
    m_ui->headingFont->setCurrentText(m_theme.headingFont);
    const std::pair<QDoubleSpinBox *, double> numbers[] = {
        {m_ui->size, m_theme.size},
        {m_ui->lineSpacing, m_theme.lineSpacing},
        {m_ui->entrySpacing, m_theme.entrySpacing},
        {m_ui->sectionSpacing, m_theme.sectionSpacing},
        {m_ui->sideMargin, m_theme.sideMargin / pointsPerUnit()},
        {m_ui->topMargin, m_theme.topMargin / pointsPerUnit()}};
    for (const auto &[box, value] : numbers) {
        const QSignalBlocker quiet(box);
        box->setValue(value);
    }
    m_ui->accentColor->setIcon(swatchOf(m_theme.accentColor));
    m_ui->headerAlignment->setCurrentIndex(int(m_theme.headerAlignment));
    m_ui->dates->setCurrentIndex(int(m_theme.dates));
    m_ui->runningLine->setCurrentIndex(int(m_theme.runningLine));
    m_ui->runningDate->setChecked(m_theme.runningDate);
    m_ui->justify->setChecked(m_theme.justify);
    m_ui->oldStyleFigures->setChecked(m_theme.oldStyleFigures);
}

} // namespace cursus
