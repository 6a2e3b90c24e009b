#include "gui/editor/entry_form.h"

#include "editing/completions.h"
#include "editing/edit_privacy.h"
#include "editing/entry_edits.h"
#include "editing/field_groups.h"
#include "editing/field_hints.h"
#include "editing/window_language.h"
#include "gui/fields/field_editor.h"
#include "gui/fields/field_label.h"
#include "gui/shell/discard.h"
#include "gui/shell/look.h"
#include "gui/variants/translation_bar.h"
#include "gui/variants/translation_box.h"

#include <QApplication>
#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

namespace cursus {

EntryForm::EntryForm(OpenProfile &open, QWidget *parent)
    : QWidget(parent)
    , m_open(open)
    , m_more(new QToolButton(this))
    , m_translating(new TranslationBar(open, this))
    , m_kept(makeNote(this))
{
    m_more->setObjectName("moreFields");
    m_more->setCheckable(true);
    m_more->setAutoRaise(true);
    m_more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_kept->setWordWrap(true);
    m_kept->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 12, 12, 12);
    auto *switches = new QHBoxLayout;
    switches->addWidget(m_more);
    switches->addStretch();
    switches->addWidget(m_translating);
    layout->addLayout(switches);
    layout->addWidget(m_kept);

    connect(m_more, &QAbstractButton::toggled, this, [this] {
        for (Row &row : m_rows)
            row.isRevealed = false;
        refresh();
    });
    connect(m_translating, &TranslationBar::languageChosen, this, &EntryForm::refresh);
    connect(&m_open, &OpenProfile::changed, this, &EntryForm::refresh);
    connect(&m_open, &OpenProfile::placeChanged, this, &EntryForm::showPlace);
    refresh();
}

void EntryForm::omitField(const QString &key)
{
    m_omitted = key;
    refresh();
}

void EntryForm::build(const Kind &kind)
{
    setFocusProxy(nullptr);
    if (m_fields)
        discard(m_fields);
    m_kind = &kind;
    m_rows.clear();
    m_headings.clear();
    m_fields = new QWidget(this);
    m_form = new QFormLayout(m_fields);
    m_form->setContentsMargins({});
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->setVerticalSpacing(6);
    // The usual fields come first, so that "More" does not change the way through them.
    for (const FieldGroup &group : fieldGroupsOf(kind)) {
        if (!group.heading.isEmpty()) {
            m_headings.append(makeGroupHeading(group.heading, m_fields));
            m_form->addRow(m_headings.last());
        }
        for (const Field *field : group.fields)
            addRow(*field);
    }
    static_cast<QVBoxLayout *>(layout())->insertWidget(0, m_fields);
    // First among the children, and so in the tab order.
    m_fields->lower();
    m_fields->show();
    setFocusProxy(m_rows.first().editor);
}

void EntryForm::addRow(const Field &field)
{
    FieldContext context{
        .completions = [this, &field] { return completionsFor(m_open.profile(), field, m_entry); },
        .owner = [this] { return OwnerNames(*m_open.profile().person); },
        .assetNamed = [this](const QString &name) { return m_open.profile().assets.value(name); },
        .setPicture =
            [this, &field](const std::optional<Asset> &picture) {
                setPicture(m_open, m_entry, field.key, picture);
            },
        .isOfPerson = m_kind == &personKind(),
        .spelling = &m_open.spelling(),
    };
    if (field.key == key::text)
        context.home = [this] { return homeOfNewText(m_open, *m_open.profile().entry(m_entry)); };
    auto *cell = new QWidget(m_fields);
    FieldEditor *editor = makeFieldEditor(field, context, cell);
    QLabel *hint = makeNote(cell);
    hint->setObjectName(field.key + "Hint");
    auto *stack = new QVBoxLayout(cell);
    stack->setContentsMargins({});
    stack->setSpacing(2);
    stack->addWidget(editor);
    stack->addWidget(hint);
    auto *translation = new TranslationBox(m_open, field, context, cell);
    stack->addWidget(translation);

    m_form->addRow(makeLabelFor(field, editor, m_fields), cell);

    connect(editor, &FieldEditor::edited, this,
            [this, &field, editor, index = m_rows.size()](const Value &value) {
                // A discarded editor lives on until the event loop deletes it.
                if (m_rows.value(index).editor != editor)
                    return;
                m_rows[index].shown = isEmpty(value) ? Value() : value;
                setField(m_open, m_entry, field.key, value);
            });
    m_rows.append({&field, editor, hint, translation});
}

void EntryForm::refresh()
{
    const EntryPtr entry = m_open.profile().entry(m_open.place().entry);
    if (!entry) {
        m_entry = {};
        return;
    }
    const bool isOtherEntry = entry->id != m_entry || entry->kind != m_kind;
    m_entry = entry->id;
    if (entry->kind != m_kind)
        build(*entry->kind);
    for (qsizetype i = 0; i < m_rows.size(); ++i)
        refreshRow(i, *entry, isOtherEntry);
    for (QLabel *heading : std::as_const(m_headings)) {
        if (m_form->isRowVisible(heading) != m_more->isChecked())
            m_form->setRowVisible(heading, m_more->isChecked());
    }

    m_more->setText(m_more->isChecked() ? tr("Fewer fields") : tr("More fields"));
    m_more->setIcon(icon(m_more->isChecked() ? QString("expanded") : QString("collapsed")));
    m_kept->setText(m_more->isChecked() ? keptTextOf(*entry) : QString());
    m_kept->setVisible(!m_kept->text().isEmpty());
}

void EntryForm::refreshRow(qsizetype index, const Entry &entry, bool isOtherEntry)
{
    Row &row = m_rows[index];
    const Value &value = entry.fields.value(row.field->key);
    if (isOtherEntry || value != row.shown) {
        row.shown = value;
        row.editor->setValue(value);
    }
    row.translation->showFor(entry, m_translating->language(), m_more->isChecked());

    const bool isShownElsewhere =
        row.field->key == key::starred || row.field->key == key::knownWords;
    // A field that the user empties does not vanish under their hands.
    row.isRevealed = (row.isRevealed && !isOtherEntry) || (!isEmpty(value) && !isShownElsewhere);
    const bool isVisible =
        row.field->key != m_omitted
        && (row.field->group == Field::Group::Usual || row.isRevealed || m_more->isChecked());
    if (QWidget *cell = row.editor->parentWidget(); m_form->isRowVisible(cell) != isVisible)
        m_form->setRowVisible(cell, isVisible);

    const Hint hint = hintFor(entry, *row.field);
    row.hint->setText(hint.text);
    row.hint->setToolTip(literalToolTip(hint.text));
    row.hint->setVisible(!hint.text.isEmpty());
    row.editor->setAccessibleDescription(hint.text);
    if (hint.isDoubt)
        makeAlert(row.hint);
    else
        makeMuted(row.hint);
}

void EntryForm::showPlace()
{
    const Place &place = m_open.place();
    const bool isOtherEntry = place.entry != m_announced;
    m_announced = place.entry;
    refresh();
    if (m_entry.isNull() || place.view != Place::View::Entries)
        return;
    const auto named =
        std::ranges::find(m_rows, place.field, [](const Row &row) { return row.field->key; });
    if (named != m_rows.end()) {
        named->isRevealed = true;
        refresh();
        emit revealRequested(named->editor);
    } else if (isOtherEntry) {
        emit revealRequested(m_rows.first().editor);
    }
    if (place.startsTyping) {
        show();
        if (named == m_rows.end())
            setFocus(Qt::TabFocusReason);
        else
            named->editor->setFocus(Qt::TabFocusReason);
    }
}

} // namespace cursus
