#include "gui/fields/rows_editor.h"

#include "base/limits.h"
#include "gui/fields/line_editors.h"
#include "gui/fields/tool_button.h"
#include "gui/shell/discard.h"
#include "record/contact_ids.h"

#include <QComboBox>
#include <QLineEdit>
#include <QVBoxLayout>

#include <algorithm>

namespace cursus {
namespace {

struct ColumnLook
{
    QString example;
    int stretch = 1;
};

QList<ColumnLook> columnsFor(const Field &field)
{
    if (field.key == key::personMonths)
        return {{RowsEditor::tr("Year"), 1}, {RowsEditor::tr("Months"), 1}};
    if (field.type == ValueType::Links)
        return {{RowsEditor::tr("Web address"), 5},
                {RowsEditor::tr("Label"), 2},
                {RowsEditor::tr("User name"), 2}};
    if (field.type == ValueType::Contacts)
        return {{{}, 3}, {RowsEditor::tr("Label"), 1}};
    return {{RowsEditor::tr("Label"), 1}, {RowsEditor::tr("Value"), 2}};
}

} // namespace

QStringList RowsEditor::Row::texts() const
{
    QStringList all;
    for (const QLineEdit *edit : edits)
        all.append(edit->text());
    return all;
}

bool RowsEditor::Row::isBlank() const
{
    return texts().join(QString()).isEmpty();
}

RowsEditor::RowsEditor(const Field &field, bool givesIds, QWidget *parent)
    : FieldEditor(parent)
    , m_field(field)
    , m_givesIds(givesIds)
{
    (new QVBoxLayout(this))->setSpacing(4);
}

void RowsEditor::setValue(const Value &value)
{
    setFocusProxy(nullptr);
    while (!m_rows.isEmpty())
        removeRow(m_rows.last().widget);
    for (const Link &link : held<Links>(value))
        addRow({link.url, link.label, link.handle}, link.id);
    for (const Contact &contact : held<Contacts>(value))
        addRow({contact.value, contact.label}, contact.id, contact.type);
    for (const Detail &detail : held<Details>(value))
        addRow({detail.label, detail.value});
    keepBlankRow();
}

void RowsEditor::addRow(const QStringList &texts, const ContactId &id, Contact::Type type)
{
    Row row{.widget = new QWidget(this), .id = id};
    auto *cells = new QHBoxLayout(row.widget);
    cells->setContentsMargins({});
    cells->setSpacing(4);
    if (m_field.type == ValueType::Contacts) {
        row.type = new QComboBox(row.widget);
        row.type->setAccessibleName(tr("Type of contact"));
        row.type->addItems({tr("E-mail"), tr("Phone"), tr("Address")});
        row.type->setCurrentIndex(int(type));
        connect(row.type, &QComboBox::activated, this, &RowsEditor::report);
        cells->addWidget(row.type);
    }
    for (const ColumnLook &column : columnsFor(m_field)) {
        auto *edit = new QLineEdit(row.widget);
        edit->setMaxLength(limits::fieldBytes);
        edit->setPlaceholderText(column.example);
        edit->setMinimumWidth(fontMetrics().horizontalAdvance(column.example + "MM"));
        edit->setAccessibleName(
            QString(m_field.label.translated() + u' ' + column.example).trimmed());
        showText(edit, texts.value(row.edits.size()));
        connect(edit, &QLineEdit::textEdited, this, &RowsEditor::report);
        cells->addWidget(edit, column.stretch);
        row.edits.append(edit);
    }
    row.remove = makeToolButton("remove", tr("Remove the row"), row.widget);
    // By keyboard, a row is removed by emptying it.
    row.remove->setFocusPolicy(Qt::NoFocus);
    connect(row.remove, &QAbstractButton::clicked, this, [this, widget = row.widget] {
        removeRow(widget);
        report();
    });
    cells->addWidget(row.remove);
    layout()->addWidget(row.widget);
    row.widget->show();
    m_rows.append(row);
}

void RowsEditor::removeRow(const QWidget *widget)
{
    const Row row = m_rows.takeAt(std::ranges::find(std::as_const(m_rows), widget, &Row::widget)
                                  - m_rows.cbegin());
    setFocusProxy(nullptr);
    discard(row.widget);
}

void RowsEditor::keepBlankRow()
{
    if (std::ranges::none_of(std::as_const(m_rows), &Row::isBlank)) {
        // After an e-mail address comes a phone, and after that an address.
        constexpr int typeCount = int(Contact::Type::Address) + 1;
        const QComboBox *last = m_rows.isEmpty() ? nullptr : m_rows.last().type;
        const int next = last ? (last->currentIndex() + 1) % typeCount : 0;
        addRow({}, {}, Contact::Type(next));
    }
    for (const Row &row : std::as_const(m_rows))
        row.remove->setEnabled(!row.isBlank());
    setFocusProxy(m_rows.first().edits.first());
}

void RowsEditor::report()
{
    keepBlankRow();
    Links links;
    Contacts contacts;
    Details details;
    for (Row &row : m_rows) {
        const QStringList texts = row.texts();
        if (row.isBlank())
            continue;
        if (m_givesIds && row.id.isNull())
            row.id = row.type ? newContactId(Contact::Type(row.type->currentIndex()))
                              : ContactId::random();
        if (m_field.type == ValueType::Links)
            links.append({.label = texts[1], .url = texts[0], .handle = texts[2], .id = row.id});
        else if (m_field.type == ValueType::Contacts)
            contacts.append({Contact::Type(row.type->currentIndex()), texts[0], texts[1], row.id});
        else
            details.append({texts[0], texts[1]});
    }
    if (m_field.type == ValueType::Links)
        emit edited(Value(links));
    else if (m_field.type == ValueType::Contacts)
        emit edited(Value(contacts));
    else
        emit edited(Value(details));
}

} // namespace cursus
