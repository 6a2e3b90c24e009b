#include "gui/fields/line_editors.h"

#include "base/tr.h"
#include "editing/window_language.h"
#include "gui/fields/completing_line_edit.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>

namespace cursus {
namespace {

QComboBox *makeEditableBox(const QString &accessibleName, QWidget *parent)
{
    auto *box = new QComboBox(parent);
    box->setAccessibleName(accessibleName);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    return box;
}

} // namespace

void showText(QLineEdit *edit, const QString &text)
{
    if (edit->text() == text)
        return;
    edit->setText(text);
    if (!edit->hasFocus())
        edit->setCursorPosition(0);
}

QComboBox *makeChoiceBox(const Field &field, QWidget *parent)
{
    QComboBox *box = makeEditableBox(field.label.translated(), parent);
    box->addItem({});
    for (const Choice &choice : field.choices)
        box->addItem(choice.label.translated());
    return box;
}

LineEditor::LineEditor(const Field &field, const Completions &completions, QWidget *parent)
    : FieldEditor(parent)
    , m_field(field)
    , m_edit(new CompletingLineEdit(field.type == ValueType::Dates ? Completions() : completions,
                                    field.type == ValueType::Words, this))
{
    m_edit->setAccessibleName(field.label.translated());
    m_edit->setPlaceholderText(placeholderOf(field));
    (new QHBoxLayout(this))->addWidget(m_edit);
    setFocusProxy(m_edit);
    connect(m_edit, &QLineEdit::textEdited, this,
            [this](const QString &text) { emit edited(fromShownText(m_field, text)); });
}

void LineEditor::setValue(const Value &value)
{
    showText(m_edit, shownText(m_field, value));
}

ChoiceEditor::ChoiceEditor(const Field &field, QWidget *parent)
    : FieldEditor(parent)
    , m_field(field)
    , m_box(makeChoiceBox(field, this))
{
    (new QHBoxLayout(this))->addWidget(m_box);
    setFocusProxy(m_box);
    connect(m_box, &QComboBox::currentTextChanged, this,
            [this](const QString &text) { emit edited(fromShownText(m_field, text)); });
}

void ChoiceEditor::setValue(const Value &value)
{
    const QSignalBlocker quiet(m_box);
    const QString text = shownText(m_field, value);
    m_box->setCurrentIndex(std::max(0, m_box->findText(text)));
    m_box->setEditText(text);
}

FlagEditor::FlagEditor(const Field &field, QWidget *parent)
    : FieldEditor(parent)
    , m_box(new QCheckBox(field.label.translated(), this))
{
    (new QHBoxLayout(this))->addWidget(m_box);
    setFocusProxy(m_box);
    connect(m_box, &QAbstractButton::clicked, this, [this](bool isOn) {
        m_box->setTristate(false);
        emit edited(isOn);
    });
}

void FlagEditor::setValue(const Value &value)
{
    m_box->setCheckState(held<bool>(value) ? Qt::Checked : Qt::Unchecked);
    m_box->setTristate(false);
}

void FlagEditor::showAsMixed()
{
    m_box->setCheckState(Qt::PartiallyChecked);
}

MoneyEditor::MoneyEditor(const Field &field, QWidget *parent)
    : FieldEditor(parent)
    , m_amount(new QLineEdit(this))
    , m_currency(makeEditableBox(Tr::tr("Currency"), this))
{
    m_amount->setAccessibleName(field.label.translated());
    m_amount->setPlaceholderText(placeholderOf(field));
    m_currency->addItems({{},
                          "USD",
                          "EUR",
                          "GBP",
                          "CHF",
                          "CAD",
                          "AUD",
                          "JPY",
                          "CNY",
                          "INR",
                          "SEK",
                          "NOK",
                          "DKK",
                          "BRL"});
    m_currency->lineEdit()->setPlaceholderText(Tr::tr("Currency"));
    m_currency->setMinimumContentsLength(8);
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(m_amount, 1);
    layout->addWidget(m_currency);
    setFocusProxy(m_amount);

    connect(m_amount, &QLineEdit::textEdited, this, [this](const QString &text) {
        const Money typed = typedMoney(text);
        const QSignalBlocker quiet(m_currency);
        if (!typed.currency.isEmpty())
            m_currency->setEditText(typed.currency);
        emit edited(Money{typed.value, m_currency->currentText().trimmed()});
    });
    connect(m_currency, &QComboBox::currentTextChanged, this, [this](const QString &currency) {
        emit edited(Money{typedMoney(m_amount->text()).value, currency.trimmed()});
    });
}

void MoneyEditor::setValue(const Value &value)
{
    const QSignalBlocker quiet(m_currency);
    showText(m_amount, held<Money>(value).value);
    m_currency->setEditText(held<Money>(value).currency);
}

} // namespace cursus
