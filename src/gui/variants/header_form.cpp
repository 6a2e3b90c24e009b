#include "gui/variants/header_form.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "editing/variant_edits.h"
#include "gui/fields/field_label.h"
#include "gui/shell/look.h"
#include "select/redaction.h"
#include "ui_header_form.h"

namespace cursus {

bool HeaderForm::Part::isShownBy(const Variant &variant) const
{
    if (!contact.isNull())
        return !variant.hiddenContacts.contains(contact);
    return key == key::details ? variant.showDetails : !variant.hiddenFields.contains(key);
}

void HeaderForm::Part::setShown(Variant &variant, bool isShown) const
{
    variant.hiddenContacts.removeAll(contact);
    variant.hiddenFields.removeAll(key);
    if (key == key::details)
        variant.showDetails = isShown;
    else if (!isShown && contact.isNull())
        variant.hiddenFields.append(key);
    else if (!isShown)
        variant.hiddenContacts.append(contact);
}

HeaderForm::HeaderForm(OpenProfile &open, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::HeaderForm>())
    , m_open(open)
{
    static const Field title{"ownTitle",
                             Tr::noop("Title"),
                             ValueType::Text,
                             {},
                             Tr::noop("Above your name, such as Curriculum Vitae")};
    static const Field headline{"ownHeadline",
                                Tr::noop("Headline"),
                                ValueType::Title,
                                {},
                                Tr::noop("In place of the usual headline")};
    static const Field summary{"ownSummary",
                               Tr::noop("Summary"),
                               ValueType::LongText,
                               {},
                               Tr::noop("In place of the usual summary")};
    static const Field contacts{"ownContacts", Tr::noop("Further contacts"), ValueType::Contacts};

    m_ui->setupUi(this);
    applyLook(this);
    makeFieldLabel(m_ui->shownLabel);
    addEditor(title, &Variant::title);
    addEditor(headline, &Variant::headline);
    addEditor(summary, &Variant::summary);
    addEditor(contacts, &Variant::contacts);
    setFocusProxy(findChild<FieldEditor *>(title.key));

    connect(m_ui->shown, &TickList::ticked, this, [this](int row, bool isOn) {
        const Part part = m_parts.value(row);
        changeVariant(
            m_open, tr("Choose What the Header Shows"),
            [&](Variant &variant) { part.setShown(variant, isOn); },
            part.key + part.contact.toString());
    });
    connect(&m_open, &OpenProfile::changed, this, &HeaderForm::refresh);
    refresh();
}

HeaderForm::~HeaderForm() = default;

template <typename T>
void HeaderForm::addEditor(const Field &field, T Variant::*member)
{
    FieldEditor *editor = makeFieldEditor(field, {.spelling = &m_open.spelling()}, this);
    m_ui->form->addRow(makeLabelFor(field, editor, this), editor);

    // What the editor holds, so that the user's own typing is not set again.
    const auto shown = std::make_shared<std::optional<T>>();
    connect(editor, &FieldEditor::edited, this, [this, &field, member, shown](const Value &value) {
        *shown = std::get<T>(value);
        changeVariant(m_open, tr("Edit %1").arg(field.label.translated()),
                      [&](Variant &variant) { variant.*member = std::get<T>(value); });
    });
    m_refreshers.append([this, editor, member, shown] {
        const T &value = m_open.variant().*member;
        if (*shown == value)
            return;
        *shown = value;
        editor->setValue(value);
    });
}

void HeaderForm::refresh()
{
    const Variant &variant = m_open.variant();
    const Fields &person = m_open.profile().person->fields;
    m_ui->heading->setText(tr("The header of “%1”").arg(variant.label()));
    for (const auto &refreshEditor : std::as_const(m_refreshers))
        refreshEditor();

    m_parts.clear();
    QList<TickList::Tick> ticks;
    const auto add = [&](const QString &text, const Part &part, bool isNested = false) {
        m_parts.append(part);
        ticks.append({text, part.isShownBy(variant), isNested});
    };
    for (const Field &field : personKind().fields) {
        if (!person.contains(field.key) || field.is(Field::AlwaysShown)
            || field.group == Field::Group::Private)
            continue;
        for (const Contact &contact : person.get<Contacts>(field.key))
            add(contact.value, {.contact = contact.id});
        for (const Link &link : person.get<Links>(field.key))
            add(joinFilled({link.label, shortUrl(link.url)}, ": "), {.contact = link.id});
        const bool isList = field.type == ValueType::Contacts || field.type == ValueType::Links;
        if (!isList || variant.hiddenFields.contains(field.key))
            add(field.label.translated(), {field.key});
        for (const Detail &detail : person.get<Details>(field.key)) {
            if (Part{field.key}.isShownBy(variant) && !isBlank(detail.label))
                add(detail.label, {hidingKeyOf(detail)}, true);
        }
    }
    m_ui->shown->setTicks(ticks);
    m_ui->form->setRowVisible(m_ui->shown, !ticks.isEmpty());
}

} // namespace cursus
