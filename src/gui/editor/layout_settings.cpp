#include "gui/editor/layout_settings.h"

#include "compose/arrangement.h"
#include "compose/entry_layouts.h"
#include "editing/section_edits.h"
#include "gui/editor/layout_box.h"
#include "gui/editor/placed_fields_editor.h"
#include "select/redaction.h"
#include "workflows/layout_samples.h"

#include <QFormLayout>
#include <QStandardItemModel>

namespace cursus {
namespace {

PlacedFieldsEditor::Choices placeableFields(const FilledSection &filled)
{
    const QHash<QString, QString> computedLabels{
        {computed::year, LayoutSettings::tr("Year")},
        {computed::course, LayoutSettings::tr("Code and title")},
        {computed::reference, LayoutSettings::tr("Whole reference")},
        {computed::citation, LayoutSettings::tr("Reference without title")}};
    PlacedFieldsEditor::Choices choices;
    const auto offer = [&](const QString &field, const QString &label) {
        if (!field.isEmpty() && !std::ranges::contains(choices, field, &ChecklistBox::Item::key))
            choices.append({field, label});
    };
    for (const Kind &kind : entryKinds()) {
        if (!filled.section.rule.kinds.contains(kind.key)
            && !std::ranges::contains(filled.entries, &kind, &Entry::kind))
            continue;
        for (const Field &field : kind.fields) {
            if (field.group != Field::Group::Private && field.type != ValueType::Flag
                && field.type != ValueType::Picture && field.key != key::altText
                && field.key != key::variables)
                offer(field.key, field.label.translated());
        }
        for (const QString &field : computedFieldsOf(kind))
            offer(field, computedLabels.value(field));
    }
    for (const EntryPtr &entry : filled.entries) {
        for (const Detail &own : entry->fields[key::ownFields])
            offer(hidingKeyOf(own),
                  LayoutSettings::tr("Own field: %1").arg(own.label.simplified()));
    }
    return choices;
}

/// Replaces all but the box's first `kept` items, which stand for no field.
void listFields(QComboBox *box, int kept, const Kind &kind, const QStringList &fields,
                const QString &current)
{
    while (box->count() > kept)
        box->removeItem(kept);
    for (const QString &field : fields)
        box->addItem(kind.field(field)->label.translated(), field);
    box->setCurrentIndex(std::max(box->findData(current), 0));
}

/// For a box whose first item leaves the choice open.
template <class Choice>
std::optional<Choice> choiceAt(int index)
{
    return index > 0 ? std::optional(Choice(index - 1)) : std::nullopt;
}

} // namespace

LayoutSettings::LayoutSettings(OpenProfile &open, QFormLayout *form, QWidget *below)
    : QObject(form->parentWidget())
    , m_open(open)
    , m_form(form)
    , m_layout(new LayoutBox(open, form->parentWidget()))
    , m_fields(new PlacedFieldsEditor(form->parentWidget()))
    , m_lead(new QComboBox(form->parentWidget()))
    , m_bold(new QComboBox(form->parentWidget()))
    , m_nesting(new QComboBox(form->parentWidget()))
    , m_doi(new QComboBox(form->parentWidget()))
{
    const QString usual = tr("As in the theme");
    m_lead->addItem(usual);
    m_bold->addItem(usual);
    m_bold->addItem(tr("Nothing"), QString(Section::nothingBold));
    m_nesting->addItems({usual, tr("Nothing"), tr("The institution"), tr("The title")});
    m_doi->addItems({usual, tr("In full"), tr("As an icon"), tr("As the title’s link")});

    int row = 0;
    form->getWidgetPosition(below, &row, nullptr);
    const std::tuple<QString, QString, QWidget *> rows[] = {
        {"layoutChoice", tr("Layout"), m_layout},   {"placedFields", tr("Fields"), m_fields},
        {"lead", tr("Begin with"), m_lead},         {"bold", tr("In bold"), m_bold},
        {"nesting", tr("Gather under"), m_nesting}, {"doi", QString("DOI"), m_doi}};
    for (const auto &[name, label, widget] : rows) {
        widget->setObjectName(name);
        form->insertRow(row++, label, widget);
        // The tab order follows the order of the children.
        widget->stackUnder(below);
    }
    connectEditors();
}

void LayoutSettings::connectEditors()
{
    const auto set = [this]<class T>(T Section::*member, const T &value) {
        changeSection(m_open, m_open.place().section, tr("Change Layout"),
                      [&](Section &section) { section.*member = value; });
    };
    connect(m_layout, &QComboBox::activated, this, [this](int index) {
        changeSection(m_open, m_open.place().section, tr("Change Layout"), [&](Section &section) {
            section = withLayout(section, m_layout->layoutAt(index));
        });
    });
    connect(m_fields, &PlacedFieldsEditor::columnsEdited, this,
            [set](const QList<PlacedField> &columns) { set(&Section::columns, columns); });
    connect(m_fields, &PlacedFieldsEditor::rowsEdited, this,
            [set](const QList<ArrangedRow> &rows) { set(&Section::rows, rows); });
    connect(m_lead, &QComboBox::activated, this,
            [this, set] { set(&Section::lead, m_lead->currentData().toString()); });
    connect(m_bold, &QComboBox::activated, this,
            [this, set] { set(&Section::bold, m_bold->currentData().toString()); });
    connect(m_nesting, &QComboBox::activated, this,
            [set](int index) { set(&Section::nesting, choiceAt<Section::Nesting>(index)); });
    connect(m_doi, &QComboBox::activated, this,
            [set](int index) { set(&Section::doi, choiceAt<Section::DoiForm>(index)); });
}

void LayoutSettings::showSection(const FilledSection &filled)
{
    const Section &section = filled.section;
    const Kind &kind = mainKindOf(section);
    const KindLayouts &layouts = layoutsOf(kind);
    const bool isTable = section.layout == Section::Layout::Table;
    const bool isArranged = isTable || section.layout == Section::Layout::Rows;
    const bool isPublication = kind.id == KindId::Publication;
    m_layout->showSection(section);
    if (isTable)
        m_fields->showColumns(section.columns.isEmpty() ? layouts.columns : section.columns,
                              placeableFields(filled));
    else if (isArranged)
        m_fields->showRows(section.rows, placeableFields(filled));
    listFields(m_lead, 1, kind, layouts.leads(), section.lead);
    listFields(m_bold, 2, kind,
               isPublication ? QStringList{key::title, key::venue} : layouts.leads(), section.bold);
    m_nesting->setCurrentIndex(section.nesting ? int(*section.nesting) + 1 : 0);
    m_doi->setCurrentIndex(section.doi ? int(*section.doi) + 1 : 0);

    m_form->setRowVisible(m_fields, isArranged);
    m_form->setRowVisible(m_lead, !isArranged && layouts.leads().size() > 1);
    m_form->setRowVisible(m_bold, !isArranged);
    m_form->setRowVisible(m_nesting, layouts.leads().size() > 1 && canNest(kind, section));
    const auto *nestings = qobject_cast<QStandardItemModel *>(m_nesting->model());
    nestings->item(int(Section::Nesting::Institution) + 1)
        ->setEnabled(!layouts.institution.by.isEmpty());
    m_form->setRowVisible(m_doi, isPublication);
}

} // namespace cursus
