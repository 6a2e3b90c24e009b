#include "gui/reports/support_form.h"

#include "editing/completions.h"
#include "editing/entry_edits.h"
#include "gui/fields/field_editor.h"
#include "gui/fields/field_label.h"

#include <QFormLayout>
#include <QLabel>

namespace cursus {

SupportForm::SupportForm(OpenProfile &open, QWidget *parent)
    : QWidget(parent)
    , m_open(open)
{
    auto *form = new QFormLayout(this);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const QString &key :
         QStringList{key::title, key::status, key::number, key::funder, key::dates, key::amount,
                     key::personMonths, key::objectives, key::overlap}) {
        const Field *field = kindOf(KindId::Grant).field(key);
        const FieldContext context{
            .completions = [this,
                            field] { return completionsFor(m_open.profile(), *field, m_grant); },
            .spelling = &m_open.spelling()};
        FieldEditor *editor = makeFieldEditor(*field, context, this);
        form->addRow(makeLabelFor(*field, editor, this), editor);
        connect(editor, &FieldEditor::edited, this,
                [this, key, index = m_rows.size()](const Value &value) {
                    m_rows[index].shown = isEmpty(value) ? Value() : value;
                    setField(m_open, m_grant, key, value);
                });
        m_rows.append({key, editor});
    }
    connect(&m_open, &OpenProfile::changed, this, [this] { refresh(false); });
    refresh(true);
}

void SupportForm::showGrant(const EntryId &grant)
{
    m_grant = grant;
    refresh(true);
}

void SupportForm::refresh(bool isOtherGrant)
{
    const EntryPtr grant = m_open.profile().entry(m_grant);
    setEnabled(grant != nullptr);
    const Fields fields = grant ? grant->fields : Fields();
    for (Row &row : m_rows) {
        if (isOtherGrant || fields.value(row.key) != row.shown) {
            row.shown = fields.value(row.key);
            row.editor->setValue(row.shown);
        }
    }
}

} // namespace cursus
