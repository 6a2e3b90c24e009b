#include "gui/editor/placed_fields_editor.h"

#include "gui/fields/line_editors.h"
#include "gui/fields/tool_button.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace cursus {
namespace {

/// A field that is not among the choices is offered under its key, so that it is not lost.
void offerFields(QComboBox *box, PlacedFieldsEditor::Choices choices, const QString &current)
{
    if (!current.isEmpty() && !std::ranges::contains(choices, current, &ChecklistBox::Item::key))
        choices.append({current, current});
    box->clear();
    for (const ChecklistBox::Item &choice : std::as_const(choices))
        box->addItem(choice.label, choice.key);
    box->setCurrentIndex(box->findData(current));
}

QComboBox *makeNarrowBox(const QString &name, const QStringList &items, QWidget *parent)
{
    auto *box = new QComboBox(parent);
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(3);
    box->addItems(items);
    return box;
}

} // namespace

PlacedFieldsEditor::PlacedFieldsEditor(QWidget *parent)
    : QWidget(parent)
    , m_list(new QVBoxLayout(this))
    , m_add(makeNarrowBox(tr("Add a field"), {}, this))
{
    m_list->setContentsMargins({});
    m_list->setSpacing(3);
    m_list->addWidget(m_add);
    m_add->setPlaceholderText(tr("Add a field"));
    setFocusProxy(m_add);
    connect(m_add, &QComboBox::activated, this, [this] {
        m_slots.append(Slot{{m_add->currentData().toString()}});
        report();
    });
}

void PlacedFieldsEditor::showColumns(const QList<PlacedField> &columns, const Choices &choices)
{
    m_isTable = true;
    m_choices = choices;
    m_slots.clear();
    for (const PlacedField &column : columns)
        m_slots.append({column});
    refresh();
}

void PlacedFieldsEditor::showRows(const QList<ArrangedRow> &rows, const Choices &choices)
{
    m_choices = choices;
    const bool wasTable = m_isTable;
    m_isTable = false;
    // Several orders of the slots give the same rows, and the user's order must not jump about.
    if (wasTable || rows != arrangedRows()) {
        m_slots.clear();
        for (const ArrangedRow &row : rows) {
            for (const PlacedField &placed : row.margin)
                m_slots.append({placed, Position::Margin});
            Position position = row.margin.isEmpty() ? Position::NewLine : Position::SameLine;
            for (const PlacedField &placed : row.fields) {
                m_slots.append({placed, position});
                position = Position::SameLine;
            }
            for (const PlacedField &placed : row.right)
                m_slots.append({placed, Position::Right});
        }
    }
    refresh();
}

void PlacedFieldsEditor::addLine()
{
    auto *widget = new QWidget(this);
    const Line line{
        widget,
        makeNarrowBox(tr("Field"), {}, widget),
        new QLineEdit(widget),
        makeNarrowBox(tr("Position"),
                      {tr("New line"), tr("Same line"), tr("At the right"), tr("In the margin")},
                      widget),
        makeNarrowBox(tr("Type style"), {tr("Plain"), tr("Bold"), tr("Italic")}, widget),
        makeToolButton("up", tr("Move Up"), widget),
        makeToolButton("remove", tr("Remove"), widget)};
    line.label->setAccessibleName(tr("Label"));
    line.label->setPlaceholderText(tr("Label"));
    auto *layout = new QHBoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(line.field, 5);
    layout->addWidget(line.label, 3);
    layout->addWidget(line.position, 4);
    layout->addWidget(line.style, 2);
    layout->addWidget(line.up);
    layout->addWidget(line.remove);

    const qsizetype index = m_lines.size();
    const auto read = [this, line, index] {
        m_slots[index] = {{line.field->currentData().toString(), line.label->text(),
                           PlacedField::Style(line.style->currentIndex())},
                          Position(line.position->currentIndex())};
        report();
    };
    for (QComboBox *box : {line.field, line.position, line.style})
        connect(box, &QComboBox::activated, this, read);
    connect(line.label, &QLineEdit::textEdited, this, read);
    connect(line.up, &QAbstractButton::clicked, this, [this, index] {
        m_slots.swapItemsAt(index, index - 1);
        m_lines.at(index - 1).up->setFocus();
        report();
    });
    connect(line.remove, &QAbstractButton::clicked, this, [this, index] {
        m_slots.remove(index);
        report();
    });
    // The line comes before the box that adds one, for the Tab key too.
    QWidget *before = m_add->previousInFocusChain();
    for (QWidget *next : QList<QWidget *>{line.field, line.label, line.position, line.style,
                                          line.up, line.remove, m_add}) {
        setTabOrder(before, next);
        before = next;
    }
    m_list->insertWidget(int(index), widget);
    m_lines.append(line);
}

void PlacedFieldsEditor::refresh()
{
    while (m_lines.size() < m_slots.size())
        addLine();
    Choices unused = m_choices;
    for (qsizetype i = 0; i < m_lines.size(); ++i) {
        const Line &line = m_lines.at(i);
        line.widget->setVisible(i < m_slots.size());
        if (i >= m_slots.size())
            continue;
        const Slot &slot = m_slots.at(i);
        unused.removeIf(
            [&](const ChecklistBox::Item &choice) { return choice.key == slot.placed.field; });
        offerFields(line.field, m_choices, slot.placed.field);
        showText(line.label, slot.placed.label);
        line.position->setVisible(!m_isTable);
        line.position->setCurrentIndex(int(slot.position));
        line.style->setCurrentIndex(int(slot.placed.style));
        line.up->setEnabled(i > 0);
        line.remove->setEnabled(m_slots.size() > 1);
    }
    offerFields(m_add, unused, {});
}

QList<ArrangedRow> PlacedFieldsEditor::arrangedRows() const
{
    QList<ArrangedRow> rows;
    for (const auto &[placed, position] : m_slots) {
        const bool mayBegin = position == Position::NewLine || position == Position::Margin;
        if (rows.isEmpty()
            || (mayBegin && !(rows.last().fields.isEmpty() && rows.last().right.isEmpty())))
            rows.emplace_back();
        ArrangedRow &row = rows.last();
        if (position == Position::Margin)
            row.margin.append(placed);
        else if (position == Position::Right)
            row.right.append(placed);
        else
            row.fields.append(placed);
    }
    return rows;
}

void PlacedFieldsEditor::report()
{
    QList<PlacedField> columns;
    for (const Slot &slot : std::as_const(m_slots))
        columns.append(slot.placed);
    if (m_isTable)
        emit columnsEdited(columns);
    else
        emit rowsEdited(arrangedRows());
    refresh();
}

} // namespace cursus
