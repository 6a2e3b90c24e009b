#include "gui/editor/selection_form.h"

#include "editing/bulk_edits.h"
#include "editing/completions.h"
#include "editing/field_groups.h"
#include "editing/window_language.h"
#include "gui/fields/field_label.h"
#include "gui/fields/line_editors.h"
#include "gui/fields/tool_button.h"
#include "gui/shell/discard.h"
#include "gui/shell/look.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTextEdit>

namespace cursus {
namespace {

QStringList wordsOfValue(const Value &value)
{
    return isEmpty(value) ? QStringList() : std::get<QStringList>(value);
}

using ValuesInUse = QList<const Value *>;

/// By field, in one pass. Where some entries lack the field, one empty value stands for them all.
QHash<QString, ValuesInUse> valuesByField(const QList<EntryPtr> &entries)
{
    static const Value none;
    QHash<QString, ValuesInUse> byField;
    for (const EntryPtr &entry : entries) {
        for (const auto &[key, value] : entry->fields.items())
            byField[key].append(&value);
    }
    for (const Field &field : entries.first()->kind->fields) {
        ValuesInUse &values = byField[field.key];
        if (values.size() == entries.size())
            continue;
        // The first entry's value stays the first.
        const qsizetype place = entries.first()->fields.contains(field.key) ? 1 : 0;
        values.insert(place, &none);
    }
    return byField;
}

QStringList wordsInAll(const ValuesInUse &values)
{
    QStringList common = wordsOfValue(*values.first());
    for (const Value *value : values)
        common.removeIf([&](const QString &word) { return !wordsOfValue(*value).contains(word); });
    return common;
}

/// The first few values, each once.
QString describeDifferences(const Field &field, const ValuesInUse &values)
{
    constexpr qsizetype mostNamed = 4;
    constexpr qsizetype longest = 28;
    QList<Value> distinct;
    QStringList texts;
    for (const Value *each : values) {
        const Value &value = *each;
        if (distinct.contains(value))
            continue;
        if (distinct.size() == mostNamed) {
            texts.append("…");
            break;
        }
        distinct.append(value);
        const QString text =
            isEmpty(value) ? SelectionForm::tr("(empty)") : shownText(field, value);
        texts.append(shortenedTo(text, longest));
    }
    return texts.join(" · ");
}

/// The fields of one line that all the kinds have. The flags are a first group of their own,
/// because they are what is most often set for many entries at once.
QList<FieldGroup> sharedGroupsOf(const QList<const Kind *> &kinds)
{
    const auto isShared = [&](const Field &field) {
        return std::ranges::all_of(kinds, [&](const Kind *kind) {
            const Field *own = kind->field(field.key);
            return own && own->type == field.type;
        });
    };
    FieldGroup flags;
    QList<FieldGroup> groups;
    for (const FieldGroup &group : fieldGroupsOf(*kinds.first())) {
        FieldGroup rest{group.heading, {}};
        for (const Field *field : group.fields) {
            if (!isOneLine(*field) || !isShared(*field))
                continue;
            if (field->type == ValueType::Flag)
                flags.fields.append(field);
            else
                rest.fields.append(field);
        }
        groups.append(rest);
    }
    groups.prepend(flags);
    return groups;
}

void setPlaceholder(FieldEditor *editor, const QString &text)
{
    if (auto *box = editor->findChild<QTextEdit *>())
        box->setPlaceholderText(text);
    else
        editor->findChild<QLineEdit *>()->setPlaceholderText(text);
}

} // namespace

SelectionForm::SelectionForm(OpenProfile &open, QWidget *parent)
    : QWidget(parent)
    , m_open(open)
    , m_heading(new QLabel(this))
    , m_merge(new QPushButton(icon("merge"), tr("Merge…"), this))
{
    m_heading->setObjectName("selectionHeading");
    m_heading->setProperty("look", "heading");
    applyLook(this);
    auto *top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(m_merge);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 12, 12, 12);
    layout->addLayout(top);
    connect(m_merge, &QAbstractButton::clicked, this, &SelectionForm::mergeWanted);
    connect(&m_open, &OpenProfile::changed, this, &SelectionForm::refresh);
}

void SelectionForm::setEntries(const QList<EntryId> &ids)
{
    // An edit may sort the same entries anew.
    const auto setOf = [](const QList<EntryId> &list) {
        return QSet<EntryId>(list.begin(), list.end());
    };
    if (m_isEditing || ids == m_ids || (ids.size() == m_ids.size() && setOf(ids) == setOf(m_ids)))
        return;
    m_ids = ids;
    refresh();
}

void SelectionForm::build(const QList<EntryPtr> &entries)
{
    QList<const Kind *> kinds;
    for (const EntryPtr &entry : entries) {
        if (!kinds.contains(entry->kind))
            kinds.append(entry->kind);
    }
    if (kinds == m_kinds)
        return;
    m_kinds = kinds;
    setFocusProxy(nullptr);
    if (m_fields)
        discard(m_fields);
    m_rows.clear();
    m_fields = new QWidget(this);
    auto *form = new QFormLayout(m_fields);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setVerticalSpacing(6);

    for (const FieldGroup &group : sharedGroupsOf(kinds)) {
        if (!group.heading.isEmpty() && !group.fields.isEmpty())
            form->addRow(makeGroupHeading(group.heading, m_fields));
        for (const Field *field : group.fields)
            addRow(*field, form);
    }
    layout()->addWidget(m_fields);
    m_fields->show();
    setFocusProxy(m_rows.first().editor);
}

void SelectionForm::addRow(const Field &field, QFormLayout *form)
{
    auto *cell = new QWidget(m_fields);
    FieldEditor *editor = makeFieldEditor(
        field,
        {.completions = [this, &field] { return completionsFor(m_open.profile(), field, {}); }},
        cell);
    editor->setObjectName(field.key + "OfAll");
    QLabel *hint = makeNote(cell);
    hint->setObjectName(field.key + "Differences");
    auto *grid = new QGridLayout(cell);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->addWidget(editor, 0, 0);
    grid->addWidget(hint, 1, 0);
    const qsizetype index = m_rows.size();
    connect(editor, &FieldEditor::edited, this, [this, index, editor](const Value &value) {
        if (m_rows.value(index).editor == editor)
            edit(m_rows[index], value, false);
    });
    if (field.type != ValueType::Flag) {
        QToolButton *clear = makeToolButton("remove", tr("Empty this field in all of them"), cell);
        grid->addWidget(clear, 0, 1, Qt::AlignTop);
        connect(clear, &QAbstractButton::clicked, this, [this, index] {
            edit(m_rows[index], {}, true);
            refresh();
        });
    }
    form->addRow(makeLabelFor(field, editor, m_fields), cell);
    m_rows.append({&field, editor, hint});
}

void SelectionForm::refresh()
{
    if (!isInUse() || m_isEditing)
        return;
    const QList<EntryPtr> entries = entriesWithIds(m_open.profile().entries, m_ids);
    m_ids = idsOf(entries);
    if (entries.isEmpty())
        return;
    build(entries);
    m_heading->setText(tr("Editing %n entries", nullptr, int(entries.size())));
    m_merge->setVisible(entries.size() == 2);
    m_before = entries;
    const QHash<QString, ValuesInUse> byField = valuesByField(entries);
    for (Row &row : m_rows) {
        const Field &field = *row.field;
        const ValuesInUse values = byField.value(field.key);
        row.differs = std::ranges::any_of(
            values, [&](const Value *value) { return *value != *values.first(); });
        row.common = row.differs ? Value() : *values.first();
        if (field.type == ValueType::Words)
            row.common = wordsInAll(values);
        row.editor->setValue(row.common);

        const bool isFlag = field.type == ValueType::Flag;
        if (isFlag && row.differs)
            static_cast<FlagEditor *>(row.editor)->showAsMixed();
        else if (!isFlag)
            setPlaceholder(row.editor, row.differs ? tr("Different values") : QString());
        row.hint->setText(row.differs && !isFlag ? describeDifferences(field, values) : QString());
        row.hint->setVisible(!row.hint->text().isEmpty());
        row.editor->setAccessibleDescription(row.hint->text());
    }
}

/// Where the entries differ, a text that is typed and deleted again leaves them as they were.
void SelectionForm::edit(Row &row, const Value &value, bool clears)
{
    const Field &field = *row.field;
    QList<SiteValue> values;
    values.reserve(m_ids.size());
    for (qsizetype i = 0; i < m_ids.size(); ++i) {
        Value own = value;
        if (field.type == ValueType::Words && !clears) {
            QStringList words = wordsOfValue(m_before[i]->fields.value(field.key));
            words.removeIf(
                [&](const QString &word) { return wordsOfValue(row.common).contains(word); });
            words = wordsOfValue(value) + words;
            words.removeDuplicates();
            own = words;
        } else if (row.differs && isEmpty(value) && !clears && field.type != ValueType::Flag) {
            own = m_before[i]->fields.value(field.key);
        }
        values.append({{m_ids[i], field.key}, own});
    }
    const QScopedValueRollback editing(m_isEditing, true);
    // Keystrokes in one field of one selection merge into one undo step.
    QString mergeKey;
    if (!clears && field.type != ValueType::Flag)
        mergeKey = m_ids.first().toString() + QString::number(m_ids.size()) + field.key;
    setValues(m_open, values,
              tr("Edit %1 of %n Entries", nullptr, int(m_ids.size())).arg(field.label.translated()),
              mergeKey);
    row.hint->setVisible(isEmpty(value) && !row.hint->text().isEmpty());
}

} // namespace cursus
