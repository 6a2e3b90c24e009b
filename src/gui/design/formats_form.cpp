#include "gui/design/formats_form.h"

#include "editing/variant_edits.h"
#include "gui/shell/look.h"
#include "layout/fonts.h"
#include "output/docx/docx_theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLabel>

namespace cursus {

FormatsForm::FormatsForm(OpenProfile &open, QWidget *parent)
    : QWidget(parent)
    , m_open(open)
    , m_form(new QFormLayout(this))
    , m_design(new QComboBox(this))
    , m_download(new QComboBox(this))
    , m_wordFont(new QComboBox(this))
{
    m_design->setObjectName("webDesign");
    m_design->addItems({tr("The CV in one column"), tr("Home page with a column at the side"),
                        tr("Home page with a bar on top")});
    m_download->setObjectName("download");
    m_download->setToolTip(
        tr("Visitors can download this CV from your home page, if you export the page "
           "as a folder."));
    m_wordFont->setObjectName("wordFont");
    m_wordFont->addItem(tr("Like the theme’s"));
    QStringList fonts = measuredWordFonts() + QStringList{"Calibri", "Cambria", "Georgia"}
                        + QFontDatabase::families();
    fonts.removeDuplicates();
    const QStringList builtIn = bundledFamilies();
    for (const QString &font : std::as_const(fonts)) {
        if (!builtIn.contains(font))
            m_wordFont->addItem(font, font);
    }
    for (QComboBox *box : {m_design, m_download, m_wordFont})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    m_form->setContentsMargins(12, 0, 12, 12);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->addRow(makeGroupHeading(tr("Web page and Word"), this));
    m_form->addRow(tr("Web page"), m_design);
    addContactRows();
    m_form->addRow(tr("CV to download"), m_download);
    m_form->addRow(tr("Font in Word"), m_wordFont);

    connect(m_design, &QComboBox::activated, this, [this](int index) {
        changeVariant(m_open, tr("Change Web Page"),
                      [&](Variant &variant) { variant.webDesign = WebDesign(index); });
    });
    connect(m_download, &QComboBox::activated, this, [this] {
        const VariantId cv(m_download->currentData().toString());
        changeVariant(
            m_open, tr("Change Web Page"), [&](Variant &variant) { variant.download = cv; },
            "download");
    });
    connect(m_wordFont, &QComboBox::activated, this, [this] {
        const QString font = m_wordFont->currentData().toString();
        changeVariant(
            m_open, tr("Change Font"), [&](Variant &variant) { variant.wordFont = font; }, "word");
    });
    connect(&m_open, &OpenProfile::changed, this, &FormatsForm::refresh);
    refresh();
}

void FormatsForm::addContactRows()
{
    const std::pair<QString, QString> rows[] = {{"webEmail", tr("Show e-mail addresses")},
                                                {"webPhone", tr("Show phone numbers")},
                                                {"webAddress", tr("Show postal addresses")}};
    for (const auto &[name, label] : rows) {
        const auto type = Contact::Type(m_contacts.size());
        auto *box = m_contacts.emplaceBack(new QCheckBox(label, this));
        box->setObjectName(name);
        box->stackUnder(m_download);
        m_form->addRow(QString(), box);
        connect(box, &QAbstractButton::clicked, this, [this, type](bool isOn) {
            changeVariant(m_open, tr("Choose Contacts for the Web Page"), [&](Variant &variant) {
                variant.hiddenOnWeb.removeAll(type);
                if (!isOn)
                    variant.hiddenOnWeb.append(type);
            });
        });
    }
}

void FormatsForm::refresh()
{
    const Variant &variant = m_open.variant();
    m_design->setCurrentIndex(variant.isCv() ? int(variant.webDesign) : 0);
    m_design->setEnabled(variant.isCv());
    for (qsizetype type = 0; type < m_contacts.size(); ++type)
        m_contacts[type]->setChecked(!variant.hiddenOnWeb.contains(Contact::Type(type)));

    m_download->clear();
    m_download->addItem(tr("None"));
    for (const Variant &cv : m_open.profile().variants) {
        if (cv.isCv())
            m_download->addItem(cv.label(), cv.id.toString());
    }
    m_download->setCurrentIndex(std::max(m_download->findData(variant.download.toString()), 0));

    if (!variant.wordFont.isEmpty() && m_wordFont->findData(variant.wordFont) < 0)
        m_wordFont->addItem(variant.wordFont, variant.wordFont);
    m_wordFont->setCurrentIndex(std::max(m_wordFont->findData(variant.wordFont), 0));
}

} // namespace cursus
