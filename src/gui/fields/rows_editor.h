#pragma once

#include "gui/fields/field_editor.h"

class QComboBox;
class QLineEdit;
class QToolButton;

namespace cursus {

/// Links, contacts or labelled details, a row for each. There is always a blank row to type in.
class RowsEditor : public FieldEditor
{
    Q_OBJECT

public:
    RowsEditor(const Field &field, QWidget *parent);
    void setValue(const Value &value) override;

private:
    struct Row
    {
        QWidget *widget = nullptr;
        /// Only a contact has one.
        QComboBox *type = nullptr;
        QList<QLineEdit *> edits;
        QToolButton *remove = nullptr;

        QStringList texts() const;
        bool isBlank() const;
    };

    void addRow(const QStringList &texts, Contact::Type type = Contact::Type::Email);
    void removeRow(const QWidget *widget);
    void keepBlankRow();
    void report();

    const Field &m_field;
    QList<Row> m_rows;
};

} // namespace cursus
