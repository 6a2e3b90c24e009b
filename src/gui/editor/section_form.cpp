#include "gui/editor/section_form.h"

#include "editing/section_edits.h"
#include "gui/editor/layout_settings.h"
#include "gui/fields/line_editors.h"
#include "gui/shell/look.h"
#include "gui/variants/rule_form.h"
#include "select/redaction.h"
#include "ui_section_form.h"

namespace cursus {

namespace {

QList<ChecklistBox::Item> hideableFields(const FilledSection &filled)
{
    const QStringList &kinds = filled.section.rule.kinds;

    QList<ChecklistBox::Item> choices;
    for (const Kind &kind : entryKinds()) {
        if (!kinds.contains(kind.key))
            continue;
        for (const Field &field : kind.fields) {
            if (field.group != Field::Group::Private && !field.is(Field::AlwaysShown)
                && !std::ranges::contains(choices, field.key, &ChecklistBox::Item::key))
                choices.append({field.key, field.label.translated()});
        }
    }
    for (const EntryPtr &entry : entriesIn({filled})) {
        for (const Detail &own : entry->fields[key::ownFields]) {
            const QString key = hidingKeyOf(own);
            if (!key.isEmpty() && !std::ranges::contains(choices, key, &ChecklistBox::Item::key))
                choices.append({key, SectionForm::tr("Own field: %1").arg(own.label.simplified())});
        }
    }
    return choices;
}

} // namespace

SectionForm::SectionForm(OpenProfile &open, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::SectionForm>())
    , m_open(open)
{
    m_ui->setupUi(this);
    applyLook(this);
    m_ui->column->addWidget(makeGroupHeading(tr("Which entries it includes"), this));
    m_ui->column->addWidget(new RuleForm(open, this));
    m_ui->intro->checkSpelling(open.spelling());
    m_layout = new LayoutSettings(open, m_ui->form, m_ui->order);
    alignFormLabels(this);
    setFocusProxy(m_ui->title);
    m_ui->intro->describe(tr("Introduction"), tr("Printed under the heading"));

    connectEditors();
    connect(&m_open, &OpenProfile::changed, this, &SectionForm::refresh);
    connect(&m_open, &OpenProfile::placeChanged, this, &SectionForm::refresh);
    refresh();
}

SectionForm::~SectionForm() = default;

void SectionForm::connectEditors()
{
    const auto set = [this]<class T>(const QString &stepName, T Section::*member, const T &value) {
        changeSection(m_open, m_open.place().section, stepName,
                      [&](Section &section) { section.*member = value; });
    };
    connect(m_ui->title, &QLineEdit::textEdited, this,
            [this](const QString &title) { renameSection(m_open, m_open.place().section, title); });
    connect(m_ui->intro, &FieldEditor::edited, this, [this, set](const Value &value) {
        m_shownIntro = value;
        set(tr("Edit Introduction"), &Section::intro, std::get<LongText>(value));
    });
    connect(m_ui->order, &QComboBox::activated, this, [this](int index) {
        changeSection(m_open, m_open.place().section, tr("Change Order"), [&](Section &section) {
            if (section.order != Section::Order(index))
                section.arranged.clear();
            section.order = Section::Order(index);
        });
    });
    connect(m_ui->resetOrder, &QAbstractButton::clicked, this,
            [set] { set(tr("Change Order"), &Section::arranged, QList<EntryId>()); });
    connect(m_ui->grouping, &QComboBox::activated, this, [set](int index) {
        set(tr("Change Grouping"), &Section::grouping, Section::Grouping(index));
    });
    connect(m_ui->numbering, &QComboBox::activated, this, [set](int index) {
        set(tr("Change Numbers"), &Section::numbering, Section::Numbering(index));
    });
    connect(m_ui->numberPrefix, &QLineEdit::textEdited, this, [set](const QString &text) {
        set(tr("Edit Number Prefix"), &Section::numberPrefix, text);
    });
    connect(m_ui->emptyText, &QLineEdit::textEdited, this, [set](const QString &text) {
        set(tr("Edit Text When Empty"), &Section::emptyText, text);
    });
    connect(m_ui->pageBreak, &QAbstractButton::clicked, this,
            [set](bool breaks) { set(tr("Change Page Break"), &Section::pageBreak, breaks); });
    connect(m_ui->showCounts, &QAbstractButton::clicked, this,
            [set](bool shows) { set(tr("Show Counts"), &Section::showCounts, shows); });
    connect(m_ui->showTotals, &QAbstractButton::clicked, this,
            [set](bool shows) { set(tr("Show Totals"), &Section::showTotals, shows); });
    connect(m_ui->mergeRepeats, &QAbstractButton::clicked, this,
            [set](bool merges) { set(tr("Merge Repeats"), &Section::mergeRepeats, merges); });
    connect(m_ui->hiddenFields, &ChecklistBox::edited, this, [set](const QStringList &keys) {
        set(tr("Leave Out Fields"), &Section::hiddenFields, keys);
    });
}

void SectionForm::refresh()
{
    const FilledSection *filled = findSection(m_open.sections(), m_open.place().section);
    if (!filled || m_open.place().view != Place::View::SectionSettings)
        return;
    const Section &section = filled->section;
    showText(m_ui->title, section.title);
    m_ui->title->setPlaceholderText(titleOf(section, Vocabulary(m_open.variant().language)));
    if (m_shownIntro != Value(section.intro)) {
        m_shownIntro = section.intro;
        m_ui->intro->setValue(m_shownIntro);
    }
    m_ui->order->setCurrentIndex(int(section.order));
    m_ui->resetOrder->setVisible(!section.arranged.isEmpty());
    m_ui->grouping->setCurrentIndex(int(section.grouping));
    m_ui->numbering->setCurrentIndex(int(section.numbering));
    m_ui->numberPrefix->setEnabled(section.numbering != Section::Numbering::None);
    showText(m_ui->numberPrefix, section.numberPrefix);
    m_layout->showSection(*filled);
    showText(m_ui->emptyText, section.emptyText);
    m_ui->pageBreak->setChecked(section.pageBreak);
    m_ui->showCounts->setChecked(section.showCounts);
    m_ui->showTotals->setChecked(section.showTotals);
    m_ui->mergeRepeats->setChecked(section.mergeRepeats);
    m_ui->hiddenFields->setChoices(hideableFields(*filled), section.hiddenFields);

    const QStringList &kinds = section.rule.kinds;
    const auto isRecurringKind = [&](const Kind &kind) {
        return kind.is(Kind::Recurring) && kinds.contains(kind.key);
    };
    m_ui->form->setRowVisible(m_ui->showCounts, kinds.contains(publicationKind().key));
    m_ui->form->setRowVisible(m_ui->showTotals, kinds.contains(kindOf(KindId::Grant).key));
    m_ui->form->setRowVisible(m_ui->mergeRepeats,
                              std::ranges::any_of(entryKinds(), isRecurringKind));
    m_ui->form->setRowVisible(m_ui->hiddenFields, m_ui->hiddenFields->count() > 0);
}

} // namespace cursus
