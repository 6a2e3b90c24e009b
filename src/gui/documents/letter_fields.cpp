#include "gui/documents/letter_fields.h"

#include "base/tr.h"
#include "compose/letter.h"
#include "editing/variant_edits.h"
#include "gui/design/signature_editor.h"
#include "gui/documents/address_box.h"
#include "gui/fields/line_editors.h"
#include "gui/fields/text_editors.h"

#include <QFormLayout>
#include <QLineEdit>

namespace cursus {
namespace {

/// What prints while the field is empty.
QString usualTextOf(QString Letter::*member, const Variant &variant, QDate today)
{
    const Vocabulary words(variant.language);
    if (member == &Letter::date)
        return letterDateOf(today, words);
    if (member == &Letter::salutation)
        return usualSalutationOf(variant.letter, words);
    return member == &Letter::valediction ? words.word("valediction").simplified() : QString();
}

} // namespace

LetterFields::LetterFields(OpenProfile &open, Part part, QWidget *parent)
    : QWidget(parent)
    , m_open(open)
    , m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    if (part == Part::Opening) {
        addLine("recipient", tr("Recipient"), &Letter::recipient);
        addLine("letterInstitution", tr("Institution"), &Letter::institution);
        addAddress();
        addLine("letterDate", tr("Date"), &Letter::date);
        addSubject();
        addLine("salutation", tr("Salutation"), &Letter::salutation);
    } else {
        addLine("valediction", tr("Closing words"), &Letter::valediction);
        m_form->addRow(tr("Signature"), makeSignatureEditor(m_open, this));
        addLine("enclosures", tr("Enclosures"), &Letter::enclosures);
    }
    setFocusProxy(m_form->itemAt(0, QFormLayout::FieldRole)->widget());
}

void LetterFields::refresh()
{
    for (const auto &show : std::as_const(m_rows))
        show(m_open.variant());
}

void LetterFields::addLine(const char *name, const QString &label, QString Letter::*member)
{
    auto *edit = new QLineEdit(this);
    edit->setObjectName(name);
    m_form->addRow(label, edit);
    connect(edit, &QLineEdit::textEdited, this, [this, label, member](const QString &text) {
        changeVariant(
            m_open, tr("Edit Letter"), [&](Variant &variant) { variant.letter.*member = text; },
            label);
    });
    m_rows.append([this, edit, member](const Variant &variant) {
        showText(edit, variant.letter.*member);
        edit->setPlaceholderText(usualTextOf(member, variant, m_open.today()));
    });
}

void LetterFields::addAddress()
{
    QTextEdit *edit = makeAddressBox(this);
    edit->setObjectName("letterAddress");
    edit->setUndoRedoEnabled(false);
    m_form->addRow(tr("Address"), edit);
    connect(edit, &QTextEdit::textChanged, this, [this, edit] {
        changeVariant(
            m_open, tr("Edit Letter"),
            [&](Variant &variant) { variant.letter.address = edit->toPlainText(); }, "address");
    });
    m_rows.append([edit](const Variant &variant) {
        const QSignalBlocker quiet(edit);
        if (edit->toPlainText() != variant.letter.address)
            edit->setPlainText(variant.letter.address);
    });
}

void LetterFields::addSubject()
{
    auto *edit = new TitleEditor({"subject", Tr::noop("Subject line"), ValueType::Title}, this);
    edit->setObjectName("subject");
    edit->checkSpelling(m_open.spelling());
    m_form->addRow(tr("Subject line"), edit);
    connect(edit, &FieldEditor::edited, this, [this](const Value &value) {
        m_shownSubject = std::get<RichText>(value);
        changeVariant(
            m_open, tr("Edit Letter"),
            [this](Variant &variant) { variant.letter.subject = m_shownSubject; }, "subject");
    });
    m_rows.append([this, edit](const Variant &variant) {
        if (m_shownSubject == variant.letter.subject)
            return;
        m_shownSubject = variant.letter.subject;
        edit->setValue(m_shownSubject);
    });
}

} // namespace cursus
