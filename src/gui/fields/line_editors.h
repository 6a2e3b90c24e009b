#pragma once

#include "gui/fields/field_editor.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

// The editors that fit on one line.

namespace cursus {

/// Sets the text unless it is there already, so that the cursor stays while the user types.
void showText(QLineEdit *edit, const QString &text);

/// A blank item and the field's usual values, in a box that takes any other text too.
QComboBox *makeChoiceBox(const Field &field, QWidget *parent);

/// Text, dates or a list of words, as typed.
class LineEditor : public FieldEditor
{
public:
    LineEditor(const Field &field, const Completions &completions, QWidget *parent);
    void setValue(const Value &value) override;

private:
    const Field &m_field;
    QLineEdit *m_edit;
};

/// One of the field's usual values, or any other text.
class ChoiceEditor : public FieldEditor
{
public:
    ChoiceEditor(const Field &field, QWidget *parent);
    void setValue(const Value &value) override;

private:
    const Field &m_field;
    QComboBox *m_box;
};

/// A tick box, which carries the field's label itself.
class FlagEditor : public FieldEditor
{
public:
    FlagEditor(const Field &field, QWidget *parent);
    void setValue(const Value &value) override;
    /// Neither ticked nor unticked, until the next value.
    void showAsMixed();

private:
    QCheckBox *m_box;
};

/// An amount and its currency, which may also be typed with the amount.
class MoneyEditor : public FieldEditor
{
public:
    MoneyEditor(const Field &field, QWidget *parent);
    void setValue(const Value &value) override;

private:
    QLineEdit *m_amount;
    QComboBox *m_currency;
};

} // namespace cursus
