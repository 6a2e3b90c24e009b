#include "gui/documents/prose_form.h"

#include "compose/reports/funder_rules.h"
#include "editing/section_edits.h"
#include "editing/variant_edits.h"
#include "gui/documents/letter_fields.h"
#include "gui/documents/limits_editor.h"
#include "gui/documents/passage_editor.h"
#include "gui/fields/field_label.h"
#include "gui/fields/line_editors.h"
#include "gui/shell/look.h"
#include "select/vocabulary.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>

namespace cursus {

ProseForm::ProseForm(OpenProfile &open, QWidget *parent)
    : QWidget(parent)
    , m_open(open)
    , m_heading(new QLineEdit(this))
    , m_prompt(makeExplanation(this))
    , m_opening(new LetterFields(open, LetterFields::Part::Opening, this))
    , m_passage(new PassageEditor(open, this))
    , m_ending(new LetterFields(open, LetterFields::Part::Ending, this))
{
    m_heading->setObjectName("heading");
    m_heading->setPlaceholderText(tr("Heading, if this part has one"));
    m_heading->setAccessibleName(tr("Heading"));
    makeDemiBold(m_heading);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 12, 12, 12);
    for (QWidget *part :
         QList<QWidget *>{m_heading, m_prompt, m_opening, m_passage, m_ending, makeSettings()})
        layout->addWidget(part);
    alignFormLabels(this);
    setFocusProxy(m_passage);

    connect(m_heading, &QLineEdit::textEdited, this,
            [this](const QString &title) { renameSection(m_open, m_open.place().section, title); });
    connect(&m_open, &OpenProfile::changed, this, &ProseForm::refresh);
    connect(&m_open, &OpenProfile::placeChanged, this, [this] {
        refresh();
        if (isInUse() && m_open.place().startsTyping) {
            // Once the form is shown.
            QTimer::singleShot(0, this, [this] {
                const bool isNew =
                    m_heading->text() == Vocabulary(m_open.variant().language).word("new-heading");
                QWidget *first = isNew ? m_heading : focusProxy();
                first->setFocus(Qt::TabFocusReason);
            });
        }
    });
    refresh();
}

QWidget *ProseForm::makeSettings()
{
    auto *settings = new QWidget(this);
    m_settings = new QFormLayout(settings);
    m_settings->setContentsMargins({});
    m_settings->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_partLimits = new LimitsEditor(settings);
    m_partLimits->setObjectName("partLimits");
    m_wholeLimits = new LimitsEditor(settings);
    m_wholeLimits->setObjectName("wholeLimits");
    m_title = new QLineEdit(settings);
    m_title->setObjectName("documentTitle");
    m_numbers = new QComboBox(settings);
    m_numbers->setObjectName("numbersFrom");
    m_numbers->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_rules = makeExplanation(settings);
    m_settings->addRow(tr("This part"), m_partLimits);
    m_settings->addRow(makeGroupHeading(tr("The whole document"), settings));
    m_settings->addRow(tr("Length"), m_wholeLimits);
    m_settings->addRow(tr("Title"), m_title);
    m_settings->addRow(tr("Cite by"), m_numbers);
    m_settings->addRow(m_rules);

    connect(m_partLimits, &LimitsEditor::edited, this, [this](const Limits &limits) {
        changeSection(m_open, m_open.place().section, tr("Change Limit"),
                      [&](Section &section) { section.limits = limits; });
    });
    connect(m_wholeLimits, &LimitsEditor::edited, this, [this](const Limits &limits) {
        changeVariant(m_open, tr("Change Limit"), [&](Variant &variant) {
            variant.maxPages = limits.pages;
            variant.maxWords = limits.words;
            variant.maxCharacters = limits.characters;
        });
    });
    connect(m_title, &QLineEdit::textEdited, this, [this](const QString &title) {
        changeVariant(m_open, tr("Edit Title"), [&](Variant &variant) { variant.title = title; });
    });
    connect(m_numbers, &QComboBox::activated, this, [this] {
        const VariantId cv(m_numbers->currentData().toString());
        changeVariant(m_open, tr("Change Numbers"),
                      [&](Variant &variant) { variant.numbersFrom = cv; });
    });
    return settings;
}

bool ProseForm::isInUse() const
{
    const Section *section = findSection(m_open.variant().sections, m_open.place().section);
    return m_open.variant().isProse() && section && isHeading(*section)
           && m_open.place().view != Place::View::Design;
}

void ProseForm::showLengths(const Pages &pages)
{
    m_lengths = pages.lengths;
    refreshCounts();
}

void ProseForm::refresh()
{
    if (!isInUse())
        return;
    const Variant &variant = m_open.variant();
    const Section section = *findSection(variant.sections, m_open.place().section);
    const bool isLetter = variant.type == Variant::Type::Letter;
    m_heading->setVisible(!isLetter || variant.sections.size() > 1);
    showText(m_heading, section.title);
    m_prompt->setText(section.prompt);
    m_prompt->setVisible(!section.prompt.isEmpty());
    for (LetterFields *fields : {m_opening, m_ending}) {
        fields->setVisible(isLetter);
        fields->refresh();
    }
    m_passage->showSection(section);
    m_partLimits->setLimits(section.limits);
    const bool hasParts =
        variant.sections.size() > 1 || !variant.sections.first().subsections.isEmpty();
    m_settings->setRowVisible(m_partLimits, hasParts || section.limits.isSet());
    refreshSettings(isLetter);
    refreshCounts();
}

void ProseForm::refreshSettings(bool isLetter)
{
    const Variant &variant = m_open.variant();
    m_wholeLimits->setLimits(variant.limits());
    showText(m_title, variant.title);
    m_settings->setRowVisible(m_title, !isLetter);

    m_numbers->clear();
    m_numbers->addItem(tr("A list of references at the end"));
    for (const Variant &cv : m_open.profile().variants) {
        if (cv.isCv())
            m_numbers->addItem(tr("The numbers of the CV “%1”").arg(cv.label()), cv.id.toString());
    }
    m_numbers->setCurrentIndex(std::max(m_numbers->findData(variant.numbersFrom.toString()), 0));

    m_settings->setRowVisible(m_rules, !variant.funderRules.isEmpty());
    if (!variant.funderRules.isEmpty())
        m_rules->setText(
            tr("This is a draft. Check it against the rules in the funder’s call for proposals.")
            + u' ' + sourceOfRules(variant.funderRules));
}

void ProseForm::refreshCounts()
{
    const auto lengthOf = [this](const SectionId &section) {
        const auto found = std::ranges::find(m_lengths, section, &Length::section);
        return found == m_lengths.end() ? Length() : *found;
    };
    m_partLimits->showLength(lengthOf(m_open.place().section));
    m_wholeLimits->showLength(lengthOf({}));
}

} // namespace cursus
