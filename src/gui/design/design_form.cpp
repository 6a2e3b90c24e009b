#include "gui/design/design_form.h"

#include "base/tr.h"
#include "editing/variant_edits.h"
#include "gui/design/signature_editor.h"
#include "gui/fields/line_editors.h"
#include "gui/shell/look.h"
#include "select/vocabulary.h"
#include "ui_design_form.h"

namespace cursus {

DesignForm::DesignForm(OpenProfile &open, Paper usualPaper, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::DesignForm>())
    , m_open(open)
    , m_usualPaper(usualPaper)
{
    m_ui->setupUi(this);
    applyLook(this);
    setFocusProxy(m_ui->paper);
    for (const QString &code : Vocabulary::languages())
        m_ui->language->addItem(Vocabulary(code).languageName(), code);

    // Connects a widget's signal to a change that takes the variant and the signal's argument.
    const auto bind =
        [this]<class Widget, class Sender, class T>(Widget *widget, void (Sender::*signal)(T),
                                                    const QString &stepName, auto change) {
            connect(widget, signal, this, [this, stepName, change](T value) {
                changeVariant(m_open, stepName, [&](Variant &variant) { change(variant, value); });
            });
        };
    bind(m_ui->paper, &QComboBox::activated, tr("Change Paper"),
         [](Variant &variant, int index) { variant.paper = Paper(index); });
    connect(m_ui->language, &QComboBox::activated, this,
            [this] { changeLanguage(m_open, m_ui->language->currentData().toString()); });
    bind(m_ui->dateFormat, &QComboBox::activated, tr("Change Date Format"),
         [](Variant &variant, int index) { variant.dateFormat = DateFormat(index); });
    bind(m_ui->maxPages, &QSpinBox::valueChanged, tr("Change Page Limit"),
         [](Variant &variant, int limit) {
             variant.maxPages = limit > 0 ? std::optional(limit) : std::nullopt;
         });
    // "None", and then in the order of HeadingNumbers.
    m_ui->headingNumbers->addItems({tr("None"), "I.A", "1.1", "A.1"});
    bind(m_ui->headingNumbers, &QComboBox::activated, tr("Number Headings"),
         [](Variant &variant, int index) {
             variant.numberedHeadings = index > 0;
             variant.headingNumbers = HeadingNumbers(std::max(index - 1, 0));
         });
    bind(m_ui->fineTypography, &QAbstractButton::clicked, tr("Change Typography"),
         [](Variant &variant, bool isOn) { variant.fineTypography = isOn; });
    bind(m_ui->showDetails, &QAbstractButton::clicked, tr("Show Personal Details"),
         [](Variant &variant, bool isOn) { variant.showDetails = isOn; });
    bind(m_ui->showPhoto, &QAbstractButton::clicked, tr("Show Photo"),
         [](Variant &variant, bool isOn) {
             variant.hiddenFields.removeAll(key::photo);
             if (!isOn)
                 variant.hiddenFields.append(key::photo);
         });
    bind(m_ui->closingPlace, &QLineEdit::textEdited, tr("Edit Closing"),
         [](Variant &variant, const QString &place) { variant.closing.place = place; });
    bind(m_ui->closingDated, &QAbstractButton::clicked, tr("Date the Closing"),
         [](Variant &variant, bool isOn) { variant.closing.dated = isOn; });

    m_ui->form->addRow(tr("Signature"), makeSignatureEditor(m_open, this));
    connect(&m_open, &OpenProfile::changed, this, &DesignForm::refresh);
    refresh();
}

DesignForm::~DesignForm() = default;

void DesignForm::refresh()
{
    const Variant &variant = m_open.variant();
    const QSignalBlocker quiet(m_ui->maxPages);
    m_ui->paper->setCurrentIndex(int(variant.paper.value_or(m_usualPaper)));
    m_ui->language->setCurrentIndex(
        m_ui->language->findData(Vocabulary::nearestLanguage(variant.language)));
    m_ui->languageHint->setVisible(variant.complete);
    m_ui->dateFormat->setCurrentIndex(int(variant.dateFormat));
    if (m_ui->maxPages->value() != variant.maxPages.value_or(0))
        m_ui->maxPages->setValue(variant.maxPages.value_or(0));
    m_ui->headingNumbers->setCurrentIndex(variant.numberedHeadings ? int(variant.headingNumbers) + 1
                                                                   : 0);
    m_ui->showPhoto->setEnabled(variant.isCv());
    m_ui->fineTypography->setChecked(variant.fineTypography);
    m_ui->showPhoto->setChecked(!variant.hiddenFields.contains(key::photo));
    m_ui->showDetails->setChecked(variant.showDetails);
    showText(m_ui->closingPlace, variant.closing.place);
    m_ui->closingDated->setChecked(variant.closing.dated);
}

} // namespace cursus
